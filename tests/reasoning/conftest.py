import json
from pathlib import Path

import pytest


@pytest.fixture
def audit_graph(run):
    """audit_graph(graph): the JSON report of a graph from `tests.reasoning.graphs`."""

    def audit_graph(graph, *flags):
        Path("graph.json").write_text(json.dumps(graph), encoding="utf-8")
        return run("slimemold", "audit", "graph.json", "--format", "json", *flags).json

    return audit_graph


@pytest.fixture
def found(audit_graph):
    """found(rule, graph): the claims on which the rule's findings stand, most important first."""
    return lambda rule, graph: [f["claims"][0] for f in audit_graph(graph)["findings"] if f["rule"] == rule]
