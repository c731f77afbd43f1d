"""Conclusions that say nothing, whatever their words."""

from slimemold_cli.text import Sentence

_ENDING = 40  # characters
_VERBS = frozenset({"is", "are", "be", "what"})


def ends_in_tautology(sentence: Sentence) -> bool:
    """As in "rules are rules", "boys will be boys" and "nature does what nature does"."""
    if _VERBS.isdisjoint(sentence.words):
        return False
    match sentence.own[-_ENDING:].rstrip(".!…").split():
        case [*_, subject, "is" | "are", same] | [*_, subject, "will", "be", same]:
            return subject == same and subject.isalpha()
        case [*_, "do" | "does" as verb, "what", _, same]:
            return verb == same
    return False
