"""The claim graph: dependents, topics, chains and centrality."""

from slimemold_cli.claims.graph.centrality import betweenness
from slimemold_cli.claims.graph.chains import longest_chains
from slimemold_cli.claims.graph.node import REACH_LIMIT, Node
from slimemold_cli.claims.graph.strengths import strengths
from slimemold_cli.claims.graph.topics import Topic
from slimemold_cli.claims.graph.topology import Topology

__all__ = ["REACH_LIMIT", "Node", "Topic", "Topology", "betweenness", "longest_chains", "strengths"]
