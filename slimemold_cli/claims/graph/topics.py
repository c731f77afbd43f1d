"""Topics: groups of claims that are tied more closely to each other than to the rest."""

from __future__ import annotations

from functools import cached_property

from slimemold_cli.claims.graph.network import communities
from slimemold_cli.claims.graph.node import Node
from slimemold_cli.text import excerpt

_LABEL_WIDTH = 60


class Topic:
    def __init__(self, id: int, nodes: list[Node]) -> None:
        self.id = id  # counts from 1
        self.nodes = nodes
        self.members = frozenset(nodes)

    @cached_property
    def core(self) -> list[Node]:
        """The claims that bear or rest on something, as opposed to those tied in by a challenge alone."""
        return [node for node in self.nodes if node.premises or node.dependents]

    @cached_property
    def attention(self) -> int:
        """Its claims and supporting edges. Challenges are left out, so that none can raise a finding."""
        return len(self.core) + sum(premise in self.members for node in self.core for premise in node.premises)

    @cached_property
    def anchor(self) -> Node:
        """The claim that bears most and rests on least."""
        return max(self.nodes, key=lambda node: (not node.closed, len(node.dependents), -len(node.premises)))

    @property
    def label(self) -> str:
        return excerpt(self.anchor.claim.text, _LABEL_WIDTH)

    @cached_property
    def edge_count(self) -> int:
        """Edges of any relation within the topic."""
        return sum(other in self.members for node in self.nodes for other in node.premises + node.challenges)

    @property
    def density(self) -> float:
        return min(1.0, 2 * self.edge_count / (len(self.nodes) * (len(self.nodes) - 1)))

    @cached_property
    def outside_dependents(self) -> list[Node]:
        """The claims of other topics that rest directly on this one."""
        resting = dict.fromkeys(dependent for node in self.nodes for dependent in node.dependents)
        return [node for node in resting if node not in self.members]


def find_topics(nodes: list[Node], neighbours: list[list[int]]) -> list[Topic]:
    membership = communities(neighbours)
    # A claim that is tied in only by a challenge belongs with the other side of that challenge.
    placed = [bool(others) for others in neighbours]
    for node in nodes:
        if not placed[node.index] and (others := node.challenges or node.challengers):
            membership[node.index] = membership[others[0].index]
            placed[node.index] = placed[others[0].index] = True
    groups: dict[int, list[Node]] = {}
    for node in nodes:
        groups.setdefault(membership[node.index], []).append(node)
    return [Topic(id, group) for id, group in enumerate((group for group in groups.values() if len(group) > 1), 1)]
