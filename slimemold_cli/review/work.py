"""A session as a branch sees it: its clock, its paths in the repository, and the messages that it wrote."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cached_property

from slimemold_cli.analysis import Analysis
from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.evidence.history import END
from slimemold_cli.evidence.paths import comparable, is_absolute, relative_to, resolve
from slimemold_cli.evidence.shell import parse_shell
from slimemold_cli.read.times import seconds
from slimemold_cli.review.branch import Branch
from slimemold_cli.review.messages import Written, written_by
from slimemold_cli.review.sessions import Candidate
from slimemold_cli.settings import Settings
from slimemold_cli.text import Pattern, excerpt, printable, redact, without_homes

_INNER_WORKTREE = Pattern(r"^(?:\.claude/worktrees|\.worktrees)/[^/]+(?:/|$)")


class Work:
    def __init__(self, candidate: Candidate, branch: Branch, settings: Settings) -> None:
        self.candidate = candidate
        self.transcript = candidate.transcript
        self.analysis = Analysis(self.transcript, settings)
        self.history = self.analysis.history
        self.branch = branch
        self._roots = sorted(branch.worktrees, key=len, reverse=True)
        self._cwd = resolve(self.transcript.cwd, "")
        self._seqs = [call.seq for call in self.transcript.calls]
        self._times: list[int] = []
        latest = int(seconds(self.transcript.started))
        for call in self.transcript.calls:  # records are not always in the order of their times
            self._times.append(latest := max(latest, int(seconds(call.time))))
        self.is_timed = any(call.time for call in self.transcript.calls)

    def time_at(self, seq: int) -> int:
        """That of the last call up to there, or 0."""
        return self._times[max(0, bisect_right(self._seqs, seq) - 1)] if self._times else 0

    def time_after(self, seq: int) -> int:
        """That of the next call, or of the session's end."""
        place = bisect_right(self._seqs, seq)
        return self._times[place] if place < len(self._times) else int(seconds(self.transcript.ended))

    def seq_at(self, time: int) -> int:
        """The first call after that time."""
        place = bisect_left(self._times, time + 1)
        return self._seqs[place] if self.is_timed and place < len(self._seqs) else END

    @cached_property
    def writes(self) -> list[tuple[Entry, str, str]]:
        """Each write to a file of the range, with the file's name in the session and in the repository."""
        done = [
            entry
            for entry in self.history.ledger.entries
            if entry.activity in (Activity.EDIT, Activity.CREATE, Activity.DELETE)
            and entry.outcome not in (Outcome.FAILED, Outcome.NOT_RUN)
        ]
        for entry in done:
            for file in entry.files:
                self._learn_root(file, entry.cwd)
        return [(entry, file, path) for entry in done for file in entry.files for path in self._paths(file, entry)]

    def path_of(self, file: str) -> str | None:
        """None outside the repository."""
        inner = next((path for root in self._roots if (path := relative_to(file, root)) is not None), None)
        return inner and _INNER_WORKTREE.sub("", inner)

    def public(self, text: str, width: int = 200) -> str:
        """Fit to leave this machine."""
        for root in (*self._roots, *filter(None, [self._cwd.rstrip("/")])):
            text = text.replace(f"{root}/", "").replace(root, ".")
        return printable(excerpt(without_homes(redact(text[:4000])), width))

    def messages_of(self, entry: Entry) -> Iterator[Written]:
        """The texts in the entry's call, or in the files that the session wrote for it."""
        given = entry.call.input if entry.call else {}
        if not isinstance(line := given.get("command"), str):
            for key in "message", "body":
                if isinstance(text := given.get(key), str):
                    yield Written(key == "message", text)
            return
        commands = parse_shell(line, entry.cwd).commands
        for place, command in enumerate(commands):
            if written := written_by(command, commands[:place]):
                writes = self.history.ledger.touching(written.file, entry.seq) if written.file else []
                texts = (change.new for write in writes for change in write.changes if change.whole)
                yield Written(written.is_commit, written.text or next(texts, ""))

    def _paths(self, file: str, entry: Entry) -> list[str]:
        if not (path := self.path_of(file)):
            return []
        if path in self.branch.touching:
            return [path]
        if entry.changes:
            return []
        # The shell moves folders, and edits `src/*.py`.
        return [name for name in self.branch.touching if name.startswith(f"{path}/") or fnmatchcase(name, path)]

    def _learn_root(self, file: str, cwd: str) -> None:
        """Another machine's checkout, or a worktree that is gone, shows by a file that the range changed."""
        if not is_absolute(file) or self.path_of(file) is not None:
            return
        names = file.split("/")
        for cut in range(1, len(names)):
            root = "/".join(names[:cut])
            is_worked_in = any(f"{comparable(one)}/".startswith(f"{comparable(root)}/") for one in (cwd, self._cwd))
            is_likely = is_worked_in or len(names) - cut > 1 or not self._cwd
            if root and is_likely and "/".join(names[cut:]) in self.branch.touching:
                self._roots = sorted([*self._roots, root], key=len, reverse=True)
                return
