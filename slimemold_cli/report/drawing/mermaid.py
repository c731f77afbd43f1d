"""The graph as a Mermaid flowchart, with a subgraph for each topic."""

from __future__ import annotations

from slimemold_cli.claims.graph import Node, Topology
from slimemold_cli.model import Relation
from slimemold_cli.report.drawing.labels import FILLS, LABEL_WIDTH, WARNING, caption, links, one_line
from slimemold_cli.text import Pattern

_ARROWS = {Relation.CONTRADICTS: "--x", Relation.QUESTIONS: "-.->"}
# A label may hold HTML, Markdown, icons, formulas and directives, so all but harmless punctuation becomes an entity.
_ACTIVE = Pattern(r"[^\w ,.?!'/=+\x80-\U0010ffff-]|(?<![^\W_])_|_(?![^\W_])")


def draw_mermaid(topology: Topology) -> str:
    lines = ["flowchart LR"]
    for topic in topology.topics:
        lines.append(f'  subgraph topic{topic.id}["Topic {topic.id}"]')
        lines += (f"    {_node(node)}" for node in topic.nodes)
        lines.append("  end")
    lines += (f"  {_node(node)}" for node in topology.unplaced)
    for source, target, relation in links(topology):
        lines.append(f"  n{source.index} {_ARROWS.get(relation, '-->')}|{relation}| n{target.index}")
    lines += (f"  classDef {basis} fill:{fill},color:#000" for basis, fill in FILLS.items())
    for node in topology.nodes:
        if node.weak_and_load_bearing:
            lines.append(f"  style n{node.index} stroke:{WARNING},stroke-width:3px")
    return "\n".join(lines) + "\n"


def _node(node: Node) -> str:
    text = _ACTIVE.sub(lambda match: f"#{ord(match[0])};", one_line(node.claim.text, LABEL_WIDTH))
    return f'n{node.index}["{text}<br>({caption(node)})"]:::{node.basis}'
