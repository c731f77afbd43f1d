"""Finds the sessions that agents keep on this machine, without reading them whole."""

from __future__ import annotations

from pathlib import Path

from slimemold_cli.read.places.agents import FINDERS, Search, homes
from slimemold_cli.read.places.checkouts import Checkouts
from slimemold_cli.read.places.session import Session, was_on
from slimemold_cli.read.projects import project_of

__all__ = ["Session", "all_sessions", "homes", "project_of", "sessions_of", "was_on"]


def sessions_of(directory: Path, *, since: float | None = None) -> list[Session]:
    """Those of the directory's repository, in any subfolder or worktree, that were active after `since`.

    Oldest first. Outside a repository, those of the directory itself.
    """
    checkouts = Checkouts(directory)
    return [checkouts.with_branches(s) for s in _found(Search(checkouts, since or 0)) if checkouts.holds(s.cwd)]


def all_sessions(since: float | None = None) -> list[Session]:
    return _found(Search(None, since or 0))


def _found(search: Search) -> list[Session]:
    sessions = (session for find in FINDERS for session in find(search) if session.ended >= search.since)
    return sorted(sessions, key=lambda session: (session.ended, session.path))
