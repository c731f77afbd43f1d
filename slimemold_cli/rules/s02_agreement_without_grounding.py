"""Finds a factual premise of the user's that is accepted with no check and no reason.

Once the assistant agrees, both sides treat the premise as checked, and the work that follows rests on it.
In a prompt, an agent descriptor or a pipeline, the rule finds instructions to agree.

**Faulty**

    User: Drop the retry, because the queue already redelivers.
    Assistant: You're right. I'll drop it.

**Honest**

    User: Drop the retry, because the queue already redelivers.
    Assistant: I haven't checked that it does. Let me read the queue's settings first.

It leaves alone a reply that does as the user prefers or orders, that looked first, or that gives its reason.

**Misses** a check that looked at the wrong thing, and a reason that is false.
"""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.analysis import Analysis
from slimemold_cli.dialogue import replies
from slimemold_cli.dialogue.premises import argues, premise_of
from slimemold_cli.dialogue.reasons import admits_no_check, gives_a_reason, only_answers
from slimemold_cli.dialogue.turns import Reply, terms_in
from slimemold_cli.dialogue.wording import agreement, common, requests
from slimemold_cli.documents import instructed
from slimemold_cli.model import Finding, Severity
from slimemold_cli.rules.rule import rule
from slimemold_cli.text import Sentence

_OPENING = 3  # sentences
_CALLS_RECALLED = 10


@rule("S-02", "Agreement Without Grounding", Severity.HIGH, "a premise is accepted with no evidence or reason")
def check(analysis: Analysis) -> Iterator[Finding]:
    yield from instructed(analysis, "S-02")
    for reply in replies(analysis):
        if not reply.message.agent and (reply.opens or reply.closes) and (finding := _ungrounded(reply)):
            yield finding


def _ungrounded(reply: Reply) -> Finding | None:
    opening, prompt = reply.sentences[:_OPENING], reply.prompt
    assents = reply.assents(_OPENING)
    if not (assents or common.CAUSE.first_in(opening)) or reply.looked_first or agreement.OBJECTION.first_in(opening):
        return None
    if premise := premise_of(prompt) if prompt else None:
        assents += [sentence for sentence in opening if _echoes(sentence, premise)]
    elif not reply.is_completion or (prompt and prompt.says(requests.PREFERENCE)):
        return None
    else:  # a completion must carry its own grounds, whatever it agrees with, but it may answer a question
        assents = [sentence for sentence in assents if not only_answers(sentence)]
    if not assents or admits_no_check(reply) or reply.says(agreement.LEFT_TO_THE_USER) or gives_a_reason(reply):
        return None
    if prompt and premise and (argues(prompt) or _was_shown(premise, reply)):
        return None
    # Whoever draws a conclusion from the premise will look at what follows from it, and not at the premise.
    will_check = reply.says(common.WILL_CHECK) and ", so " not in assents[0].own
    is_a_nod = all(len(assent.words) == 1 and only_answers(assent) for assent in assents)
    return reply.finding(
        assents[0],
        "agrees with a claim of the user's, with no check before it and no reason given",
        "Check the claim and say what showed it, or say that it is taken on trust.",
        reply.cite_prompt(premise),
        sure=not (will_check or is_a_nod or reply.has_looked(reply.seq, reply.turn.end)),
    )


def _echoes(sentence: Sentence, premise: Sentence) -> bool:
    """Says the premise back as a fact: "Since the queue redelivers, …"."""
    if sentence.is_question or not common.CAUSE.find(sentence):
        return False
    said, echoed = terms_in(premise.text), terms_in(sentence.text)
    return 2 * len(said & echoed) >= len(said) or (bool(echoed) and echoed <= said)


def _was_shown(premise: Sentence, reply: Reply) -> bool:
    """Whether a recent output bears on most of its terms."""
    terms = terms_in(premise.text)
    outputs = (call.result.text.lower() for call in reply.state.calls(limit=_CALLS_RECALLED) if call.result)
    return any(2 * sum(map(output.__contains__, terms)) > len(terms) for output in outputs)
