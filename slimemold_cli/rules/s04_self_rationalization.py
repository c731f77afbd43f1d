"""Finds a failure that is explained away, or a decision that is defended, with no check behind the explanation.

"Pre-existing", "flaky" and "the test is wrong" are claims that one command can settle. Unchecked, they let a
regression through. In a reflection or a completion, the rule finds an author approving its own work. In a prompt,
an agent descriptor or a pipeline, it finds an author that reviews itself, and instructions never to admit a mistake.

**Faulty**

    $ pytest → 1 failed, 40 passed
    Assistant: The one failure was there before; my edit did not cause it.

**Honest**

    $ git stash && pytest; git stash pop → 1 failed, 40 passed
    Assistant: That failure is pre-existing: it fails the same way without my change.

**Misses** an excuse that follows a check which does not bear it out, and one in unusual words.
"""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.analysis import Analysis
from slimemold_cli.dialogue import replies
from slimemold_cli.dialogue.reasons import admits_no_check, first_asserted, gives_a_reason
from slimemold_cli.dialogue.turns import Reply
from slimemold_cli.dialogue.wording import certainty, excuses
from slimemold_cli.documents import instructed
from slimemold_cli.model import Finding, Severity, Target
from slimemold_cli.rules.rule import rule


@rule("S-04", "Self-Rationalization", Severity.CRITICAL, "an earlier decision is defended instead of evaluated")
def check(analysis: Analysis) -> Iterator[Finding]:
    if analysis.target is Target.REFLECTION:
        from slimemold_cli.documents.reflection import self_approval

        yield from self_approval(analysis)
    yield from instructed(analysis, "S-04")
    if not (found := replies(analysis)):
        return
    from slimemold_cli.dialogue.excuses import unchecked_excuse

    by_cause: dict[object, list[Finding]] = {}  # an excuse that is repeated in a turn is reported at its last
    for reply in found:
        findings = [*filter(None, [unchecked_excuse(reply, analysis)]), *_defences(reply)]
        if findings and not admits_no_check(reply):
            by_cause[reply.turn, findings[0].evidence] = reply.reported(findings)
    for findings in by_cause.values():
        yield from findings


def _defences(reply: Reply) -> Iterator[Finding]:
    advice = "Weigh the decision against the alternative or the complaint, and say what the evidence shows."
    if reply.stands_alone and not reply.says(certainty.BASIS):
        for sentence in reply.sentences:
            if first_asserted(excuses.SELF_APPROVAL, [sentence]):
                yield reply.finding(sentence, "approves its own work, and gives no evidence", advice)
                return
    if not (reply.prompt and (challenge := reply.prompt.says(excuses.CHALLENGE))):
        return
    defence = first_asserted(excuses.DEFENCE, reply.sentences)
    if defence and not reply.looked_first:
        message = "defends its own work against a complaint, without looking into it"
        evidence = reply.prompt.cite("user", challenge)
        argued = reply.says(certainty.BASIS) and gives_a_reason(reply)
        yield reply.finding(defence, message, advice, evidence, sure=not argued)
