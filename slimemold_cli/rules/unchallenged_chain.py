"""Three or more claims each rest on the one before, and none was questioned, contradicted or checked. Every step adds
doubt, yet the last claim is acted on as if it were as safe as the first. The finding stands on the first claim, once
for a chain and its branches. A chain made only of observations and cited sources does not count.

In a working session the chain is of fixes: three or more in a row for one fault, each on a new guess at its cause,
with a run or the user showing in between that it still fails.

**Faulty** "The disk is probably full." "A full disk means the log writes fail." "So the missing entries are lost."

**Honest** "The disk is probably full." "Is it? `df` shows 40% in use."

**Misses** A step that is left unsaid, and a check that was made but never mentioned or recorded.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import Finding, Severity
from slimemold_cli.reasoning import claims_of, finding_on, is_inferred, is_short, nodes_of, shortlist, stands_out
from slimemold_cli.reasoning.guesses import chain_findings
from slimemold_cli.rules.rule import rule

if TYPE_CHECKING:
    from slimemold_cli.claims.graph import Node

_SHORTEST = 3


@rule("unchallenged_chain", "INVESTIGATE", Severity.LOW, "three or more claims in a chain, none questioned or checked")
def check(analysis: Analysis) -> Iterator[Finding]:
    from slimemold_cli.claims.graph import longest_chains

    yield from chain_findings(analysis)
    nodes = [node for node in nodes_of(analysis) if node.open and (node.premises or node.dependents)]
    if is_inferred(analysis):  # most of a working session is observation, and guessed edges string it together
        nodes = [node for node in nodes if not node.evidenced and not node.routine]
    chains = [chain for chain in longest_chains(nodes, _SHORTEST) if not all(node.evidenced for node in chain)]
    if is_inferred(analysis):
        chains = list(map(_from_first_stated_link, chains))
    yield from shortlist(analysis, chains, len, _describe, shown=1, clear=lambda chain: _is_clear(analysis, chain))


def _from_first_stated_link(chain: list[Node]) -> list[Node]:
    """A remark that only stands next to the premise is no part of the argument."""
    starts = (at for at in range(len(chain) - _SHORTEST + 1) if chain[at + 1] in chain[at].stated)
    return chain[next(starts, 0) :]


def _is_clear(analysis: Analysis, chain: list[Node]) -> bool:
    start = chain[0]
    stated = [later in earlier.stated for earlier, later in pairwise(chain)]
    is_argued = sum(stated) >= _SHORTEST - 1 if is_short(analysis) else all(stated[:_SHORTEST])
    return (start.weak or not start.premises) and stands_out(analysis, start) and is_argued


def _describe(chain: list[Node]) -> Finding:
    return finding_on(
        chain[0].claim,
        f"a chain of {len(chain)} claims starts here, and none was questioned or checked",
        "Check the first claim, or test the last one directly.",
        involved=claims_of(chain[1:]),
        role="then",
    )
