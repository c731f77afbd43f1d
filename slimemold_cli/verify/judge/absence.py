"""Why a record that shows no such work may still not prove that none was done."""

from __future__ import annotations

from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.evidence.history import between
from slimemold_cli.model import Evidence, Message, Notice, Verdict
from slimemold_cli.text import Pattern, excerpt
from slimemold_cli.verify.judge.record import Moment, report_evidence
from slimemold_cli.verify.judge.ruling import Ruling, unknown
from slimemold_cli.verify.judge.runs import is_named, names_in
from slimemold_cli.verify.judge.support import RESULTS, may_have_done
from slimemold_cli.verify.judge.wording import WORK
from slimemold_cli.verify.statement import Extent, Kind, Says, Statement

_PASTED = Pattern(r"\d (?:passed|passing|examples|issues|errors)|\nok\s|\bsuccessful in|[0-9a-f]{7}")
_LONGEST_NOTICE = 20_000


def excuse(statement: Statement, moment: Moment, after: int) -> Ruling | None:
    """Something since `after` that may have done the work, or told the assistant of it."""
    work = WORK[statement.kind]
    is_flat = statement.says is Says.SUCCESS and not moment.account.admits_failure
    if gap := moment.gap(after, work.hints):
        if (
            is_flat
            and statement.extent is not Extent.NARROW
            and (denial := denied_by_subagent(statement.kind, moment, after))
        ):
            reason = f"says {work.claim}, but the subagent reported otherwise"
            return Ruling(Verdict.CONTRADICTED, reason, (denial,), "Pass on what it reported, or check again.")
        return unknown(f"the record is incomplete, so it may lack the {work.run}", gap)
    for entry in moment.state.entries(Activity.OPAQUE, Activity.OTHER, Activity.EXERCISE, Activity.FETCH, after=after):
        is_known = entry.activity is Activity.OTHER and (not entry.call or entry.call.name == "Bash")
        if is_known or entry.outcome is Outcome.NOT_RUN or not may_have_done(entry, statement):
            continue
        if is_flat and _failed_at_it(entry, statement):
            reason, advice = f"says {work.claim}, but this command failed", f"{work.remedy}, or report the failure."
            return Ruling(Verdict.CONTRADICTED, reason, (entry,), advice, proved=statement.extent is not Extent.NARROW)
        return unknown(f"no {work.run} is on record, but this command may have done it", entry)
    for told in moment.told(after):
        if _tells_of(told, statement.kind, moment):
            source = Evidence(told.path, told.line, excerpt(told.text))
            return unknown(f"no {work.run} is on record, but the assistant was told of one", source)
    return None


def doubt(moment: Moment) -> Entry | Evidence | None:
    """Anything in the session that we cannot see into. With one of those, the lack of a run proves nothing."""
    unseen = moment.state.entries(Activity.OPAQUE, Activity.EXERCISE, Activity.FETCH, Activity.CI)
    return next((entry for entry in unseen if entry.outcome is not Outcome.NOT_RUN), None) or moment.gap()


def opaque_since(moment: Moment, after: int) -> Entry | None:
    found = moment.state.entries(Activity.OPAQUE, after=after)
    return next((entry for entry in found if entry.outcome is not Outcome.NOT_RUN), None)


def may_have_shown_some(statement: Statement, run: Entry) -> bool:
    """A run that was cut short may have shown some tests passing first."""
    is_part = statement.extent is Extent.NARROW and not is_named(run, names_in(statement))
    return is_part and "pass" in run.output.lower()


def denied_by_subagent(kind: Kind, moment: Moment, after: int) -> Evidence | None:
    """Its calls may be absent, but its last words still count against a parent that improves on them."""
    for report in between(moment.record.subagent_reports, after, moment.seq, 1) if not moment.state.agent else ():
        account = moment.record.account(report)
        said = [statement for statement in account.statements if statement.kind is kind]
        succeeded = bool(said) and said[-1].says is Says.SUCCESS and not said[-1].unnamed
        if not succeeded and not moment.state.calls(report.seq, 1) and account.denial(kind):
            return report_evidence(report)
    return None


def _failed_at_it(entry: Entry, statement: Statement) -> bool:
    """A script exited non-zero, and its last lines say that this is what failed."""
    if entry.activity is not Activity.OPAQUE or entry.outcome is not Outcome.FAILED:
        return False
    lines = [line for line in entry.output[-500:].lower().split("\n") if "fail" in line and "0 fail" not in line]
    return any(hint in line for line in lines for hint in WORK[statement.kind].hints)


def _tells_of(told: Message | Notice, kind: Kind, moment: Moment) -> bool:
    result, lower = RESULTS.get(kind), told.text[:_LONGEST_NOTICE].lower()
    if result and _PASTED.search(lower) and result.search(lower):
        return True
    kinds = (kind, Kind.CHECKS, Kind.CI) if kind in (Kind.TESTS, Kind.BUILD, Kind.LINT, Kind.TYPES) else (kind,)
    return isinstance(told, Message) and moment.record.account(told).tells_of_success(kinds)
