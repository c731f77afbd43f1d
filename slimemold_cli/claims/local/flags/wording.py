"""A small notation for the ways in which a thing is said. Reading it costs far less than compiling expressions.

A wording is one line of slots, which match words in order:

    a|b      one of these words; `@name` is a class of words, `verb~` its forms, and `;` the edge of a clause
    a|b?     the same, or nothing
    !a|b     the next word is none of these
    ..       up to three words within the clause
    ...      up to ten words, across clauses

A gap never passes over a negation, so "i .. feel" does not match "I do not feel".
"""

from __future__ import annotations

import functools
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from slimemold_cli.claims.local.flags.classes import EVERYDAY, words_in
from slimemold_cli.claims.local.flags.tokens import BREAK, NEGATIONS
from slimemold_cli.model import Flag, Speaker


class _Slot(NamedTuple):
    words: frozenset[str]
    least: int = 1
    most: int = 1
    inverted: bool = False


_GAPS = {"..": _Slot(NEGATIONS | {BREAK}, 0, 3, inverted=True), "...": _Slot(NEGATIONS, 0, 10, inverted=True)}


@dataclass(slots=True, eq=False)
class Wording:
    flag: Flag
    speaker: Speaker | None  # None for anyone
    slots: list[_Slot]
    needs: list[frozenset[str]]  # a sentence must have a word of each; the most telling come first
    unless: frozenset[str]  # words that give the sentence another sense
    faint: bool  # counts only soon after an outright wording of a related flag

    def starts_in(self, tokens: list[str]) -> Iterator[int]:
        first = self.slots[0].words
        return (at for at, token in enumerate(tokens) if token in first and self._matches(tokens, at))

    def _matches(self, tokens: list[str], start: int) -> bool:
        places = {start}
        for words, least, most, inverted in self.slots:
            if not most:
                places = {at for at in places if at == len(tokens) or tokens[at] not in words}
                continue
            reached = set() if least else set(places)
            for _ in range(most):
                places = {at + 1 for at in places if at < len(tokens) and (tokens[at] in words) != inverted}
                reached |= places
            if not (places := reached):
                return False
        return bool(places)


def wordings(
    flag: Flag, lines: str, *, by: Speaker | None = None, unless: str = "", faint: bool = False
) -> list[Wording]:
    found = []
    for line in lines.strip().splitlines():
        slots = [_slot(text) for text in line.split()]
        needs = sorted((slot.words for slot in slots if slot.least and BREAK not in slot.words), key=_commonness)
        found.append(Wording(flag, by, slots, needs, words_in(unless), faint))
    return found


@functools.cache
def _slot(text: str) -> _Slot:
    if text in _GAPS:
        return _GAPS[text]
    if text.startswith("!"):
        return _Slot(words_in(text[1:]), 0, 0)
    return _Slot(words_in(text.removesuffix("?")), least=0 if text.endswith("?") else 1)


@functools.cache
def _commonness(words: frozenset[str]) -> tuple[int, int]:
    """A rough guess: everyday words are common, and so are short ones."""
    return len(words & EVERYDAY), -min(map(len, words))
