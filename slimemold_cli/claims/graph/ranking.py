"""The one order of premises, which findings, drawings and the page share.

A count of guessed dependents favours whatever shares words with its neighbours. So in a graph that an engine drew the
count is damped, and stated links and use in later messages weigh more.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable
from operator import attrgetter

from slimemold_cli.claims.graph.node import Node
from slimemold_cli.claims.graph.topology import Topology
from slimemold_cli.model import Basis

_DAMPING = 0.25
_FEWEST_WORDS = 5
_PLAIN = 0.6  # the confidence of a claim that is neither hedged nor stressed


def ranked_premises(topology: Topology) -> list[Node]:
    """The claims that were taken on trust and built on, most important first."""
    premises = [node for node in topology.nodes if node.weak_and_load_bearing or node.acted_on]
    return sorted(premises, key=premise_weights(topology), reverse=True)


def premise_weights(topology: Topology) -> Callable[[Node], float]:
    if not topology.graph.guessed:
        return attrgetter("load")
    # The point of a short message counts for more than one line of a long one.
    sizes = Counter((claim.path, claim.line) for claim in topology.statements)

    def weigh(node: Node) -> float:
        if node.acted_on:
            edits = sum(dependent.claim.is_action for dependent in node.dependents)
            return action_weight(edits, refuted=any(other.claim.is_action for other in node.challengers))
        return _worth(node) - math.log2(sizes[node.claim.path, node.claim.line]) / 3

    return weigh


def action_weight(files: int, *, refuted: bool) -> float:
    """A guess on which files were changed comes before any on which only words rest."""
    return 50 + 25 * refuted + min(files, 20)


def _worth(node: Node) -> float:
    claim = node.claim
    uses = [*node.statements, *(dependent.claim for dependent in node.dependents)]
    later_messages = len({(use.session, use.turn, use.line) for use in uses}) - 1
    ventured = claim.confidence != _PLAIN or claim.basis is Basis.ASSUMPTION
    supported = any(premise.evidenced for premise in node.premises)
    kind = ventured - supported - 2 * is_fragment(node)
    return kind + math.log2((1 + later_messages) * (1 + len(node.stated)) * (1 + node.load) ** _DAMPING)


def is_fragment(node: Node) -> bool:
    """A label, a table's row or a few words."""
    claim = node.claim
    return claim.text.count(" ") < _FEWEST_WORDS - 1 or claim.quote.startswith(("**", "|")) or claim.text.endswith(":")
