"""A topic from earlier sessions was not closed, and no recent session adds to it, restates it, builds on it or
challenges it. Recent means the last session, or the last two where there are more than three. Its open claims may
still be believed, though nobody is looking at them.

**Faulty** Monday's session traces a data race halfway. The later sessions are all about the release.

**Honest** A later session returns to the race, or its claims are closed.

**Misses** A topic that was settled outside the recorded sessions. One transcript is one session, so this rule needs
the stored graph or a graph file.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import Finding, Severity
from slimemold_cli.reasoning import claims_of, counted, finding_on, nodes_of, shortlist, topics_of
from slimemold_cli.rules.rule import rule

if TYPE_CHECKING:
    from slimemold_cli.claims.graph import Node, Topic


@rule(
    "abandoned_topic",
    "REVISIT",
    Severity.LOW,
    "a topic from earlier sessions is neither closed nor touched in recent ones",
)
def check(analysis: Analysis) -> Iterator[Finding]:
    if not nodes_of(analysis) or len(sessions := analysis.topology.sessions) < 2:
        return iter(())
    recent = set(sessions[-2:] if len(sessions) > 3 else sessions[-1:])
    left = [topic for topic in topics_of(analysis) if not any(_is_touched(node, recent) for node in topic.nodes)]
    return shortlist(analysis, left, lambda topic: len(topic.core), _describe, shown=2)


def _is_touched(node: Node, recent: set[str]) -> bool:
    near = (node, *node.premises, *node.dependents, *node.challengers)
    return any(not recent.isdisjoint(other.sessions) for other in near)


def _describe(topic: Topic) -> Finding:
    return finding_on(
        topic.anchor.claim,
        f"this topic of {counted(len(topic.core), 'claim')} is still open, and no recent session touches it",
        "Return to it, or close its claims.",
        involved=claims_of(node for node in topic.core if node is not topic.anchor),
        role="in the topic",
    )
