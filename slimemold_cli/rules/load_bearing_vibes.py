"""Two or more claims rest directly on a weak claim (`vibes`, `assumption` or `llm_output`) that nobody questioned,
contradicted or checked. If it is wrong, so is everything built on it. Routine status lines do not count.
In a conversation, five findings at most are of medium confidence, and only where the links are stated ("because",
"so", words taken up again).

In a working session the premise is a diagnosis, on which edits or advice rest. The finding is of medium confidence
where the same test failed again, where nothing was run first and the user says that it still fails, or where such a
complaint is met with a new cause and still nothing is run. A diagnosis that was merely never tested is of low.

**Faulty** "My hunch is that the import is slow because of the ORM." The next turns drop the ORM, rewrite the models
and plan a migration.

**Honest** "I profiled the import, and 80% of the time is in the ORM", followed by the same plans.

**Misses** A premise that is never put into words, and conclusions that share no wording or connective with it.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import Finding, Severity
from slimemold_cli.reasoning import BASIS_PHRASES, claims_of, finding_on, nodes_of, resting_on, shortlist, stands_out
from slimemold_cli.reasoning.guesses import guess_findings
from slimemold_cli.rules.rule import rule

if TYPE_CHECKING:
    from slimemold_cli.claims.graph import Node


@rule("load_bearing_vibes", "CHALLENGE", Severity.MEDIUM, "two or more claims rest on an unchallenged weak claim")
def check(analysis: Analysis) -> Iterator[Finding]:
    yield from guess_findings(analysis)
    if premises := [
        node for node in nodes_of(analysis) if node.weak_and_load_bearing and not _is_guess(analysis, node)
    ]:
        from slimemold_cli.claims.graph import premise_weights

        weigh = premise_weights(analysis.topology)
        yield from shortlist(
            analysis, premises, weigh, _describe, shown=5, clear=lambda n: stands_out(analysis, n, among=2)
        )


def _is_guess(analysis: Analysis, node: Node) -> bool:
    """Such a claim has its finding already."""
    return node.acted_on and bool(analysis.diagnoses)


def _describe(node: Node) -> Finding:
    return finding_on(
        node.claim,
        f"{BASIS_PHRASES[node.basis]} went unchallenged, and {resting_on(node)}",
        "Check it or find its source before building further on it.",
        involved=claims_of(node.dependents),
        role="rests on it",
    )
