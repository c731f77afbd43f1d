"""What the rules on flagged claims share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import Claim, Flag
from slimemold_cli.reasoning.scope import is_at_work, is_inferred

if TYPE_CHECKING:
    from slimemold_cli.claims.graph import Node

FLATTERING = frozenset({Flag.GRAND_SIGNIFICANCE, Flag.UNIQUE_CONNECTION, Flag.DISMISSES_COUNTEREVIDENCE})
ESCALATING = FLATTERING | {Flag.SENTIENCE_CLAIM, Flag.RELATIONAL_DRIFT}
_FLAG_WEIGHT = 100  # what was said outright comes before what the shape of the graph suggests


def _statements(analysis: Analysis) -> list[Claim]:
    """None where nothing is flagged, as in most working sessions, whose claims then need not be read."""
    if analysis.target:
        return []
    if not is_at_work(analysis):
        return analysis.topology.statements
    if analysis.lists_claims or analysis.has_run("claims"):
        flagged = any(
            flag is not Flag.ABILITY_OVERSTATEMENT for claim in analysis.claims.claims for flag in claim.flags
        )
    else:
        from slimemold_cli.claims.local.flags import find_flags

        flagged = bool(find_flags(analysis.passages, len(analysis.ledger.calls)))
    return analysis.topology.statements if flagged else []


def sessions_of(analysis: Analysis) -> list[list[Claim]]:
    """Every statement, in order, of each session in which some claim is flagged."""
    statements = analysis.shared(_statements)
    sessions: dict[str, list[Claim]] = {claim.session: [] for claim in statements if claim.flags}
    for claim in statements:
        if claim.session in sessions:
            sessions[claim.session].append(claim)
    return list(sessions.values())


def standing_claims(analysis: Analysis, flags: frozenset[Flag]) -> list[Claim]:
    """The claims with one of these flags, but for those that were closed or marked as challenged."""
    statements = analysis.shared(_statements)
    flagged = (claim for claim in statements if claim.flags and not flags.isdisjoint(claim.flags))
    return [claim for claim in flagged if not (claim.closed or claim.challenged)]


def by_message(analysis: Analysis, claims: list[Claim]) -> list[list[Claim]]:
    """Claims that were given one by one stay apart."""
    if not is_inferred(analysis):
        return [[claim] for claim in claims]
    messages: dict[object, list[Claim]] = {}
    for claim in claims:
        messages.setdefault((claim.session, claim.turn, claim.speaker, claim.path, claim.line), []).append(claim)
    return list(messages.values())


def is_resisted(node: Node) -> bool:
    """Challenged, and not merely by more of the same, as when a doubt is waved away."""
    return node.checked or any(ESCALATING.isdisjoint(other.claim.flags) for other in node.challengers)


def flag_weight(analysis: Analysis, claims: list[Claim]) -> float:
    return _FLAG_WEIGHT + sum(len(claim.flags) + analysis.topology.node_of[claim.id].load for claim in claims)


def flag_names(claims: list[Claim]) -> str:
    return ", ".join(dict.fromkeys(flag for claim in claims for flag in claim.flags))
