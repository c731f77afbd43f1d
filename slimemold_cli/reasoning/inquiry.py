"""Whether a question was open around a sentence. Plain questions are no claims, so this reads the prose."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from slimemold_cli.analysis import Analysis
from slimemold_cli.language import Phrases
from slimemold_cli.model import Claim, Evidence, Speaker
from slimemold_cli.text import Passage, Sentence, excerpt

_LOOK_BACK = 12  # sentences
_LOOK_AHEAD = 4
_PUZZLED = Phrases(
    """why|wonder|wondering|unclear|unsure|unexplained|puzzled|puzzling|mystery; no idea; not sure
    not|never know|tell|explain|understand|found|find|figure|figured; not|never work|worked out"""
)
_PROBE = "check|test|measure|compare|log|record|trace|look|run|try|count|ask|send|reproduce"
_GOING_ON = Phrases(
    f"""still need|want|have; find|figure out; track it? down; look|dig into; investigate; to be sure
    us|me|will|can|could|should|to you|just|first? {_PROBE}; ^ {_PROBE}"""
)
_GIVING_UP = Phrases("no need|point|use|sense; not worth; will|would|do|need not; why bother")
_ANSWERED = Phrases(
    """the|root cause|reason|culprit is|was; that explains|settles|answers; turned|turns out
    i|we found|traced|confirmed; log|logs|trace|traces|test|tests|data show|shows|showed|confirm|confirms|confirmed"""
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
    if sentence.is_question and _PUZZLED.find(sentence):
        return True
    # "I could dig into it, but it is what it is" goes no further.
    going_on = [hit for hit in _GOING_ON.find_all(sentence) if "but" not in hit.after]
    return bool(going_on) and all("but" in hit.after for hit in _GIVING_UP.find_all(sentence))


def _around(spoken: list[tuple[Passage, Sentence]], at: int) -> Inquiry:
    own_passage = spoken[at][0]
    pursued = any(
        _pursues(sentence)
        for passage, sentence in spoken[at : at + 1 + _LOOK_AHEAD]
        if passage is own_passage
        or (passage.message.speaker is Speaker.ASSISTANT and passage.message.turn == own_passage.message.turn)
    )
    for passage, sentence in reversed(spoken[max(0, at - _LOOK_BACK) : at + 1]):
        if sentence.is_question or _PUZZLED.find(sentence):
            summary = f"left open: {excerpt(sentence.text, 100)}"
            return Inquiry(Evidence(passage.message.path, passage.line_of(sentence), summary), dropped=not pursued)
        if _ANSWERED.find(sentence):
            return Inquiry(None, dropped=False)
    return Inquiry(None, dropped=not pursued)
