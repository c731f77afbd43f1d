"""Finds the sessions behind a branch, and reads as few others as it can."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain

from slimemold_cli.model import InputError, Transcript, UnrecognisedError
from slimemold_cli.read import read_transcript
from slimemold_cli.read.places import Session, sessions_of
from slimemold_cli.review.branch import Branch, Commit
from slimemold_cli.review.entire import checkpoint_sessions
from slimemold_cli.text import Pattern

_BEFORE_COMMITTING = 7 * 86_400  # how long work done on another branch's name may lie uncommitted
_SLACK = 300
_MOST_NAMES = 200
_PLAIN = Pattern(r"[\w.,: -]+")  # what every writer of JSON spells the same way


@dataclass(slots=True, eq=False)
class Candidate:
    transcript: Transcript
    named: bool = False  # by the user
    branches: frozenset[str] = frozenset()
    checkpoints: dict[Commit, int] = field(default_factory=dict)  # its length in lines at each

    @property
    def id(self) -> str:
        return self.transcript.session_id or os.path.basename(self.transcript.path).partition(".")[0]


class Finder:
    def __init__(self, branch: Branch) -> None:
        self._branch = branch
        self._passed_over: list[Session] = []
        self.warnings: list[str] = []

    def likely(self, named: Sequence[str]) -> Iterator[Candidate]:
        """One at a time, since a parsed session is large. A session that is in two places is read from the longer."""
        stored = [Candidate(session, checkpoints=lengths) for session, lengths in checkpoint_sessions(self._branch)]
        by_id, seen = {one.id: one for one in stored}, set()
        for candidate in chain(_named(named), self._local(named)):
            if candidate.transcript.session_id and candidate.id in seen:
                continue
            seen.add(candidate.id)
            if copy := by_id.get(candidate.id):
                stored.remove(copy)
                candidate.checkpoints = copy.checkpoints
                candidate.transcript = max(candidate.transcript, copy.transcript, key=lambda one: len(one.calls))
            yield candidate
        yield from stored

    def unlikely(self) -> Iterator[Candidate]:
        """For when nothing else was found, as a wrong clock would cause: any that names one of the commits."""
        hashes = [commit.hash[:7] for commit in self._branch.commits[-20:]]
        return self._read(session for session in self._passed_over if _mentions(session, hashes))

    def _local(self, named: Sequence[str]) -> Iterator[Candidate]:
        taken = set(map(os.path.realpath, named))
        sessions = sessions_of(self._branch.git.root)
        return self._read(one for one in sessions if self._may_share(one) and os.path.realpath(one.path) not in taken)

    def _may_share(self, session: Session) -> bool:
        branch = self._branch
        if branch.name in session.branches:
            return True
        times = [time for commit in branch.commits for time in (commit.authored, commit.committed)]
        if min(times) - _BEFORE_COMMITTING <= session.ended and session.started <= max(times) + _SLACK:
            during = [
                commit
                for commit in branch.commits
                if any(
                    session.started <= time + 1 <= session.ended + _SLACK
                    for time in (commit.authored, commit.committed)
                )
            ]
            words = [word for commit in during for word in (commit.hash[:7], _plain(commit.subject))]
            if not (session.branches and session.branches <= branch.rivals):
                words += {_plain(path.rpartition("/")[2]) for path in branch.touching}
            if len(words) > _MOST_NAMES or _mentions(session, words):
                return True
        self._passed_over.append(session)
        return False

    def _read(self, sessions: Iterable[Session]) -> Iterator[Candidate]:
        for session in sessions:
            try:
                yield Candidate(read_transcript(str(session.path)), branches=session.branches)
            except UnrecognisedError:
                continue  # opened, and closed without a word
            except InputError as error:
                if self._branch.name in session.branches:
                    raise
                self.warnings.append(f"a session could not be read: {error}")


def _named(paths: Sequence[str]) -> Iterator[Candidate]:
    from slimemold_cli.batch import gather

    for path in paths:
        found = 0
        for item in gather([path]):
            try:
                transcript = read_transcript(item.path)
            except UnrecognisedError:
                if item.named:
                    raise
                continue
            found += 1
            yield Candidate(transcript, named=item.named, branches=frozenset(filter(None, [transcript.branch])))
        if not found:
            raise InputError(path, "holds no session")


def _plain(text: str) -> str:
    return max(_PLAIN.findall(text.encode("ascii", "replace").decode()), key=len, default="")


def _mentions(session: Session, words: list[str]) -> bool:
    """True too where the bytes cannot tell."""
    if not words or not str(session.path).endswith((".jsonl", ".json")):
        return bool(words)
    try:
        with open(session.path, "rb") as file:
            data = file.read()
    except OSError:
        return True
    return any(word.encode() in data for word in words)
