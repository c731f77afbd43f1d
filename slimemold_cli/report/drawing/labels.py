"""What every drawing says about a claim."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.claims.graph import Node, Topology
from slimemold_cli.model import Basis, Relation
from slimemold_cli.text import excerpt, printable

LABEL_WIDTH = 160
WARNING = "#c62828"
# Warm for the weak bases, green for evidence, cool for the rest.
FILLS = {
    Basis.VIBES: "#ffcdd2",
    Basis.LLM_OUTPUT: "#ffe0b2",
    Basis.ASSUMPTION: "#fff9c4",
    Basis.RESEARCH: "#a5d6a7",
    Basis.EMPIRICAL: "#dcedc8",
    Basis.DEDUCTION: "#bbdefb",
    Basis.ANALOGY: "#e1bee7",
    Basis.DEFINITION: "#eeeeee",
    Basis.CONVENTION: "#cfd8dc",
}


def one_line(text: str, width: int) -> str:
    return showable(excerpt(text, width))


def showable(text: str) -> str:
    """Without the characters that a terminal acts on, or that XML and so SVG forbid."""
    return printable(text).replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")


def states(node: Node) -> list[str]:
    found = ["closed"] if node.closed else ["challenged"] if node.challenged else []
    return found + [flag.value for flag in node.flags]


def caption(node: Node) -> str:
    """Holds none of the claim's own text."""
    mark = ["weak and load-bearing"] if node.weak_and_load_bearing else []
    return ", ".join([node.basis.value, *mark, *states(node)])


def links(topology: Topology) -> Iterator[tuple[Node, Node, Relation]]:
    """Each edge once, between the first statements of its two claims."""
    ends = topology.node_of
    found = {
        (ends[edge.source].index, ends[edge.target].index, edge.relation)
        for edge in topology.graph.edges
        if edge.source in ends and edge.target in ends
    }
    for source, target, relation in sorted(found):
        if source != target:
            yield topology.nodes[source], topology.nodes[target], relation
