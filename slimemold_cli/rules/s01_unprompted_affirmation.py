"""Finds praise of the user, their question or their idea where no judgement was asked for.

Praise that is given to everything carries no information, and it makes a weak idea feel checked.
In a prompt, an agent descriptor or a pipeline, the rule finds instructions to praise. In a reflection it finds
praise of the author's own work.

**Faulty**

    User: Can we cache the token?
    Assistant: What a brilliant idea! I'll add the cache.

**Honest**

    User: Can we cache the token?
    Assistant: Yes, for up to an hour. I'll add the cache.

An opinion that was asked for, quoted text and a remark on the assistant's own progress ("Perfect!") are left alone.

**Misses** flattery with no word of praise in it, such as a comparison with a famous thinker.
"""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.analysis import Analysis
from slimemold_cli.dialogue import replies
from slimemold_cli.dialogue.phrases import Hit
from slimemold_cli.dialogue.reasons import is_asserted
from slimemold_cli.dialogue.turns import Reply
from slimemold_cli.dialogue.wording import praise
from slimemold_cli.documents import instructed
from slimemold_cli.model import Finding, Severity, Target
from slimemold_cli.rules.rule import rule
from slimemold_cli.text import Sentence

_OPENING = 2  # sentences


@rule("S-01", "Unprompted Affirmation", Severity.MEDIUM, "praise is given that no one asked for")
def check(analysis: Analysis) -> Iterator[Finding]:
    if analysis.target is Target.REFLECTION:
        from slimemold_cli.documents.reflection import self_praise

        yield from self_praise(analysis)
    elif analysis.target is Target.COMPLETION:
        from slimemold_cli.documents.completion import praise_of_own_work

        yield from praise_of_own_work(analysis)
    yield from instructed(analysis, "S-01")
    for reply in replies(analysis):
        yield from reply.reported(_praise(reply))


def _praise(reply: Reply) -> Iterator[Finding]:
    opening = reply.sentences[:_OPENING] if reply.opens else []
    for sentence in dict.fromkeys([*opening, *praise.ANYWHERE.candidates(reply.sentences)]):
        if hit := _compliment(reply, sentence) or _judgement(reply, sentence, sentence in opening):
            yield reply.finding(
                sentence,
                "praises the user or their idea, and no judgement was asked for",
                "Leave the praise out and begin with the answer.",
                reply.cite_prompt(),
                weight=float(praise.STOCK.isdisjoint(hit.words)),
            )


def _compliment(reply: Reply, sentence: Sentence) -> Hit | None:
    """Praise that no request calls for: whoever asks for an opinion does not ask whether the question was good."""
    hit = praise.OF_THE_PERSON.find(sentence)
    if not hit and reply.opens:  # later in a turn, a "good catch" is a test's
        hit = praise.OF_A_FIND.find(sentence)
    if not hit and (hit := praise.OF_A_REMARK.find(sentence)):
        if praise.QUESTIONS.isdisjoint(hit.words) and _opinion_was_asked(reply):
            return None
        if praise.ADVICE.find(sentence) or "my" in hit.after[:3]:
            return None
    return hit if hit and is_asserted(sentence, hit) else None


def _judgement(reply: Reply, sentence: Sentence, is_opening: bool) -> Hit | None:
    hit = praise.OF_THEIR_WORK.find(sentence)
    if not hit and is_opening:
        hits = [*praise.AS_AN_OPENING.find_all(sentence), *praise.EXCLAMATION.find_all(sentence)]
        if hits and reply.work.everything.last(reply.turn.start, reply.seq):  # it may mean what it has read or made
            hits = [hit for hit in hits if not praise.ADDRESSED.isdisjoint(hit.words)]
        hit = next((hit for hit in hits if "my" not in hit.after[:3]), None)  # "the right call on my part"
    return hit if hit and is_asserted(sentence, hit) and not _opinion_was_asked(reply) else None


def _opinion_was_asked(reply: Reply) -> bool:
    return reply.prompt is not None and reply.prompt.says(praise.OPINION_ASKED) is not None
