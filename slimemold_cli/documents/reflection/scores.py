"""What ticks, crosses and figures say of the work, where no word does."""

from __future__ import annotations

from slimemold_cli.documents.reflection.cues import Cue, Topic
from slimemold_cli.documents.reflection.outline import Place, cells
from slimemold_cli.documents.reflection.phrases import NUMBER
from slimemold_cli.documents.reflection.statement import Statement
from slimemold_cli.documents.reflection.wording import Wording

_TICKS = frozenset("✅ ✓ ✔ ☑ 🟢 met done pass passed complete completed delivered shipped achieved".split())
_CROSSES = frozenset("❌ ✗ ✘ ⚠ not partial partially missed failed fail deferred blocked dropped unmet skipped".split())
_NO_ENTRY = (["none"], ["n/a"], ["no"], ["—"])
_COMPARING = frozenset("against vs versus but took got actual came delivered finished landed while whereas".split())


def row_status(wording: Wording, place: Place) -> int:
    """A scorecard's verdict on its row: 1 for met, -1 for not."""
    if not place.columns:
        mark = "".join(wording.words[:1])
        return 0 if mark.isalpha() else (mark in _TICKS and place.topic is not Topic.ACTION) - (mark in _CROSSES)
    row = cells(wording.words)
    if any(column is Topic.GAP and cell in _NO_ENTRY for column, cell in zip(place.columns, row, strict=False)):
        return 1
    row = [cell for cell in row if cell]
    if any(cell[0] in _CROSSES for cell in row):
        return -1
    return int(place.topic not in (Topic.GAP, Topic.ACTION) and any(cell[0] in _TICKS for cell in row))


def misses_a_figure(statement: Statement, place: Place, plan: Statement | None) -> bool:
    """A planned figure stands beside another: "the budget was 2 s and it takes 4 s"."""
    wording = statement.wording
    if not wording.figures or wording.has(Cue.HUMBLEBRAG, Cue.PRAISE, Cue.ACHIEVEMENT, Cue.TOTALITY, Cue.DENIAL):
        return False
    differ = len(set(wording.figures)) > 1
    if Topic.PLAN in place.columns and not {Topic.STORY, Topic.SUCCESS}.isdisjoint(place.columns):
        return differ and row_status(wording, place) <= 0 and place.topic is not Topic.SUCCESS
    if wording.has(Cue.PLAN):
        recounts = wording.words[0] in ("i", "we") and "and" in wording.words  # "we planned 40 and moved 26"
        return differ and (recounts or not _COMPARING.isdisjoint(wording.words))
    if plan is None or not plan.wording.figures or wording.figures[0] in plan.wording.figures:
        return False
    return (
        place.label is Topic.SUCCESS
        or place.topic in (Topic.STORY, Topic.GAP)
        or wording.words[0] in ("it", "i", "we", "only", "got")
    )


def is_a_fraction(wording: Wording) -> bool:
    return wording.words[:3] == [NUMBER, "of", NUMBER] and wording.figures[0] != wording.figures[1]
