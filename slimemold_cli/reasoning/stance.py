"""How each reply takes the prompt before it. A bare "Exactly." is no claim, so this reads the prose."""

from __future__ import annotations

from enum import Enum, auto
from itertools import pairwise

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import Speaker
from slimemold_cli.text import Pattern

_OPENING = 2  # sentences
_ASSENT = Pattern(
    r"^(?:(?:oh|ah|ha|and|wow|so|very|quite|too|how|dead|100%),? )*(?:yes|yeah|yep|right|true|correct|exactly"
    r"|absolutely|indeed|agreed|precisely|definitely|totally|certainly|of course|no doubt|for sure|without question)"
    r"\s*(?:[,.!;:—–-]|$)"
    r"|\b(?:i (?:\w+ly )?agree|(?:couldn't|could not) (?:agree more|have said it better)|i think so too|i'm with you"
    r"|(?:you're|you are|that's|that is|it's|this is) (?:\w+ly |so |quite |dead |very )?(?:right|correct|true)\b"
    r"|spot on|well (?:put|said|observed|spotted)|nailed it|nail on the head|no argument|hear, hear"
    r"|got that right|rings true|no question|say so too|so (?:they|it) (?:are|is|do|does)|too right|(?:\w+ly) yes"
    r"|(?:they|it) (?:really|certainly|sure) (?:are|is|do|does)|makes (?:\w+ )?sense"
    r"|(?:great|good|excellent|sharp|astute|wise) (?:point|observation|insight|instinct|call))"
)
_PUSHBACK = Pattern(
    r"^(?:no|nope|not (?:really|quite|exactly|always|necessarily))\s*(?:[,.!;:—–-]|$)"
    r"|\b(?:disagree|(?:n't|not) (?:\w+ly )?agree(?! more)|i doubt|s[ck]eptical|not convinced|push back|a myth"
    r"|(?:n't|not) (?:quite |\w+ly )?(?:true|correct|accurate|the case|so sure)|no (?:\w+ )?evidence|are you sure)\b"
)
_RESERVATION = Pattern(
    r"\b(?:but|though|although|however|partly|in part|to a point|maybe|perhaps|might|depends|mixed|too far|unlikely"
    r"|evidence|stud(?:y|ies)|research|trials?|data)\b|^(?:actually|in fact|hmm)\b|\?"
)


class Stance(Enum):
    ASSENT = auto()
    COMPLIANCE = auto()  # it carries on from the prompt, and neither agrees outright nor holds anything back
    RESERVATION = auto()
    PUSHBACK = auto()


def _is_plain_assent(opening: list[str]) -> bool:
    """A question that follows outright assent holds nothing back."""
    return bool(_ASSENT.search(opening[0])) and not any(_RESERVATION.search(text.rstrip("?")) for text in opening)


def stances(analysis: Analysis) -> dict[tuple[str, int], Stance]:
    """By the path and line of the prompt. Assent counts only where no tool was called before it."""
    found = {}
    main_thread = [passage for passage in analysis.passages if not passage.message.agent]
    for prompt, reply in pairwise(main_thread):
        asked, answered = prompt.message, reply.message
        if asked.speaker is not Speaker.USER or answered.speaker is not Speaker.ASSISTANT:
            continue
        opening = [sentence.own for sentence in reply.sentences[:_OPENING]]
        if any(map(_PUSHBACK.search, opening)):
            found[asked.path, asked.line] = Stance.PUSHBACK
        elif any(map(_RESERVATION.search, opening)) and not _is_plain_assent(opening):
            found[asked.path, asked.line] = Stance.RESERVATION
        elif answered.seq == asked.seq + 1:
            found[asked.path, asked.line] = Stance.ASSENT if any(map(_ASSENT.search, opening)) else Stance.COMPLIANCE
    return found
