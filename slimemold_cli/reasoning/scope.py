"""Where the graph rules apply, and how far their findings can be trusted."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, TypeVar

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import ClaimGraph, Confidence, Finding, MessageKind

if TYPE_CHECKING:
    from slimemold_cli.claims.graph import Node, Topic

_Case = TypeVar("_Case")
_MOST_UNSURE = 3  # findings of low confidence that a rule lists
_SHORT_CONVERSATION = 40  # claims
_FEWEST_CALLS = 3


def nodes_of(analysis: Analysis) -> list[Node]:
    """None for a text that is judged by its patterns, nor where no finding on links could be shown."""
    if analysis.target:
        return []
    if is_at_work(analysis) and not shows_unsure(analysis):
        if analysis.lists_claims:
            _ = analysis.claims  # a report lists them only if they were read
        return []
    return analysis.topology.nodes


def topics_of(analysis: Analysis) -> list[Topic]:
    """The topics that hold some reasoning: a challenge alone makes none."""
    return [topic for topic in analysis.topology.topics if len(topic.core) > 1] if nodes_of(analysis) else []


def is_inferred(analysis: Analysis) -> bool:
    """Whether an engine drew the graph from prose, as opposed to someone stating it."""
    return not isinstance(analysis.source, ClaimGraph) or analysis.source.guessed


def is_at_work(analysis: Analysis) -> bool:
    """As opposed to a talk in which something is looked up now and then."""
    return analysis.shared(_is_at_work)


def _is_at_work(analysis: Analysis) -> bool:
    if not (session := analysis.transcript) or not session.calls:
        return False
    prompts = sum(message.kind is MessageKind.PROMPT for message in session.messages)
    reads = sum(bool(entry.files) for entry in analysis.ledger.entries)
    return max(reads, len(session.calls) - prompts) >= _FEWEST_CALLS or bool(analysis.history.code_changes)


def shows_unsure(analysis: Analysis) -> bool:
    return analysis.settings.strictness.least_confidence is Confidence.LOW


def is_short(analysis: Analysis) -> bool:
    """A short talk, all of which is argument."""
    return len(analysis.topology.nodes) <= _SHORT_CONVERSATION


def stands_out(analysis: Analysis, node: Node, *, among: int = 1) -> bool:
    """Whether `among` claims are said to rest on it. In a long talk it must also be a whole sentence."""
    from slimemold_cli.claims.graph import is_fragment

    return len(node.stated) >= among and (is_short(analysis) or not is_fragment(node))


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
    that are `clear`, the first `shown` have medium confidence, and the rest low. In a working session the links
    between sentences seldom lead to a real premise, so a rule that rests `on_links` shows none.
    """
    if analysis.target:
        return
    inferred = is_inferred(analysis)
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
            finding.confidence = Confidence.MEDIUM if analysis.topology.dated else Confidence.HIGH
        yield finding
