"""What the two ends of a session's file tell of it."""

from __future__ import annotations

import os
from contextlib import suppress
from dataclasses import dataclass

import orjson

from slimemold_cli.model import InputError
from slimemold_cli.read.opening import HEAD_SIZE, open_utf8
from slimemold_cli.read.records import MIB
from slimemold_cli.read.times import seconds
from slimemold_cli.text import Pattern

# A quote inside a JSON string is escaped, so only real keys match.
_STRING = rb'": ?("(?:[^"\\\n]|\\.){1,4096}")'
_CWD = Pattern(rb'"cwd' + _STRING)
_ID = Pattern(rb'"(?:sessionId|id)' + _STRING)
_SESSION_ID = Pattern(rb'"sessionId' + _STRING)
_BRANCH = Pattern(rb'"branch' + _STRING)
_GIT_BRANCH = Pattern(rb'"gitBranch' + _STRING)
_TIME = Pattern(rb'"(?:timestamp|startTime|lastUpdated)": ?"(\d{4}-[^"]{5,40})"')
_SPEAKS = Pattern(rb'(?i)"(?:assistant|gemini|agent_?message)')


@dataclass(frozen=True, slots=True)
class Session:
    path: str  # for `read_transcript`
    agent_name: str
    id: str
    cwd: str  # where it began; empty where that cannot be told
    branches: frozenset[str]  # at its ends; `was_on` also looks between them
    started: float  # seconds since 1970
    ended: float


def glance(path: str, agent_name: str, since: float, cwd: str = "") -> Session | None:
    """None where it ended before `since`, or the agent never spoke. A file that will not open is still listed."""
    name = os.path.basename(path).partition(".")[0]
    try:
        modified = os.stat(path).st_mtime
    except OSError:
        return None
    if modified < since:  # no record is newer than its file
        return None
    try:
        head, tail = _ends(path, needs_cwd=not cwd)
    except InputError:
        return Session(path, agent_name, name, cwd, frozenset(), modified, modified)
    if tail is head and head.lstrip()[:1] in (b"", b"{") and not _SPEAKS.search(head):
        return None
    first_line = head.partition(b"\n")[0]
    branches = _strings(_GIT_BRANCH.findall(head + tail)) or _strings(_BRANCH.findall(first_line))
    ids = _strings(_ID.findall(first_line)[:1] if agent_name in ("Codex", "pi") else _SESSION_ID.findall(head)[-1:])
    ended = _time(max(_TIME.findall(tail), default=b"")) or modified
    started = _time(min(_TIME.findall(head), default=b"")) or ended
    cwd = next(iter(_strings(_CWD.findall(head)[:1])), cwd)
    return Session(path, agent_name, ids[0] if ids else name, cwd, frozenset(branches), started, ended)


def was_on(session: Session, branch: str) -> bool:
    return branch in session.branches or (session.agent_name == "Claude Code" and branch in branches_in(session.path))


def branches_in(path: str) -> set[str]:
    """Every branch that Claude Code's records name."""
    found: set[bytes] = set()
    with suppress(InputError), open_utf8(path) as (_, stream):
        while piece := stream.read(MIB):
            found.update(_GIT_BRANCH.findall(piece + stream.readline(MIB)))
    return set(_strings(list(found)))


def _ends(path: str, *, needs_cwd: bool) -> tuple[bytes, bytes]:
    """One object twice, where the file is that short. A compressed file gives no tail."""
    with open_utf8(path) as (_, stream):
        head = stream.read(HEAD_SIZE)
        if len(head) < HEAD_SIZE:
            return head, head
        while needs_cwd and not _CWD.search(head) and len(head) < 16 * MIB and (more := stream.read(len(head))):
            head += more  # a pasted image can stand before the first `cwd`
        with open(path, "rb") as file:
            file.seek(max(0, os.path.getsize(path) - HEAD_SIZE))
            return head, b"" if path.endswith((".gz", ".zst")) else file.read()


def _strings(literals: list[bytes]) -> list[str]:
    found = []
    for literal in dict.fromkeys(literals):
        with suppress(ValueError):
            found.append(orjson.loads(literal))
    return found


def _time(text: bytes) -> float:
    return seconds(text.decode(errors="replace"))
