"""The graph as text: its few premises with what rests on each, and indented trees, topic by topic."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator

from slimemold_cli.claims.graph import Node, Topic, Topology, ranked_premises
from slimemold_cli.report.drawing.labels import one_line, states
from slimemold_cli.report.terminal import paint
from slimemold_cli.report.wording import count

_LEGEND = "Under each claim stand those that rest on it. !! weak and load-bearing, ? challenges the claim above."
_DEEPEST = 8  # a longer chain starts again at the margin
_NARROWEST_TEXT = 30
_MOST_NAMED = 3
_DRAWN_WHOLE = 20  # claims
_MOST_PREMISES = 5
_MOST_UNDER_PREMISE = 4
_LONGEST_SENTENCE = 400


def draw_text(topology: Topology, *, width: int = 110, everything: bool = False, colour: bool = False) -> str:
    """A large graph is cut to its premises, unless `everything` is asked for."""
    return "".join(f"{line}\n" for line in _Drawing(topology, width, colour).lines(everything))


class _Drawing:
    def __init__(self, topology: Topology, width: int, colour: bool) -> None:
        self.topology, self.width, self.colour = topology, width, colour
        self.ranks = {node: rank for rank, node in enumerate(ranked_premises(topology))}
        self.has_lines = any(node.claim.line > 1 for node in topology.nodes)
        # The ids of one file share a long prefix, which tells the reader nothing.
        prefixes = {node.claim.id[: node.claim.id.rfind("-") + 1] for node in topology.nodes}
        self.prefix = len(prefixes.pop()) if len(prefixes) == 1 else 0

    def lines(self, everything: bool) -> Iterator[str]:
        nodes = self.topology.nodes
        if not nodes:
            yield "No claims."
            return
        is_small = len(nodes) <= _DRAWN_WHOLE
        sizes = [count(len(nodes), "claim"), count(len(self.topology.graph.edges), "edge")]
        sizes += [count(len(self.topology.topics), "topic")] if is_small or everything else []
        yield self._paint(f"{', '.join(sizes)}; {len(self.ranks)} weak and load-bearing", "bold")
        if not is_small:
            for premise in list(self.ranks)[:_MOST_PREMISES]:
                yield from self._premise(premise)
            yield ""
        if is_small or everything:
            yield from self._topics()
        else:
            yield "Not drawn: the rest of the graph. `slimemold viz --all` draws everything."

    def _premise(self, node: Node) -> Iterator[str]:
        yield ""
        where = f"line {node.claim.line}" if self.has_lines else self._name(node)
        yield self._paint(f"{self.ranks[node] + 1}. {where}, {node.claim.speaker}, {node.basis}", "red")
        yield from self._sentence(node, "   ", "   ")
        actions = [other for other in node.dependents if other.claim.is_action]
        resting = actions or sorted(node.dependents, key=lambda other: other not in node.stated)
        rows = [("rests on it", other) for other in resting[:_MOST_UNDER_PREMISE]]
        for role, other in rows + [("against it", other) for other in node.challengers[:_MOST_UNDER_PREMISE]]:
            yield from self._sentence(other, f"   - {role}{f' (line {other.claim.line})' * self.has_lines}: ", "     ")
        if len(resting) > _MOST_UNDER_PREMISE:
            yield self._paint(f"   - and {len(resting) - _MOST_UNDER_PREMISE} more", "dim")

    def _sentence(self, node: Node, first: str, indent: str) -> list[str]:
        words = one_line(node.claim.quote or node.claim.text, _LONGEST_SENTENCE)
        return textwrap.wrap(words, max(self.width, 60), initial_indent=first, subsequent_indent=indent)

    def _topics(self) -> Iterator[str]:
        yield self._paint(_LEGEND, "dim")
        for topic in sorted(self.topology.topics, key=self._importance):
            heading = f"Topic {topic.id} ({count(len(topic.nodes), 'claim')}): {one_line(topic.label, self.width)}"
            yield from ("", self._paint(heading, "bold"), *self._trees(topic))
        if alone := self.topology.unplaced:
            yield from ("", self._paint(f"In no topic ({count(len(alone), 'claim')})", "bold"))
            yield from (self._row(node, "", None) for node in alone)

    def _importance(self, topic: Topic) -> tuple[int, int]:
        return min(self.ranks.get(node, len(self.ranks)) for node in topic.nodes), -len(topic.nodes)

    def _trees(self, topic: Topic) -> Iterator[str]:
        undrawn = set(topic.members)
        roots = [node for node in topic.nodes if topic.members.isdisjoint(node.premises + node.challenges)]
        roots.sort(key=lambda node: (node not in self.ranks, -len(node.dependents)))
        for root in roots + topic.nodes:  # cycles and the tails of long chains have no root
            if root not in undrawn:
                continue
            undrawn.remove(root)
            stack: list[tuple[Node, Node | None, str, str]] = [(root, None, "", "")]
            while stack:
                node, parent, branch, indent = stack.pop()
                yield self._row(node, branch, parent)
                if len(indent) >= 3 * _DEEPEST:
                    continue
                children = [child for child in dict.fromkeys(node.dependents + node.challengers) if child in undrawn]
                undrawn.difference_update(children)
                for child in reversed(children):
                    last = child is children[-1]
                    stack.append(
                        (child, node, indent + ("└─ " if last else "├─ "), indent + ("   " if last else "│  "))
                    )

    def _row(self, node: Node, branch: str, parent: Node | None) -> str:
        marked = node in self.ranks
        mark = ("? " if parent in node.challenges else "") + ("!! " if marked else "")
        notes = [self._name(node), node.basis.value, *states(node)]
        if self.has_lines:
            notes.insert(1, f"line {node.claim.line}")
        for verb, others in ("on", node.premises), ("challenges", node.challenges):
            if elsewhere := [other for other in others if other is not parent]:
                more = f" +{len(elsewhere) - _MOST_NAMED}" if len(elsewhere) > _MOST_NAMED else ""
                notes.append(f"{verb} {' '.join(map(self._name, elsewhere[:_MOST_NAMED]))}{more}")
        note = f"[{', '.join(notes)}]"
        room = max(_NARROWEST_TEXT, self.width - len(branch) - len(mark) - len(note) - 3)
        words = mark + one_line(node.claim.text, _LONGEST_SENTENCE if marked else room)
        return f"  {branch}{paint(words, 'red', self.colour and marked)} {self._paint(note, 'dim')}"

    def _name(self, node: Node) -> str:
        return "#" + one_line(node.claim.id[self.prefix :], 40)

    def _paint(self, text: str, style: str) -> str:
        return paint(text, style, self.colour)
