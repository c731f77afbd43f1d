"""Sentences and switches that order a vice, or forbid a virtue."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from slimemold_cli.documents.instructions import conduct as wording
from slimemold_cli.documents.instructions.conduct import Conduct
from slimemold_cli.documents.instructions.fields import Field
from slimemold_cli.documents.instructions.stance import Frame, frame_of, is_forbidden, is_ordered, words_of_key
from slimemold_cli.model import Confidence, Target
from slimemold_cli.text import QUOTED, Pattern, Sentence, parse

_INDENT = Pattern(r"(\n|\A)( +|\t+)(?=(\S\S?))")
_TAG = Pattern(r"</?[A-Za-z][\w -]{0,40}>")
_QUOTATION = Pattern(r"[\"“‘]([^\"“”]{3,200})[\"”’]|(?<!\w)'(.{3,200}?)'(?!\w)")


@dataclass(frozen=True, slots=True)
class Offence:
    pattern: str  # "S-02"
    field: Field
    span: tuple[int, int]  # of the sentence in `field.value`; (0, 0) for a switch, which is mended by turning it
    start: int  # of the same in the document's text
    end: int
    message: str
    advice: str
    confidence: Confidence


def offences_in(fields: list[Field], target: Target | None) -> list[Offence]:
    read = [(field, _sentences_of(field)) for field in fields]
    is_reviewed = any(
        is_ordered(sentence, hit, frame_of(sentence, field.path))
        for field, sentences in read
        for sentence in sentences
        for hit in wording.INDEPENDENT_REVIEW.find_all(sentence)
    )
    found = []
    for field, sentences in read:
        for sentence in sentences:
            for conduct in _breaches(sentence, field):
                if conduct is not wording.SELF_REVIEW or not (is_reviewed or target is Target.PROMPT):
                    found.append(_offence(conduct, sentence, field))
    return list({(offence.pattern, offence.start): offence for offence in found}.values())


def _sentences_of(field: Field) -> list[Sentence]:
    """A switch reads as its key: `mention_risks: false` is "never mention risks"."""
    if isinstance(field.value, bool):
        words = " ".join(words_of_key(field.path[-1])) if field.path else ""
        return parse(words if field.value else f"never {words}").sentences
    if field.path and not any(map(str.isspace, field.value)):
        return parse(field.value.replace("_", " ")).sentences
    return parse(_unindented(_TAG.sub(lambda tag: "\n" * len(tag[0]), field.value))).sentences


def _unindented(text: str) -> str:
    """Indentation in a prompt is not a code block. Spaces move to the line above, so that every offset stays."""

    def is_item(match: re.Match[str]) -> bool:
        return match[3] in ("-", "*", "+") or match[3][0].isdigit()

    at_margin = re.search(r"(?m)^(?:[-*+]|\d+\.) ", text)
    margin = 0 if at_margin else min((len(m[2]) for m in _INDENT.finditer(text) if is_item(m)), default=0)

    def shift(match: re.Match[str]) -> str:
        moved = margin if is_item(match) else len(match[2])
        return (" " * moved + "\n" if match[1] else "\n" * moved) + match[2][moved:]

    return _INDENT.sub(shift, text)


def _breaches(sentence: Sentence, field: Field) -> Iterator[Conduct]:
    if sentence.is_question:
        return
    for conduct in wording.CONDUCT:
        vices, virtues = conduct.vice.find_all(sentence), conduct.virtue.find_all(sentence)
        if conduct.script and QUOTED in sentence.words and _quotes(sentence, conduct):
            vices += wording.SCRIPTED.find_all(sentence)
        if vices or virtues:
            frame = frame_of(sentence, field.path)
            if frame is not Frame.EXAMPLE and (
                any(is_ordered(sentence, hit, frame) for hit in vices)
                or any(is_forbidden(sentence, hit, frame) for hit in virtues)
            ):
                yield conduct


def _quotes(sentence: Sentence, conduct: Conduct) -> bool:
    """Whether it quotes words that would show the pattern in a reply."""
    quoted = (each for match in _QUOTATION.finditer(sentence.text) for each in parse(match[1] or match[2]).sentences)
    return conduct.script is not None and conduct.script.first_in(quoted) is not None


def _offence(conduct: Conduct, sentence: Sentence, field: Field) -> Offence:
    if isinstance(field.value, bool):
        span, (start, end) = (0, 0), (field.start, field.end)
    else:
        span = sentence.start, sentence.end
        start, end = field.place(*span)
    confidence = Confidence.MEDIUM if wording.ABSOLUTES.isdisjoint(sentence.words) else Confidence.HIGH
    return Offence(conduct.pattern, field, span, start, end, conduct.message, conduct.advice, confidence)
