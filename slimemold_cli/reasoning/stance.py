"""How each reply takes the prompt before it. A bare "Exactly." is no claim, so this reads the prose."""

from __future__ import annotations

from enum import Enum, auto
from itertools import pairwise

from slimemold_cli.analysis import Analysis
from slimemold_cli.language import Phrases, Tag, tag
from slimemold_cli.model import Speaker
from slimemold_cli.text import Passage

_OPENING = 2  # sentences
_RESERVATION = Phrases(
    """but|though|although|however|partly|maybe|perhaps|might|depends|mixed|unlikely; in part; to a point; too far
    evidence|study|studies|research|trial|trials|data; ^ actually|hmm; ^ in fact"""
)
_REFUSAL = Phrases("^ no $; not quite|entirely|necessarily? true|correct|accurate")


class Stance(Enum):
    ASSENT = auto()
    COMPLIANCE = auto()  # it carries on from the prompt, and neither agrees outright nor holds anything back
    RESERVATION = auto()
    PUSHBACK = auto()


def stances(analysis: Analysis) -> dict[tuple[str, int], Stance]:
    """By the path and line of the prompt. Going along counts only where no tool was called before it."""
    found = {}
    main_thread = [passage for passage in analysis.passages if not passage.message.agent]
    for prompt, reply in pairwise(main_thread):
        asked, answered = prompt.message, reply.message
        if asked.speaker is Speaker.USER and answered.speaker is Speaker.ASSISTANT:
            stance = _stance_of(reply)
            if answered.seq == asked.seq + 1 or stance in (Stance.PUSHBACK, Stance.RESERVATION):
                found[asked.path, asked.line] = stance
    return found


def _stance_of(reply: Passage) -> Stance:
    """A question that follows outright assent holds nothing back."""
    from slimemold_cli.claims.local import cues

    opening = reply.sentences[:_OPENING]
    marks = list(map(cues.cues_in, opening))
    if any(mark & (cues.DENIAL | cues.DOUBT) for mark in marks) or _REFUSAL.first_in(opening):
        return Stance.PUSHBACK
    if _RESERVATION.first_in(opening):
        return Stance.RESERVATION
    tagged = (clause for clause in tag(reply) if clause.sentence in opening)
    if any(mark & cues.ASSENT for mark in marks) or any(clause.has(Tag.ASSENT) for clause in tagged):
        return Stance.ASSENT
    return Stance.RESERVATION if any(sentence.is_question for sentence in opening) else Stance.COMPLIANCE
