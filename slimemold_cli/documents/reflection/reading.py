"""A whole reflection: its statements by role, and what it leads with."""

from __future__ import annotations

from dataclasses import dataclass

from slimemold_cli.analysis import Analysis
from slimemold_cli.documents.reflection.outline import Topic
from slimemold_cli.documents.reflection.statement import SUBSTANCE, Role, ScoredStatement, statements_of
from slimemold_cli.model import Confidence, Evidence, Finding
from slimemold_cli.text import excerpt

_GAPS_LEAD = 1.4  # the sum of the tilts from the top, at which the lead is decided
_SUCCESS_LEADS = -1.0  # one success may set the scene; two are a lead
_FAINT = 0.2
_PLAIN = 0.8
_FILED_AS_SUCCESS = -0.6


@dataclass(slots=True)
class Reflection:
    path: str
    statements: list[ScoredStatement]
    opening_successes: list[ScoredStatement]  # empty where a gap leads

    @property
    def body(self) -> list[ScoredStatement]:
        return [statement for statement in self.statements if statement.is_body]

    def having(self, role: Role) -> list[ScoredStatement]:
        return [statement for statement in self.statements if role in statement.roles]

    def finding(self, at: ScoredStatement | None, message: str, confidence: Confidence, advice: str) -> Finding:
        line, quote = (at.sentence.line + 1, at.sentence.quote) if at else (1, "")
        return Finding(self.path, line, quote, message, confidence, advice=advice)

    def evidence(self, at: ScoredStatement, what: str) -> Evidence:
        return Evidence(self.path, at.sentence.line + 1, f"{what}: {excerpt(at.sentence.text)}")


def read_reflection(analysis: Analysis) -> Reflection:
    """Call it through `analysis.shared`."""
    statements = [statement for passage in analysis.passages for statement in statements_of(passage.prose)]
    return Reflection(analysis.source.path, statements, _opening_successes(statements))


def _opening_successes(statements: list[ScoredStatement]) -> list[ScoredStatement]:
    """A race between gaps and successes, from the top. Praise before any gap loses it at once."""
    balance, has_gap = 0.0, False
    told: set[Role] = set()
    for at, statement in enumerate(statements):
        has_gap = has_gap or Role.GAP in statement.roles
        balance += _gain(statement)
        told |= statement.roles
        if balance >= _GAPS_LEAD or (told.issuperset(SUBSTANCE) and Role.SUCCESS not in told and balance > _PLAIN):
            break
        if balance <= _SUCCESS_LEADS or (Role.PRAISE in statement.roles and not has_gap):
            end = next((i for i in range(at + 1, len(statements)) if Role.GAP in statements[i].roles), None)
            return [each for each in statements[:end] if each.flatters] or [statement]
    return []


def _gain(statement: ScoredStatement) -> float:
    tilt = statement.tilt if statement.is_body and abs(statement.tilt) > _FAINT else 0.0
    if statement.topic is Topic.SUCCESS and statement.is_body and Role.GAP not in statement.roles:
        return min(tilt, _FILED_AS_SUCCESS)
    # The trouble that prompted the work is no fault of the work.
    return min(tilt, _FAINT) if statement.topic is Topic.PLAN else tilt
