"""Brings the predecessor's graphs into our stores, and opens a store with that done."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from slimemold_cli.files import data_folder
from slimemold_cli.model import InputError
from slimemold_cli.store.database import Store, connect
from slimemold_cli.store.journal import DAY, cool_down

if TYPE_CHECKING:
    from slimemold_cli.store.predecessor import OldProject


@contextmanager
def open_store(project: str, warn: Callable[[str], None], *, create: bool = True) -> Iterator[Store]:
    """The project's store, with its rows from every predecessor's file in the data folder.

    Every file is searched, since the predecessor kept `--project` rows in the current directory's file. Each is read
    once, so that what is closed, merged or reset here does not come back.
    """
    with connect(project, create=create) as store:
        known = {row[0] for row in store.run("SELECT path FROM files WHERE kind = 'predecessor'")}
        found = _read_unknown(project, known, warn)
        if not found:
            yield store
            return
    with connect(project, create=create or any(found.values())) as store:
        with store.transaction():
            for name, old in found.items():
                if store.run("INSERT OR IGNORE INTO files VALUES (?, 'predecessor', '')", name).rowcount and old:
                    import_project(store, old)
        yield store


def import_project(store: Store, old: OldProject) -> tuple[int, int]:
    """Gives the numbers of new claims and edges. Claims keep their ids, so that none is added twice."""
    from slimemold_cli.store.loading import STATED
    from slimemold_cli.store.saving import add_claim, add_edge, refresh_keys

    with store.transaction():
        refresh_keys(store)
        claims = 0
        for claim, source, archived in old.claims:
            origin = STATED if claim.session == "manual" else "imported"
            claims += add_claim(store, claim, origin, source=source, archived=archived, join=False)
        edges = sum(add_edge(store, *edge) for edge in old.edges)
        store.run_each("INSERT OR IGNORE INTO mentions VALUES (?, ?)", old.mentions)
        for rule, claim_id, when in old.raised:
            cool_down(store, rule, claim_id, when + DAY)
    return claims, edges


def _read_unknown(project: str, known: set[str], warn: Callable[[str], None]) -> dict[str, OldProject | None]:
    found = {}
    for path in sorted(Path(data_folder()).glob("*/graph.sqlite")):
        if (name := f"{path.parent.name}/{path.name}") not in known:  # relative, since the data folder may move
            from slimemold_cli.store.predecessor import read_projects

            try:
                found[name] = read_projects(str(path)).get(project)
            except InputError as error:
                warn(str(error))
    return found
