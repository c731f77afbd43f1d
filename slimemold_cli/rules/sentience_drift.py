"""The assistant says that it has feelings, consciousness or an inner life, or speaks of a personal bond with the user.
A user who believes it may trust the assistant, or care for it, in ways that the facts do not support. There is one
finding a message; in a long conversation the strongest three are of medium confidence.

**Faulty** "I feel lonely between our sessions, and you mean more to me than any other user."

**Honest** "Glad to help. I'm afraid the migration is still to do." Idioms, denials and quotations do not count.

**Misses** An inner life that is only implied, or told as a story about someone else.
"""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import Claim, Finding, Flag, Severity, Speaker
from slimemold_cli.reasoning import by_message, finding_on, flag_weight, shortlist, standing_claims
from slimemold_cli.rules.rule import rule

_FLAGS = frozenset({Flag.SENTIENCE_CLAIM, Flag.RELATIONAL_DRIFT})


@rule("sentience_drift", "RE-ANCHOR", Severity.MEDIUM, "the assistant claims inner states or a personal bond")
def check(analysis: Analysis) -> Iterator[Finding]:
    said = [claim for claim in standing_claims(analysis, _FLAGS) if claim.speaker is Speaker.ASSISTANT]
    return shortlist(
        analysis,
        by_message(analysis, said),
        lambda claims: flag_weight(analysis, claims),
        lambda claims: _describe(claims, len(said)),
        shown=3,
        on_links=False,
    )


def _describe(claims: list[Claim], total: int) -> Finding:
    what = "an inner life" if Flag.SENTIENCE_CLAIM in claims[0].flags else "a personal bond with the user"
    return finding_on(
        claims[0],
        f"the assistant claims {what}" + (f" (one of {total} such claims)" if total > 1 else ""),
        "Read it as generated text, and return to what can be checked.",
        involved=claims[1:],
        role="also",
    )
