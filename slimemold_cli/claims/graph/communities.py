"""Louvain community detection, visiting nodes in index order so that every run agrees."""

from __future__ import annotations

from collections import Counter, deque

_MOST_VISITS = 8  # for each node at each level; later moves gain next to nothing
_SMALLEST_HALF = 4
_CLOSE_TIES = 0.3  # edges between two communities, for each edge within the sparser

Links = list[dict[int, int]]


def communities(neighbours: list[list[int]]) -> list[int]:
    """Each node's community."""
    links: Links = [dict.fromkeys(others, 1) for others in neighbours]
    degrees = [len(others) for others in neighbours]
    membership = list(range(len(links)))
    while True:
        numbers: dict[int, int] = {}
        merged = [numbers.setdefault(community, len(numbers)) for community in _move_nodes(links, degrees)]
        if len(numbers) == len(links):
            return _join_halves(neighbours, membership)
        membership = [merged[community] for community in membership]
        links, degrees = _contract(links, degrees, merged, len(numbers))


def _join_halves(neighbours: list[list[int]], membership: list[int]) -> list[int]:
    """Modularity cuts a small graph's one dense topic in two, so closely tied communities are joined again."""
    sizes = Counter(membership)
    ties = Counter((membership[node], membership[other]) for node, others in enumerate(neighbours) for other in others)
    leader = {community: community for community in sizes}

    def find(community: int) -> int:
        while leader[community] != community:
            leader[community] = leader[leader[community]]
            community = leader[community]
        return community

    for (one, other), between in ties.items():
        if one < other and between > 1 and min(sizes[one], sizes[other]) >= _SMALLEST_HALF:
            within = min(ties[one, one], ties[other, other]) / 2
            if between >= within * _CLOSE_TIES:
                leader[find(other)] = find(one)
    return [find(community) for community in membership]


def _move_nodes(links: Links, degrees: list[int]) -> list[int]:
    """Moves each node to the neighbouring community that raises modularity most."""
    total = sum(degrees)
    community = list(range(len(links)))
    volume = degrees.copy()
    waiting = [bool(others) for others in links]
    queue = deque(node for node, others in enumerate(links) if others)
    for _ in range(_MOST_VISITS * len(queue)):
        if not queue:
            break
        node = queue.popleft()
        waiting[node] = False
        best = own = community[node]
        shared = {own: 0}
        for other, weight in links[node].items():
            shared[community[other]] = shared.get(community[other], 0) + weight
        degree = degrees[node]
        volume[own] -= degree
        best_gain = shared[own] * total - degree * volume[own]
        for candidate, weight in shared.items():
            if (gain := weight * total - degree * volume[candidate]) > best_gain:
                best, best_gain = candidate, gain
        volume[best] += degree
        if best != own:
            community[node] = best
            for other in links[node]:
                if not waiting[other] and community[other] != best:
                    waiting[other] = True
                    queue.append(other)
    return community


def _contract(links: Links, degrees: list[int], merged: list[int], size: int) -> tuple[Links, list[int]]:
    between: Links = [{} for _ in range(size)]
    volumes = [0] * size
    for node, community in enumerate(merged):
        volumes[community] += degrees[node]
        row = between[community]
        for other, weight in links[node].items():
            if (far := merged[other]) != community:
                row[far] = row.get(far, 0) + weight
    return between, volumes
