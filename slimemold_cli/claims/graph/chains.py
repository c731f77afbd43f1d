"""Chains of support, found in linear time."""

from __future__ import annotations

from slimemold_cli.claims.graph.node import Node


def depths(nodes: list[Node]) -> dict[Node, int]:
    """For each node, the length of the longest chain among `nodes` that rests on it, itself included.

    A cycle is cut at the edge that closes it. The result lists dependents before their premises.
    """
    unvisited = set(nodes)
    depth: dict[Node, int] = {}
    for root in nodes:
        if root not in unvisited:
            continue
        unvisited.remove(root)
        stack = [(root, iter(root.dependents))]
        while stack:
            node, remaining = stack[-1]
            for dependent in remaining:
                if dependent in unvisited:
                    unvisited.remove(dependent)
                    stack.append((dependent, iter(dependent.dependents)))
                    break
            else:
                stack.pop()
                depth[node] = 1 + max([depth.get(dependent, 0) for dependent in node.dependents], default=0)
    return depth


def longest_chains(nodes: list[Node], least: int) -> list[list[Node]]:
    """Chains of `least` or more of `nodes`, each from its premise on, longest first. No two share a claim.

    A branch of a chain is part of the same problem, so a chain starts only where nothing in `nodes` lies beneath.
    """
    depth = depths(nodes)
    covered: set[Node] = set()
    used: set[Node] = set()
    chains = []
    for start in sorted(nodes, key=lambda node: -depth[node]):
        if depth[start] < least:
            break
        if start not in covered and len(chain := _descend(start, depth, used)) >= least:
            chains.append(chain)
            used.update(chain)
        covered.update(start.dependents)
    return chains


def _descend(start: Node, depth: dict[Node, int], used: set[Node]) -> list[Node]:
    """The longest chain from `start`, up to where it runs into a chain that is already known."""
    chain = [start]
    while depth[node := chain[-1]] > 1:
        following = next(dependent for dependent in node.dependents if depth.get(dependent) == depth[node] - 1)
        if following in used:
            break
        chain.append(following)
    return chain
