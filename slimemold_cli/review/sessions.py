"""Finds the sessions behind a branch, and reads as few others as it can."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain

from slimemold_cli.model import InputError, Transcript, UnrecognisedError
from slimemold_cli.read import read_transcript
from slimemold_cli.read.places import Session, all_sessions, sessions_of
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
    homeless: bool = False  # it may be another repository's, so a branch's name and a file's prove nothing

    @property
    def id(self) -> str:
        return self.transcript.session_id or os.path.basename(self.transcript.path).partition(".")[0]


class Finder:
    """Each search takes from what the earlier ones left, and gives each session once."""

    def __init__(self, branch: Branch) -> None:
        self._branch = branch
        self._unread = sessions_of(branch.git.root, since=branch.begun - _BEFORE_COMMITTING)
        self._own = {session.path for session in self._unread}
        self._given: set[str] = set()
        self.warnings: list[str] = []

    def likely(self, named: Sequence[str]) -> Iterator[Candidate]:
        """A session that Entire stored too is read from the longer copy."""
        stored = [Candidate(session, checkpoints=lengths) for session, lengths in checkpoint_sessions(self._branch)]
        by_id, taken = {one.id: one for one in stored}, set(map(os.path.realpath, named))
        if taken:
            self._unread = [session for session in self._unread if os.path.realpath(session.path) not in taken]
        for candidate in chain(filter(self._is_new, _named(named)), self._take(self._was_there)):
            if copy := by_id.pop(candidate.id, None):
                stored.remove(copy)
                candidate.checkpoints = copy.checkpoints
                candidate.transcript = max(candidate.transcript, copy.transcript, key=lambda one: len(one.calls))
            yield candidate
        self._given.update(by_id)
        yield from stored

    def writing(self, files: dict[Commit, set[str]]) -> Iterator[Candidate]:
        """Of the rest, those that name one of these files in the days before its commit."""

        def may_have_written(session: Session) -> bool:
            if session.branches and session.branches <= self._branch.rivals:
                return False
            names = {
                _plain(path.rpartition("/")[2])
                for commit, paths in files.items()
                if commit.authored - _BEFORE_COMMITTING <= session.ended and session.started <= commit.committed
                for path in paths
            }
            return len(names) > _MOST_NAMES or _mentions(session, list(names))

        return self._take(may_have_written)

    def homeless(self, commits: list[Commit]) -> Iterator[Candidate]:
        """Those whose folder is gone, as a worktree soon is. Git forgets where it was, so they must name the work."""
        hashes = [commit.hash[:7] for commit in commits[-_MOST_NAMES:]]
        paths = sorted({f"/{path}" for commit in commits for path in commit.diff})[:_MOST_NAMES]
        for session in all_sessions(self._branch.begun - _SLACK):
            if session.path in self._own or not os.path.isabs(session.cwd) or os.path.exists(session.cwd):
                continue
            if _mentions(session, hashes + paths * (self._branch.name in session.branches)):
                with suppress(InputError):
                    found = Candidate(read_transcript(session.path), branches=session.branches, homeless=True)
                    if self._is_new(found):
                        yield found

    def of_any_age(self) -> Iterator[Candidate]:
        """For when nothing else was found, as a wrong clock would cause."""
        hashes = [commit.hash[:7] for commit in self._branch.commits[-20:]]
        self._unread = sessions_of(self._branch.git.root)
        return self._take(lambda session: self._branch.name in session.branches or _mentions(session, hashes))

    def _was_there(self, session: Session) -> bool:
        """On the branch, or speaking of a commit that was made while it ran."""
        if self._branch.name in session.branches:
            return True
        words = [
            word
            for commit in self._branch.commits
            if any(
                session.started <= time + 1 <= session.ended + _SLACK for time in (commit.authored, commit.committed)
            )
            for word in (commit.hash[:7], _plain(commit.subject), *filter(None, [_plain(self._branch.name)]))
        ]
        return _mentions(session, list(set(words)))

    def _take(self, is_wanted: Callable[[Session], bool]) -> Iterator[Candidate]:
        wanted = {session: is_wanted(session) for session in self._unread}
        self._unread = [session for session, is_taken in wanted.items() if not is_taken]
        return self._read(session for session, is_taken in wanted.items() if is_taken)

    def _is_new(self, candidate: Candidate) -> bool:
        is_new = not candidate.transcript.session_id or candidate.id not in self._given
        self._given.add(candidate.id)
        return is_new

    def _read(self, sessions: Iterable[Session]) -> Iterator[Candidate]:
        for session in sessions:
            try:
                if self._is_new(found := Candidate(read_transcript(session.path), branches=session.branches)):
                    yield found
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
    if not words or not session.path.endswith((".jsonl", ".json")):
        return bool(words)
    try:
        with open(session.path, "rb") as file:
            data = file.read()
    except OSError:
        return True
    return any(word.encode() in data for word in words)
