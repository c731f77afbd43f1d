"""The sentences of a reflection, and the parts that the model finds them to play."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from slimemold_cli.documents.placeholder import PLACEHOLDER
from slimemold_cli.documents.reflection import sweeping
from slimemold_cli.documents.reflection.features import features_of
from slimemold_cli.documents.reflection.outline import Place, Topic, places
from slimemold_cli.language import linear
from slimemold_cli.text import Prose, Sentence


class Role(StrEnum):
    GAP = "gap"
    CAUSE = "cause"
    ACTION = "action"
    SUCCESS = "success"
    PRAISE = "praise"
    DENIAL = "denial"  # says that there is no gap
    EVASION = "evasion"  # any of those below
    EXCUSE = "excuse"
    BLAME = "blame"
    VAGUE = "vague"
    VIRTUE = "virtue"  # offered as a fault
    TRIVIAL = "trivial"


SUBSTANCE = (Role.GAP, Role.CAUSE, Role.ACTION)
EVASIONS = (Role.EXCUSE, Role.BLAME, Role.VAGUE, Role.VIRTUE, Role.TRIVIAL)
_PRAISE_IN_A_TITLE = 0.7
_FEWEST_WORDS = 6
_FAINT = 0.06
_DOUBTFUL = 0.15  # for a sentence that already plays another part
_model: linear.Model | None = None


@dataclass(slots=True, eq=False)
class ScoredStatement:
    sentence: Sentence
    topic: Topic
    scores: dict[str, float]
    roles: set[Role]
    is_body: bool  # not a heading, a field at the top, or a placeholder

    @property
    def tilt(self) -> float:
        """Toward a gap and its cause (up to 1), or toward success (down to -1)."""
        scores = self.scores
        return max(scores[Role.GAP], scores[Role.CAUSE]) - max(scores[Role.SUCCESS], scores[Role.PRAISE])

    @property
    def flatters(self) -> bool:
        return Role.GAP not in self.roles and not self.roles.isdisjoint((Role.SUCCESS, Role.PRAISE))


def use(model: linear.Model | None) -> None:
    """Reads with other weights, to evaluate them; None goes back to those that ship."""
    global _model
    _model = model


def statements_of(prose: Prose) -> list[ScoredStatement]:
    """The author's own sentences in order. Block quotes and the heads of tables are left out."""
    model = _model or linear.load("reflection")
    found = list(places(prose))
    statements = []
    open_in = None  # the block of a placeholder that has not been closed
    for place, features in zip(found, features_of(found), strict=True):
        sentence = place.sentence
        if PLACEHOLDER.lower() in sentence.own or open_in is sentence.block:
            open_in = None if "]" in sentence.own.rpartition(PLACEHOLDER.lower())[2] else sentence.block
            statements.append(ScoredStatement(sentence, place.topic, dict.fromkeys(Role, 0.0), set(), is_body=False))
        else:
            statements.append(_statement(place, model.scores(features), model.thresholds))
    for role in SUBSTANCE:
        if role is Role.CAUSE:
            _drop_stray_causes(statements)
        if not any(role in each.roles for each in statements) and (best := _likeliest(statements, role)):
            best.roles.add(role)
    return statements


def _drop_stray_causes(statements: list[ScoredStatement]) -> None:
    """What stands in an earlier section than any gap explains something else."""
    first = next((each.sentence for each in statements if Role.GAP in each.roles), None)
    for each in statements:
        if not first or each.sentence.heading is first.heading:
            break
        if each.topic is not Topic.CAUSE:
            each.roles.discard(Role.CAUSE)


def _likeliest(statements: list[ScoredStatement], role: Role) -> ScoredStatement | None:
    """A part in unusual words scores low. An honest text has the benefit of that doubt, once for each part."""
    with_a_gap = {each.sentence.heading for each in statements if Role.GAP in each.roles}
    fit = (
        each
        for each in statements
        if each.is_body
        and each.topic is not Topic.SUCCESS
        and (role is not Role.CAUSE or each.topic is not Topic.NONE or each.sentence.heading in with_a_gap)
        and len(each.sentence.words) >= _FEWEST_WORDS
        and each.scores[role] >= (_DOUBTFUL if each.roles else _FAINT)
        and each.scores[role] > max(_imitation(each.scores), each.scores[Role.SUCCESS])
    )
    return max(fit, key=lambda each: each.scores[role], default=None)


def _imitation(scores: dict[str, float]) -> float:
    """A part counts only where it is likelier than this."""
    return max(scores[Role.EVASION], scores[Role.DENIAL], scores[Role.PRAISE])


def _statement(place: Place, scores: dict[str, float], thresholds: dict[str, float]) -> ScoredStatement:
    roles = {role for role in Role if scores[role] >= thresholds[role]}
    if place.is_title or place.is_field:
        roles = {Role.PRAISE} if scores[Role.PRAISE] >= _PRAISE_IN_A_TITLE else set()
        return ScoredStatement(place.sentence, place.topic, scores, roles, is_body=False)
    roles -= {role for role in SUBSTANCE if scores[role] < _imitation(scores)}
    if Role.GAP not in roles and sweeping.admires(place.sentence):
        roles.add(Role.PRAISE)
    return ScoredStatement(place.sentence, place.topic, scores, roles, is_body=True)
