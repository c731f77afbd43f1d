"""The stretch of a conversation or document around one line."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.model import InputError, Speaker, TimelineEntry
from slimemold_cli.read.builder import clip
from slimemold_cli.report.terminal import inert, paint

_NEIGHBOUR_LINES = 12
_NEIGHBOUR_SIZE = 2000


def context_lines(timeline: list[TimelineEntry], path: str, line: int, around: int, colour: bool) -> Iterator[str]:
    """The entry at `line`, or the last one before it, is marked and shown whole."""
    own = [n for n, entry in enumerate(timeline) if entry.path == path]
    last = max((max(timeline[n].line, timeline[n].output_line) for n in own), default=0)
    if line > last:
        raise InputError(path, f"nothing is said at line {line}; the last message or call is at line {last}")
    exact = [n for n in own if line in (timeline[n].line, timeline[n].output_line)]
    marked = exact or [max((n for n in own if timeline[n].line < line), default=own[0])]
    for n in range(max(0, marked[0] - around), min(len(timeline), marked[-1] + around + 1)):
        yield from _entry(timeline[n], path, n in marked, colour)


def _entry(entry: TimelineEntry, path: str, marked: bool, colour: bool) -> Iterator[str]:
    mark = paint(">", "red", colour) if marked else " "
    if entry.who == Speaker.DOCUMENT:
        yield f"{mark} {entry.line:>4} | {inert(entry.text)}".rstrip()
        return
    place = f"line {entry.line}" if entry.path == path else f"{entry.path}:{entry.line}"
    outcome = f" ({entry.kind}: {entry.outcome.replace('_', ' ')})" if entry.kind not in ("", "other") else ""
    yield f"{mark} " + paint(f"{place}: {entry.who}{' (subagent)' * entry.subagent}{outcome}", "bold", colour)
    yield from (f"{mark} | {inert(line)}".rstrip() for line in _lines(entry.text, marked))
    yield from (f"{mark} |   {inert(line)}".rstrip() for line in _lines(entry.edit if marked else "", marked))
    yield from (f"{mark} |   {paint(line, 'dim', colour)}".rstrip() for line in _lines(entry.output, marked))
    yield ""


def _lines(text: str, whole: bool) -> list[str]:
    if not text.strip():
        return []
    lines = (text if whole else clip(text, _NEIGHBOUR_SIZE)).replace("\r\n", "\n").strip("\n").split("\n")
    if whole or len(lines) <= _NEIGHBOUR_LINES:
        return lines
    half = _NEIGHBOUR_LINES // 2
    return [*lines[:half], "[…]", *lines[-half:]]
