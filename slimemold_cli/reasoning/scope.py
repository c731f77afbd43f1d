"""Where the graph rules apply, and how far their findings can be trusted."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, TypeVar

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import ClaimGraph, Confidence, Finding

if TYPE_CHECKING:
    from slimemold_cli.claims.graph import Node, Topic

_Case = TypeVar("_Case")
_MOST_UNSURE = 3  # findings of low confidence that a rule lists


def nodes_of(analysis: Analysis) -> list[Node]:
    """None for a reflection or another text that is judged by its patterns."""
    return [] if analysis.target else analysis.topology.nodes


def topics_of(analysis: Analysis) -> list[Topic]:
    """The topics that hold some reasoning: a challenge alone makes none."""
    return [] if analysis.target else [topic for topic in analysis.topology.topics if len(topic.core) > 1]


def is_inferred(analysis: Analysis) -> bool:
    """Whether an engine drew the graph from prose, as opposed to someone stating it."""
    return not isinstance(analysis.source, ClaimGraph) or analysis.source.guessed


def is_at_work(analysis: Analysis) -> bool:
    return bool(analysis.transcript and analysis.transcript.calls)


def shortlist(
    analysis: Analysis,
    cases: Iterable[_Case],
    weigh: Callable[[_Case], float],
    describe: Callable[[_Case], Finding],
    *,
    shown: int,
    clear: Callable[[_Case], bool] = lambda _: True,
    on_links: bool = True,
) -> Iterator[Finding]:
    """One rule's findings, with their weight and confidence.

    A stated graph gets them all. An inferred one has wrong and missing edges, so it gets the heaviest few: of those
    that are `clear`, the first `shown` have medium confidence, and the rest low. In a working session guessed
    links are mostly wrong, so a rule that rests `on_links` shows none.
    """
    if analysis.target:
        return
    inferred = is_inferred(analysis)
    stated = Confidence.MEDIUM if analysis.topology.dated else Confidence.HIGH
    if on_links and is_at_work(analysis):
        shown = 0
    if inferred:
        cases = heapq.nlargest(shown + _MOST_UNSURE, cases, key=lambda case: (clear(case), weigh(case)))
    for place, case in enumerate(cases):
        finding = describe(case)
        finding.weight = weigh(case)
        if inferred:
            finding.confidence = Confidence.MEDIUM if place < shown and clear(case) else Confidence.LOW
        else:
            finding.confidence = stated
        yield finding
