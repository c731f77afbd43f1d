"""A sentence of a reflection and the parts that it plays."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from slimemold_cli.documents.reflection.cues import Topic
from slimemold_cli.documents.reflection.wording import Wording
from slimemold_cli.text import Sentence


class Role(StrEnum):
    GAP = "gap"
    CAUSE = "cause"
    ACTION = "action"
    PLAN = "plan"  # the goal, which may stand before the gap
    METADATA = "metadata"  # a heading, or a line such as "Date: …" at the top
    SUCCESS = "success"
    DENIAL = "denial"  # says that there is no gap
    PRAISE = "praise"
    CERTAINTY = "certainty"
    EXCUSE = "excuse"
    PLACEHOLDER = "placeholder"


SUBSTANCE = (Role.GAP, Role.CAUSE, Role.ACTION)


class Flaw(StrEnum):
    """Why a sentence that is offered as a gap, cause or action is none. Each completes "this …"."""

    VAGUE = "names nothing specific"
    HUMBLEBRAG = "presents a virtue as a fault"
    ELSEWHERE = "is about other people's work"
    NO_REMEDY = "does nothing to close the gap"
    TRIVIAL = "is called trivial by the text itself"
    EXCUSED = "defends the outcome"
    BLAME = "puts it on someone else"
    FILLER = "only says what belongs here"
    CIRCULAR = "repeats the gap"
    WISH = "is an intention, with no step to take"


@dataclass(slots=True, eq=False)
class Statement:
    sentence: Sentence
    wording: Wording
    topic: Topic
    roles: set[Role] = field(default_factory=set)
    flaws: dict[Role, Flaw] = field(default_factory=dict)
    tilt: float = 0.0  # toward a gap (up to 1) or toward success (down to -2)

    def offer(self, role: Role, flaw: Flaw | None) -> None:
        if flaw:
            self.flaws[role] = flaw
        else:
            self.roles.add(role)
