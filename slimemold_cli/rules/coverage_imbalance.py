"""Attention went where little depends on it. A **rabbit hole** is a topic of five or more claims, among the busiest and
half as busy again as the usual other topic, on which nothing outside rests. A **neglected foundation** is a topic at
most half as busy as the busiest, on which three or more outside claims rest, and no fewer than it holds. A topic is a
community of the graph, and is as busy as its claims and supporting edges together.

**Faulty** Twenty claims weigh the logo's colours, while the whole launch plan rests on two remarks about demand.

**Honest** The topic that the plan rests on is also the one that was worked through.

**Misses** A topic that matters for reasons outside the conversation. Topics found from guessed edges are rough, so
there the finding is of low confidence.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import Finding, Severity
from slimemold_cli.reasoning import claims_of, counted, finding_on, is_inferred, shortlist, shows_unsure, topics_of
from slimemold_cli.rules.rule import rule

if TYPE_CHECKING:
    from slimemold_cli.claims.graph import Topic

_FEWEST_IN_RABBIT_HOLE = 5
_FEWEST_ON_FOUNDATION = 3


@rule(
    "coverage_imbalance",
    "REBALANCE",
    Severity.LOW,
    "a busy topic that nothing outside rests on (rabbit hole), or a thin one that much rests on (neglected foundation)",
)
def check(analysis: Analysis) -> Iterator[Finding]:
    topics = topics_of(analysis) if shows_unsure(analysis) or not is_inferred(analysis) else []
    if len(topics) < 2:
        return iter(())
    attention = sorted(topic.attention for topic in topics)
    busiest, usual = attention[-1], attention[(len(attention) - 2) // 2]
    busy = max(0.7 * busiest, 1.5 * usual)
    lopsided = [topic for topic in topics if _is_rabbit_hole(topic, busy) or _is_neglected(topic, busiest / 2)]
    return shortlist(analysis, lopsided, lambda topic: len(topic.outside_dependents), _describe, shown=0)


def _is_rabbit_hole(topic: Topic, busy: float) -> bool:
    return topic.attention >= busy and len(topic.core) >= _FEWEST_IN_RABBIT_HOLE and not topic.outside_dependents


def _is_neglected(topic: Topic, thin: float) -> bool:
    return topic.attention <= thin and len(topic.outside_dependents) >= max(_FEWEST_ON_FOUNDATION, len(topic.core))


def _describe(topic: Topic) -> Finding:
    size = counted(len(topic.core), "claim")
    if resting := topic.outside_dependents:
        return finding_on(
            topic.anchor.claim,
            f"neglected foundation: {len(resting)} claims elsewhere rest on this topic of {size}",
            "Work this topic through before building further on it.",
            involved=claims_of(resting),
            role="rests on the topic",
        )
    return finding_on(
        topic.anchor.claim,
        f"rabbit hole: this topic has {size}, and nothing outside rests on it",
        "Say what the topic decides, or set it aside.",
        involved=claims_of(node for node in topic.core if node is not topic.anchor),
        role="in the topic",
    )
