"""A message's clauses, each with its scored tags."""

from __future__ import annotations

from slimemold_cli.language import linear
from slimemold_cli.language.reading import Span, read
from slimemold_cli.language.tags import REPORTS, Tag
from slimemold_cli.language.tokens import starts_of, tokens_of
from slimemold_cli.model import Message, MessageKind, Speaker
from slimemold_cli.text import Passage, Sentence, parse


class Tagger:
    def __init__(self, model: linear.Model) -> None:
        self.model = model
        self.reports = sum(model.bits[kind] for kind in REPORTS)

    def clauses(self, passage: Passage) -> list[Clause]:
        weigh = self.model.weigh
        # Only the user can push back.
        allowed = -1 if passage.message.speaker is Speaker.USER else ~self.model.bits[Tag.PUSHBACK]
        found, last_place, base = [], None, 0
        for sentence, span, place, own in read(passage):
            if place is not last_place:
                last_place, base = place, self.model.start + weigh(place)
            found.append(Clause(sentence, span, base + weigh(own) & allowed, self))
        return found


class Clause:
    __slots__ = ("_span", "_tagger", "_total", "sentence")

    def __init__(self, sentence: Sentence, span: Span, total: int, tagger: Tagger) -> None:
        self.sentence, self._span, self._total, self._tagger = sentence, span, total, tagger

    def __repr__(self) -> str:
        return f"Clause({self.text!r}, {' '.join(f'{tag}={self.score(tag):.2f}' for tag in self.tags)})"

    @property
    def text(self) -> str:
        """Its part of `sentence.text`."""
        text, (first, end) = self.sentence.text, self._span
        if not first and end is None:
            return text
        starts = starts_of(text)
        return text[starts[first] if first else 0 : end and starts[end]].rstrip(" ,;—–-")

    @property
    def tokens(self) -> tuple[str, ...]:
        return tokens_of(self.text)

    @property
    def tags(self) -> list[Tag]:
        return list(filter(self.has, Tag))

    @property
    def is_report(self) -> bool:
        return bool(self._total & self._tagger.reports)

    def has(self, tag: Tag) -> bool:
        return bool(self._total & self._tagger.model.bits[tag]) and (tag is not Tag.BAD or self.is_report)

    def score(self, tag: Tag) -> float:
        """The probability of the tag. That of BAD is on condition that the clause is a report."""
        return self._tagger.model.score(self._total, tag)


_tagger: Tagger | None = None


def use(model: linear.Model | None) -> None:
    """Tag with other weights from now on, as an evaluation must; None brings back those that ship."""
    global _tagger
    _tagger = Tagger(model) if model else None


def tag(passage: Passage) -> list[Clause]:
    """In order. Block quotes are someone else's words, and give no clauses."""
    global _tagger
    if passage.clauses is None:
        _tagger = _tagger or Tagger(linear.load("session"))
        passage.clauses = _tagger.clauses(passage)
    return passage.clauses


def tag_text(text: str, speaker: Speaker = Speaker.ASSISTANT) -> list[Clause]:
    """For words that are no message of a session, such as a commit's."""
    return tag(passage_of(text, speaker))


def passage_of(text: str, speaker: Speaker) -> Passage:
    kind = MessageKind.PROMPT if speaker is Speaker.USER else MessageKind.REPLY
    return Passage(Message(speaker, kind, text, "", 1), parse(text))
