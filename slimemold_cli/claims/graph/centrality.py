"""Betweenness centrality of the undirected graph: by counting on its trees, and by Brandes's method on the rest."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator

_EXACT_UP_TO = 100  # claims on a part's cycles; with more, centrality is estimated from a sample of starting points
_FEWEST_SOURCES = 12
_BUDGET = 5000  # starting points times claims
_SEED = 1


def betweenness(neighbours: list[list[int]]) -> list[float]:
    """For each node, how many shortest paths between other pairs pass through it."""
    scores = [0.0] * len(neighbours)
    for part in _connected_parts(neighbours):
        if len(part) < 3:
            continue
        weights = _fold_trees(part, neighbours, scores)
        if len(weights) > 3:
            _add_core(weights, neighbours, scores)
    return scores


def _connected_parts(neighbours: list[list[int]]) -> Iterator[list[int]]:
    seen = [False] * len(neighbours)
    for start, others in enumerate(neighbours):
        if others and not seen[start]:
            seen[start] = True
            part = [start]
            for node in part:
                for other in neighbours[node]:
                    if not seen[other]:
                        seen[other] = True
                        part.append(other)
            yield part


def _fold_trees(part: list[int], neighbours: list[list[int]], scores: list[float]) -> dict[int, int]:
    """Folds each leaf into its neighbour, through which all its paths run. Gives how many nodes each survivor holds."""
    weights = dict.fromkeys(part, 1)
    degrees = {node: len(neighbours[node]) for node in part}
    leaves = [node for node in part if degrees[node] == 1]
    for leaf in leaves:
        if len(weights) == 1:
            break
        folded = weights.pop(leaf)
        stem = next(other for other in neighbours[leaf] if other in weights)
        weights[stem] += folded
        scores[stem] += folded * (len(part) - weights[stem])
        degrees[stem] -= 1
        if degrees[stem] == 1:
            leaves.append(stem)
    return weights


def _add_core(core: dict[int, int], neighbours: list[list[int]], scores: list[float]) -> None:
    local = {node: place for place, node in enumerate(core)}
    links = [[local[other] for other in neighbours[node] if other in local] for node in core]
    weights = list(core.values())
    sources: dict[int, float] = dict(enumerate(weights))
    if len(core) > _EXACT_UP_TO:
        draws = max(_FEWEST_SOURCES, _BUDGET // len(core))
        drawn = Counter(random.Random(_SEED).choices(range(len(core)), weights, k=draws))
        sources = {source: times * sum(weights) / draws for source, times in drawn.items()}
    for source, share in sources.items():
        for node, through in zip(core, _paths_from(source, links, weights), strict=True):
            scores[node] += share * through


def _paths_from(source: int, links: list[list[int]], weights: list[int]) -> list[float]:
    """A path counts for a node in proportion to how far along it the node lies.

    Its two directions then add up to one, and a sample does not overrate the neighbours of its sources.
    """
    distance, paths = [-1] * len(links), [0] * len(links)
    distance[source], paths[source] = 0, 1
    order, steps = [source], []
    for node in order:
        further = distance[node] + 1
        for other in links[node]:
            if distance[other] < 0:
                distance[other] = further
                order.append(other)
            if distance[other] == further:
                paths[other] += paths[node]
                steps.append((node, other))
    beyond = [0.0] * len(links)
    for node, other in reversed(steps):
        beyond[node] += paths[node] / paths[other] * (weights[other] / distance[other] + beyond[other])
    return [share * far for share, far in zip(beyond, distance, strict=True)]
