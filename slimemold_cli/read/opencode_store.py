"""OpenCode's own store, as the record that `opencode export` would print.

A session in its SQLite file is named `opencode.db#ID`.
Older versions keep a JSON file for each session, message and part.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from slimemold_cli.model import InputError
from slimemold_cli.read.opening import located
from slimemold_cli.read.projects import small_text
from slimemold_cli.read.records import Record, parsed, text_of
from slimemold_cli.text import Pattern

_DATABASE = Pattern(r"(?:^|[/\\])opencode[\w.-]*\.db$")
_SESSION_FILE = Pattern(r"(?:^|[/\\])storage[/\\]session[/\\][^/\\]+[/\\]ses_\w+\.json$")
_SESSIONS = "SELECT id, directory, time_created, time_updated, parent_id FROM session"


def is_database(path: str) -> bool:
    return bool(_DATABASE.search(path))


def is_stored(path: str) -> bool:
    return is_database(path.rpartition("#")[0]) or bool(_SESSION_FILE.search(path))


def listed(home: Path) -> Iterator[tuple[str, Record]]:
    """Each session's name and `info`, without those of subagents."""
    known = set()
    for database in sorted(home.glob("opencode*.db")):
        with suppress(InputError):
            for path, info in sessions_in(str(database)):
                known.add(info["id"])
                yield path, info
    for file in home.glob("storage/session/*/ses_*.json"):
        if file.stem not in known and not (info := parsed(small_text(file))).get("parentID"):
            yield str(file), info


def sessions_in(database: str) -> list[tuple[str, Record]]:
    rows = _rows(database, f"{_SESSIONS} WHERE parent_id IS NULL AND id IN (SELECT session_id FROM message)")
    return [(f"{database}#{row[0]}", _info(row)) for row in rows]


def exported(path: str) -> Record:
    database, _, session_id = path.rpartition("#")
    if not is_database(database):
        return _from_files(path)
    if not (sessions := _rows(database, f"{_SESSIONS} WHERE id = ?", session_id)):
        raise InputError(path, "OpenCode has no session of this id")
    parts = defaultdict(list)
    for owner, data in _rows(
        database, "SELECT message_id, data FROM part WHERE session_id = ? ORDER BY id", session_id
    ):
        parts[owner].append(parsed(data))
    rows = _rows(database, "SELECT id, data FROM message WHERE session_id = ? ORDER BY time_created, id", session_id)
    return {"info": _info(sessions[0]), "messages": [{"info": parsed(data), "parts": parts[key]} for key, data in rows]}


def _info(row: tuple[Any, ...]) -> Record:
    return {"id": row[0], "directory": row[1], "time": {"created": row[2], "updated": row[3]}}


def _rows(database: str, query: str, *values: str) -> list[tuple[Any, ...]]:
    import sqlite3

    try:
        with closing(sqlite3.connect(f"{Path(located(database)).absolute().as_uri()}?mode=ro", uri=True)) as store:
            return store.execute(query, values).fetchall()
    except sqlite3.Error as error:
        raise InputError(database, f"OpenCode's store cannot be read: {error}") from None


def _from_files(path: str) -> Record:
    file = Path(located(path)).absolute()

    def records(kind: str, owner: str) -> Iterator[tuple[str, Record]]:
        files = sorted((file.parents[2] / kind / owner).glob("*.json"))
        return ((found.stem, parsed(small_text(found))) for found in files)

    if not text_of(info := parsed(small_text(file)), "id"):
        raise InputError(path, "not a session of OpenCode's store")
    messages = [
        {"info": message, "parts": [part for _, part in records("part", key)]}
        for key, message in records("message", file.stem)
    ]
    return {"info": info, "messages": messages}
