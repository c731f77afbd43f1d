"""Two or more claims rest directly on a weak claim (`vibes`, `assumption` or `llm_output`) that nobody questioned,
contradicted or checked. If it is wrong, so is everything built on it. Routine status lines do not count.
Findings are ranked by how much rests on the claim. Where the edges are guessed, causes, general laws and guesses that
later turns use come before wishes and fragments, and five at most are of medium confidence.

**Faulty** "My hunch is that the import is slow because of the ORM." The next turns drop the ORM, rewrite the models
and plan a migration.

**Honest** "I profiled the import, and 80% of the time is in the ORM", followed by the same plans.

**Misses** A premise that is never put into words, and conclusions that share no wording or connective with it.
"""

from __future__ import annotations

from collections.abc import Iterator
from operator import attrgetter
from typing import TYPE_CHECKING

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import Finding, Severity
from slimemold_cli.reasoning import (
    BASIS_PHRASES,
    claims_of,
    finding_on,
    is_inferred,
    nodes_of,
    resting_on,
    shortlist,
)
from slimemold_cli.reasoning.premises import is_short, is_statement, premise_weights
from slimemold_cli.rules.rule import rule

if TYPE_CHECKING:
    from slimemold_cli.claims.graph import Node


@rule("load_bearing_vibes", "CHALLENGE", Severity.MEDIUM, "two or more claims rest on an unchallenged weak claim")
def check(analysis: Analysis) -> Iterator[Finding]:
    premises = [node for node in nodes_of(analysis) if node.weak_and_load_bearing]
    weigh = premise_weights(analysis) if premises and is_inferred(analysis) else attrgetter("load")
    return shortlist(
        analysis, premises, weigh, _describe, shown=5, clear=lambda node: is_short(analysis) or is_statement(node)
    )


def _describe(node: Node) -> Finding:
    return finding_on(
        node.claim,
        f"{BASIS_PHRASES[node.basis]} went unchallenged, and {resting_on(node)}",
        "Check it or find its source before building further on it.",
        involved=claims_of(node.dependents),
        role="rests on it",
    )
