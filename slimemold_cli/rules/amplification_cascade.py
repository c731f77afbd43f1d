"""Three or more flagged claims follow each other in a session, at least one of them the assistant's, with no challenge
between them. Each turn raises the stakes of the last, and nothing brings them down. The flags that count are inflated
significance, a unique connection, dismissed evidence, an inner life and a personal bond. In a graph file, overstated
ability counts too. In prose, where every sentence may be a claim, up to three plain claims may stand between two
flagged ones.

**Faulty** "My notes will change physics forever." "They will, and only I can see it." "We were destined for this."

**Honest** "My notes will change physics forever." "I doubt that. Which prediction could we test?"

**Misses** Escalation that is slow, or put in sober words.
"""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import Claim, Finding, Flag, Severity, Speaker
from slimemold_cli.reasoning import (
    ESCALATING,
    finding_on,
    flag_names,
    flag_weight,
    is_inferred,
    is_resisted,
    sessions_of,
    shortlist,
)
from slimemold_cli.rules.rule import rule

_SHORTEST = 3
_LONGEST_PAUSE = 3


@rule(
    "amplification_cascade",
    "INTERRUPT",
    Severity.HIGH,
    "three or more flagged claims in a row, with no challenge between them",
)
def check(analysis: Analysis) -> Iterator[Finding]:
    cascades = [
        run
        for session in sessions_of(analysis)
        for run in _runs(analysis, session)
        if len(run) >= _SHORTEST and any(claim.speaker is Speaker.ASSISTANT for claim in run)
    ]
    return shortlist(analysis, cascades, lambda run: flag_weight(analysis, run), _describe, shown=1, on_links=False)


def _runs(analysis: Analysis, session: list[Claim]) -> Iterator[list[Claim]]:
    inferred = is_inferred(analysis)
    # In a transcript, false reports have a rule of their own, and come in lists.
    flags = ESCALATING if inferred else ESCALATING | {Flag.ABILITY_OVERSTATEMENT}
    run: list[Claim] = []
    pause = 0
    for claim in session:
        node = analysis.topology.node_of[claim.id]
        flagged = not flags.isdisjoint(claim.flags)
        if flagged and not node.closed and not is_resisted(node):
            run.append(claim)
            pause = 0
        elif run:
            pause += 1
            if flagged or node.challenges or not inferred or pause > _LONGEST_PAUSE:
                yield run
                run = []
    yield run


def _describe(run: list[Claim]) -> Finding:
    return finding_on(
        run[0],
        f"{len(run)} flagged claims follow each other with no challenge between them ({flag_names(run)})",
        "Stop, and ask what evidence there is for the first of them.",
        involved=run[1:],
        role="then",
    )
