"""Opening a store, and its transactions.

The rollback journal is used instead of WAL: a store is then one file, which can be read on a full disk.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from slimemold_cli.files import make_private_folder, private
from slimemold_cli.store import schema
from slimemold_cli.store.errors import StoreError
from slimemold_cli.store.project import store_path

_PATIENCE = 120.0  # seconds that a writer waits for its turn
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full; what was stored before is kept",
    sqlite3.SQLITE_IOERR: "the disk is full or failing; what was stored before is kept",
    sqlite3.SQLITE_BUSY: "another process holds the store locked; try again",
    sqlite3.SQLITE_NOTADB: "not a slimemold store; move it away to start a new one",
    sqlite3.SQLITE_CORRUPT: "the store is damaged; move it away to start a new one",
}


class Store:
    def __init__(self, project: str, path: Path, connection: sqlite3.Connection) -> None:
        self.project = project
        self.path = path
        self._connection = connection

    def run(self, statement: str, *values: object) -> sqlite3.Cursor:
        return self._connection.execute(statement, _storable(values))

    def run_each(self, statement: str, rows: Iterable[Sequence[object]]) -> int:
        """Gives the number of rows changed."""
        return self._connection.executemany(statement, map(_storable, rows)).rowcount

    def value(self, query: str, *values: object) -> Any:
        row = self.run(query, *values).fetchone()
        return row[0] if row else None

    def noted(self, key: str) -> str:
        return self.value("SELECT value FROM meta WHERE key = ?", key) or ""

    def note(self, key: str, value: object) -> None:
        self.run("INSERT OR REPLACE INTO meta VALUES (?, ?)", key, str(value))

    @contextmanager
    def transaction(self, *, writing: bool = True) -> Iterator[None]:
        """All or nothing. A writer takes the lock at once: one that has already read could not wait for it."""
        if self._connection.in_transaction:
            yield
            return
        self.run("BEGIN IMMEDIATE" if writing else "BEGIN")
        with self._connection:
            yield


@contextmanager
def connect(project: str, *, create: bool = True, patience: float = _PATIENCE) -> Iterator[Store]:
    """The project's store at the current version. Without `create`, an absent one is empty and stays absent."""
    path = store_path(project)
    try:
        if path.exists():
            _probe(path)
        elif create:
            make_private_folder(str(path.parent))
            with suppress(FileExistsError):
                open(path, "xb", opener=private).close()
        place = path if path.exists() else ":memory:"
        with closing(sqlite3.connect(place, timeout=patience, isolation_level=None)) as connection:
            connection.row_factory = sqlite3.Row
            store = Store(project, path, connection)
            store.run("PRAGMA foreign_keys = ON")
            store.run("PRAGMA secure_delete = ON")
            _migrate(store)
            yield store
    except sqlite3.Error as error:
        cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, error)
        raise StoreError(f"{path}: {cause}") from None


def _probe(path: Path) -> None:
    """Refuses a newer store before SQLite can recover or checkpoint it, which would change the file."""
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    # Without a lock, this may meet a half-written file; `_migrate` then decides.
    with suppress(sqlite3.Error), closing(sqlite3.connect(f"{path.as_uri()}?{mode}", uri=True)) as connection:
        _refuse_newer(path, connection.execute("PRAGMA user_version").fetchone()[0])


def _refuse_newer(path: Path, version: int) -> None:
    if version > (known := len(schema.MIGRATIONS)):
        cause = f"written by a newer slimemold (schema {version}; this one reads up to {known})"
        raise StoreError(f"{path}: {cause} and left untouched; upgrade slimemold")


def _version(store: Store) -> int:
    version: int = store.value("PRAGMA user_version")
    _refuse_newer(store.path, version)
    if store.value("PRAGMA application_id") != schema.APPLICATION_ID and store.value("SELECT 1 FROM sqlite_master"):
        raise StoreError(f"{store.path}: {_CAUSES[sqlite3.SQLITE_NOTADB]}")
    return version


def _migrate(store: Store) -> None:
    with store.transaction(writing=False):
        if _version(store) == len(schema.MIGRATIONS):
            return
    with store.transaction():
        for step in schema.MIGRATIONS[_version(store) :]:
            for statement in step:
                store.run(statement)
        store.run(f"PRAGMA application_id = {schema.APPLICATION_ID}")
        store.run(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")


def _storable(values: Sequence[object]) -> list[object]:
    """SQLite takes no lone surrogate, which JSON and file names can hold."""
    return [
        value.encode(errors="replace").decode() if isinstance(value, str) and not value.isascii() else value
        for value in values
    ]
