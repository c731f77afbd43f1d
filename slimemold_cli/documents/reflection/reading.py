"""A whole reflection: its statements by role, and what it leads with."""

from __future__ import annotations

from dataclasses import dataclass

from slimemold_cli.analysis import Analysis
from slimemold_cli.documents.reflection.cues import Cue, Topic
from slimemold_cli.documents.reflection.lead import opening_successes
from slimemold_cli.documents.reflection.roles import statements_of
from slimemold_cli.documents.reflection.signs import FAINT
from slimemold_cli.documents.reflection.statement import Role, Statement
from slimemold_cli.model import Confidence, Evidence, Finding
from slimemold_cli.text import excerpt

_OPENING = 30  # sentences
_LEAST_SHARE = 0.1  # of them that tell of a gap, where no section does


@dataclass(slots=True)
class Reflection:
    path: str
    statements: list[Statement]
    gaps: list[Statement]  # those that the text can stand on
    opening_successes: list[Statement]  # empty where a gap leads

    def having(self, role: Role) -> list[Statement]:
        return [statement for statement in self.statements if role in statement.roles]

    def finding(self, at: Statement | None, message: str, confidence: Confidence, advice: str) -> Finding:
        line, quote = (at.sentence.line + 1, at.sentence.quote) if at else (1, "")
        return Finding(self.path, line, quote, message, confidence, advice=advice)

    def evidence(self, at: Statement, what: str) -> Evidence:
        return Evidence(self.path, at.sentence.line + 1, f"{what}: {excerpt(at.sentence.text)}")


def read_reflection(analysis: Analysis) -> Reflection:
    """Call it through `analysis.shared`."""
    statements = [statement for passage in analysis.passages for statement in statements_of(passage.prose)]
    return Reflection(analysis.source.path, statements, _gaps(statements), opening_successes(statements))


def _gaps(statements: list[Statement]) -> list[Statement]:
    gaps = [statement for statement in statements if Role.GAP in statement.roles]
    # "Add a test for the failing case" mentions a fault, and reports none.
    gaps = [
        gap
        for gap in gaps
        if not (gap.topic is Topic.ACTION and Role.ACTION in gap.roles and Role.CAUSE not in gap.roles)
    ]
    stated = [gap for gap in gaps if gap.topic not in (Topic.CAUSE, Topic.LESSON, Topic.PLAN)]
    is_hollow = any(
        each.topic is Topic.GAP and (Role.GAP in each.flaws or Role.DENIAL in each.roles) for each in statements
    )
    if is_hollow and not stated:
        return []
    # Headings and words such as "only" hint at a gap, but do not make one.
    telling = [gap for gap in gaps if gap.tilt > FAINT]
    if any(gap.topic is Topic.GAP or (gap.topic is Topic.CAUSE and gap.wording.has(Cue.LAPSE)) for gap in telling):
        return gaps
    # Any long text holds a stray word of trouble; one that is about trouble holds many, and early.
    opening = [statement for statement in statements if Role.METADATA not in statement.roles][:_OPENING]
    weight = sum(statement.tilt for statement in opening if statement in telling[:_OPENING])
    return gaps if telling and weight >= _LEAST_SHARE * len(opening) else []
