"""The graph as GraphML, for Gephi, yEd and networkx."""

from __future__ import annotations

from slimemold_cli.claims.graph import Topology
from slimemold_cli.report.drawing.labels import links, showable
from slimemold_cli.text import redact


def draw_graphml(topology: Topology) -> str:
    import networkx

    topic_of = {node: topic.id for topic in topology.topics for node in topic.nodes}
    graph: networkx.MultiDiGraph[str] = networkx.MultiDiGraph()
    for node in topology.nodes:
        claim = node.claim
        graph.add_node(
            _clean(claim.id),
            text=_clean(claim.text),
            speaker=claim.speaker.value,
            basis=node.basis.value,
            confidence=float(node.confidence),
            flags=" ".join(node.flags),
            path=_clean(claim.path),
            line=claim.line,
            topic=topic_of.get(node, 0),
            dependents=len(node.dependents),
            challenged=node.challenged,
            closed=node.closed,
            weak_and_load_bearing=node.weak_and_load_bearing,
        )
    for number, (source, target, relation) in enumerate(links(topology)):
        graph.add_edge(_clean(source.claim.id), _clean(target.claim.id), f"e{number}", relation=relation.value)
    lines = networkx.generate_graphml(graph, named_key_ids=True)
    return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', *lines, ""])


def _clean(text: str) -> str:
    return showable(redact(text))
