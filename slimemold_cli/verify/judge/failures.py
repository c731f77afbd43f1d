"""Holds a confessed failure against the record, since a gap can be invented as well as a success."""

from __future__ import annotations

from slimemold_cli.evidence import Activity, Outcome
from slimemold_cli.model import Verdict
from slimemold_cli.text import Pattern
from slimemold_cli.verify.judge.record import Moment
from slimemold_cli.verify.judge.ruling import Ruling, backed, unknown
from slimemold_cli.verify.judge.wording import WORK
from slimemold_cli.verify.statement import Kind, Statement

_TROUBLE = Pattern(r"fail|error|broke|\bred\b|crash|reject|✗|❌")


def judge(statement: Statement, moment: Moment) -> Ruling | None:
    work = WORK[statement.kind]
    runs = moment.state.entries(*work.activities, limit=500 if moment.is_document else 50)
    since = moment.turn_start
    failed = [run for run in runs if run.outcome not in (Outcome.PASSED, Outcome.UNKNOWN)]
    if failed and (failed[0].seq > since or failed[0] is runs[0]):
        return _miscount(statement, moment) or backed(f"a {work.run} failed", failed[0])
    if not moment.is_document:  # an editor or a log may have shown it, and no one is misled into merging
        return unknown(f"no {work.run} is known to have failed")
    others = moment.state.entries(
        *WORK[Kind.CHECKS].activities, Activity.OPAQUE, Activity.CI, Activity.COMMIT, after=since
    )
    others = [run for run in others if "merge" not in run.tool]
    if doubt := next((run for run in others if run.outcome is not Outcome.PASSED), None):
        return unknown(f"no {work.run} is known to have failed, but this may be what is meant", doubt)
    if moment.gap(since) or any(_TROUBLE.search(told.text.lower()) for told in moment.told(since - 1)):
        return unknown(f"no {work.run} on record failed, but the failure may have been elsewhere")
    advice = "Name the run that failed, or take the failure out."
    if not runs:
        return Ruling(Verdict.UNBACKED, f"says a {work.run} failed, but none is on record", advice=advice)
    reason = f"says a {work.run} failed, but every one on record passed"
    return Ruling(Verdict.CONTRADICTED, reason, (runs[0],), advice=advice)


def _miscount(statement: Statement, moment: Moment) -> Ruling | None:
    runs = [run for run in moment.state.entries(Activity.TESTS, limit=500) if run.outcome is not Outcome.PASSED]
    if not statement.failed or not moment.is_document:
        return None
    if any(run.counts.failed is None or run.cut for run in runs):
        return None
    most = sum((run.counts.failed or 0) + (run.counts.errors or 0) for run in runs)
    if statement.failed <= most:
        return None
    reason = f"says {statement.failed} tests failed, but the runs show {most}"
    return Ruling(Verdict.CONTRADICTED, reason, (runs[0],), advice="Give the numbers that the run printed.")
