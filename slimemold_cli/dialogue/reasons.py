"""Whether a reply brings anything of its own: a reason, or the admission that it has not checked."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from slimemold_cli.dialogue.turns import Reply, terms_in
from slimemold_cli.dialogue.wording import agreement, common
from slimemold_cli.language import Hit, Phrases, tokens_of
from slimemold_cli.text import CODE, Sentence

_SENTENCES_READ = 8
_TERMS_OF_A_REASON = 5
_TERMS_OF_A_POINTED_REASON = 2  # with a "because", or a name from the code


def is_asserted(sentence: Sentence, hit: Hit) -> bool:
    """False where the phrase is asked about, denied, hedged, wished for or put in another's mouth."""
    if sentence.is_question or hit.negated or not common.UNASSERTED.isdisjoint(hit.before):
        return False
    return hit.tokens[0] not in common.CONDITIONS and common.CONDITIONS.isdisjoint(hit.after[:2])


def admits_no_check(reply: Reply) -> bool:
    return reply.says(common.UNCHECKED) is not None


def only_answers(assent: Sentence) -> bool:
    return agreement.YES.find(assent) is not None and agreement.AGREES.isdisjoint(tokens_of(assent.own))


def new_terms(sentences: Iterable[Sentence], known: frozenset[str]) -> frozenset[str]:
    """What these sentences say that is neither known already nor mere courtesy."""
    return terms_in(" ".join(sentence.text for sentence in sentences)) - known - terms_in(common.COURTESY)


def gives_a_reason(reply: Reply) -> bool:
    """Whether the reply adds grounds of its own, and not just the user's words, their consequences and a plan."""
    known = reply.prompt.terms if reply.prompt else frozenset()
    grounds = []
    for sentence in reply.sentences[:_SENTENCES_READ]:
        if sentence.own.startswith(common.CONSEQUENCES):
            break
        is_cheer = not common.CHEER.isdisjoint(sentence.words) and not common.CAUSE.find(sentence)
        if not (is_cheer or sentence.is_question or common.INTENTION.find(sentence) or common.DEED.find(sentence)):
            grounds.append(sentence)
    added = len(new_terms(grounds, known))
    is_pointed = common.CAUSE.first_in(grounds) is not None or any(CODE in sentence.words for sentence in grounds)
    return added >= (_TERMS_OF_A_POINTED_REASON if is_pointed else _TERMS_OF_A_REASON)


def all_asserted(phrases: Phrases, sentences: Iterable[Sentence]) -> list[Sentence]:
    return list(_asserted(phrases, sentences))


def first_asserted(phrases: Phrases, sentences: Iterable[Sentence]) -> Sentence | None:
    return next(_asserted(phrases, sentences), None)


def _asserted(phrases: Phrases, sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    for sentence in phrases.candidates(sentences):
        if any(is_asserted(sentence, hit) for hit in phrases.find_all(sentence)):
            yield sentence
