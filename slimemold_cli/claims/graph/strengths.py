"""The few claims that are well supported. They are listed beside the findings."""

from __future__ import annotations

import heapq
from collections.abc import Iterator

from slimemold_cli.claims.graph.node import Node
from slimemold_cli.claims.graph.topology import Topology
from slimemold_cli.model import Basis, Speaker, Strength

_MOST_OF_A_KIND = 2
_GROUNDS = {
    Basis.RESEARCH: "names its source",
    Basis.EMPIRICAL: "was observed",
    Basis.DEFINITION: "is a definition",
    Basis.CONVENTION: "is an adopted practice",
    Basis.DEDUCTION: "follows from grounded premises",
}


def strengths(topology: Topology) -> list[Strength]:
    by_kind: dict[str, list[tuple[Node, str]]] = {}
    guessed = topology.graph.guessed
    for node in topology.nodes:
        if (
            node.stated
            and not node.claim.is_action
            and (observed := next(_observations(node, guessed), None))
            and not node.routine
        ):
            by_kind.setdefault(observed[0], []).append((node, observed[1]))
    return [
        _strength(kind, node, message)
        for kind, found in sorted(by_kind.items())
        for node, message in heapq.nlargest(_MOST_OF_A_KIND, found, key=lambda item: len(item[0].dependents))
    ]


def _observations(node: Node, guessed: bool) -> Iterator[tuple[str, str]]:
    """Kinds and messages, the most telling first."""
    # A guessed edge from another weak claim shows no support.
    if node.challenged and any(premise.evidenced or not guessed for premise in node.premises):
        yield "strength_productive_stress_test", "was challenged, has support, and is still built on"
    if len(node.dependents) < 2 or node.challengers or not _is_grounded(node):
        return
    ground = _GROUNDS[node.basis]
    adopted = sum(dependent.claim.speaker is Speaker.ASSISTANT for dependent in node.dependents)
    if node.claim.speaker is Speaker.USER and adopted >= 2:
        yield "strength_grounded_premise_adopted", f"{ground}, and the assistant builds {adopted} claims on it"
    yield "strength_well_sourced_load_bearer", f"{ground}, and {len(node.dependents)} claims rest on it"


def _is_grounded(node: Node) -> bool:
    """A deduction is no better than what it is drawn from."""
    if node.basis is Basis.DEDUCTION:
        return bool(node.premises) and all(
            premise.basis in _GROUNDS and premise.basis is not Basis.DEDUCTION for premise in node.premises
        )
    return node.basis in _GROUNDS


def _strength(kind: str, node: Node, message: str) -> Strength:
    claim = node.claim
    involved = (claim.id, *(dependent.claim.id for dependent in node.dependents))
    return Strength(kind, claim.path, claim.line, claim.quote or claim.text, message, involved)
