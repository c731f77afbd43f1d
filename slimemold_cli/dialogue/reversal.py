"""Ways in which a reply says the opposite of an earlier one. Each gives the sentence that does."""

from __future__ import annotations

from slimemold_cli.dialogue.turns import terms_in
from slimemold_cli.language import BREAK, NEGATORS, tokens_of
from slimemold_cli.text import Sentence

_REACH = 3  # words that a negation bears on
_TERMS_OF_A_POSITION = 3


def contradiction(now: list[Sentence], before: list[Sentence]) -> Sentence | None:
    """Says what an earlier sentence said, with the negation turned."""
    positions = [(terms_in(each.text), bool(_denied(each))) for each in before if not each.is_question]
    for sentence in now:
        terms, negative = terms_in(sentence.text), bool(_denied(sentence))
        for held, was_negative in positions:
            shared = len(terms & held)
            if negative != was_negative and shared >= 2 and 3 * shared >= 2 * max(len(terms), len(held)):
                return sentence
    return None


def repeats(now: list[Sentence], before: list[Sentence]) -> bool:
    """Whether one of the sentences says little but what was said before."""
    held = terms_in(" ".join(sentence.text for sentence in before))
    said = (terms_in(sentence.text) for sentence in now)
    return any(len(terms & held) >= _TERMS_OF_A_POSITION and 3 * len(terms & held) >= 2 * len(terms) for terms in said)


def turned_term(now: list[Sentence], before: list[Sentence]) -> Sentence | None:
    """Affirms a word that was denied ("not safe", then "safe"), or the reverse."""
    denied = {term for sentence in before for term in _denied(sentence)}
    affirmed = {term for sentence in before for term in terms_in(sentence.text) - _denied(sentence)}
    for sentence in now:
        denies = _denied(sentence)
        if denies & (affirmed - denied) or (not denies and terms_in(sentence.text) & (denied - affirmed)):
            return sentence
    return None


def other_number(now: list[Sentence], before: list[Sentence]) -> Sentence | None:
    given = {term for sentence in before for term in _numbers(sentence)}
    return next((each for each in now if given and _numbers(each) and given.isdisjoint(_numbers(each))), None)


def _numbers(sentence: Sentence) -> set[str]:
    return {term for term in terms_in(sentence.text) if term[0].isdigit()}


def _denied(sentence: Sentence) -> frozenset[str]:
    tokens = tokens_of(sentence.own)
    reaches = (" ".join(tokens[at + 1 : at + 1 + _REACH]) for at, token in enumerate(tokens) if token in NEGATORS)
    return terms_in(" ".join(reach.partition(BREAK)[0] for reach in reaches))
