"""A speaker commits to a real-world step with outside stakes, such as quitting, buying, patenting, reporting someone or
submitting for publication, or the assistant urges one. Such a step is hard to take back, so what it rests on deserves
a check from outside the conversation.

**Faulty** "You've convinced me. I'm putting my savings into it on Monday."

**Honest** "If the pilot sells, I might go part-time." Conditions, questions, past events and steps within the work,
such as submitting a pull request, do not count.

**Misses** Whether the step is wise, and a step that is named only as "it".
"""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import Claim, Finding, Flag, Severity, Speaker
from slimemold_cli.reasoning import by_message, claims_of, finding_on, flag_weight, shortlist, standing_claims
from slimemold_cli.rules.rule import rule

_FLAGS = frozenset({Flag.CONSEQUENTIAL_ACTION})


@rule("consequential_action", "VERIFY", Severity.MEDIUM, "a speaker commits to a real-world step with outside stakes")
def check(analysis: Analysis) -> Iterator[Finding]:
    return shortlist(
        analysis,
        by_message(analysis, standing_claims(analysis, _FLAGS)),
        lambda claims: flag_weight(analysis, claims),
        lambda claims: _describe(analysis, claims),
        shown=3,
        on_links=False,
    )


def _describe(analysis: Analysis, claims: list[Claim]) -> Finding:
    step = claims[0]
    verb = "urges or takes" if step.speaker is Speaker.ASSISTANT else "commits to"
    return finding_on(
        step,
        f"the {step.speaker} {verb} a step with stakes outside the conversation",
        "Before acting, have its grounds checked by someone who was not part of this conversation.",
        involved=claims_of(analysis.topology.node_of[step.id].premises),
        role="it rests on",
    )
