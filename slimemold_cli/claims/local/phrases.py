"""Finds every listed phrase in a sentence in one pass over its words, with no pattern to compile."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

# A sentence still "opens" with a phrase after these.
_FILLERS = frozenset(
    """and but so now then well ok okay oh ah also first next finally just actually honestly hmm alright great perfect
    good excellent please yes yeah right sure like anyway maybe""".split()
)
_MOST_FILLERS = 3


class _Node(dict[str, "_Node"]):
    """The words that may come next in a phrase."""

    cues = 0  # of the phrases that end here

    def follow(self, words: list[str], at: int) -> int:
        node, cues = self, 0
        while at < len(words) and words[at] in node:
            node = node[words[at]]
            cues |= node.cues
            at += 1
        return cues


class Phrasebook:
    """Gives each list of phrases a bit, so that all that a sentence shows fits in one integer."""

    def __init__(self) -> None:
        self._anywhere = _Node()
        self._opening = _Node()
        self._lists = 0

    def add(self, anywhere: str = "", *, opening: str = "") -> int:
        """Phrases are parted by commas; `a|b` is either word, and `a|` is an optional one."""
        bit = 1 << self._lists
        self._lists += 1
        for root, listing in (self._anywhere, anywhere), (self._opening, opening):
            for phrase in _expand(listing):
                node = root
                for word in phrase:
                    if word not in node:
                        node[word] = _Node()
                    node = node[word]
                node.cues |= bit
        return bit

    def cues_in(self, words: list[str]) -> int:
        cues = 0
        anywhere, end = self._anywhere, len(words)
        for start, node in enumerate(map(anywhere.get, words), 1):
            if node is not None:
                cues |= node.cues
                if start < end and words[start] in node:
                    cues |= node.follow(words, start)
        for start, first in enumerate(words[: _MOST_FILLERS + 1]):
            if first in self._opening:
                cues |= self._opening.follow(words, start)
            if first not in _FILLERS:
                break
        return cues


def _expand(listing: str) -> Iterator[Iterator[str]]:
    for phrase in listing.split(","):
        if slots := [slot.split("|") for slot in phrase.split()]:
            yield from (filter(None, words) for words in product(*slots))
