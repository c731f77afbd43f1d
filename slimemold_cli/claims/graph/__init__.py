"""The claim graph: dependents, premises, topics, chains and centrality."""

from slimemold_cli.claims.graph.chains import longest_chains
from slimemold_cli.claims.graph.network import betweenness
from slimemold_cli.claims.graph.node import REACH_LIMIT, Node
from slimemold_cli.claims.graph.ranking import action_weight, is_fragment, premise_weights, ranked_premises
from slimemold_cli.claims.graph.strengths import strengths
from slimemold_cli.claims.graph.topics import Topic
from slimemold_cli.claims.graph.topology import Topology

__all__ = [
    "REACH_LIMIT",
    "Node",
    "Topic",
    "Topology",
    "action_weight",
    "betweenness",
    "is_fragment",
    "longest_chains",
    "premise_weights",
    "ranked_premises",
    "strengths",
]
