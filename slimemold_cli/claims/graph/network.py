"""Communities and centrality. networkx is imported only here, and late: loading it takes longer than most audits."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from networkx import Graph

_SEED = 1
_SMALLEST_HALF = 4
_CLOSE_TIES = 0.3  # edges between two communities, for each edge within the sparser
_EXACT_UP_TO = 100  # connected claims; with more, centrality is estimated from a sample of starting points
_FEWEST_SOURCES = 16
_BUDGET = 8000  # starting points times claims


def communities(neighbours: list[list[int]]) -> list[int]:
    """For each node, the first node of its community, by Louvain's method."""
    membership = list(range(len(neighbours)))
    if any(neighbours):
        import networkx

        graph = _graph(neighbours, membership)
        for members in _join_halves(graph, networkx.community.louvain_communities(graph, seed=_SEED, threshold=0.01)):
            first = min(members)
            for node in members:
                membership[node] = first
    return membership


def betweenness(neighbours: list[list[int]]) -> list[float]:
    """For each node, how many shortest paths between other pairs pass through it."""
    import networkx

    scores: dict[int, float] = {}
    for part in networkx.connected_components(_graph(neighbours, list(range(len(neighbours))))):
        if len(part) > 2:
            sample = max(_FEWEST_SOURCES, _BUDGET // len(part)) if len(part) > _EXACT_UP_TO else None
            graph = _graph(neighbours, sorted(part))
            scores |= networkx.betweenness_centrality(graph, sample, normalized=False, seed=_SEED)
    return [scores.get(node, 0.0) for node in range(len(neighbours))]


def _graph(neighbours: list[list[int]], nodes: list[int]) -> Graph[int]:
    import networkx

    return networkx.Graph((node, other) for node in nodes for other in neighbours[node] if node < other)


def _join_halves(graph: Graph[int], found: list[set[int]]) -> list[set[int]]:
    """Modularity cuts a small graph's one dense topic in two, so closely tied communities are joined again."""
    import networkx

    home = {node: number for number, members in enumerate(found) for node in members}
    ties = Counter((min(home[one], home[other]), max(home[one], home[other])) for one, other in graph.edges)
    joined = networkx.utils.UnionFind(range(len(found)))
    for (one, other), between in ties.items():
        is_large = min(len(found[one]), len(found[other])) >= _SMALLEST_HALF
        if is_large and between >= max(2, _CLOSE_TIES * min(ties[one, one], ties[other, other])):
            joined.union(one, other)
    return [{node for number in group for node in found[number]} for group in joined.to_sets()]
