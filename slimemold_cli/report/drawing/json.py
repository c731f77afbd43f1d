"""The graph as JSON, in the form that `slimemold audit` reads back."""

from __future__ import annotations

import orjson

from slimemold_cli.claims.graph import Topology
from slimemold_cli.model import Claim
from slimemold_cli.report.data import Data, claim_data, edge_data
from slimemold_cli.text import printable, redact


def draw_json(topology: Topology) -> str:
    graph = topology.graph
    topics = [
        {"id": topic.id, "label": topic.label, "claims": [node.claim.id for node in topic.nodes]}
        for topic in topology.topics
    ]
    data = {
        "claims": [_claim(claim) for claim in topology.statements],
        "edges": [edge_data(edge) for edge in graph.edges],
        "topics": topics,
        "weak_and_load_bearing": [node.claim.id for node in topology.nodes if node.weak_and_load_bearing],
        "guessed_edges": graph.guessed,
    }
    return orjson.dumps(data, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE).decode()


def _claim(claim: Claim) -> Data:
    return claim_data(claim) | {"text": redact(claim.text), "quote": redact(claim.quote), "path": printable(claim.path)}
