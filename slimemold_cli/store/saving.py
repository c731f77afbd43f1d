"""Adds claims and edges. Every function here runs inside its caller's transaction."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable

from slimemold_cli import __version__
from slimemold_cli.claims.restatement import restatement_key
from slimemold_cli.model import Claim, Edge
from slimemold_cli.store.database import Store
from slimemold_cli.text import redact

_INSERT = """
    INSERT OR IGNORE INTO claims (
        id, text, quote, speaker, basis, confidence, flags, source, path, line, session, turn, origin, same_as,
        restatement_key, challenged, closed, archived, created_at, last_referenced_at
    ) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
"""
_LARGEST = 2**62  # a file may give any number for a turn


def digest(*parts: object) -> str:
    return hashlib.sha256("\0".join(map(str, parts)).encode(errors="replace")).hexdigest()[:16]


def add_claim(
    store: Store, claim: Claim, origin: str, *, source: str = "", archived: bool = False, join: bool = True
) -> bool:
    """False where the id is already stored. With `join`, a restated claim is tied to its earlier self."""
    text = redact(claim.text)
    quote = text if claim.quote in ("", claim.text) else redact(claim.quote)
    key, made = restatement_key(text), claim.created_at or 0.0
    first = _first_statement(store, claim.same_as, key if join else "")
    said = (claim.id, text, quote, claim.speaker, claim.basis, claim.confidence, " ".join(claim.flags), redact(source))
    place = (claim.path, claim.line, claim.session, max(0, min(claim.turn, _LARGEST)), origin, first, key)
    state = (claim.challenged, claim.closed, archived, made, claim.last_referenced_at or made)
    if not store.run(_INSERT, *said, *place, *state).rowcount:
        return False
    if first:
        touch(store, [first], made)
        if made < store.value("SELECT created_at FROM claims WHERE id = ?", first):  # an older session came later
            store.run("UPDATE claims SET same_as = nullif(?1, id) WHERE id = ?2 OR same_as = ?2", claim.id, first)
    return True


def add_edge(store: Store, edge: Edge, when: float, strength: float = 1.0) -> bool:
    """False for a repeat, or where an end is not stored. A guessed edge is kept with no strength."""
    strength *= edge.stated
    statement = """
        INSERT OR IGNORE INTO edges SELECT source.id, target.id, ?, ?, ? FROM claims source, claims target
        WHERE source.id = ? AND target.id = ?
    """
    return bool(store.run(statement, edge.relation, strength, when, edge.source, edge.target).rowcount)


def touch(store: Store, claim_ids: Iterable[str], when: float) -> None:
    """A claim that is used again is no longer idle, and comes back from the archive."""
    statement = "UPDATE claims SET last_referenced_at = max(last_referenced_at, ?), archived = 0 WHERE id = ?"
    store.run_each(statement, ((when, claim_id) for claim_id in claim_ids))


def refresh_keys(store: Store) -> None:
    """Another release may match restatements differently."""
    if store.noted("keyed_by") != __version__:
        rows = store.run("SELECT text, id FROM claims").fetchall()
        keys = ((restatement_key(text), claim_id) for text, claim_id in rows)
        store.run_each("UPDATE claims SET restatement_key = ? WHERE id = ?", keys)
        store.note("keyed_by", __version__)


def _first_statement(store: Store, named: str | None, key: str) -> str | None:
    query = "SELECT coalesce(same_as, id) FROM claims WHERE {} = ? ORDER BY number LIMIT 1"
    first = store.value(query.format("id"), named) if named else None
    return first or (store.value(query.format("restatement_key"), key) if key else None)
