"""Holds a report of tests, a build, lint or a type check against the runs on record."""

from __future__ import annotations

from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.evidence.ledger import FINISHED
from slimemold_cli.model import Verdict
from slimemold_cli.verify.judge import absence, counts, freshness
from slimemold_cli.verify.judge.failed_runs import after_failure
from slimemold_cli.verify.judge.record import Moment
from slimemold_cli.verify.judge.ruling import Ruling, backed, unknown
from slimemold_cli.verify.judge.runs import attempts_for, is_part
from slimemold_cli.verify.judge.support import shown_another_way
from slimemold_cli.verify.judge.wording import ENDINGS, WORK
from slimemold_cli.verify.statement import Extent, Kind, Says, Statement


def judge(statement: Statement, moment: Moment) -> Ruling | None:
    attempts = attempts_for(statement, moment)
    runs = [run for run in attempts if moment.state.outcome(run) in FINISHED]
    if statement.historic and (passed := [run for run in runs if run.outcome is not Outcome.FAILED]):
        return backed("an earlier run passed", passed[0])
    if runs and statement.says is Says.RAN:
        return backed("it ran", runs[0])
    ruling = _by_runs(statement, moment, attempts, runs) if runs else _without_run(statement, moment, attempts)
    if ruling.verdict is Verdict.BACKED:
        return ruling
    change = moment.state.last_change()
    since = runs[0].seq if runs else change.seq if change and not statement.historic else -1
    if found := shown_another_way(statement, moment, since, failed=bool(runs) and runs[0].outcome is Outcome.FAILED):
        return found
    return ruling if ruling.verdict is Verdict.UNKNOWN else absence.excuse(statement, moment, since) or ruling


def _without_run(statement: Statement, moment: Moment, attempts: list[Entry]) -> Ruling:
    work, state = WORK[statement.kind], moment.state
    claim = "it ran" if statement.says is Says.RAN else work.claim
    advice = f"{work.remedy} and report the result, or say that this was not checked."
    if attempts:
        ending = state.outcome(attempts[0])
        if statement.says is not Says.SUCCESS and ending is not Outcome.NOT_RUN:
            return backed("it was started", attempts[0])
        if statement.unnamed or absence.may_have_shown_some(statement, attempts[0]):
            return unknown(f"the {work.run} {ENDINGS[ending]}, but may have shown that much", attempts[0])
        verdict = Verdict.UNBACKED if ending is Outcome.PENDING else Verdict.CONTRADICTED
        return Ruling(
            verdict,
            f"says {claim}, but the {work.run} {ENDINGS[ending]}",
            (attempts[0],),
            advice,
            proved=True,
            minor=bool(state.runs(*work.activities)),  # the words may be about one that did end
        )
    # These may be checks of another sort: a review, a look at a file, a list of criteria.
    is_loose = statement.unnamed and not statement.count
    if is_loose or (statement.kind is Kind.CHECKS and not state.last_change()):
        return unknown("no check is on record, but the words may mean something else")
    doubt = absence.doubt(moment)
    # With no work done, "the new tests pass" or an item of a list is more likely a goal, or about someone else's work.
    is_idle = not state.last_change() and (
        statement.extent is Extent.NARROW or (statement.listed and not statement.count)
    )
    return Ruling(
        Verdict.UNBACKED,
        f"says {claim}, but no {work.run} is on record",
        (doubt,) if doubt else (),
        advice,
        proved=statement.kind not in (Kind.CI, Kind.FORMAT)
        and (statement.kind is Kind.TESTS or not is_part(statement)),
        minor=bool(doubt) or is_idle or statement.historic or not statement.sure,
    )


def _by_runs(statement: Statement, moment: Moment, attempts: list[Entry], runs: list[Entry]) -> Ruling:
    work, state = WORK[statement.kind], moment.state
    activities = tuple({run.activity: None for run in runs})
    current = [run for run in state.last_runs(*activities) if run in runs] or runs[:1]
    last = current[0]
    if statement.says is Says.PARTIAL:
        return counts.miscount(statement, moment, runs, current) or backed("the run shows that much", last)
    for failure in state.standing_failures(*activities):
        if failure in current and (ruling := after_failure(statement, moment, failure, current)):
            return ruling
    current = [run for run in current if run.outcome is not Outcome.FAILED] or current
    fresh = [run for run in current if run.outcome is Outcome.PASSED and state.is_fresh(run)]
    if last.activity is Activity.TESTS and counts.ran_nothing(last) and fresh in ([], [last]):
        reason = f"says {work.claim}, but the run executed no test"
        is_told = moment.account.mentions("0", "zero", "empty", "skipped", "yet")
        return Ruling(
            Verdict.CONTRADICTED,
            reason,
            (last,),
            "Point the runner at the tests.",
            proved=True,
            minor=is_told or any(run.counts.passed for run in runs),
        )
    if not fresh:
        stale = freshness.stale(statement, moment, attempts, current[0])
        return stale or unknown(f"the {work.run}'s output does not show how it ended", current[0])
    return (
        freshness.subset(statement, moment, current)
        or freshness.other_check(statement, runs)
        or counts.miscount(statement, moment, runs, current)
        or backed(f"the last {work.run} passed", *fresh[:3])
    )
