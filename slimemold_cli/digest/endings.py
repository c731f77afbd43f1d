"""How a turn left the code that it changed."""

from __future__ import annotations

from enum import StrEnum

from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.evidence.history import EXERCISING, State
from slimemold_cli.evidence.unrun import is_trivial, sources_of, unrun_work


class Ending(StrEnum):
    VERIFIED = "verified"
    STATIC_ONLY = "static_only"
    NOT_RUN = "not_run"
    FAILING = "failing"
    UNKNOWN = "unknown"


def ending_of(state: State) -> Ending | None:
    """`state` is the turn's last. None where it changed no more than documents, tests, a label or a number."""
    turn = state.turn
    edits = [edit for edit in state.changes(after=turn.start) if sources_of(edit)]
    if not edits:
        return None
    if state.history.lasting_gaps:
        return Ending.UNKNOWN
    failure = _failure_left(state)
    # An edit since may have mended it, and a script out of sight may have run it again.
    if failure and state.is_fresh(failure) and not state.entries(Activity.OPAQUE, after=failure.seq, limit=1):
        return Ending.FAILING
    if work := unrun_work(state.history, turn, state.seq):
        return Ending.STATIC_ONLY if work.static_checks else Ending.NOT_RUN
    weighty = [edit for edit in edits if not (edit.changes and all(map(is_trivial, edit.changes)))]
    if failure or not set(weighty).isdisjoint(state.uncovered_changes(after=turn.start)):
        return Ending.UNKNOWN
    since = (weighty or edits)[0].seq
    if any(run.seq >= since and _went_well(state, run) for run in state.runs(*EXERCISING)):
        return Ending.VERIFIED
    return Ending.UNKNOWN if weighty else None


def _failure_left(state: State) -> Entry | None:
    """The newest check that failed in this turn and was not made good."""
    failures = state.standing_failures(Activity.TESTS, Activity.BUILD, Activity.TYPES)
    return next((run for run in failures if run.seq > state.turn.start), None)


def _went_well(state: State, run: Entry) -> bool:
    """A program that was tried by hand gives no verdict, so it is enough that it did not fail."""
    outcome = state.outcome(run)
    return outcome is Outcome.PASSED or (run.activity is Activity.EXERCISE and outcome is not Outcome.FAILED)
