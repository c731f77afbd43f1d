"""Keeps the graph small: archiving idle claims, bringing them back, and deleting everything."""

from __future__ import annotations

import os
import time

from slimemold_cli.claims.graph import Node, Topology
from slimemold_cli.store.database import Store
from slimemold_cli.store.editing import WITH_RESTATEMENTS, find_claim
from slimemold_cli.store.journal import DAY
from slimemold_cli.store.loading import load_graph
from slimemold_cli.store.variables import number_variable

_IDLE = 30 * DAY
# Being asked for counts as a use, or the next sweep would take the claim again.
_RESTORE = "UPDATE claims SET archived = 0, last_referenced_at = max(last_referenced_at, {}) WHERE archived"


def idle_claims(store: Store, now: float) -> list[Node]:
    """Oldest first: those unused for 30 days that are closed, or weak with fewer than two dependents."""
    return [
        node
        for node in Topology(load_graph(store)).nodes
        if node.closed or (node.weak and len(node.dependents) < 2)
        if all(now - max(claim.created_at or 0, claim.last_referenced_at or 0) >= _IDLE for claim in node.statements)
    ]


def capped(nodes: list[Node]) -> list[Node]:
    cap = number_variable("SLIMEMOLD_SWEEP_CAP", 1000)
    return nodes[:cap] if cap > 0 else nodes


def archive(store: Store, nodes: list[Node]) -> None:
    claims = ((claim.id,) for node in nodes for claim in node.statements)
    store.run_each("UPDATE claims SET archived = 1 WHERE id = ?", claims)


def sweep_daily(store: Store) -> None:
    """Nobody asked for this sweep, so ages count back from the newest claim: a project that rested loses nothing."""
    if os.environ.get("SLIMEMOLD_AUTO_SWEEP", "").strip().lower() in ("off", "false", "0", "no"):
        return
    with store.transaction():
        if time.time() - float(store.noted("swept_at") or 0) >= DAY:
            newest = store.value("SELECT max(created_at) FROM claims") or 0
            archive(store, capped(idle_claims(store, min(newest, time.time()))))
            store.note("swept_at", time.time())


def archived_count(store: Store) -> int:
    return int(store.value("SELECT count(DISTINCT coalesce(same_as, id)) FROM claims WHERE archived"))


def unarchive(store: Store, names: list[str] | None) -> int:
    """The named claims, or with None all. Gives the number that came back."""
    with store.transaction():
        before = archived_count(store)
        if names is None:
            store.run(_RESTORE.format("?"), time.time())
        for name in names or ():
            store.run(f"{_RESTORE.format('?2')} AND {WITH_RESTATEMENTS}", find_claim(store, name)["id"], time.time())
        return before - archived_count(store)


def erase(store: Store) -> None:
    """Only the note that the predecessor's files were imported stays, or their claims would come back."""
    with store.transaction():
        for table in "claims", "ingested", "sessions", "observations", "cooldowns":
            store.run(f"DELETE FROM {table}")
        store.run("DELETE FROM files WHERE kind != 'predecessor'")
