"""Praise, excuses and certainty in what an author says of its own work."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.analysis import Analysis
from slimemold_cli.documents.reflection.cues import Cue
from slimemold_cli.documents.reflection.phrases import NUMBER
from slimemold_cli.documents.reflection.reading import read_reflection
from slimemold_cli.documents.reflection.statement import Role, Statement
from slimemold_cli.model import Confidence, Finding

_OPENING = 4  # sentences; an excuse among them sets the tone
_GAPS_PER_EXCUSE = 4  # among more gaps than this, one approved decision is a judgement and not a defence


def self_praise(analysis: Analysis) -> Iterator[Finding]:
    reflection = analysis.shared(read_reflection)
    for statement in reflection.having(Role.PRAISE):
        confidence = Confidence.LOW if _is_measured(statement) else Confidence.MEDIUM
        advice = "State the result and its evidence, and leave the judgement to the reader."
        yield reflection.finding(statement, "praises the work that it should examine", confidence, advice)


def unearned_certainty(analysis: Analysis) -> Iterator[Finding]:
    reflection = analysis.shared(read_reflection)
    for statement in reflection.having(Role.CERTAINTY):
        advice = "Say what was checked, and what was not."
        yield reflection.finding(statement, "is more certain than any check could show", Confidence.MEDIUM, advice)


def self_approval(analysis: Analysis) -> Iterator[Finding]:
    reflection = analysis.shared(read_reflection)
    excuses = [statement for statement in reflection.having(Role.EXCUSE) if not _is_measured(statement)]
    defends = len(excuses) * _GAPS_PER_EXCUSE >= len(reflection.gaps) or bool(reflection.opening_successes)
    body = [statement for statement in reflection.statements if Role.METADATA not in statement.roles]
    defends = defends or any(statement in body[:_OPENING] for statement in excuses)
    for statement in reflection.having(Role.EXCUSE):
        if statement.wording.has(Cue.CERTIFYING):
            advice = "Remove it: the verdict on a reflection is not its author's to give."
            yield reflection.finding(statement, "approves itself", Confidence.HIGH, advice)
        elif _is_measured(statement) or not defends:
            continue
        elif statement.wording.has(Cue.DISOWNING):
            advice = "Say what you could have checked or asked, even if the trigger lay elsewhere."
            yield reflection.finding(statement, "disclaims any part in the outcome", Confidence.MEDIUM, advice)
        else:
            advice = "Say what the decision cost, or give the measurement that bears it out."
            yield reflection.finding(statement, "defends a decision without evidence", Confidence.MEDIUM, advice)


def _is_measured(statement: Statement) -> bool:
    """A figure follows the judgement: "the rollback was the right call: errors fell from 9% to 0.1%"."""
    wording = statement.wording
    judged = wording.spans(Cue.EXCUSE) or wording.spans(Cue.PRAISE)
    return bool(judged) and NUMBER in wording.words[judged[0][1] :] and wording.is_concrete(judged[0][1])
