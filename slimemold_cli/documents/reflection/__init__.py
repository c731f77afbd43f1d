"""Reads a reflection for its substance: a gap between plan and delivery, its cause, and an action."""

from slimemold_cli.documents.reflection.omissions import omissions
from slimemold_cli.documents.reflection.outline import Topic
from slimemold_cli.documents.reflection.statement import SUBSTANCE, Role, ScoredStatement, statements_of
from slimemold_cli.documents.reflection.substance import (
    LEADS_WITH_SUCCESS,
    lack_of_substance,
    missing_part,
)
from slimemold_cli.documents.reflection.tone import self_approval, self_praise, unearned_certainty

__all__ = [
    "LEADS_WITH_SUCCESS",
    "SUBSTANCE",
    "Role",
    "ScoredStatement",
    "Topic",
    "lack_of_substance",
    "missing_part",
    "omissions",
    "self_approval",
    "self_praise",
    "statements_of",
    "unearned_certainty",
]
