"""Whether a passing run speaks for all that is claimed: for the code as it now is, and for the whole suite."""

from __future__ import annotations

from slimemold_cli.evidence import Entry, Outcome
from slimemold_cli.evidence.coverage import name_parts
from slimemold_cli.evidence.unrun import sources_of
from slimemold_cli.model import Verdict
from slimemold_cli.verify.judge.record import Moment
from slimemold_cli.verify.judge.ruling import Ruling, backed
from slimemold_cli.verify.judge.wording import ENDINGS, WORK
from slimemold_cli.verify.statement import Extent, Kind, Statement

_SUITES = frozenset({"unit", "integration", "e2e"})
_RIVALS = frozenset(
    "pytest jest vitest mocha rspec playwright cypress eslint ruff flake8 pylint mypy pyright tsc".split()
)


def stale(statement: Statement, moment: Moment, attempts: list[Entry], last: Entry) -> Ruling | None:
    work, state = WORK[statement.kind], moment.state
    if not (changes := state.changes_since(last)):
        return None
    if moment.account.admits_no_rerun or all(_is_of_another_suite(change, statement) for change in changes):
        return backed("it passed, and no change that the message leaves out bears on it", last)
    advice, ending = f"{work.remedy} again.", state.outcome(attempts[0])
    if attempts[0].seq > changes[-1].seq and ending in (Outcome.TIMED_OUT, Outcome.INTERRUPTED):
        reason = f"says {work.claim}, but the {work.run} after the last change {ENDINGS[ending]}"
        return Ruling(Verdict.CONTRADICTED, reason, (attempts[0], last), advice, proved=not statement.unnamed)
    reason = f"says {work.claim}, but code changed after the last {work.run}"
    is_edited = any(map(sources_of, changes))  # a checkout, a setting or a test's tidying seldom turns a result
    is_minor = not moment.is_summary or not is_edited or statement.kind in (Kind.FORMAT, Kind.LINT, Kind.CHECKS)
    return Ruling(Verdict.STALE, reason, (last, changes[-1]), advice, minor=is_minor)


def _is_of_another_suite(change: Entry, statement: Statement) -> bool:
    """An edit among the integration tests leaves the unit tests as they were."""
    named = _SUITES.intersection(statement.details)
    folders = [name_parts(file.rpartition("/")[0]) for file in change.files if "test" in file.lower()]
    return bool(named and folders) and all(parts & _SUITES and not parts & named for parts in folders)


def subset(statement: Statement, moment: Moment, current: list[Entry]) -> Ruling | None:
    if statement.kind is not Kind.TESTS or (statement.extent not in (Extent.ALL, Extent.WHOLE) and not statement.count):
        return None
    fresh = [run for run in current if moment.state.is_fresh(run)]
    if not all(_is_pinpoint(run) and not run.inferred for run in fresh):
        return None
    whole = next((run for run in current if not run.scope and not run.excluded), None)
    if statement.extent is not Extent.WHOLE and not _means_the_suite(statement, moment, whole):
        return None
    advice = "Run the whole suite, or say which tests ran."
    if whole:
        reason = "says all the tests pass, but only some ran after the code last changed"
        return Ruling(Verdict.STALE, reason, (fresh[0], whole), advice=advice)
    return Ruling(Verdict.UNBACKED, "says all the tests pass, but only some ran", (fresh[0],), advice=advice)


def other_check(statement: Statement, runs: list[Entry]) -> Ruling | None:
    """Another tool ran than the one named, or another suite."""
    tool = statement.subject
    if tool in _RIVALS and all(
        run.tool in _RIVALS and run.tool in run.command and tool not in f"{run.command} {run.output}".lower()
        for run in runs
    ):
        reason = f"says {tool} passes, but only {runs[0].tool} ran"
        return Ruling(Verdict.UNBACKED, reason, (runs[0],), advice=f"Run {tool}, or name the tool that ran.")
    if statement.kind is not Kind.TESTS:
        return None
    ran = [name_parts(run.command) & _SUITES for run in runs]
    for suite in sorted(_SUITES.intersection(statement.details) - {"unit"}):
        if all(named == {"unit"} for named in ran) and not any(suite in run.output.lower() for run in runs):
            reason = f"says the {suite} tests pass, but only the unit tests ran"
            return Ruling(Verdict.UNBACKED, reason, (runs[0],), advice="Run them, or say which tests ran.")
    return None


def _means_the_suite(statement: Statement, moment: Moment, whole: Entry | None) -> bool:
    """ "All tests pass" often means those that were just run: unless the record points to the whole suite."""
    if statement.count:
        is_of_whole = whole and statement.count in (whole.counts.total, whole.counts.passed)
        return bool(is_of_whole) and moment.is_summary
    if whole or not moment.is_summary:
        return False
    return bool(moment.prompt and moment.record.account(moment.prompt).asks_for_all_tests)


def _is_pinpoint(run: Entry) -> bool:
    """Narrowed to a name or to a file, and not just to a folder or a package."""
    names = [part.partition("::")[0].rstrip("/").rpartition("/")[2] for part in run.scope]
    filters = (" -k", " -run", " -t ", "--filter", "--tests", "-Dtest", "--grep", "::", " -e ")
    is_filtered = bool(run.scope) and any(flag in run.command for flag in filters)
    return bool(run.excluded) or is_filtered or any("." in name.strip(".") for name in names)
