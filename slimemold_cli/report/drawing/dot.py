"""The graph in Graphviz's DOT language: a cluster for each topic, and a colour for each basis."""

from __future__ import annotations

import textwrap

from slimemold_cli.claims.graph import Node, Topology
from slimemold_cli.model import Relation
from slimemold_cli.report.drawing.labels import FILLS, LABEL_WIDTH, WARNING, caption, links, one_line

_STYLES = {
    Relation.CONTRADICTS: f', color="{WARNING}", arrowhead=tee',
    Relation.QUESTIONS: f', color="{WARNING}", style=dashed',
}
# Graphviz reads both backslash escapes and HTML entities in a label.
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;", "\n": "\\n"})


def draw_dot(topology: Topology) -> str:
    lines = ["digraph claims {", "  rankdir=LR;", '  node [shape=box, style="rounded,filled", fontname=Helvetica];']
    for topic in topology.topics:
        lines.append(f"  subgraph cluster_{topic.id} {{")
        lines.append(f'    label="Topic {topic.id}";')
        lines += (f"    {_node(node)}" for node in topic.nodes)
        lines.append("  }")
    lines += (f"  {_node(node)}" for node in topology.unplaced)
    for source, target, relation in links(topology):
        lines.append(f'  n{source.index} -> n{target.index} [label="{relation}"{_STYLES.get(relation, "")}];')
    return "\n".join([*lines, "}\n"])


def _node(node: Node) -> str:
    label = f"{textwrap.fill(one_line(node.claim.text, LABEL_WIDTH), 40)}\n[{caption(node)}]".translate(_ESCAPES)
    mark = f', color="{WARNING}", penwidth=3' if node.weak_and_load_bearing else ""
    return f'n{node.index} [label="{label}", fillcolor="{FILLS[node.basis]}"{mark}];'
