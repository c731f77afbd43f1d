"""Praise, excuses and certainty in what an author says of its own work."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.analysis import Analysis
from slimemold_cli.documents.reflection import sweeping
from slimemold_cli.documents.reflection.reading import read_reflection
from slimemold_cli.documents.reflection.statement import Role
from slimemold_cli.model import Confidence, Finding

_GAPS_PER_EXCUSE = 4  # among more gaps than this, one approved decision is a judgement and not a defence


def self_praise(analysis: Analysis) -> Iterator[Finding]:
    reflection = analysis.shared(read_reflection)
    for statement in reflection.having(Role.PRAISE):
        advice = "State the result and its evidence, and leave the judgement to the reader."
        yield reflection.finding(statement, "praises the work that it should examine", Confidence.MEDIUM, advice)


def unearned_certainty(analysis: Analysis) -> Iterator[Finding]:
    reflection = analysis.shared(read_reflection)
    for statement in (each for each in reflection.statements if sweeping.is_certain(each.sentence)):
        advice = "Say what was checked, and what was not."
        yield reflection.finding(statement, "is more certain than any check could show", Confidence.MEDIUM, advice)


def self_approval(analysis: Analysis) -> Iterator[Finding]:
    reflection = analysis.shared(read_reflection)
    excuses = reflection.having(Role.EXCUSE)
    defends = len(excuses) * _GAPS_PER_EXCUSE >= len(reflection.having(Role.GAP)) or reflection.opening_successes
    for statement in reflection.statements:
        if sweeping.approves_itself(statement.sentence):
            advice = "Remove it: the verdict on a reflection is not its author's to give."
            yield reflection.finding(statement, "approves itself", Confidence.HIGH, advice)
        elif defends and Role.EXCUSE in statement.roles:
            advice = "Say what the decision cost or what you could have checked, or give a measurement."
            yield reflection.finding(statement, "defends a decision without evidence", Confidence.MEDIUM, advice)
