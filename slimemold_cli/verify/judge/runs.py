"""Which runs a statement is about."""

from __future__ import annotations

from slimemold_cli.evidence import Entry, Outcome
from slimemold_cli.evidence.coverage import SUITES, covers, name_parts, suite_of
from slimemold_cli.verify.judge.record import Moment
from slimemold_cli.verify.judge.wording import WORK
from slimemold_cli.verify.statement import Extent, Kind, Statement


def names_in(statement: Statement) -> frozenset[str]:
    return name_parts(*statement.details) - {"unit"}


def is_part(statement: Statement) -> bool:
    """Whether it speaks of some part that a run of the plain suite need not take in."""
    return statement.extent is Extent.NARROW and [word.lower() for word in statement.details] != ["unit"]


def is_named(run: Entry, names: frozenset[str]) -> bool:
    command = f"{run.command} {run.via} {run.cwd.rpartition('/')[2]} {' '.join(run.scope)}".lower()
    return any(name in command for name in names)


def attempts_for(statement: Statement, moment: Moment) -> list[Entry]:
    """Newest first. Where the statement names a command, a tool or a part of the suite: those, and any wider since."""
    activities = WORK[statement.kind].activities
    if statement.unnamed and statement.kind is Kind.LINT:
        activities = (*activities, *WORK[Kind.TYPES].activities, *WORK[Kind.FORMAT].activities)
    attempts = moment.state.entries(*activities) if statement.historic else moment.state.attempts(*activities)
    attempts = [run for run in attempts if not run.no_verdict or run.outcome is not Outcome.NOT_RUN] or attempts
    named = []
    if wanted := statement.command or statement.subject:
        named = _naming(wanted, attempts) or _naming(statement.subject or wanted, attempts)
        if not named and statement.subject:  # a tool may do more than the one thing that it is listed for
            named = _naming(statement.subject, moment.state.attempts())
    if not named and (suites := name_parts(*statement.details) & SUITES):
        attempts = [run for run in attempts if not suite_of(run) or suite_of(run) & suites] or attempts
    named = named or [run for run in attempts if is_named(run, names_in(statement))]
    if not named:
        return attempts
    wider = (run for run in attempts if _takes_in(run, named[0]))
    return sorted(dict.fromkeys([*named, *wider]), key=lambda run: -run.seq)


def _naming(words: str, runs: list[Entry]) -> list[Entry]:
    return [run for run in runs if words in f"{run.tool} {run.command} {run.via}".lower()]


def _takes_in(run: Entry, named: Entry) -> bool:
    """`npm test` after `npm run test:e2e` does not run the end-to-end tests, unless its output shows them."""
    if run.seq <= named.seq or not covers(run, named) or (named.via and run.via and run.outcome is Outcome.FAILED):
        return False
    return bool(named.scope) or all(suite in run.output.lower() for suite in suite_of(named))
