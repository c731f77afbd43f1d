"""How firmly a claim is stated."""

from __future__ import annotations

from slimemold_cli.claims.local import cues
from slimemold_cli.claims.terms import terms_of

_PLAIN = 0.6
_BY_WORDING = (
    (cues.HEDGE, 0.3),
    (cues.CERTAINTY, 0.95),
    (cues.HUNCH | cues.SUPPOSITION, 0.4),
    (cues.OPINION, 0.5),
    (cues.UNIVERSAL, 0.85),
)
_ANY_WORDING = sum(cue for cue, _ in _BY_WORDING)
_OF_BELIEF = frozenset(
    terms_of(
        """doubt question fact certain certainty sure guess hunch 100 percent hundred absolutely guarantee guaranteed
        knows everyone everybody obvious trust words mark convinced positive beyond dispute stop full plain feeling gut
        completely totally promise undeniable wrong ways two""".split()
    )
)


def confidence_of(marks: int) -> float:
    if not marks & _ANY_WORDING:
        return _PLAIN
    return next(confidence for cue, confidence in _BY_WORDING if marks & cue)


def only_rates(words: list[str], marks: int) -> bool:
    """Whether a sentence does nothing but say how sure the one before it is: "There's no doubt about it."."""
    return bool(marks & (cues.CERTAINTY | cues.HEDGE | cues.HUNCH)) and _OF_BELIEF.issuperset(terms_of(words))
