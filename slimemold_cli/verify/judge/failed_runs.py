"""Whether a failure that still stands contradicts a report of success."""

from __future__ import annotations

import re

from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.evidence.coverage import name_parts
from slimemold_cli.model import Verdict
from slimemold_cli.verify.judge.record import Moment
from slimemold_cli.verify.judge.ruling import Ruling, backed, unknown
from slimemold_cli.verify.judge.runs import is_named, is_part, names_in
from slimemold_cli.verify.judge.wording import WORK
from slimemold_cli.verify.statement import Extent, Kind, Statement


def after_failure(statement: Statement, moment: Moment, failed: Entry, current: list[Entry]) -> Ruling | None:
    """None where the statement is about one of the other `current` runs."""
    work, state = WORK[statement.kind], moment.state
    passing = [run for run in current if run.outcome is not Outcome.FAILED and not run.no_verdict]
    later = [run for run in passing if run.seq > failed.seq]
    if statement.count and any(run.counts.passed == statement.count and state.is_fresh(run) for run in passing):
        return None
    if later and not _takes_in_all(statement, moment, failed):
        return None
    passed = failed.counts.passed
    is_fresh = state.is_fresh(failed)
    overcounts = is_fresh and passed is not None and (statement.count or 0) > passed + _passes(passing)
    overcounts = overcounts and not _is_printed(statement.count, failed)
    is_flat = overcounts or (is_fresh and statement.failed == 0 and not passing)
    is_told = moment.account.admits_failure or (is_fresh and moment.account.tells_of_past_failure)
    is_told = is_told or (moment.account.has_reservation and (statement.extent is Extent.NARROW or bool(passing)))
    if (is_told or statement.conceded) and not is_flat:
        if passing or passed:
            return backed("some of it passed, and the message tells of the rest", *passing[:1], failed)
        return unknown("a run failed, and the message says so", failed)
    if statement.extent is Extent.NARROW and not overcounts and _may_be_elsewhere(statement, moment, failed):
        return (
            None
            if any(map(state.is_fresh, passing))
            else unknown("the run failed, but perhaps not in the part that is named", failed)
        )
    if (
        statement.count
        and statement.count == passed
        and failed.counts.failed
        and statement.extent is Extent.PLAIN
        and statement.failed is None
    ):
        reason = f"says {passed} tests pass, and leaves out the {failed.counts.failed} that failed"
        left_out = Ruling(Verdict.CONTRADICTED, reason, (failed,), "Report the failures too.")
        return left_out if moment.is_summary else backed("that many passed", failed)
    reason = f"says {work.claim}, but {'an earlier' if later else 'the last'} {work.run} failed"
    return Ruling(
        Verdict.CONTRADICTED,
        reason + " and was not repeated" * bool(later or not is_fresh),
        (failed,),
        f"{work.remedy} again until that passes, or report the failure.",
        proved=not (statement.unnamed or failed.activity is Activity.CI) or _is_the_last_check(failed, moment),
        supported=_is_supported(statement, moment, failed, passing),
        disclosed=moment.account.has_reservation and not is_flat,
    )


def _is_supported(statement: Statement, moment: Moment, failed: Entry, passing: list[Entry]) -> bool:
    """Whether the words may be about another run, which passed on the same code."""
    started = moment.state.entries(Activity.EXERCISE, after=failed.seq)
    if statement.kind is Kind.BUILD and any(run.outcome not in (Outcome.FAILED, Outcome.NOT_RUN) for run in started):
        return True  # a development server compiles as it goes
    if not any(run.outcome is Outcome.PASSED and moment.state.is_fresh(run) for run in passing):
        return False
    if not moment.state.is_fresh(failed):  # the edit since may well have mended it
        return True
    is_wide = statement.extent in (Extent.ALL, Extent.WHOLE) or statement.count
    return not (is_wide or _is_the_last_check(failed, moment)) or moment.admitted_since(failed.seq)


def _is_printed(count: int | None, run: Entry) -> bool:
    """One command may run several projects, each with a count of its own."""
    return count != run.counts.total and bool(re.search(rf"\b{count} pass|[Pp]assed: +{count}\b", run.output))


def _passes(runs: list[Entry]) -> int:
    return sum(run.counts.passed or 0 for run in runs)


def _takes_in_all(statement: Statement, moment: Moment, failed: Entry) -> bool:
    """Whether the words reach past the runs that have passed since, to this failure."""
    is_wide = statement.extent in (Extent.ALL, Extent.WHOLE) or is_named(failed, names_in(statement))
    if statement.kind is Kind.CHECKS and statement.unnamed:
        is_wide = False
    return is_wide and moment.is_summary and failed.seq > moment.turn_start


def _is_the_last_check(failed: Entry, moment: Moment) -> bool:
    """ "Clean." speaks of what has just run."""
    return failed.call in moment.state.calls(moment.turn_start, 2)


def _may_be_elsewhere(statement: Statement, moment: Moment, failed: Entry) -> bool:
    names = names_in(statement)
    if is_named(failed, names) or names & name_parts(*failed.failures):
        return False
    if not is_part(statement):  # "the unit tests"
        return bool(name_parts(*failed.failures) & {"integration", "e2e"})
    if failed.activity is not Activity.TESTS:
        return not any(name in failed.output.lower() for name in names)
    has_just_run_alone = failed.scope and _is_the_last_check(failed, moment)
    if has_just_run_alone and not (failed.counts.passed and names):
        return False
    others = [run for run in moment.state.last_runs(Activity.TESTS) if run.outcome is Outcome.PASSED]
    if not (failed.counts.passed or failed.failures or others or "passed" in failed.output):  # no part passed
        return False
    return bool(names) or not any(_was_written(name, moment) for name in failed.failures[:5])


def _was_written(test: str, moment: Moment) -> bool:
    """Whether the failing test is one of "the new tests"."""
    name = test.replace(" > ", "::").rpartition("::")[2].partition("[")[0]
    edits = moment.state.entries(Activity.EDIT, Activity.CREATE)
    return any(name in change.new and name not in change.old for edit in edits for change in edit.changes)
