"""Adds what is new in a transcript, a document or a claim graph.

Extraction can take minutes with Claude, so it runs outside the transaction, which then checks that no other writer
has stored the same text meanwhile.
"""

from __future__ import annotations

import dataclasses
import os
import time
from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field
from datetime import datetime

from slimemold_cli.claims import Material, extract
from slimemold_cli.model import Claim, ClaimGraph, Document, Edge, Message, Transcript
from slimemold_cli.read import STDIN
from slimemold_cli.rules import Analysis
from slimemold_cli.store.database import Store
from slimemold_cli.store.loading import STATED, claim_of
from slimemold_cli.store.saving import add_claim, add_edge, digest, refresh_keys, touch
from slimemold_cli.text import Passage, redact

_MOST_RECALLED = 1500  # earlier claims shown to the engine, from this session and from others; restatements join anyway


@dataclass(slots=True)
class Added:
    session: str
    claims: int = 0
    edges: int = 0
    warnings: list[str] = field(default_factory=list)


@dataclass(slots=True)
class _Batch:
    """Claims on their way into the store."""

    name: str  # unique in the store; the claims' ids derive from it
    session: str
    graph: ClaimGraph
    origin: str
    when: float
    earlier: list[Claim] = field(default_factory=list)
    kept: dict[str, str] = field(default_factory=dict)  # the stored ids of claims that a revised file still makes


def ingest(store: Store, analysis: Analysis, session: str = "", since_turn: int = 0) -> Added:
    """`session` stands in for a transcript's own id. Turns up to `since_turn` are left for another time."""
    source = analysis.source
    if isinstance(source, Transcript):
        return _ingest_transcript(store, analysis, source, session, since_turn)
    return _ingest_file(store, analysis, source)


def _ingest_transcript(
    store: Store, analysis: Analysis, transcript: Transcript, session: str, since_turn: int
) -> Added:
    words = digest(transcript.started, *(message.text for message in transcript.messages))
    own = transcript.session_id or f"session-{digest(_absolute(transcript.path) or words)[:12]}"
    session = session or own
    whole = digest(transcript.session_id, words, since_turn)  # recognises a copy of a file that names no session
    digests = _message_digests(transcript.messages, own)
    if since_turn:
        digests = {message: one for message, one in digests.items() if message.turn > since_turn}
    when = _end_of(transcript)
    while True:
        with store.transaction(writing=False):
            new = {} if _is_ingested(store, whole) else {m: d for m, d in digests.items() if not _is_ingested(store, d)}
        if not new:
            return Added(session)
        passages = [passage for passage in analysis.passages if passage.message in new]
        earlier = _recall(store, session, when, own=True)
        graph = _extract(analysis, session, passages, earlier)
        with store.transaction():
            if any(_is_ingested(store, one) for one in (whole, *new.values())):
                continue
            store.run_each("INSERT INTO ingested VALUES (?)", ((one,) for one in (whole, *new.values())))
            return _save(store, _Batch(digest(*new.values()), session, graph, analysis.settings.engine, when, earlier))


def _ingest_file(store: Store, analysis: Analysis, source: Document | ClaimGraph) -> Added:
    """A file is read whole whenever it changes, since an edit can be anywhere in it."""
    if isinstance(source, Document):
        content = digest(source.text)
    else:
        content = digest(*((claim.id, claim.text) for claim in source.claims), *source.edges)
    path = _absolute(source.path)
    name, when = path or f"stdin:{content}", time.time()
    session = f"doc:{digest(name)[:12]}"
    if _is_current(store, name, content):
        return Added(session)
    if isinstance(source, Document):
        earlier = _recall(store, session, when, own=False)
        graph = _extract(analysis, session, analysis.passages, earlier)
        batch = _Batch(digest(name, content), session, graph, analysis.settings.engine, when, earlier)
    else:
        batch = _Batch(digest(name, content), session, source, "imported" if source.guessed else STATED, when)
        for claim in source.claims:
            claim.session = claim.session or session
    with store.transaction():
        if _is_current(store, name, content):
            return Added(session)
        if path and store.value("SELECT 1 FROM files WHERE path = ?", path):
            batch.kept = _revise(store, path, batch.graph.claims)
        store.run("INSERT OR REPLACE INTO files VALUES (?, 'text', ?)", name, content)
        return _save(store, batch, join=isinstance(source, Document))


def _is_ingested(store: Store, one: str) -> bool:
    return bool(store.value("SELECT 1 FROM ingested WHERE digest = ?", one))


def _is_current(store: Store, name: str, content: str) -> bool:
    """This very text is stored, under this name or, for a file not seen before, under any."""
    if stored := store.value("SELECT digest FROM files WHERE path = ?", name):
        return bool(stored == content)
    return bool(store.value("SELECT 1 FROM files WHERE digest = ?", content))


def _message_digests(messages: list[Message], session: str) -> dict[Message, str]:
    """By words and not by line, since a subagent's messages may arrive late and a file may be rewritten."""
    seen: Counter[str] = Counter()
    digests = {}
    for message in messages:
        words = digest(session, message.speaker, message.text.strip())
        seen[words] += 1
        digests[message] = digest(words, seen[words])
    return digests


def _end_of(transcript: Transcript) -> float:
    try:
        return datetime.fromisoformat(transcript.ended).timestamp()
    except (ValueError, OverflowError, OSError):
        return time.time()


def _absolute(path: str) -> str:
    return "" if path == STDIN else os.path.realpath(path)


def _recall(store: Store, session: str, when: float, *, own: bool) -> list[Claim]:
    """Oldest first, with the session's own claims last."""
    latest = "ORDER BY last_referenced_at DESC, number DESC LIMIT ?"
    others = f"session != ? AND created_at <= ? AND same_as IS NULL AND NOT closed AND NOT archived {latest}"
    query = f"SELECT * FROM (SELECT * FROM claims WHERE {others}) ORDER BY created_at, number"
    rows = store.run(query, session, when, _MOST_RECALLED).fetchall()
    if own:
        query = "SELECT * FROM claims WHERE session = ? AND NOT archived ORDER BY number DESC LIMIT ?"
        rows += reversed(store.run(query, session, _MOST_RECALLED).fetchall())
    return [claim_of(store, row) for row in rows]


def _extract(analysis: Analysis, session: str, passages: list[Passage], earlier: list[Claim]) -> ClaimGraph:
    material = Material(analysis.source.path, session, passages, analysis.ledger, analysis.reports, earlier)
    return extract(material, analysis.settings)


def _revise(store: Store, path: str, claims: list[Claim]) -> dict[str, str]:
    """Keeps the claims that the file still makes, with their state, and archives the others."""
    stored: dict[str, deque[str]] = defaultdict(deque)
    for quote, claim_id in store.run("SELECT quote, id FROM claims WHERE path = ? ORDER BY number", path):
        stored[quote].append(claim_id)
    kept = {claim: ids.popleft() for claim in claims if (ids := stored[redact(claim.quote or claim.text)])}
    store.run("UPDATE claims SET archived = 1 WHERE path = ?", path)
    statement = "UPDATE claims SET archived = 0, line = ? WHERE id = ?"
    store.run_each(statement, ((claim.line, claim_id) for claim, claim_id in kept.items()))
    return {claim.id: claim_id for claim, claim_id in kept.items()}


def _save(store: Store, batch: _Batch, *, join: bool = True) -> Added:
    refresh_keys(store)
    graph, when = batch.graph, batch.when
    ids = {claim.id: digest(batch.name, place) for place, claim in enumerate(graph.claims)} | batch.kept
    paths = {path: _absolute(path) for path in {claim.path for claim in graph.claims}}
    added = Added(batch.session, warnings=graph.warnings)
    for claim in graph.claims:
        if claim.id not in batch.kept:
            first = claim.same_as and ids.get(claim.same_as, claim.same_as)
            place = paths[claim.path]
            stored = dataclasses.replace(claim, id=ids[claim.id], same_as=first, path=place, created_at=when)
            added.claims += add_claim(store, stored, batch.origin, join=join)
    for edge in graph.edges:
        ends = ids.get(edge.source, edge.source), ids.get(edge.target, edge.target)
        if add_edge(store, Edge(*ends, edge.relation, edge.stated), when):
            added.edges += 1
            touch(store, ends, when)
    checked = ((claim.id,) for claim in batch.earlier if claim.challenged)
    store.run_each("UPDATE claims SET challenged = 1 WHERE id = ? AND NOT challenged", checked)
    return added
