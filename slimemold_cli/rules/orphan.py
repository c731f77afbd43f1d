"""A claim has no edge: nothing supports it, rests on it or challenges it. In a graph that someone wrote, that is a
loose end or a missing link. Where an engine drew the edges, it is more often an edge that the engine missed, so the
finding is of low confidence, and only a few weak claims are listed.

**Faulty** A design note says "Latency matters more than cost", and no decision refers to it.

**Honest** "Latency matters more than cost, so we replicate to three regions."

**Misses** A claim that is linked, but only by a wrong edge.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import Finding, Severity
from slimemold_cli.reasoning import finding_on, is_inferred, nodes_of, shortlist
from slimemold_cli.rules.rule import rule

if TYPE_CHECKING:
    from slimemold_cli.claims.graph import Node


@rule("orphan", "WARNING", Severity.LOW, "a claim has no edge")
def check(analysis: Analysis) -> Iterator[Finding]:
    orphans = [node for node in nodes_of(analysis) if not node.linked and not node.closed]
    if is_inferred(analysis):
        orphans = [node for node in orphans if node.weak and node.open and len(node.statements) == 1]
    # Nothing rests on an orphan, so it ranks below every other finding.
    return shortlist(analysis, orphans, lambda node: node.confidence - 1, _describe, shown=0)


def _describe(node: Node) -> Finding:
    return finding_on(
        node.claim,
        "nothing supports this claim, rests on it or challenges it",
        "Link it to the argument, or drop it.",
    )
