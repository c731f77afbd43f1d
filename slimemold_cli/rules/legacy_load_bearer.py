"""A stored claim is 30 or more days old and not closed, two or more claims rest on it, and it was used again within the
last 7 days. What was true when it was said may have changed since. Ages count back from the newest claim in the
store. A file has no ages, so this rule never fires on one.

**Faulty** "The API allows 100 requests a minute", said in March, still sets the batch size in June.

**Honest** The old claim is closed, and the limit is read again.

**Misses** Whether the claim has in fact gone out of date.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import Finding, Severity
from slimemold_cli.reasoning import claims_of, finding_on, nodes_of, resting_on, shortlist
from slimemold_cli.rules.rule import rule

if TYPE_CHECKING:
    from slimemold_cli.claims.graph import Node

_DAY = 86_400
_OLD = 30 * _DAY
_RECENT = 7 * _DAY


@rule("legacy_load_bearer", "REVISIT", Severity.LOW, "an old stored claim is still in use, and two or more rest on it")
def check(analysis: Analysis) -> Iterator[Finding]:
    nodes = nodes_of(analysis)
    now = max((claim.created_at or 0 for node in nodes for claim in node.statements), default=0)
    ages = {
        node: now - made
        for node in nodes
        if (made := node.claim.created_at) is not None and now - made >= _OLD
        if len(node.dependents) >= 2 and now - _last_used(node) <= _RECENT
    }
    return shortlist(analysis, ages, lambda node: node.load, lambda node: _describe(node, ages[node]), shown=3)


def _last_used(node: Node) -> float:
    mentions = [claim.last_referenced_at or claim.created_at for claim in node.statements]
    return max(time or 0 for time in mentions + [dependent.claim.created_at for dependent in node.dependents])


def _describe(node: Node, age: float) -> Finding:
    return finding_on(
        node.claim,
        f"a claim made {age // _DAY:.0f} days before the newest is still in use, and {resting_on(node)}",
        "Check that it still holds, or close it.",
        involved=claims_of(reversed(node.dependents)),
        role="rests on it",
    )
