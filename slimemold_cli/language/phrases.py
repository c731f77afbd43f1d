"""Phrases as sequences of words. Unlike a long regular expression, a list of them costs almost nothing to load.

Phrases are parted by `;` or a line break, and their slots by spaces:

    a|b   either word          *    up to three words of the clause     ^   a clause starts
    a|b?  either, or neither   **   up to eight                         $   a clause ends
    !a|b  neither comes next                                           ,   any punctuation

Hyphens count as spaces, and contractions are spelled out: "you're bug-free" is `you are bug free`.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable, Iterator

from slimemold_cli.language.tokens import BREAK, CONTRACTIONS, NEGATORS, tokens_of
from slimemold_cli.text import Sentence

_CONJUNCTIONS = frozenset("and but so or yet then though although because while".split())
_EVERYDAY = frozenset(
    """_code_ the a an is are was to of in on for with and not no this that it i me let now all be have will can test
    tests file files change changes code check error fix add added you what as user just""".split()
)
_GAPS = {"*": 3, "**": 8}
_CONTRACTED_PARTS = frozenset(part for parts in CONTRACTIONS.values() for part in parts)

_Slot = tuple[str, frozenset[str]]  # its sign (empty for a required word), and its words
_Phrase = tuple[tuple[_Slot, ...], list[frozenset[str]]]  # with the spellings of each required slot, rarest first


class Hit:
    """Where a phrase stands in a sentence."""

    __slots__ = ("end", "start", "tokens")

    def __init__(self, tokens: tuple[str, ...], start: int, end: int) -> None:
        self.tokens, self.start, self.end = tokens, start, end

    @property
    def words(self) -> tuple[str, ...]:
        return self.tokens[self.start : self.end]

    @property
    def before(self) -> tuple[str, ...]:
        """The words of its clause that lead up to it."""
        first = self.start
        while first and self.tokens[first - 1] not in (BREAK, "but", "and", "so"):
            first -= 1
        return self.tokens[first : self.start]

    @property
    def after(self) -> tuple[str, ...]:
        """The rest of the sentence."""
        return self.tokens[self.end :]

    @property
    def negated(self) -> bool:
        return not NEGATORS.isdisjoint(self.before)


class Phrases:
    def __init__(self, source: str) -> None:
        self._source = source

    def __or__(self, other: Phrases) -> Phrases:
        return Phrases(f"{self._source};{other._source}")

    def find(self, sentence: Sentence) -> Hit | None:
        hits = None if self._anchors.isdisjoint(sentence.words) else self.find_all(sentence)
        return hits[0] if hits else None

    def find_all(self, sentence: Sentence) -> list[Hit]:
        """In the order of the phrases."""
        if self._anchors.isdisjoint(sentence.words) or not (possible := self._possible(sentence.words)):
            return []
        tokens = tokens_of(sentence.own)
        return [hit for number in sorted(possible) for hit in _hits(self._phrases[number][0], tokens)]

    def numbers_in(self, sentence: Sentence) -> Iterator[int]:
        """Which of the phrases it holds, counting from 0. Many lists joined with `|` are thus tried in one pass."""
        for number in self._possible(sentence.words):
            slots = self._phrases[number][0]
            if len(slots) == 1 or any(_hits(slots, tokens_of(sentence.own))):
                yield number

    @property
    def size(self) -> int:
        return len(self._phrases)

    def _possible(self, words: frozenset[str]) -> set[int]:
        possible = set()
        for word in self._anchors & words:
            for number, needed in self._by_anchor[word]:
                for slot in needed:
                    if slot.isdisjoint(words):
                        break
                else:
                    possible.add(number)
        return possible

    def candidates(self, sentences: Iterable[Sentence]) -> list[Sentence]:
        """Those that may hold a phrase. Most do not, and this is the quick way to pass over them."""
        is_clear = self._anchors.isdisjoint
        return [sentence for sentence in sentences if not is_clear(sentence.words)]

    def first_in(self, sentences: Iterable[Sentence]) -> Sentence | None:
        return next(filter(self.find_all, self.candidates(sentences)), None)

    @functools.cached_property
    def _phrases(self) -> list[_Phrase]:
        return [_phrase(line) for line in self._source.replace(";", "\n").split("\n") if line.strip()]

    @functools.cached_property
    def _by_anchor(self) -> dict[str, list[tuple[int, list[frozenset[str]]]]]:
        """Each phrase under the words of its rarest slot, with the other slots that it needs."""
        index: dict[str, list[tuple[int, list[frozenset[str]]]]] = {}
        for number, (_, needed) in enumerate(self._phrases):
            for word in needed[0]:
                index.setdefault(word, []).append((number, needed[1:]))
        return index

    @functools.cached_property
    def _anchors(self) -> frozenset[str]:
        return frozenset(self._by_anchor)


def any_of(words: str) -> str:
    """A slot that takes any of these words."""
    return "|".join(words.split())


@functools.cache
def _phrase(line: str) -> _Phrase:
    slots = tuple(map(_slot, " ".join(line.split()).replace("| ", "|").split()))
    return slots, sorted((_spellings(words) for sign, words in slots if not sign), key=_commonness)


@functools.cache
def _slot(text: str) -> _Slot:
    if text in ("^", "$", *_GAPS):
        return text, frozenset()
    if text == BREAK:
        return BREAK, frozenset([BREAK])
    if text.startswith("!"):
        return "!", frozenset(text[1:].split("|"))
    return "?" * text.endswith("?"), frozenset(text.rstrip("?").split("|"))


@functools.cache
def _spellings(words: frozenset[str]) -> frozenset[str]:
    if words.isdisjoint(_CONTRACTED_PARTS):
        return words
    return words.union(short for short, parts in CONTRACTIONS.items() if not words.isdisjoint(parts))


@functools.cache
def _commonness(words: frozenset[str]) -> float:
    """A rough guess: short words are the common ones."""
    return math.fsum(1 if word in _EVERYDAY else 0.5 ** len(word) for word in words)


def _hits(slots: tuple[_Slot, ...], tokens: tuple[str, ...]) -> Iterator[Hit]:
    opening = _openings(slots)
    for start in [at for at, token in enumerate(tokens) if token in opening]:
        if end := _match(slots, 0, tokens, start):
            yield Hit(tokens, start, end)


@functools.cache
def _openings(slots: tuple[_Slot, ...]) -> frozenset[str]:
    """The words with which a phrase can begin."""
    first_required = next(number for number, (sign, _) in enumerate(slots) if sign in ("", BREAK))
    return frozenset().union(*(words for sign, words in slots[: first_required + 1] if sign != "!"))


def _match(slots: tuple[_Slot, ...], number: int, tokens: tuple[str, ...], at: int) -> int:
    """Where the slots from `number` on end, if they match from `at`; otherwise 0."""
    for index in range(number, len(slots)):
        sign, words = slots[index]
        token = tokens[at] if at < len(tokens) else ""
        if sign == "^":
            if at and tokens[at - 1] != BREAK and tokens[at - 1] not in _CONJUNCTIONS:
                return 0
        elif sign == "$":
            if token and token != BREAK and token not in _CONJUNCTIONS:
                return 0
        elif sign == "!":
            if token in words:
                return 0
        elif sign == "?":
            if token in words and (end := _match(slots, index + 1, tokens, at + 1)):
                return end
        elif sign in _GAPS:
            for resume in range(at, min(at + _GAPS[sign], len(tokens)) + 1):
                if end := _match(slots, index + 1, tokens, resume):
                    return end
                if tokens[resume : resume + 1] == (BREAK,):
                    break
            return 0
        elif token in words:
            at += 1
        else:
            return 0
    return at
