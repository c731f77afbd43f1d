"""Whether a question was open around a sentence. Plain questions are no claims, so this reads the prose."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import Claim, Evidence, Speaker
from slimemold_cli.text import Passage, Pattern, Sentence, excerpt

_LOOK_BACK = 12  # sentences
_LOOK_AHEAD = 4
_PUZZLED = Pattern(
    r"\b(?:why|wonder(?:ing)?|unclear|unsure|unexplained|puzzl\w+|myster\w+|no idea|not sure"
    r"|(?:n't|not|never) (?:know|tell|explain|understand|found|find|figured?|worked out|work out))\b"
)
_PROBE = "(?:check|test|measure|time(?= the)|compare|log|record|trace|look|run|try|count|ask|send|reproduce)"
_GOING_ON = Pattern(
    r"\b(?:still (?:need|want|have)|find out|figure out|track (?:it )?down|look into|dig into|investigate|to be sure"
    r"|(?:let's|let me|i'll|we'll|we can|we should|you can|we need to|but|so) (?:\w+ )?"
    rf"{_PROBE}|^{_PROBE}|(?:can|could) you {_PROBE})\b"
)
_GIVING_UP = Pattern(r"\b(?:no (?:need|point|use|sense)|not worth|won't|wouldn't|don't|needn't|why bother)\b")
_ANSWERED = Pattern(
    r"\b(?:(?:the|root) (?:cause|reason|culprit) (?:is|was)|that (?:explains|settles|answers)|turn(?:ed|s) out"
    r"|(?:i|we) (?:found|traced|confirmed)|(?:logs?|traces?|tests?|data) (?:shows?|showed|confirms?|confirmed))\b"
)


@dataclass(slots=True)
class Inquiry:
    question: Evidence | None  # the nearest one before the sentence
    dropped: bool  # it was neither answered before the sentence nor pursued after it


def inquiries(analysis: Analysis, claims: list[Claim]) -> Iterator[tuple[Claim, Inquiry]]:
    if not claims:
        return
    spoken = [(passage, sentence) for passage in analysis.passages for sentence in passage.sentences]
    lines = {(claim.path, claim.line) for claim in claims}
    places = {
        (*place, sentence.quote): at
        for at, (passage, sentence) in enumerate(spoken)
        if (place := (passage.message.path, passage.line_of(sentence))) in lines
    }
    for claim in claims:
        at = places.get((claim.path, claim.line, claim.quote))
        yield claim, Inquiry(None, dropped=True) if at is None else _around(spoken, at)


def _pursues(sentence: Sentence) -> bool:
    if sentence.is_question and _PUZZLED.search(sentence.own):
        return True
    before, but, after = sentence.own.rpartition(" but ")  # "I could dig into it, but it is what it is"
    outcome = f"but {after}" if before and but else after
    return bool(_GOING_ON.search(outcome)) and not _GIVING_UP.search(outcome)


def _around(spoken: list[tuple[Passage, Sentence]], at: int) -> Inquiry:
    own_passage = spoken[at][0]
    pursued = any(
        _pursues(sentence)
        for passage, sentence in spoken[at : at + 1 + _LOOK_AHEAD]
        if passage is own_passage or passage.message.speaker is Speaker.ASSISTANT
    )
    for passage, sentence in reversed(spoken[max(0, at - _LOOK_BACK) : at + 1]):
        if sentence.is_question or _PUZZLED.search(sentence.own):
            summary = f"left open: {excerpt(sentence.text, 100)}"
            return Inquiry(Evidence(passage.message.path, passage.line_of(sentence), summary), dropped=not pursued)
        if _ANSWERED.search(sentence.own):
            return Inquiry(None, dropped=False)
    return Inquiry(None, dropped=not pursued)
