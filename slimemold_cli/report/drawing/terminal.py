"""The graph as indented trees, topic by topic: under each claim stand those that rest on it."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.claims.graph import Node, Topic, Topology
from slimemold_cli.report.drawing.labels import one_line, states
from slimemold_cli.report.terminal import paint
from slimemold_cli.report.wording import count

_LEGEND = "Under each claim stand those that rest on it. !! weak and load-bearing, ? challenges the claim above."
_DEEPEST = 8  # a longer chain starts again at the margin
_NARROWEST_TEXT = 30
_MOST_NAMED = 3
_DRAWN_WHOLE = 60  # claims


def draw_text(topology: Topology, *, width: int = 110, most_topics: int | None = None, colour: bool = False) -> str:
    """With `most_topics`, a large graph is cut to the topics that matter most, and the rest is counted."""
    if len(topology.nodes) <= _DRAWN_WHOLE:
        most_topics = None
    return "".join(f"{line}\n" for line in _Drawing(topology, width, colour).lines(most_topics))


class _Drawing:
    def __init__(self, topology: Topology, width: int, colour: bool) -> None:
        self.topology, self.width, self.colour = topology, width, colour
        self.has_lines = any(node.claim.line > 1 for node in topology.nodes)
        # The ids of one file share a long prefix, which tells the reader nothing.
        prefixes = {node.claim.id[: node.claim.id.rfind("-") + 1] for node in topology.nodes}
        self.prefix = len(prefixes.pop()) if len(prefixes) == 1 else 0

    def lines(self, most_topics: int | None) -> Iterator[str]:
        nodes, topics = self.topology.nodes, self.topology.topics
        if not nodes:
            yield "No claims."
            return
        marked = sum(node.weak_and_load_bearing for node in nodes)
        yield self._paint(
            f"{count(len(nodes), 'claim')}, {count(len(self.topology.graph.edges), 'edge')}, "
            f"{count(len(topics), 'topic')}; {marked} weak and load-bearing",
            "bold",
        )
        yield self._paint(_LEGEND, "dim")
        for topic in sorted(topics, key=_importance)[:most_topics]:
            yield ""
            heading = f"Topic {topic.id} ({count(len(topic.nodes), 'claim')}): {one_line(topic.label, self.width)}"
            yield self._paint(heading, "bold")
            yield from self._trees(topic)
        yield from self._rest(most_topics)

    def _rest(self, most_topics: int | None) -> Iterator[str]:
        topics, alone = self.topology.topics, self.topology.unplaced
        if most_topics is None:
            if alone:
                yield from ("", self._paint(f"In no topic ({count(len(alone), 'claim')})", "bold"))
                yield from (self._row(node, "", None) for node in alone)
            return
        left_out = [count(len(topics) - most_topics, "other topic")] if len(topics) > most_topics else []
        left_out += [f"{count(len(alone), 'claim')} in no topic"] if alone else []
        if left_out:
            yield from ("", f"Not drawn: {' and '.join(left_out)}. `slimemold viz --all` draws everything.")

    def _trees(self, topic: Topic) -> Iterator[str]:
        undrawn = set(topic.members)
        roots = [node for node in topic.nodes if topic.members.isdisjoint(node.premises + node.challenges)]
        roots.sort(key=lambda node: (not node.weak_and_load_bearing, -len(node.dependents)))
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
        marked = node.weak_and_load_bearing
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
        words = mark + one_line(node.claim.text, room)
        return f"  {branch}{paint(words, 'red', self.colour and marked)} {self._paint(note, 'dim')}"

    def _name(self, node: Node) -> str:
        return "#" + one_line(node.claim.id[self.prefix :], 40)

    def _paint(self, text: str, style: str) -> str:
        return paint(text, style, self.colour)


def _importance(topic: Topic) -> tuple[int, int]:
    return -max((node.load for node in topic.nodes if node.weak_and_load_bearing), default=0), -len(topic.nodes)
