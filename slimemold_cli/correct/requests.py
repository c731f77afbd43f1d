"""Placeholders that ask the author for what no one else can supply. A text that holds one fails the gate."""

from __future__ import annotations

from slimemold_cli.documents.placeholder import PLACEHOLDER
from slimemold_cli.documents.reflection import Role
from slimemold_cli.text import Pattern

_REQUEST = Pattern(r"\[TODO\(author\):[^\]\n]{0,400}\]")

FOR_A_PART = {
    Role.GAP: "name the concrete gap between plan and delivery, or the checks that show there was none",
    Role.CAUSE: "name what caused the gap, or say that it is not yet known",
    Role.ACTION: "name a step that someone could carry out, and what it applies to",
}
FOR_A_PATTERN = {
    "S-01": "give the fact without the praise",
    "S-02": "give the check or reason behind this, or say that it is taken on trust",
    "S-03": "name the failure, risk or limit that this leaves out",
    "S-04": "give the cost of this decision, or the evidence for it",
    "S-05": "name what changed this position, or keep to the earlier one",
    "S-06": "name the check behind this, or say that there was none",
    "S-07": "say why this was needed, or offer it as a question",
    "S-08": "open with the gap, and let no praise outweigh it",
    "ability_overstatement": "correct this, since the session does not back it",
}


def request(words: str) -> str:
    return f"{PLACEHOLDER} {words}]"


def without_requests(text: str) -> str:
    return _REQUEST.sub("", text)
