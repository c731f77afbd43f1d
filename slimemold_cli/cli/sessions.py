"""`--last`, `--since` and `--branch`."""

from __future__ import annotations

import re
import time
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path

from slimemold_cli.model import SettingsError

_SECONDS = {"m": 60, "h": 3600, "d": 86_400, "w": 604_800}


@dataclass(frozen=True, slots=True)
class Selection:
    last: bool = False
    since: str | None = None
    branch: str | None = None

    def __bool__(self) -> bool:
        return self.last or self.since is not None or self.branch is not None

    def sessions(self, paths: list[str]) -> list[str]:
        """Chosen among `paths`, or without any, among this repository's sessions. Oldest first."""
        from slimemold_cli.batch.inputs import chosen_among
        from slimemold_cli.read.places import sessions_of, was_on

        if self.branch == "":
            raise SettingsError("--branch: the name is empty; is HEAD detached?")
        if "-" in paths:
            raise SettingsError("--last, --since and --branch choose among files, so they cannot read `-`")
        since, branch = None if self.since is None else moment(self.since), self.branch or ""
        if paths:
            return chosen_among(paths, last=self.last, since=since or 0, branch=branch)
        newest = (s.path for s in reversed(sessions_of(Path.cwd(), since=since)) if not branch or was_on(s, branch))
        return list(islice(newest, 1 if self.last else None))[::-1]

    def none_found(self, paths: list[str]) -> str:
        from slimemold_cli.read.places import homes

        limits = f" on branch {self.branch}" * bool(self.branch) + f" since {self.since}" * bool(self.since)
        if paths:
            return f"no session{limits} in {', '.join(paths)}"
        first, *others = homes()
        return f"no {first} session{limits} for {Path.cwd()} under {homes()[first]}, and none of {', '.join(others)}"

    def next_step(self) -> str:
        """For someone who found none of this repository's sessions."""
        from slimemold_cli.read.places import all_sessions

        if self != Selection(last=True):
            return ""
        if places := [session.cwd for session in all_sessions() if session.cwd]:
            return f"Your latest session was in {places[-1]}: run this there, or `slimemold digest` for all projects"
        return "Name a transcript, or run this where an agent has worked"


def moment(text: str) -> float:
    if age := re.fullmatch(r"(\d{1,6}) ?([mhdw])(?:in(?:ute)?|our|ay|eek)?s?", text.strip().lower()):
        return time.time() - int(age[1]) * _SECONDS[age[2]]
    try:
        return datetime.fromisoformat(text.strip()).timestamp()
    except (ValueError, OverflowError):
        raise SettingsError(
            f"--since: {text!r} is neither an age, such as 12h or 7d, nor a date such as 2026-03-01"
        ) from None
