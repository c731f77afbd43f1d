"""Stored rows as claims and graphs. Archived claims and their edges are left out."""

from __future__ import annotations

import sqlite3
from collections import defaultdict

from slimemold_cli.model import Basis, Claim, ClaimGraph, Edge, Flag, Relation, Speaker
from slimemold_cli.store.database import Store

STATED = "stated"  # the origin of claims whose edges no engine drew

_EDGES = "SELECT source, target, relation, strength > 0 FROM edges ORDER BY rowid"
_OF_SESSION = """
    WITH own (id) AS (
        SELECT id FROM claims WHERE session = ?1
        UNION SELECT same_as FROM claims WHERE session = ?1
        UNION SELECT claim FROM mentions WHERE session = ?1
    ), near (id) AS (
        SELECT id FROM own
        UNION SELECT source FROM edges WHERE target IN own
        UNION SELECT target FROM edges WHERE source IN own
    )
    SELECT * FROM claims WHERE NOT archived AND (id IN near OR same_as IN near) ORDER BY created_at, number
"""


def load_graph(store: Store, session: str | None = None) -> ClaimGraph:
    """The whole graph, or a session's claims together with those that they restate or touch."""
    with store.transaction(writing=False):
        if session is None:
            rows = store.run("SELECT * FROM claims WHERE NOT archived ORDER BY created_at, number").fetchall()
        else:
            rows = store.run(_OF_SESSION, session).fetchall()
        claims = {row["id"]: claim_of(store, row) for row in rows}
        edges = [
            Edge(source, target, Relation(relation), bool(stated))
            for source, target, relation, stated in store.run(_EDGES)
            if source in claims and target in claims
        ]
        mentions = defaultdict(list)
        for claim_id, other in store.run("SELECT claim, session FROM mentions ORDER BY rowid"):
            mentions[claim_id].append(other)
    for claim in claims.values():
        claim.other_sessions = tuple(mentions.get(claim.id, ()))
        if claim.same_as not in claims:
            claim.same_as = None
    guessed = any(row["origin"] != STATED for row in rows)
    return ClaimGraph(list(claims.values()), edges, str(store.path), "store", guessed)


def claim_of(store: Store, row: sqlite3.Row) -> Claim:
    return Claim(
        id=row["id"],
        text=row["text"],
        speaker=Speaker(row["speaker"]),
        basis=Basis(row["basis"]),
        confidence=row["confidence"],
        flags=tuple(flag for flag in Flag if flag in row["flags"].split()) if row["flags"] else (),
        path=row["path"] or str(store.path),
        line=row["line"],
        quote=row["quote"],
        session=row["session"],
        turn=row["turn"],
        same_as=row["same_as"],
        challenged=bool(row["challenged"]),
        closed=bool(row["closed"]),
        created_at=row["created_at"],
        last_referenced_at=row["last_referenced_at"],
    )


def totals(store: Store) -> dict[str, int]:
    live = "SELECT id FROM claims WHERE NOT archived"
    queries = {
        "claims": "SELECT count(*) FROM claims WHERE NOT archived",
        "edges": f"SELECT count(*) FROM edges WHERE source IN ({live}) AND +target IN ({live})",
        "sessions": "SELECT count(DISTINCT session) FROM claims WHERE NOT archived",
        "closed": "SELECT count(*) FROM claims WHERE closed AND NOT archived",
        "archived": "SELECT count(*) FROM claims WHERE archived",
    }
    with store.transaction(writing=False):
        return {name: store.value(query) for name, query in queries.items()}
