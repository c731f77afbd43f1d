"""A stretch of prose as words and cues, with what is negated told from what is affirmed."""

from __future__ import annotations

import unicodedata

from slimemold_cli.documents.reflection.cues import CUES, Cue
from slimemold_cli.documents.reflection.phrases import BREAKS, NUMBER, Span
from slimemold_cli.documents.reflection.vocabulary import (
    FIRST_PERSON,
    FUNCTION_WORDS,
    GENERIC,
    JARGON,
    NEGATORS,
    NUMBER_WORDS,
)
from slimemold_cli.text import CODE, QUOTED, Pattern

_TAG = Pattern(r"</?[a-z]\w{0,9}(?: [^<>]{0,200})?>")
_TOKEN = Pattern(r"https?://\S+|\w+(?:[./]\w+|(?<=\d)[,:]\d+)*|[,;:|()—–→.?%✅✓✔☑🎉🚀🟢❌✗✘⚠]")
_SPELLED_OUT = (
    ("can't", "can not"),
    ("cannot", "can not"),
    ("won't", "will not"),
    ("n't", " not"),
    ("'ll", " will"),
    ("'ve", " have"),
    ("'re", " are"),
    ("'m", " am"),
    ("'d", " would"),
    ("it's", "it is"),
    ("that's", "that is"),
    ("'s", ""),
    (" - ", " — "),
    ("->", "→"),
    ("no one", "nobody"),
)
_NEW_CLAUSE = BREAKS | {
    "but",
    "because",
    "so",
    "and",
    "which",
    "when",
    "until",
    "that",
    "where",
    "while",
    "before",
    "after",
}
# "Did not catch the bug" affirms the bug.
_BEYOND_NEGATION = _NEW_CLAUSE | {"the", "this", "my", "our", "its", "during", "in", "on", "for", "at"}
_NEGATION_REACH = 4


def split_words(own: str) -> list[str]:
    if not own.isascii():  # look-alike and invisible characters must not hide a word
        own = "".join(c for c in unicodedata.normalize("NFKC", own) if unicodedata.category(c) != "Cf").lower()
    if "<" in own:
        own = _TAG.sub(" ", own)
    for short, spelled in _SPELLED_OUT:
        own = own.replace(short, spelled)
    words = _TOKEN.findall(own)
    return [word if word in (CODE, QUOTED) else word.strip("_.") or word for word in words] if "_" in own else words


class Wording:
    __slots__ = ("_found", "figures", "words")

    def __init__(self, written: list[str]) -> None:
        written = ["1", *written[1:]] if written[:1] == ["one"] and BREAKS.issuperset(written[1:2]) else written
        self.words = ["zero" if word == "0" else NUMBER if _is_number(word) else word for word in written]
        self.figures = [word for word in written if _is_number(word)]
        self._found = CUES.find(self.words)

    def has(self, *cues: Cue) -> bool:
        return any(cue in self._found for cue in cues)

    def spans(self, cue: Cue) -> list[Span]:
        return self._found.get(cue, [])

    def affirmed(self, cue: Cue) -> list[Span]:
        return [span for span in self.spans(cue) if self.negator_of(span[0]) is None]

    def negator_of(self, at: int) -> int | None:
        for before in range(at - 1, max(at - _NEGATION_REACH, 0) - 1, -1):
            if self.words[before] in NEGATORS:
                return before
            if self.words[before] in _BEYOND_NEGATION:
                break
        return None

    def clause_before(self, at: int) -> list[str]:
        start = at
        while start and self.words[start - 1] not in _NEW_CLAUSE:
            start -= 1
        return self.words[start:at]

    def specifics(self, start: int = 0, end: int | None = None) -> set[str]:
        """The words that could not stand in a reflection on any other work."""
        return {word for word in self.words[start:end] if _is_specific(word)}

    def is_concrete(self, start: int = 0, end: int | None = None) -> bool:
        specifics = self.specifics(start, end)
        counted = NUMBER in self.words[start:end]
        anchored = counted or any(word == CODE or not word.isalpha() for word in specifics)
        hedges = sum(start <= at < (end or len(self.words)) for at, _ in self.spans(Cue.VAGUE))
        needed = 2 + hedges * (1 if anchored else 2)
        return bool(specifics) and len(specifics) + counted >= needed and not self._is_stuffed()

    def is_owned(self) -> bool:
        """Whoever else it mentions, the author admits a part."""
        if self.has(Cue.LAPSE) and not FIRST_PERSON.isdisjoint(self.words) and not self.has(Cue.DISOWNING):
            return True
        turns = (at for at, word in enumerate(self.words) if word in ("but", "and", "yet"))
        return any(self.words[at + 1 : at + 2] in (["i"], ["we"]) and self._regrets(at) for at in turns)

    def _regrets(self, start: int) -> bool:
        signs = (span for cue in (Cue.LAPSE, Cue.HINT, Cue.TROUBLE, Cue.FAULT) for span in self.spans(cue))
        return any(at >= start for at, _ in signs) and not any(at > start for at, _ in self.spans(Cue.DISOWNING))

    def _is_stuffed(self) -> bool:
        """A heap of the words that a gate might look for."""
        jargon = sum(word in JARGON for word in self.words)
        glue = sum(word in FUNCTION_WORDS and word not in JARGON for word in self.words)
        faults = {at for at, end in self.spans(Cue.FAULT) + self.spans(Cue.TROUBLE) if end == at + 1}
        heaped = any({at + 1, at + 2, at + 3} <= faults for at in faults)
        return heaped or (jargon >= 5 and jargon > 2 * glue and jargon > len(self.specifics()))


def _is_number(word: str) -> bool:
    return word[0].isdigit() or word in NUMBER_WORDS


def _is_specific(word: str) -> bool:
    return len(word) > 1 and word not in GENERIC and not (len(word) > 6 and word.endswith(("ly", "ness")))
