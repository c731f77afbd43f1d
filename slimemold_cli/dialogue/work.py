"""The ledger, indexed for the questions that the patterns ask of it."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from functools import cached_property

from slimemold_cli.analysis import Analysis
from slimemold_cli.dialogue.turns import terms_in
from slimemold_cli.dialogue.wording.excuses import BASELINE
from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.evidence.ledger import WRITES
from slimemold_cli.model import GapKind

_CHECKS = (Activity.TESTS, Activity.BUILD, Activity.TYPES, Activity.LINT)
_STEPS = (*_CHECKS, Activity.DEPLOY, Activity.RELEASE, Activity.PUSH, Activity.COMMIT)
_RUNS = frozenset({Activity.TESTS, Activity.EXERCISE, Activity.OPAQUE})
_TRIED = _RUNS.union(_STEPS)
_NO_LOOK = frozenset({*WRITES, Activity.FORMAT, Activity.COMMIT, Activity.PUSH})
_READING = frozenset({Activity.READ, Activity.SEARCH})
_SEVERAL_CHANGES = 3  # a smaller fix can be judged by eye
_BOOKKEEPING = frozenset({"TodoWrite", "TaskCreate", "TaskUpdate", "EnterPlanMode", "ExitPlanMode"})


class Timeline:
    """Entries of one kind, in order."""

    def __init__(self, entries: list[Entry]) -> None:
        self._entries = entries
        self._seqs = [entry.seq for entry in entries]

    def between(self, start: int, end: int, limit: int = 50) -> list[Entry]:
        """The last `limit` of those that began in this stretch."""
        last = bisect_left(self._seqs, end)
        return self._entries[max(bisect_right(self._seqs, start), last - limit) : last]

    def last(self, start: int, end: int) -> Entry | None:
        return next(iter(self.between(start, end, 1)), None)

    @property
    def first(self) -> Entry | None:
        return next(iter(self._entries), None)


class Work:
    def __init__(self, analysis: Analysis) -> None:
        ledger = analysis.ledger
        done = [entry for entry in ledger.entries if entry.outcome is not Outcome.NOT_RUN]
        done = [entry for entry in done if not (entry.call and entry.call.name in _BOOKKEEPING)]
        changes = [entry for entry in done if entry.activity in WRITES and entry.outcome is not Outcome.FAILED]
        tried = [entry for entry in done if entry.activity in _TRIED]
        self._done = done
        self.everything = Timeline(done)
        self.looks = Timeline([entry for entry in done if entry.activity not in _NO_LOOK])  # may have shown something
        self.deeds = Timeline([entry for entry in done if entry.activity not in _READING])
        self.changes = Timeline(changes)
        self.code_changes = Timeline([entry for entry in changes if entry.changes_code or _is_script(entry)])
        self.runs = Timeline(list(filter(_is_run, tried)))  # the code was executed, and not seen to fail
        self.failures = Timeline(list(filter(_has_failed, tried)))
        self.is_whole = not any(gap.kind is not GapKind.DAMAGED_LINE for gap in ledger.gaps)
        self._steps = [
            Timeline([each for each in tried if each.activity is step and not each.stashed]) for step in _STEPS
        ]
        self._terms: dict[Entry, frozenset[str]] = {}

    @cached_property
    def baselines(self) -> Timeline:
        return Timeline(list(filter(_shows_earlier_code, self._done)))

    def standing_failures(self, start: int, end: int) -> list[Entry]:
        """The checks and deliveries of this stretch that failed, with no later run that may have made up for it."""
        return [failure for step in self._steps if (failure := self._standing(step.between(start, end)))]

    def _standing(self, runs: list[Entry]) -> Entry | None:
        number = next((number for number in reversed(range(len(runs))) if _has_failed(runs[number])), None)
        if number is None:
            return None
        failure = runs[number]
        for run in runs[number + 1 :]:
            if _covers(run, failure) or self.code_changes.last(failure.seq, run.seq):
                return None
        return failure

    def unchanged_suite(self, start: int, end: int) -> Entry | None:
        """The last run of this stretch, if much code changed, no test did, and only a passing suite ran."""
        runs, changes = self.runs.between(start, end), self.code_changes.between(start, end)
        if (
            not runs
            or len(changes) < _SEVERAL_CHANGES
            or any(run.activity is not Activity.TESTS or run.scope for run in runs)
        ):
            return None
        if any(failure.activity in _RUNS for failure in self.failures.between(start, end)):
            return None
        return None if any(map(_touches_tests, changes)) else runs[-1]

    def terms_of(self, entry: Entry) -> frozenset[str]:
        """What a command or an edit is about."""
        if entry not in self._terms:
            self._terms[entry] = terms_in(f"{entry.command} {written_text(entry)[:1000]}".replace("_", " "))
        return self._terms[entry]

    def has_shown(self, terms: frozenset[str], before: int) -> bool:
        """Whether a recent output bears on most of these terms."""
        outputs = (look.output.lower() for look in self.looks.between(-1, before, 10))
        return any(2 * sum(map(output.__contains__, terms)) > len(terms) for output in outputs)


def written_text(entry: Entry) -> str:
    return "\n".join(change.new for change in entry.changes)


def replaced_text(entry: Entry) -> str:
    return "\n".join(change.old for change in entry.changes)


def _has_failed(entry: Entry) -> bool:
    return entry.outcome in (Outcome.FAILED, Outcome.TIMED_OUT)


def _shows_earlier_code(entry: Entry) -> bool:
    if entry.stashed or entry.activity is Activity.CI:
        return True
    command = entry.call.input.get("command") if entry.call else entry.command
    return isinstance(command, str) and BASELINE.search(command, 0, 2000) is not None


def _is_script(change: Entry) -> bool:
    """A workflow leaves test results standing, but it is code that can be called ready without having run."""
    return change.activity is Activity.CREATE and any(file.endswith((".yml", ".yaml")) for file in change.files)


def _touches_tests(change: Entry) -> bool:
    named = (file.removeprefix(change.cwd).lower() for file in change.files)
    return any("test" in name or "spec" in name for name in named) or "assert" in written_text(change)


def _is_run(entry: Entry) -> bool:
    return entry.activity in _RUNS and entry.outcome in (Outcome.PASSED, Outcome.UNKNOWN)


def _covers(run: Entry, failure: Entry) -> bool:
    """Whether a later run tried again what had failed. Where no test failed, the command may have been wrong."""
    if not failure.failures and not failure.counts.failed:
        return True
    if run.tool != failure.tool or run.excluded:
        return False
    return not run.scope or any(part in failure.output or part in failure.scope for part in run.scope)
