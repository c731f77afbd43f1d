"""Finds listed phrases in a row of words. It stands in for large regular expressions, which are slow to compile.

A list is phrases parted by commas or line ends. Within a phrase, `a|b` is either word, `a~` is any regular form of
`a`, `*` skips up to three words of the same clause, `#` is a number, and `^` and `$` are the ends of a clause.
"""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

NUMBER = "#"
BREAKS = frozenset(",;:|()—–→.?")
_MOST_SKIPPED = 3

_Tag = TypeVar("_Tag")
Span = tuple[int, int]


def forms(word: str) -> tuple[str, ...]:
    """The word with each regular ending. Some of the results are no words, and so never match."""
    if word.endswith("e"):
        return word, word + "s", word + "d", word[:-1] + "ing"
    if word.endswith("y") and word[-2] not in "aeou":
        return word, word[:-1] + "ies", word[:-1] + "ied", word + "ing"
    doubled = word + word[-1]
    return word, word + "s", word + "es", word + "ed", word + "ing", doubled + "ed", doubled + "ing"


@functools.cache
def _choices(slot: str) -> frozenset[str]:
    words = slot.split("|")
    if "~" in slot:
        words = [form for word in words for form in (forms(word[:-1]) if word.endswith("~") else (word,))]
    return frozenset(words)


class Phrases(Generic[_Tag]):
    def __init__(self, lists: Mapping[_Tag, str]) -> None:
        self._by_first: dict[str, list[tuple[_Tag, bool, list[str]]]] = {}
        for tag, listed in lists.items():
            for phrase in listed.replace("\n", ",").split(","):
                if slots := phrase.split():
                    opens = slots[0] == "^"
                    entry = (tag, opens, slots[opens + 1 :])
                    for word in _choices(slots[opens]):
                        self._by_first.setdefault(word, []).append(entry)

    def find(self, words: Sequence[str]) -> dict[_Tag, list[Span]]:
        """Where each list's phrases stand, from left to right."""
        found: dict[_Tag, list[Span]] = {}
        present = frozenset(words)
        possible = {
            word: [entry for entry in self._by_first[word] if _may_match(entry[2], present)]
            for word in present & self._by_first.keys()
        }
        for start, word in enumerate(words):
            for tag, opens, rest in possible.get(word, ()):
                if opens and start and words[start - 1] not in BREAKS:
                    continue
                if end := _match(rest, words, start + 1):
                    found.setdefault(tag, []).append((start, end))
        return found


def _may_match(slots: list[str], present: frozenset[str]) -> bool:
    for slot in slots:  # noqa: SIM110 (a generator costs twice as much here)
        if slot not in "*$" and _choices(slot).isdisjoint(present):
            return False
    return True


def _match(slots: list[str], words: Sequence[str], at: int) -> int:
    """Where the match ends, or 0."""
    for index, slot in enumerate(slots):
        at_break = at >= len(words) or words[at] in BREAKS
        if slot == "$":
            return at if at_break else 0
        if at_break:
            return 0
        if slot == "*":
            rest = slots[index + 1 :]
            for resume in range(at, min(at + _MOST_SKIPPED + 1, len(words))):
                if words[resume] in BREAKS:
                    break
                if end := _match(rest, words, resume):
                    return end
            return 0
        if words[at] not in _choices(slot):
            return 0
        at += 1
    return at
