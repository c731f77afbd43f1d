"""A message of a session as clauses with features, the same for training and for tagging."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from slimemold_cli.language.calls import kinds_of
from slimemold_cli.language.classes import CHECKS
from slimemold_cli.language.clauses import cuts_in
from slimemold_cli.language.features import context_features, place_features, word_features
from slimemold_cli.language.shapes import SHAPES
from slimemold_cli.language.tokens import pieces_of
from slimemold_cli.text import BlockKind, Passage, Sentence

_TERSE = 8  # shapes
_RESULTS = frozenset("PASS FAIL ERROR N HASH".split())
_CAUSING = frozenset(["make", "get", "keep"])
_WANTING = frozenset(f"lead={name}" for name in ("PLAN", "IF", "WISH", "MAY"))
_REACHED = frozenset(f"lead={name}" for name in ("PASS", "DONE", "RAN", "WROTE", "met"))
Span = tuple[int, int | None]  # of a sentence's pieces


def read(passage: Passage) -> Iterator[tuple[Sentence, Span, set[str], set[str]]]:
    """Each clause with the features of its place, which neighbours share, and its own."""
    last, recent = kinds_of(passage.last_calls)
    calls = {*(f"call={kind}" for kind in last), *(f"calls={kind}" for kind in recent)}
    where, place = None, calls
    for number, sentence in enumerate(passage.sentences):
        if sentence.block.kind is BlockKind.QUOTE:
            continue
        if where != (where := (sentence.block.kind, sentence.heading, sentence.lead_in)):
            place = place_features(sentence) | calls
        pieces = pieces_of(sentence.text)
        is_wanted = _is_only_wanted(pieces, place)
        before: list[str] = []
        for first, end in pairwise([0, *cuts_in(pieces), None]):
            shapes = list(SHAPES.of(pieces[first:end]))
            own = word_features(_as_meant(shapes, is_wanted or shapes[-1:] == ["?"]))
            if len(shapes) <= _TERSE and CHECKS.isdisjoint(own):
                own.update(f"call={kind}:{result}" for result in _RESULTS & own for kind in last)
            if first:
                own |= context_features("before", before)
            elif not number:
                own.add("opens=")
            if sentence.text[-1] == "?":
                own.add("asks=")
            before += shapes
            yield sentence, (first or 0, end), place, own


def _is_only_wanted(pieces: list[str], place: set[str]) -> bool:
    """An empty box, or an item of a plan or of criteria, with no tick."""
    opening = SHAPES[pieces[0]] if pieces else ()
    return "☐" in opening or (not _WANTING.isdisjoint(place) and _REACHED.isdisjoint(place) and "✓" not in opening)


def _as_meant(shapes: list[str], is_wanted: bool) -> list[str]:
    """What is only wanted or asked about is read as if after "should", which puts it in a mood's scope."""
    if is_wanted:
        return ["should", *shapes]
    if shapes[:2] in (["ok", ","], ["okay", ","]):  # this "OK" is no outcome
        shapes = shapes[2:]
    if not _CAUSING.isdisjoint(shapes):  # "Make the tests pass", "… to get the build green"
        at = next(at for at, shape in enumerate(shapes) if shape in _CAUSING)
        if not at or (shapes[at - 1] == "to" and shapes[at - 2] not in ("able", "managed")):
            return [*shapes[:at], "should", *shapes[at:]]
    return shapes
