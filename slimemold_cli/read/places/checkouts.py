"""A repository's worktrees, and the branches that each had checked out. Read from git's own files."""

from __future__ import annotations

import os
from dataclasses import replace
from functools import cache
from pathlib import Path

from slimemold_cli.read.places.session import Session
from slimemold_cli.read.projects import checkout_of, common_folder, git_folder, small_text
from slimemold_cli.text import Pattern

_SWITCH = Pattern(r"(?m) (\d+) [+-]\d{4}\tcheckout: moving from (\S+) to (\S+)$")


class Checkouts:
    def __init__(self, directory: Path) -> None:
        directory = directory.resolve()
        checkout = checkout_of(directory)
        self._common = common_folder(checkout) if checkout else None
        self.roots = {checkout or directory}
        if self._common:
            links = filter(small_text, self._common.glob("worktrees/*/gitdir"))
            self.roots.update((link.parent / small_text(link)).resolve().parent for link in links)
            if self._common.name == ".git":
                self.roots.add(self._common.parent)
        self.holds = cache(self._holds)
        self._switches = cache(_switches)

    def _holds(self, cwd: str) -> bool:
        if not os.path.isabs(cwd) or "\0" in cwd:
            return False
        folder = Path(os.path.realpath(cwd))
        if not self._common:
            return folder in self.roots
        # A repository of its own may lie inside this one.
        return any(map(folder.is_relative_to, self.roots)) and checkout_of(folder) in (*self.roots, None)

    def with_branches(self, session: Session) -> Session:
        """Most agents record no branch, or only the first. The reflog tells which were checked out meanwhile."""
        checkout = checkout_of(Path(session.cwd))
        if not checkout or (session.agent_name == "Claude Code" and session.branches):
            return session
        switches = self._switches(checkout)
        during = {to for time, _, to in switches if session.started <= time <= session.ended}
        later = (left for time, left, _ in switches if time >= session.started)
        first = next(later, None) or small_text(git_folder(checkout) / "HEAD").partition("refs/heads/")[2]
        return replace(session, branches=(session.branches or frozenset(filter(None, [first]))) | during)


def _switches(checkout: Path) -> list[tuple[int, str, str]]:
    log = small_text(git_folder(checkout) / "logs" / "HEAD")
    return [(int(time), left, to) for time, left, to in _SWITCH.findall(log)]
