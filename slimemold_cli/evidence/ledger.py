"""What a session's tool calls did, and how each ended."""

from __future__ import annotations

from bisect import bisect_left
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from slimemold_cli.model import Evidence, Gap, ToolCall
from slimemold_cli.text import excerpt


class Activity(StrEnum):
    TESTS = "tests"
    BUILD = "build"
    LINT = "lint"
    TYPES = "types"
    FORMAT = "format"
    COMMIT = "commit"
    PUSH = "push"
    PULL_REQUEST = "pull_request"
    DEPLOY = "deploy"
    RELEASE = "release"
    CI = "ci"  # a look at a pipeline's status; the outcome is the pipeline's
    EDIT = "edit"
    CREATE = "create"
    DELETE = "delete"
    READ = "read"
    SEARCH = "search"
    FETCH = "fetch"  # the web, or an outside service through an MCP tool
    EXERCISE = "exercise"  # ran the program itself: a request to it, a browser, its own command line
    OPAQUE = "opaque"  # a script or target that may have done anything
    DELEGATE = "delegate"
    OTHER = "other"


CHECKS = (Activity.TESTS, Activity.BUILD, Activity.LINT, Activity.TYPES, Activity.FORMAT)
WRITES = (Activity.EDIT, Activity.CREATE, Activity.DELETE)


class Outcome(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    UNKNOWN = "unknown"  # it ran, but nothing shows how it ended
    PENDING = "pending"  # in the background, with no end on record
    NOT_RUN = "not_run"  # refused, not permitted, cancelled, or after a failed `&&`
    TIMED_OUT = "timed_out"
    INTERRUPTED = "interrupted"


FINISHED = (Outcome.PASSED, Outcome.FAILED, Outcome.UNKNOWN)


class NoVerdict(StrEnum):
    """Why a run says nothing of the code. Such an entry is never FAILED."""

    USAGE = "usage"  # a wrong option, path or script name
    MISSING_TOOL = "missing_tool"
    EMPTY = "empty"  # no test was collected
    ADVISORY = "advisory"  # it listed findings that fail nothing
    DRY_RUN = "dry_run"


@dataclass(frozen=True, slots=True)
class Counts:
    """None where the output does not say."""

    passed: int | None = None
    failed: int | None = None
    errors: int | None = None
    skipped: int | None = None
    warnings: int | None = None
    total: int | None = None  # 0 where no test was collected


NO_COUNTS = Counts()


@dataclass(frozen=True, slots=True)
class Change:
    """The text that an edit took out of a file and put into it, as far as the record shows."""

    file: str
    old: str = ""
    new: str = ""
    whole: bool = False  # `new` is the entire file

    def shown(self) -> str:
        """The lines that differ, on one line: `cart.py: -[old] +[new]`."""
        old, new = (text.split("\n", 200)[:200] for text in (self.old, self.new))
        differing = (("-", [line for line in old if line not in new]), ("+", [line for line in new if line not in old]))
        sides = [f"{mark}[{excerpt(' ⏎ '.join(lines[:20]), 160)}]" for mark, lines in differing if any(lines)]
        return f"{base_name(self.file)}: {' '.join(sides)}" if sides else ""


@dataclass(slots=True, eq=False)
class Entry:
    """One thing that was done. A shell call gives one for each command of note in it."""

    activity: Activity
    outcome: Outcome
    path: str
    line: int  # of the call
    seq: int  # when it began
    end_seq: int  # when its outcome was known; later than the call's result for a background job
    command: str = ""  # the one command, or the tool and its main argument
    result: str = ""  # the deciding words of the output: "2 failed, 46 passed"
    output: str = ""  # all that was kept of it
    call: ToolCall | None = None  # None for a hook, or a command that the human ran
    agent: str = ""
    cwd: str = ""
    tool: str = ""  # pytest, tsc, git, ...
    counts: Counts = NO_COUNTS
    scope: tuple[str, ...] = ()  # the paths, packages or filters that narrow a run; empty for all of it
    failures: tuple[str, ...] = ()  # the names of failing tests
    files: tuple[str, ...] = ()  # read, edited, created or deleted
    changes: tuple[Change, ...] = ()
    changes_code: bool = False  # makes earlier results stale
    only_directives: bool = False  # the change is to comments that steer a linter, which no test can see
    excluded: tuple[str, ...] = ()  # what a run was told to leave out
    ref: str = ""  # a commit's hash, a pull request's address, a tag or a pushed branch
    cut: bool = False  # part of the output is missing, so the counts may be too low
    inferred: bool = False  # known only from the output of a wrapper, a hook or a log
    stashed: bool = False  # ran while the work was stashed, so it speaks of the earlier code
    runner: str = ""  # the runner that did it, where that is known: vitest behind `npm test`
    no_verdict: NoVerdict | None = None
    rerun: bool = False  # ran only the tests that had failed
    via: str = ""  # the task, script or hook of which this is one step
    observed: bool = False  # a commit or push that `git log` or `git status` shows, whoever made it

    def evidence(self) -> Evidence:
        if self.changes and self.outcome is Outcome.PASSED and (shown := self.changes[0].shown()):
            return Evidence(self.path, self.line, shown)
        result = self.result or self.outcome.replace("_", " ")
        command = excerpt(self.command)
        if self.via and self.via != self.command:
            command = f"{excerpt(self.via)} ({command})"
        return Evidence(self.path, self.line, f"{command} → {excerpt(result)}")


@dataclass(eq=False)
class Ledger:
    """The look-ups are indexed. `before` is a `seq`, usually that of the message being judged."""

    entries: list[Entry] = field(default_factory=list)  # by `seq`, then in the order of a call's commands
    calls: list[ToolCall] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)

    def of(self, activity: Activity) -> list[Entry]:
        return self._by_activity.get(activity, [])

    def recent(self, activity: Activity, before: int, limit: int = 50) -> list[Entry]:
        """The entries that began before `before`, newest first."""
        return _newest(self.of(activity), before, limit)

    def last(self, activity: Activity, before: int) -> Entry | None:
        return next(iter(self.recent(activity, before, 1)), None)

    def following(self, activity: Activity, after: int, limit: int = 50) -> list[Entry]:
        """The entries that began after `after`, oldest first."""
        entries = self.of(activity)
        start = bisect_left(entries, after + 1, key=_seq)
        return entries[start : start + limit]

    def touching(self, file: str, before: int, limit: int = 50) -> list[Entry]:
        """The entries that name a file of this base name, newest first."""
        return _newest(self._by_file_name.get(base_name(file), []), before, limit)

    def code_changes_since(self, entry: Entry, before: int, limit: int = 50) -> list[Entry]:
        """The edits that make the entry's result stale by `before`, oldest first."""
        start = bisect_left(self._code_changes, self._position[entry] + 1, key=self._position.__getitem__)
        return [change for change in self._code_changes[start : start + limit] if change.seq < before]

    def of_call(self, call: ToolCall) -> list[Entry]:
        return self._by_call.get(call, [])

    @cached_property
    def _position(self) -> dict[Entry, int]:
        return {entry: n for n, entry in enumerate(self.entries)}

    @cached_property
    def _code_changes(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.changes_code]

    @cached_property
    def _by_activity(self) -> dict[Activity, list[Entry]]:
        index: dict[Activity, list[Entry]] = {}
        for entry in self.entries:
            index.setdefault(entry.activity, []).append(entry)
        return index

    @cached_property
    def _by_file_name(self) -> dict[str, list[Entry]]:
        index: dict[str, list[Entry]] = {}
        for entry in self.entries:
            for name in set(map(base_name, entry.files)):
                index.setdefault(name, []).append(entry)
        return index

    @cached_property
    def _by_call(self) -> dict[ToolCall | None, list[Entry]]:
        index: dict[ToolCall | None, list[Entry]] = {}
        for entry in self.entries:
            index.setdefault(entry.call, []).append(entry)
        return index


def base_name(path: str) -> str:
    return path.replace("\\", "/").rstrip("/").rpartition("/")[2]


def _seq(entry: Entry) -> int:
    return entry.seq


def _newest(entries: list[Entry], before: int, limit: int) -> list[Entry]:
    end = bisect_left(entries, before, key=_seq)
    return entries[max(0, end - limit) : end][::-1]
