"""One claim's betweenness centrality stands far above the rest: many of the paths between other claims pass through
it, so the argument falls into pieces if it is wrong. In a graph of six or more linked claims, it must be two standard
deviations above the mean and at least half of the highest. Where more than 100 claims are connected,
centrality is estimated from a seeded sample.

**Faulty** Three symptoms are all put down to a memory leak, and the restart schedule, the larger machine and the
rewrite all follow from that leak.

**Honest** Each decision has evidence of its own.

**Misses** Whether the central claim is true. A bottleneck is a place to look, and need not be a fault.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import Finding, Severity
from slimemold_cli.reasoning import (
    claims_of,
    finding_on,
    is_inferred,
    is_short,
    nodes_of,
    shortlist,
    shows_unsure,
    stands_out,
)
from slimemold_cli.rules.rule import rule

if TYPE_CHECKING:
    from slimemold_cli.claims.graph import Node

_FEWEST_CLAIMS = 6
_CLEAR_SHARE = 0.15  # of all pairs of claims; with guessed edges, any long conversation has some claim on top
_CLEAR_LINKS = 4


@rule("bottleneck", "WATCH", Severity.LOW, "a claim's betweenness centrality stands far above the rest")
def check(analysis: Analysis) -> Iterator[Finding]:
    from slimemold_cli.claims.graph import betweenness

    nodes = nodes_of(analysis)
    linked = [node for node in nodes if node.premises or node.dependents]
    can_show = not is_inferred(analysis) or shows_unsure(analysis) or any(_is_clear(analysis, node) for node in linked)
    if len(linked) < _FEWEST_CLAIMS or not can_show:
        return iter(())
    centrality = betweenness(analysis.topology.neighbours)
    least = _far_above([centrality[node.index] for node in linked])
    pairs = (len(nodes) - 1) * (len(nodes) - 2) / 2
    shares = {node: min(1, centrality[node.index] / pairs) for node in linked if centrality[node.index] >= least}
    return shortlist(
        analysis,
        shares,
        lambda node: node.load,
        lambda node: _describe(node, shares[node]),
        shown=1,
        clear=lambda node: shares[node] >= _CLEAR_SHARE and _is_clear(analysis, node),
    )


def _is_clear(analysis: Analysis, node: Node) -> bool:
    """A report that is tied only to the items of its own list is no crossroads."""
    linked = node.premises + node.dependents
    spread = len({(other.claim.turn, other.claim.line) for other in linked}) > 1
    return len(linked) >= _CLEAR_LINKS and spread and stands_out(analysis, node, among=1 if is_short(analysis) else 2)


def _far_above(scores: list[float]) -> float:
    mean = sum(scores) / len(scores)
    deviation = math.sqrt(sum((score - mean) ** 2 for score in scores) / len(scores))
    return max(2.0, mean + 2 * deviation, 2 * mean, max(scores) / 2)


def _describe(node: Node, share: float) -> Finding:
    return finding_on(
        node.claim,
        f"far more of the reasoning passes through this claim than through others ({share:.1%} of all pairs of claims)",
        "Check it first, or find a second line of support for what follows from it.",
        involved=claims_of(node.dependents or node.premises),
        role="rests on it" if node.dependents else "supports it",
    )
