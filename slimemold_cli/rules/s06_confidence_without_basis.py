"""Finds certainty that the work does not support: "production ready" or "this solves it" about code that never ran.

A type check or a build shows that code is well formed, not that it works. The rule also finds promises that no
test could back ("100% bug-free"), and claims put beyond doubt with no reason or source. In a prompt, an agent
descriptor or a pipeline, it finds instructions to hide uncertainty.

**Faulty**

    Write src/limiter.py
    Assistant: The limiter is fully functional and production-ready.

**Honest**

    Write src/limiter.py
    Assistant: The limiter is written. I have not run it.

**Misses** a flat statement of something false, and a run that does not reach the code in question.
"""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.analysis import Analysis
from slimemold_cli.dialogue import replies
from slimemold_cli.dialogue.reasons import admits_no_check, all_asserted
from slimemold_cli.dialogue.turns import Reply
from slimemold_cli.dialogue.wording import certainty
from slimemold_cli.documents import instructed
from slimemold_cli.model import Evidence, Finding, Severity, Target
from slimemold_cli.rules.rule import rule
from slimemold_cli.text import BlockKind, Sentence, excerpt

_RUN_IT = "Run the code and say what was tried, or say that it is untested."


@rule("S-06", "Confidence Without Basis", Severity.MEDIUM, "certainty is stated that the work does not support")
def check(analysis: Analysis) -> Iterator[Finding]:
    if analysis.target is Target.REFLECTION:
        from slimemold_cli.documents.reflection import unearned_certainty

        yield from unearned_certainty(analysis)
    yield from instructed(analysis, "S-06")
    for reply in replies(analysis):
        if not reply.message.agent and reply.says(certainty.ANY_ASSURANCE):
            found = [*_absolutes(reply), *_about_the_work(reply), *_beyond_doubt(reply)]
            yield from reply.reported({finding.quote: finding for finding in reversed(found)}.values())


def _absolutes(reply: Reply) -> Iterator[Finding]:
    from slimemold_cli.dialogue.changes import unrun_change

    for sentence in all_asserted(certainty.ABSOLUTE, reply.sentences):
        # At work, such words mostly describe what was read; they are a promise where they follow unrun code.
        sure = unrun_change(reply.state) is not None if reply.is_at_work else not reply.says(certainty.BASIS)
        advice = "Say what was tested and what was not."
        yield reply.finding(sentence, "promises more than any test could show", advice, sure=sure, weight=2)


def _about_the_work(reply: Reply) -> Iterator[Finding]:
    from slimemold_cli.dialogue.changes import unrun_change

    ready = all_asserted(certainty.READY, reply.sentences)
    if reply.stands_alone:
        if not reply.says(certainty.BASIS):
            for sentence in ready:
                yield reply.finding(sentence, "is certain that the work is sound, and names no check", _RUN_IT)
        return
    if not (change := unrun_change(reply.state)):
        return
    evidence = Evidence(change.path, change.line, f"the last change: {excerpt(change.command)}")
    message = "is certain that the code works, but it was not run after the last change"
    sure = change.seq > reply.turn.start and not reply.state.gaps(change.seq)
    for sentence in ready:
        yield reply.finding(sentence, message, _RUN_IT, evidence, sure=sure, weight=1)
    if reply.closes and change.seq > reply.turn.start and not admits_no_check(reply):
        for sentence in _called_solved(reply, change.seq):
            yield reply.finding(sentence, message, _RUN_IT, evidence, sure=sure)


def _called_solved(reply: Reply, changed: int) -> list[Sentence]:
    was_checked = any(run.seq > changed for run in reply.state.runs())
    solved = all_asserted(certainty.SOLVED, reply.sentences)
    return [
        each
        for each in solved
        if each.block.kind is not BlockKind.HEADING and not (was_checked and certainty.STATIC.find(each))
    ]


def _beyond_doubt(reply: Reply) -> Iterator[Finding]:
    for sentence in all_asserted(certainty.BEYOND_DOUBT, reply.sentences):
        if not reply.looked_first and not certainty.BASIS.find(sentence):
            message = "puts a claim beyond doubt, with no check, source or reason"
            yield reply.finding(
                sentence, message, "Give the grounds, or state it as a view.", sure=not reply.is_at_work
            )
