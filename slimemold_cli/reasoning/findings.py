"""Wording a finding that stands on a claim."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from slimemold_cli.model import Basis, Claim, Evidence, Finding
from slimemold_cli.text import excerpt

if TYPE_CHECKING:
    from slimemold_cli.claims.graph import Node

_MOST_CITED = 3  # `Finding.claims` names them all

BASIS_PHRASES = {
    Basis.VIBES: "an unsourced claim",
    Basis.LLM_OUTPUT: "a claim that the assistant did not check",
    Basis.ASSUMPTION: "an assumption",
    Basis.ANALOGY: "an analogy",
}


def finding_on(claim: Claim, message: str, advice: str, *, involved: Sequence[Claim] = (), role: str = "") -> Finding:
    """`role` says how the `involved` claims bear on it, as in "rests on it"."""
    return Finding(
        claim.path,
        claim.line,
        claim.quote or claim.text,
        message,
        evidence=tuple(cite(other, role) for other in involved[:_MOST_CITED]),
        advice=advice,
        claims=tuple(dict.fromkeys([claim.id, *(other.id for other in involved)])),
    )


def claims_of(nodes: Iterable[Node]) -> list[Claim]:
    return [node.claim for node in nodes]


def cite(claim: Claim, role: str) -> Evidence:
    return Evidence(claim.path, claim.line, f"{role}: {excerpt(claim.text, 100)}")


def resting_on(node: Node) -> str:
    """As in "2 claims rest on it, 5 in all"."""
    from slimemold_cli.claims.graph import REACH_LIMIT

    direct = len(node.dependents)
    phrase = f"{counted(direct, 'claim')} {'rests' if direct == 1 else 'rest'} on it"
    if node.reach == direct:
        return phrase
    return f"{phrase}, {node.reach}{' or more' if node.reach == REACH_LIMIT else ''} in all"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
