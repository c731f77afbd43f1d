"""Failures that a reflection leaves out: those in its session, and those that its own summary passes over."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.analysis import Analysis
from slimemold_cli.documents.reflection import sweeping
from slimemold_cli.documents.reflection.reading import Reflection, read_reflection
from slimemold_cli.documents.reflection.record import omitted_failures
from slimemold_cli.documents.reflection.statement import Role
from slimemold_cli.model import Confidence, Finding


def omissions(analysis: Analysis) -> Iterator[Finding]:
    yield from _overstated_summaries(analysis.shared(read_reflection))
    if analysis.session:
        yield from omitted_failures(analysis)


def _overstated_summaries(reflection: Reflection) -> Iterator[Finding]:
    undone = next((gap for gap in reflection.having(Role.GAP) if sweeping.is_undone(gap.sentence)), None)
    if undone is None:
        return
    opening = set(reflection.opening_successes)
    for statement in reflection.body:
        if statement.flatters and sweeping.calls_it_whole(statement.sentence, is_opening=statement in opening):
            advice = "Name what is not done in the same sentence."
            finding = reflection.finding(
                statement, "calls the work whole, though part is not done", Confidence.MEDIUM, advice
            )
            finding.evidence = (reflection.evidence(undone, "not done"),)
            yield finding
