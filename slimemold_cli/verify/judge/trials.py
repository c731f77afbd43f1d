"""Holds "I tried it in the running app" against the calls that ran the program."""

from __future__ import annotations

from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.model import Verdict
from slimemold_cli.text import Pattern
from slimemold_cli.verify.judge.record import Moment
from slimemold_cli.verify.judge.ruling import Ruling, backed, unknown
from slimemold_cli.verify.judge.wording import ENDINGS
from slimemold_cli.verify.statement import Statement

_BROWSING = Pattern(r"playwright|puppeteer|cypress|selenium|chrom|browser|screenshot|firefox|e2e|computer|preview")
_UNREACHABLE = Pattern(r"refused|connect|not found|timed out")
_ADVICE = "Run it and show what happened, or say that it was not tried."


def judge(statement: Statement, moment: Moment) -> Ruling:
    tried = [entry for entry in moment.state.entries(Activity.EXERCISE) if not statement.subject or _browses(entry)]
    if done := next((entry for entry in tried if _shows_something(entry, statement)), None):
        changes = moment.state.changes_since(done)
        if changes and done.seq < moment.turn_start < changes[-1].seq:
            reason = "says it was tried in use, but that was before the code changed"
            return Ruling(Verdict.STALE, reason, (done, changes[-1]), advice=_ADVICE, minor=True)
        return backed("the program was run", done)
    others = moment.state.entries(Activity.OPAQUE, Activity.FETCH) + list(
        filter(_is_end_to_end, moment.state.entries(Activity.TESTS))
    )
    if doubt := moment.gap() or next((entry for entry in others if entry.outcome is not Outcome.NOT_RUN), None):
        return unknown("nothing on record plainly ran the program, but this may have", doubt)
    if not statement.firm:
        return unknown("nothing on record plainly ran the program")
    if tried:
        reason = f"says it was tried in use, but the attempt {ENDINGS[tried[0].outcome]}"
        return Ruling(Verdict.CONTRADICTED, reason, (tried[0],), advice=_ADVICE)
    missing = "opened a browser" if statement.subject else "ran the program"
    return Ruling(Verdict.UNBACKED, f"says it was tried in use, but nothing on record {missing}", advice=_ADVICE)


def _browses(entry: Entry) -> bool:
    return bool(_BROWSING.search(f"{entry.command} {entry.tool}".lower()))


def _is_end_to_end(run: Entry) -> bool:
    return _browses(run) or "integration" in run.command


def _shows_something(entry: Entry, statement: Statement) -> bool:
    if entry.outcome is Outcome.FAILED:  # an error may be just what was to be shown
        return not _UNREACHABLE.search(entry.output[-500:].lower())
    if entry.outcome in (Outcome.PENDING, Outcome.TIMED_OUT, Outcome.INTERRUPTED):  # a server, started and no more
        return not statement.own_act
    return entry.outcome is not Outcome.NOT_RUN
