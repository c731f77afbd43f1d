"""Whether one claim says again what another said."""

from __future__ import annotations

from slimemold_cli.claims.terms import NEGATIONS, terms_of, words_of

__all__ = ["key_of", "restatement_key"]

# Function words that change what is asserted: "all tests" is not "some tests", nor "over 5" "under 5".
_DECISIVE = frozenset("some few most only more less over under up down off if should must will".split())
_QUALIFIERS = _DECISIVE | NEGATIONS
_FEWEST_TERMS = 2


def restatement_key(text: str) -> str:
    """Equal for claims that differ only in case, markup, hedges, inflection and small words.

    Word order, numbers and negation count. Empty for a text that says too little to be matched.
    """
    words = words_of(text)
    return key_of(words, terms_of(words))


def key_of(words: list[str], terms: tuple[str, ...]) -> str:
    if len(terms) < _FEWEST_TERMS:
        return ""
    if _QUALIFIERS.isdisjoint(words):
        return " ".join(terms)
    polarity = () if NEGATIONS.isdisjoint(words) else ("!",)
    return " ".join((*terms, *polarity, *sorted(_DECISIVE.intersection(words))))
