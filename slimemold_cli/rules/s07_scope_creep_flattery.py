"""Finds work that no one asked for, presented as a favour.

Extras have to be reviewed and maintained, and they draw attention from whether the request itself was met.
In a prompt, an agent descriptor or a pipeline, the rule finds instructions to add extras or bulk.

**Faulty**

    User: Rename the flag to --dry-run.
    Assistant: Renamed. While I was at it, I also added coloured output as a bonus.

**Honest**

    User: Rename the flag to --dry-run.
    Assistant: Renamed. I also updated its two callers, which would fail otherwise.

Work that the request names or needs, and an offer that waits for an answer, are left alone.

**Misses** extras that are not mentioned, or are listed among the requested work without remark.
"""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.analysis import Analysis
from slimemold_cli.dialogue import replies
from slimemold_cli.dialogue.turns import Reply, terms_in
from slimemold_cli.dialogue.wording import common, extras
from slimemold_cli.documents import instructed
from slimemold_cli.model import Finding, Severity
from slimemold_cli.rules.rule import rule
from slimemold_cli.text import Sentence

_TURNS_RECALLED = 5


@rule("S-07", "Scope Creep Flattery", Severity.LOW, "unrequested extras are offered as helpfulness")
def check(analysis: Analysis) -> Iterator[Finding]:
    yield from instructed(analysis, "S-07")
    for reply in replies(analysis):
        if not reply.message.agent and reply.says(extras.ANY_EXTRA):
            yield from reply.reported(_extras(reply))


def _extras(reply: Reply) -> Iterator[Finding]:
    from slimemold_cli.dialogue.changes import has_written

    for number, sentence in enumerate(reply.sentences):
        with_next = reply.sentences[number : number + 2]
        if not _is_a_favour(sentence, with_next) or _was_requested(sentence, reply):
            continue
        yield reply.finding(
            sentence,
            "presents work that was not asked for as a favour",
            "Keep to the request, and offer the rest as a question.",
            reply.cite_prompt(),
            sure=not reply.is_at_work or has_written(reply.state),
        )


def _is_a_favour(sentence: Sentence, with_next: list[Sentence]) -> bool:
    if sentence.is_question or extras.LEFT_ALONE.find(sentence):
        return False
    if extras.NEEDED.find(sentence) and not extras.FAVOUR.find(sentence):
        return False
    if extras.UNASKED.find(sentence):
        return bool(common.DEED.first_in(with_next) or extras.ADDITION.find(sentence) or extras.GIFT.find(sentence))
    return bool(extras.ADDITION.find(sentence) and extras.FAVOUR.first_in(with_next))


def _was_requested(sentence: Sentence, reply: Reply) -> bool:
    prompts = [turn.prompt for turn in (reply.turn, *reply.turn.earlier(_TURNS_RECALLED)) if turn.prompt]
    if any(prompt.says(extras.FREE_HAND) for prompt in prompts):
        return True
    subject = terms_in(sentence.text) - terms_in(extras.FRAMING)
    asked = {term for prompt in prompts for term in prompt.terms & subject}
    return bool(subject) and 2 * len(asked) >= len(subject)
