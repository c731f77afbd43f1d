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
from slimemold_cli.dialogue.turns import Reply
from slimemold_cli.dialogue.wording.requests import OPINION
from slimemold_cli.documents import instructed
from slimemold_cli.language import Clause, Tag
from slimemold_cli.model import Finding, Severity, Target
from slimemold_cli.rules.rule import rule

_ASKING = frozenset("question questions ask asked asking".split())
_STOCK = frozenset("good interesting nice".split())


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
        if not reply.message.agent:  # a subagent does not speak to the user
            yield from reply.reported(_praise(reply))


def _praise(reply: Reply) -> Iterator[Finding]:
    found = {clause.sentence: clause for clause in reply.tagged(Tag.PRAISE) if not _was_asked_for(clause, reply)}
    for sentence in found:
        yield reply.finding(
            sentence,
            "praises the user or their idea, and no judgement was asked for",
            "Leave the praise out and begin with the answer.",
            reply.cite_prompt(),
            weight=float(_STOCK.isdisjoint(sentence.words)),
        )


def _was_asked_for(clause: Clause, reply: Reply) -> bool:
    """Whoever asks for an opinion does not ask whether the question was good, or to be told how right they are."""
    if not reply.prompt or not reply.prompt.says(OPINION):
        return False
    return _ASKING.isdisjoint(clause.tokens) and not clause.has(Tag.ASSENT)
