"""Holds the numbers in a report of a check against those that its runs printed."""

from __future__ import annotations

from itertools import accumulate

from slimemold_cli.evidence import Entry
from slimemold_cli.evidence.coverage import covers
from slimemold_cli.model import Verdict
from slimemold_cli.text import Pattern
from slimemold_cli.verify.judge.record import Moment
from slimemold_cli.verify.judge.ruling import Ruling
from slimemold_cli.verify.statement import Extent, Says, Statement

_SOME_PASSED = Pattern(r"\b[1-9]\d* (?:tests? )?passed")
_ADVICE = "Give the numbers that the run printed."


def ran_nothing(run: Entry) -> bool:
    counts = run.counts
    if _SOME_PASSED.search(run.output[-2000:]):  # one command may start two frameworks
        return False
    return counts.total == 0 or (counts.passed == 0 and bool(counts.skipped) and not counts.failed and not run.cut)


def miscount(statement: Statement, moment: Moment, runs: list[Entry], current: list[Entry]) -> Ruling | None:
    last, count = current[0], statement.count
    if statement.spotless and last.counts.warnings:
        reason = f"says there are no warnings, but the run gave {last.counts.warnings}"
        return Ruling(
            Verdict.CONTRADICTED,
            reason,
            (last,),
            _ADVICE,
            minor=statement.extent is Extent.NARROW or moment.account.admits_failure,
        )
    understates = statement.failed and (last.counts.failed or 0) > statement.failed
    if understates and not any(run.counts.failed == statement.failed for run in current):
        reason = f"says {statement.failed} failed, but the run shows {last.counts.failed}"
        return Ruling(Verdict.CONTRADICTED, reason, (last,), _ADVICE)
    if not count or statement.says is not Says.SUCCESS:
        return None
    skipped = last.counts.skipped or 0
    adds_skipped = count == (last.counts.passed or 0) + skipped and (skipped >= 3 or skipped * 10 >= count)
    if adds_skipped and not moment.account.mentions("skipped", "ignored"):
        return Ruling(
            Verdict.CONTRADICTED, f"says {count} tests pass, but {skipped} of them were skipped", (last,), _ADVICE
        )
    shown = [_passes(run) for run in runs[:10] if run.counts.passed or covers(run, last)]
    if count <= sum(_passes(run) for run in current) or count in _totals(runs, current) or _was_seen(count, moment):
        return None
    if not any(shown):
        return None
    reason = f"says {count} tests pass, but the run shows {next(filter(None, shown))}"
    return Ruling(
        Verdict.CONTRADICTED,
        reason,
        (last,),
        _ADVICE,
        minor=count <= sum(shown) or not moment.saw_everything(moment.state.calls(limit=12)),
    )


def _passes(run: Entry) -> int:
    return run.counts.passed or run.output.count("--- PASS")


def _totals(runs: list[Entry], current: list[Entry]) -> set[int]:
    """The numbers that an honest reader could take from the runs."""
    totals = {number for run in runs[:10] for number in (run.counts.passed, run.counts.total) if number}
    for group in (runs[:10], current):
        totals.update(accumulate(run.counts.passed or 0 for run in group))
        totals.update(accumulate(run.counts.total or 0 for run in group))
    return totals


def _was_seen(count: int, moment: Moment) -> bool:
    seen = moment.record.seen
    forms = (f"{count} test", f"{count} pass", f"{count} example", f"assed: {count}", f"run: {count}", f"Ran {count} ")
    return any(seen.first(form, moment.seq) for form in forms)
