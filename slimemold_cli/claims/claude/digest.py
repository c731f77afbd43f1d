"""The tool calls in a few lines: what the model may take as seen."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator

from slimemold_cli.claims.claude.pieces import Piece
from slimemold_cli.evidence.ledger import Activity, Entry, Ledger, Outcome
from slimemold_cli.text import excerpt

MOST_CALLS = 80
_CHECKS = frozenset({Activity.TESTS, Activity.BUILD, Activity.LINT, Activity.TYPES, Activity.CI})
_LOOKS = frozenset({Activity.READ, Activity.SEARCH, Activity.OTHER})


def records_of(chunks: list[list[Piece]], ledger: Ledger) -> Iterator[list[dict[str, object]]]:
    """Each chunk's messages, with the calls that were made before each in their place."""
    start = 0
    for chunk in chunks:
        end = max(start, bisect_left(ledger.entries, chunk[-1].message.seq, key=lambda entry: entry.seq))
        calls, left_out = _telling(ledger.entries[start : None if chunk is chunks[-1] else end])
        start = end
        timeline = [(piece.message.seq, piece.shown(number)) for number, piece in enumerate(chunk, 1)]
        timeline += [(entry.seq, _shown(entry)) for entry in calls]
        yield [*left_out, *(item for _, item in sorted(timeline, key=lambda pair: pair[0]))]


def digest_of(ledger: Ledger) -> list[dict[str, object]]:
    """A whole session's calls."""
    calls, left_out = _telling(ledger.entries)
    return [*left_out, *map(_shown, calls)]


def _telling(entries: list[Entry]) -> tuple[list[Entry], list[dict[str, object]]]:
    """Where there are too many: checks and failures before edits, edits before looks, later before earlier."""
    if len(entries) <= MOST_CALLS:
        return entries, []
    ranked = sorted(range(len(entries)), key=lambda at: (_weight(entries[at]), at))
    return [entries[at] for at in sorted(ranked[-MOST_CALLS:])], [{"tool_calls_left_out": len(entries) - MOST_CALLS}]


def _weight(entry: Entry) -> int:
    if entry.activity in _LOOKS:
        return 0
    return 2 if entry.activity in _CHECKS or entry.outcome is Outcome.FAILED else 1


def _shown(entry: Entry) -> dict[str, object]:
    shown: dict[str, object] = {"tool_call": excerpt(entry.command, 160), "outcome": entry.outcome}
    if result := excerpt(entry.result or entry.output, 160):
        shown["result"] = result
    return shown
