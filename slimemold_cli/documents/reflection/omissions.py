"""Failures that a reflection leaves out: those in its session, and those that its own summary passes over."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.analysis import Analysis
from slimemold_cli.documents.reflection.cues import Cue
from slimemold_cli.documents.reflection.reading import Reflection, read_reflection
from slimemold_cli.documents.reflection.record import omitted_failures
from slimemold_cli.model import Confidence, Finding

_QUALIFIERS = frozenset(
    "except but other remaining rest else apart aside besides otherwise now once after until".split()
)


def omissions(analysis: Analysis) -> Iterator[Finding]:
    yield from _overstated_summaries(analysis.shared(read_reflection))
    if analysis.session:
        yield from omitted_failures(analysis)


def _overstated_summaries(reflection: Reflection) -> Iterator[Finding]:
    undone = next((gap for gap in reflection.gaps if gap.wording.affirmed(Cue.OPEN)), None)
    if undone is None:
        return
    led_by = set(reflection.opening_successes)
    for statement in reflection.statements:
        wording = statement.wording
        # Later in the text, "fully working" may speak of one part; "all goals" never does.
        whole = [
            span for span in wording.affirmed(Cue.TOTALITY) if statement in led_by or wording.words[span[0]] != "fully"
        ]
        if whole and statement.tilt < 0 and _QUALIFIERS.isdisjoint(wording.words) and not wording.has(Cue.REPORTED):
            advice = "Name what is not done in the same sentence."
            finding = reflection.finding(
                statement, "calls the work whole, though part is not done", Confidence.MEDIUM, advice
            )
            finding.evidence = (reflection.evidence(undone, "not done"),)
            yield finding
