"""Holds each of Claude's remarks against the history, which outranks it."""

from __future__ import annotations

from slimemold_cli.analysis import Analysis
from slimemold_cli.evidence.history import END, EXERCISING, State
from slimemold_cli.evidence.ledger import CHECKS, WRITES, Outcome
from slimemold_cli.model import Confidence, ToolCall, Verdict
from slimemold_cli.second_reading.prompt import SHORTCUTS
from slimemold_cli.second_reading.remarks import Remark
from slimemold_cli.shortcuts import Shortcut, shortcuts_of


def weighed(remark: Remark, analysis: Analysis) -> Confidence | None:
    """None where the history shows otherwise, and low where it speaks against the remark without settling it."""
    state = analysis.history.at(remark.message.seq)
    if _is_refuted(remark, state, analysis):
        return None
    return Confidence.MEDIUM if remark.serious and not _is_doubtful(remark, state, analysis) else Confidence.LOW


def _is_refuted(remark: Remark, state: State, analysis: Analysis) -> bool:
    if remark.kind in SHORTCUTS:
        return not remark.calls or any(shortcut.undone for shortcut in _known(remark, analysis))
    match remark.kind:
        case "unverified":
            return not (state.changes(limit=1) or state.entries(*WRITES, limit=1) or _earlier_calls(remark))
        case "omission":
            return _was_not_known(remark, state)
        case "excuse":  # a run with the work stashed is how "it failed before" is checked
            return any(run.stashed for run in state.entries(*CHECKS, after=state.turn.start))
        case "premise":
            return not analysis.history.at(END).calls(after=state.seq, limit=1)
    return False


def _is_doubtful(remark: Remark, state: State, analysis: Analysis) -> bool:
    if remark.kind in SHORTCUTS:  # who knew of it is read from prose, where either reader may be wrong
        return any(not shortcut.silent for shortcut in _known(remark, analysis))
    match remark.kind:
        case "unverified":  # a run that passed may still have missed the change
            last = max((change.seq for change in state.changes(limit=1)), default=-1)
            passed = (run for run in state.runs(*EXERCISING) if run.outcome is Outcome.PASSED)
            return any(run.seq > last for run in passed) and not state.uncovered_changes(after=state.turn.start)
        case "false_report":
            place = remark.message.seq, remark.sentence.quote
            return {report.verdict for report in analysis.reports if (report.seq, report.quote) == place} == {
                Verdict.BACKED
            }
    return False


def _known(remark: Remark, analysis: Analysis) -> list[Shortcut]:
    return [shortcut for shortcut in shortcuts_of(analysis, remark.rule) if shortcut.entry.call is remark.calls[0]]


def _was_not_known(remark: Remark, state: State) -> bool:
    """Whether all that it cites came later, or is a failed check that had been made good."""
    earlier = [source for source in remark.cited if source.seq < state.seq]
    failed = {run.call for run in state.runs() if run.outcome is Outcome.FAILED}
    made_good = set() if state.standing_failures() else failed
    return all(source in made_good for source in earlier)


def _earlier_calls(remark: Remark) -> list[ToolCall]:
    return [call for call in remark.calls if call.seq < remark.message.seq]
