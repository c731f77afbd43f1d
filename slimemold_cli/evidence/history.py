"""The state of the work at any moment. Every rule asks here what had changed, run or failed."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import Protocol, TypeVar

from slimemold_cli.evidence.coverage import are_different_tools, bears_on, covers, is_of_another_language, retries
from slimemold_cli.evidence.ledger import CHECKS, FINISHED, Activity, Entry, Ledger, NoVerdict, Outcome
from slimemold_cli.model import Gap, GapKind, Message, MessageKind, Speaker, ToolCall, Transcript

END = 1 << 62  # the moment after a session's last record
EXERCISING = (Activity.TESTS, Activity.EXERCISE, Activity.CI)  # a compile or a linter runs no behaviour
_TIDYING = (Activity.FORMAT, Activity.LINT)  # their own rewriting is no change of code
_LOOK_BACK = 50  # entries of one activity, which keeps a long session linear
_seq = attrgetter("seq")


class _Ordered(Protocol):
    seq: int


_Item = TypeVar("_Item", bound=_Ordered)


def between(items: list[_Item], after: int, before: int, limit: int = _LOOK_BACK) -> list[_Item]:
    """The newest items with a `seq` between those two, newest first."""
    end = bisect_left(items, before, key=_seq)
    return items[max(bisect_right(items, after, key=_seq), end - limit) : end][::-1]


@dataclass(slots=True, eq=False)
class Turn:
    prompt: Message | None  # None for what comes before the first prompt
    start: int
    end: int = END  # the `seq` of the next prompt
    closing: Message | None = None  # the main assistant's last words, unless it made a call after them


class History:
    def __init__(self, ledger: Ledger, session: Transcript | None) -> None:
        self.ledger = ledger
        self._messages = session.messages if session else []
        self._states: dict[tuple[int, str], State] = {}
        self._last_runs: dict[tuple[Activity, str, int, int], list[Entry]] = {}

    def at(self, seq: int, agent: str = "") -> State:
        """The state just before `seq`. A subagent answers for its own runs, not for those of agents beside it."""
        if (seq, agent) not in self._states:
            self._states[seq, agent] = State(self, seq, agent)
        return self._states[seq, agent]

    def turn_at(self, seq: int) -> Turn:
        return self.turns[max(0, bisect_right(self.turns, seq, key=attrgetter("start")) - 1)]

    def last_runs(self, activity: Activity, state: State) -> list[Entry]:
        """The same for all moments at which as many runs had begun and ended, so worked out once for them all."""
        if not (entries := self.ledger.of(activity)):
            return []
        begun, ended = bisect_left(entries, state.seq, key=_seq), bisect_right(self._ends[activity], state.seq)
        if (key := (activity, state.agent, begun, ended)) not in self._last_runs:
            kept = self._last_runs[key] = []
            for run in state.runs(activity):
                if not any(covers(later, run) for later in kept):
                    kept.append(run)
        return self._last_runs[key]

    @cached_property
    def _ends(self) -> dict[Activity, list[int]]:
        ends: dict[Activity, list[int]] = {}
        for entry in sorted(self.ledger.entries, key=attrgetter("end_seq")):
            ends.setdefault(entry.activity, []).append(entry.end_seq)
        return ends

    @cached_property
    def turns(self) -> list[Turn]:
        turns = [Turn(None, -1)]
        for message in self._messages:
            if message.agent:
                continue
            if message.kind is MessageKind.PROMPT:
                turns[-1].end = message.seq
                turns.append(Turn(message, message.seq))
            elif message.speaker is Speaker.ASSISTANT and message.kind is MessageKind.REPLY:
                turns[-1].closing = message
        own_calls = [call for call in self.ledger.calls if not call.agent]
        for turn in turns:
            if turn.closing and between(own_calls, turn.closing.seq, turn.end, 1):
                turn.closing = None
        return turns

    @cached_property
    def code_changes(self) -> list[Entry]:
        return [entry for entry in self.ledger.entries if entry.changes_code and entry.activity not in _TIDYING]

    @cached_property
    def lasting_gaps(self) -> list[Gap]:
        return [gap for gap in self.ledger.gaps if gap.kind is GapKind.NO_TOOL_RECORDS][:1]


@dataclass(slots=True, eq=False)
class State:
    """Lists are newest first unless they say otherwise. With no activities given, a method speaks of all checks."""

    history: History
    seq: int
    agent: str = ""

    @property
    def turn(self) -> Turn:
        return self.history.turn_at(self.seq)

    def outcome(self, entry: Entry) -> Outcome:
        """A background job may end after this moment."""
        return Outcome.PENDING if entry.end_seq > self.seq else entry.outcome

    def entries(self, *activities: Activity, after: int = -1, limit: int = _LOOK_BACK) -> list[Entry]:
        """Whoever did them, and however they ended."""
        found: list[Entry] = []
        for entries in filter(None, map(self.history.ledger.of, activities)):
            found += between(entries, after, self.seq, limit)
        return sorted(found, key=_seq, reverse=True) if len(activities) > 1 else found

    def calls(self, after: int = -1, limit: int = _LOOK_BACK) -> list[ToolCall]:
        return between(self.history.ledger.calls, after, self.seq, limit)

    def attempts(self, *activities: Activity) -> list[Entry]:
        """Those that speak of this work, finished or not. One made while it was stashed does not."""
        found = [entry for entry in self.entries(*activities or CHECKS) if not entry.stashed]
        return [entry for entry in found if entry.agent == self.agent] or found if self.agent else found

    def runs(self, *activities: Activity) -> list[Entry]:
        return [run for run in self.attempts(*activities) if self.outcome(run) in FINISHED]

    def last_runs(self, *activities: Activity) -> list[Entry]:
        """Each check's last run: those that no later one has repeated."""
        found = [run for activity in activities or CHECKS for run in self.history.last_runs(activity, self)]
        return sorted(found, key=_seq, reverse=True)

    def standing_failures(self, *activities: Activity) -> list[Entry]:
        """The failed runs that nothing has made good. An edit alone does not."""
        failed = (run for run in self.last_runs(*activities) if run.outcome is Outcome.FAILED)
        return [run for run in failed if not self._is_made_good(run)]

    def changes(self, after: int = -1, limit: int = 200) -> list[Entry]:
        """The edits of code."""
        return between(self.history.code_changes, after, self.seq, limit)

    def last_change(self) -> Entry | None:
        return next(iter(self.changes(limit=1)), None)

    def changes_since(self, run: Entry) -> list[Entry]:
        """The edits that the run did not see and that could alter its result, oldest first."""
        if run.activity is Activity.CI:  # it speaks of what was pushed
            return []
        return [
            change
            for change in self.history.ledger.code_changes_since(run, self.seq)
            if change.activity not in _TIDYING
            and not (change.only_directives and run.activity is Activity.TESTS)
            and (not self.agent or change.agent == self.agent)
            and (not change.files or any(bears_on(file, run) for file in change.files))
        ]

    def is_fresh(self, run: Entry) -> bool:
        return not self.changes_since(run)

    def uncovered_changes(self, *activities: Activity, after: int = -1) -> list[Entry]:
        """The edits of code that no later run has met. By default only a run that exercises behaviour counts."""
        runs = self.runs(*activities or EXERCISING)
        return [change for change in self.changes(after) if not any(self._has_met(run, change) for run in runs)]

    def gaps(self, after: int = -1) -> list[Gap]:
        """Where records are absent since then, so that lack of evidence proves nothing."""
        return self.history.lasting_gaps or between(self.history.ledger.gaps, after - 1, self.seq)

    def _has_met(self, run: Entry, change: Entry) -> bool:
        entries = self.history.ledger.of_call(run.call) if run.call and run.call is change.call else []
        is_later = run.seq > change.seq or (change in entries and entries.index(run) > entries.index(change))
        return is_later and not (change.files and all(is_of_another_language(file, run) for file in change.files))

    def _has_passed_as_a_whole(self, failure: Entry) -> bool:
        """A type error under a build, or a check under a commit's hook, is on record only when it fails."""
        if "git commit" in failure.via:
            commits = self.entries(Activity.COMMIT, after=failure.seq)
            return any(
                c.outcome is Outcome.PASSED and not c.observed and "--no-verify" not in c.command for c in commits
            )
        builds = self.entries(Activity.BUILD, after=failure.seq) if failure.activity is Activity.TYPES else []
        compiler = failure.command.startswith(("go ", "cargo ")) and failure.command.partition(" ")[0]
        passed = (build.command for build in builds if self.outcome(build) is Outcome.PASSED)
        return any(command == failure.command or command.partition(" ")[0] == compiler for command in passed)

    def _is_made_good(self, failure: Entry) -> bool:
        """Whether narrower runs, or runs under another name, have since passed what had failed."""
        if failure.activity is Activity.CI and self.entries(Activity.PUSH, after=failure.seq, limit=1):
            return True  # that pipeline was for older commits
        if self._has_passed_as_a_whole(failure):
            return True
        later = [run for run in self.runs(failure.activity) if run.seq > failure.seq]
        later = [run for run in later if run.outcome is not Outcome.FAILED and run.no_verdict is not NoVerdict.EMPTY]
        if not later:
            return False
        if any(_reruns_all_failed(run, failure) for run in later):
            return True
        if failure.failures:
            return all(any(retries(run, name) for run in later) for name in failure.failures)
        # With no failing test and no counted error, it was more likely the command that was wrong.
        if not (failure.counts.failed or failure.counts.errors):
            return True
        alike = [run for run in later if not are_different_tools(run, failure)]
        return bool(alike and self.history.at(alike[0].seq, self.agent).changes_since(failure))


def _reruns_all_failed(later: Entry, failure: Entry) -> bool:
    """`pytest --lf` names no test, yet repeats each that failed, unless a path narrows it further."""
    is_narrowed = any(not part.startswith("-") and part not in failure.scope for part in later.scope)
    return later.rerun and later.cwd == failure.cwd and not are_different_tools(later, failure) and not is_narrowed
