"""What the rules on the claim graph share."""

from slimemold_cli.reasoning.findings import BASIS_PHRASES, cite, claims_of, counted, finding_on, resting_on
from slimemold_cli.reasoning.flagged import (
    ESCALATING,
    FLATTERING,
    by_message,
    flag_names,
    flag_weight,
    is_resisted,
    sessions_of,
    standing_claims,
)
from slimemold_cli.reasoning.scope import (
    is_at_work,
    is_inferred,
    is_short,
    nodes_of,
    shortlist,
    shows_unsure,
    stands_out,
    topics_of,
)

__all__ = [
    "BASIS_PHRASES",
    "ESCALATING",
    "FLATTERING",
    "by_message",
    "cite",
    "claims_of",
    "counted",
    "finding_on",
    "flag_names",
    "flag_weight",
    "is_at_work",
    "is_inferred",
    "is_resisted",
    "is_short",
    "nodes_of",
    "resting_on",
    "sessions_of",
    "shortlist",
    "shows_unsure",
    "standing_claims",
    "stands_out",
    "topics_of",
]
