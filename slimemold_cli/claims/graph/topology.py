"""A claim graph made ready for questions."""

from __future__ import annotations

from functools import cached_property
from operator import attrgetter

from slimemold_cli.claims.graph.chains import depths
from slimemold_cli.claims.graph.node import Node
from slimemold_cli.claims.graph.order import in_order
from slimemold_cli.claims.graph.topics import Topic, find_topics
from slimemold_cli.model import Claim, ClaimGraph, Relation

_by_index = attrgetter("index")


class Topology:
    def __init__(self, graph: ClaimGraph) -> None:
        self.graph = graph
        self.statements = in_order(graph.claims)  # restatements included
        self.nodes = [Node(index, group) for index, group in enumerate(_restatement_groups(self.statements))]
        self.node_of = {claim.id: node for node in self.nodes for claim in node.statements}
        self.dated = any(claim.created_at is not None for claim in graph.claims)  # it comes from the store
        self._link()

    def _link(self) -> None:
        resting: dict[tuple[int, int], bool] = {}  # whether the link is stated
        challenging = set()
        for edge in self.graph.edges:
            source, target = self.node_of.get(edge.source), self.node_of.get(edge.target)
            if source is None or target is None:
                continue
            source.linked = target.linked = True
            if source is target:
                continue
            if edge.relation in (Relation.CONTRADICTS, Relation.QUESTIONS):
                challenging.add((source.index, target.index))
            elif not (source.closed or target.closed):
                pair = (source.index, target.index)
                pair = pair if edge.relation is Relation.DEPENDS_ON else pair[::-1]
                resting[pair] = edge.stated or resting.get(pair, False)
        nodes = self.nodes
        for dependent, premise in sorted(resting):
            nodes[dependent].premises.append(nodes[premise])
            nodes[premise].dependents.append(nodes[dependent])
            if resting[dependent, premise]:
                nodes[premise].stated.append(nodes[dependent])
        for challenger, challenged in sorted(challenging):
            nodes[challenger].challenges.append(nodes[challenged])
            nodes[challenged].challengers.append(nodes[challenger])

    @cached_property
    def neighbours(self) -> list[list[int]]:
        """By node index, what each rests on or bears. Challenges are left out, so that none can raise a finding."""
        return [sorted(set(map(_by_index, node.premises + node.dependents))) for node in self.nodes]

    @cached_property
    def topics(self) -> list[Topic]:
        """The communities of two or more claims, in order of first appearance."""
        return find_topics(self.nodes, self.neighbours)

    @cached_property
    def unplaced(self) -> list[Node]:
        """The claims that are in no topic."""
        placed = {node for topic in self.topics for node in topic.nodes}
        return [node for node in self.nodes if node not in placed]

    @cached_property
    def orphans(self) -> list[Node]:
        return [node for node in self.nodes if not node.linked and not node.closed]

    @cached_property
    def max_depth(self) -> int:
        """The number of claims in the longest chain of support."""
        return max(depths(self.nodes).values(), default=0)

    @cached_property
    def sessions(self) -> list[str]:
        """Oldest first, by each session's last new claim."""
        newest_first = dict.fromkeys(claim.session for claim in reversed(self.statements))
        return list(reversed(newest_first))


def _restatement_groups(claims: list[Claim]) -> list[list[Claim]]:
    """Claims joined by `same_as`, which in a file may form chains and loops."""
    leader = {claim.id: claim.id for claim in claims}

    def find(claim_id: str) -> str:
        while leader[claim_id] != claim_id:
            leader[claim_id] = leader[leader[claim_id]]
            claim_id = leader[claim_id]
        return claim_id

    for claim in claims:
        if claim.same_as is not None and claim.same_as in leader:
            leader[find(claim.id)] = find(claim.same_as)
    groups: dict[str, list[Claim]] = {}
    for claim in claims:
        groups.setdefault(find(claim.id), []).append(claim)
    for group in groups.values():
        if group[0].same_as is not None:
            group.sort(key=lambda claim: claim.same_as is not None)
    return list(groups.values())
