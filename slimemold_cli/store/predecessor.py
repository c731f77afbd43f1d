"""Reads the `graph.sqlite` of the Go slimemold.

Only a private copy is opened: SQLite writes beside a WAL database even when it is asked only to read.
"""

from __future__ import annotations

import os
import shutil
import sqlite3
import tempfile
from collections import defaultdict
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from slimemold_cli.files import cause_of
from slimemold_cli.model import Basis, Claim, Edge, Flag, InputError, Relation, Speaker

Row = dict[str, Any]
_PARTS = ("", "-wal", "-journal")
_COPY_ATTEMPTS = 5


@dataclass(slots=True)
class OldProject:
    claims: list[tuple[Claim, str, bool]] = field(default_factory=list)  # each with its source and whether archived
    edges: list[tuple[Edge, float, float]] = field(default_factory=list)  # each with its time and strength
    mentions: list[tuple[str, str]] = field(default_factory=list)  # claim, session
    raised: list[tuple[str, str, float]] = field(default_factory=list)  # rule, claim, time


def is_database(path: str) -> bool:
    with suppress(OSError):
        if os.path.isfile(path):
            with open(path, "rb") as file:
                return file.read(16) == b"SQLite format 3\0"
    return False


def read_projects(path: str) -> dict[str, OldProject]:
    """Every project in the file, by name."""
    try:
        tables = _tables(path)
        return _projects(tables)
    except OSError as error:
        raise InputError(path, cause_of(error)) from None
    except (sqlite3.Error, ValueError, TypeError) as error:
        raise InputError(path, f"cannot be imported: {error}") from None
    except KeyError as error:
        raise InputError(path, f"not a graph.sqlite of the earlier slimemold: it has no {error}") from None


def _tables(path: str) -> dict[str, list[Row]]:
    with tempfile.TemporaryDirectory() as folder:
        copy = os.path.join(folder, "graph.sqlite")
        _copy(os.path.realpath(path), copy)
        with closing(sqlite3.connect(copy)) as connection:
            connection.row_factory = sqlite3.Row
            connection.text_factory = lambda data: data.decode(errors="replace")  # Go cuts text between bytes
            present = {row[0] for row in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
            wanted = present & {"claims", "edges", "session_claims", "hook_fire_log"}
            return {name: list(map(dict, connection.execute(f"SELECT * FROM {name}"))) for name in wanted}


def _copy(path: str, copy: str) -> None:
    """The old program may still be running, so the copy counts only if nothing changed meanwhile."""

    def state() -> dict[str, tuple[int, int]]:
        found = {part: os.stat(path + part) for part in _PARTS if not part or os.path.exists(path + part)}
        return {part: (stat.st_size, stat.st_mtime_ns) for part, stat in found.items()}

    for _ in range(_COPY_ATTEMPTS):
        before = state()
        with suppress(FileNotFoundError):
            for part in _PARTS:
                Path(copy + part).unlink(missing_ok=True)
                if part in before:
                    shutil.copyfile(path + part, copy + part)
            if state() == before:
                return
    raise InputError(path, "it keeps changing; stop the program that writes it and try again")


def _projects(tables: dict[str, list[Row]]) -> dict[str, OldProject]:
    projects: dict[str, OldProject] = defaultdict(OldProject)
    home: dict[str, OldProject] = {}
    session_of = {}
    for row in tables["claims"]:
        project, claim = projects[str(row["project"])], _claim(row)
        project.claims.append((claim, str(row.get("source") or ""), bool(row.get("archived"))))
        home[claim.id], session_of[claim.id] = project, claim.session
    for row in tables.get("edges", ()):
        edge = Edge(str(row["from_id"]), str(row["to_id"]), Relation(row["relation"]))
        if edge.source in home:
            home[edge.source].edges.append((edge, _time(row.get("created_at")), _number(row.get("strength"), 1.0)))
    for row in tables.get("session_claims", ()):
        if row["claim_id"] in home and row["session_id"] != session_of[row["claim_id"]]:
            home[row["claim_id"]].mentions.append((row["claim_id"], row["session_id"]))
    for row in tables.get("hook_fire_log", ()):
        if row["claim_id"] in home:
            home[row["claim_id"]].raised.append((row["finding_type"], row["claim_id"], _time(row["fired_at"])))
    return dict(projects)


def _claim(row: Row) -> Claim:
    """Older files lack the flags, `closed`, `archived` and `last_referenced_at`."""
    return Claim(
        id=str(row["id"]),
        text=str(row["text"]),
        speaker=Speaker(row.get("speaker") or "user"),
        basis=Basis(row["basis"]),
        confidence=_number(row.get("confidence"), 0.5),
        flags=tuple(flag for flag in Flag if row.get(flag)),
        session=str(row.get("session_id") or ""),
        turn=int(row.get("turn_number") or 0),
        challenged=bool(row.get("challenged") or row.get("verified")),
        closed=bool(row.get("closed")),
        created_at=_time(row.get("created_at")),
        last_referenced_at=_time(row.get("last_referenced_at")),
    )


def _number(value: Any, default: float) -> float:
    return default if value is None else float(value)


def _time(value: object) -> float:
    return max(0.0, datetime.fromisoformat(str(value)).timestamp()) if value else 0.0
