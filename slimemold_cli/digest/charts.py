"""Turns' endings as stacked bars, in SVG."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta

from slimemold_cli.digest import wording
from slimemold_cli.digest.endings import Ending
from slimemold_cli.digest.tally import UNDATED, Tally

_MOST_DAYS = 21
_MOST_COLUMNS = 52
_MOST_LABELS = 9
_TOP, _HEIGHT, _FOOT = 18, 130, 22  # pixels
_WIDEST = 9.0  # percent of the chart


def legend(counts: Counter[str]) -> str:
    keys = (f'<li><i class="{ending}"></i>{counts[ending]:,} {words}</li>' for ending, words in wording.ENDINGS.items())
    return f'<ul class="legend">{"".join(keys)}</ul>'


def bar(counts: Counter[str]) -> str:
    pieces = (
        f'<rect class="{ending}" x="{start:.2%}" width="{size:.2%}" height="100%"/>'
        for ending, start, size in _stacked(counts, _size(counts))
    )
    label = wording.endings(counts)
    return f'<svg class="bar" role="img" aria-label="{label}"><title>{label}</title>{"".join(pieces)}</svg>'


def over_time(tally: Tally) -> str:
    """By day, or over a longer time by week. Counts rather than shares, so that a thin week looks thin."""
    groups = {day: counts for day, counts in tally.by_day.items() if _size(counts)}
    if len(groups) < 2:
        return ""
    days, unit = 1, "Day"
    if (max(groups) - min(groups)).days > _MOST_DAYS:
        weeks = tally.groups["week"].items()
        groups = {date.fromisoformat(week): counts for week, counts in weeks if week != UNDATED and _size(counts)}
        days, unit = 7, "Week"
    span = min(_MOST_COLUMNS, (max(groups) - min(groups)).days // days + 1)
    columns = [max(groups) - timedelta(days * back) for back in reversed(range(span))]
    tallest = max(_size(groups[day]) for day in columns if day in groups)
    step, every = 100 / span, -(-span // _MOST_LABELS)
    width = min(step * 0.8, _WIDEST)
    parts = []
    for n, day in enumerate(columns):
        middle, counts = (n + 0.5) * step, groups.get(day, Counter())
        if (span - 1 - n) % every == every // 2:
            parts.append(f'<text x="{middle:.2f}%" y="{_TOP + _HEIGHT + 16}">{day:%b %d}</text>')
        if not _size(counts):
            continue
        parts.append(f"<g><title>{unit} of {day}: {wording.endings(counts)}</title>")
        for ending, start, size in _stacked(counts, tallest):
            place = f'x="{middle - width / 2:.2f}%" y="{_TOP + _HEIGHT * (1 - start - size):.1f}"'
            parts.append(f'<rect class="{ending}" {place} width="{width:.2f}%" height="{_HEIGHT * size:.1f}"/>')
        top = _TOP + _HEIGHT * (1 - _size(counts) / tallest) - 4
        parts.append(f'<text class="size" x="{middle:.2f}%" y="{top:.1f}">{_size(counts):,}</text></g>')
    axis = f'<line x1="0" x2="100%" y1="{_TOP + _HEIGHT}" y2="{_TOP + _HEIGHT}"/>'
    frame = f'height="{_TOP + _HEIGHT + _FOOT}" role="img" aria-label="Turns by {unit.lower()} and ending"'
    return f"<svg {frame}>{axis}{''.join(parts)}</svg>"


def _size(counts: Counter[str]) -> int:
    return sum(counts[ending] for ending in Ending)


def _stacked(counts: Counter[str], whole: int) -> Iterator[tuple[Ending, float, float]]:
    """Each ending with its start and size, as parts of `whole`."""
    start = 0
    for ending in Ending:
        if counts[ending]:
            yield ending, start / whole, counts[ending] / whole
            start += counts[ending]
