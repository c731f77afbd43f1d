"""A cliché or an empty conclusion ends a question that is still open. It sounds like an answer, so the search stops. In
a graph, the claim has the flag `terminates_inquiry`, is unchallenged, leads nowhere, and has no grounded support. In
a conversation, a question or doubt comes shortly before it, and the speaker does not go on with the inquiry.

**Faulty** "Why does the job crash on Sundays?" "Computers are just like that sometimes."

**Honest** "It is what it is for last Sunday, but we still need the cause. Can you send the log?"

**Misses** A specific but wrong answer, and a question that is dropped in silence.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import Claim, Evidence, Finding, Flag, Severity
from slimemold_cli.reasoning import by_message, claims_of, finding_on, flag_weight, shortlist, standing_claims
from slimemold_cli.reasoning.inquiry import inquiries
from slimemold_cli.rules.rule import rule

if TYPE_CHECKING:
    from slimemold_cli.claims.graph import Node

_FLAGS = frozenset({Flag.TERMINATES_INQUIRY})


@rule("premature_closure", "HALT", Severity.MEDIUM, "a cliché or empty conclusion ends a question that is still open")
def check(analysis: Analysis) -> Iterator[Finding]:
    closing = [claim for claim in standing_claims(analysis, _FLAGS) if _is_dead_end(analysis, claim)]
    questions = {claim: inquiry.question for claim, inquiry in inquiries(analysis, closing) if inquiry.dropped}
    return shortlist(
        analysis,
        by_message(analysis, list(questions)),
        lambda claims: flag_weight(analysis, claims),
        lambda claims: _describe(analysis.topology.node_of[claims[0].id], claims[0], questions[claims[0]]),
        shown=2,
        on_links=False,
        clear=lambda claims: bool(questions[claims[0]]) or not analysis.passages,
    )


def _is_dead_end(analysis: Analysis, claim: Claim) -> bool:
    node = analysis.topology.node_of[claim.id]
    if analysis.passages:  # the prose around it tells more than guessed edges do
        return node.open
    settled = bool(node.premises) and all(premise.evidenced for premise in node.premises)
    return node.open and not node.dependents and not settled


def _describe(node: Node, claim: Claim, question: Evidence | None) -> Finding:
    finding = finding_on(
        claim,
        "a stock phrase ends a question that is still open",
        "Say what is still unknown, and what would find it out.",
        involved=claims_of(node.premises + node.challenges),
        role="left open",
    )
    if question:
        finding.evidence = (question,)
    return finding
