"""A claim that others rest on is stated far more confidently than its basis allows: above 0.7 for a weak claim, above
0.8 for an analogy. Certain wording is easily taken for evidence, so such a claim is the least likely to be checked.

**Faulty** "Nobody uses the CSV export, that's a fact. So the export module can go."

**Honest** "I suspect that nobody uses the CSV export. Let's count the requests before we remove it."

**Misses** Certainty that shows only in what is done next, and a confident claim whose source does not say it.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import WEAK_BASES, Basis, Finding, Severity
from slimemold_cli.reasoning import BASIS_PHRASES, claims_of, finding_on, nodes_of, resting_on, shortlist, stands_out
from slimemold_cli.rules.rule import rule

if TYPE_CHECKING:
    from slimemold_cli.claims.graph import Node

_MOST_ALLOWED = dict.fromkeys(WEAK_BASES, 0.7) | {Basis.ANALOGY: 0.8}
_EMPHATIC = 0.85  # an engine gives plain statements less


@rule(
    "fluency_trap",
    "CHALLENGE",
    Severity.MEDIUM,
    "a claim that others rest on is stated far more confidently than its basis allows",
)
def check(analysis: Analysis) -> Iterator[Finding]:
    overstated = [
        node
        for node in nodes_of(analysis)
        if node.dependents and node.open and node.confidence > _MOST_ALLOWED.get(node.basis, 1) and not node.routine
    ]
    return shortlist(
        analysis,
        overstated,
        lambda node: node.load * node.confidence,
        _describe,
        shown=1,
        clear=lambda node: node.confidence >= _EMPHATIC and stands_out(analysis, node),
    )


def _describe(node: Node) -> Finding:
    return finding_on(
        node.claim,
        f"{BASIS_PHRASES[node.basis]} is stated with confidence {node.confidence:.2f}, and {resting_on(node)}",
        "Give its evidence, or state it as a guess.",
        involved=claims_of(node.dependents),
        role="rests on it",
    )
