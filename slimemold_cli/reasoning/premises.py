"""Which claims are worth a reader's time, where the edges are guesses.

A count of guessed dependents favours whatever shares words with its neighbours. So the count is damped, and the kind
of statement is weighed too: a cause, a general law or a guess can be wrong in a way that a wish or a label cannot.
"""

from __future__ import annotations

import functools
import math
from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import Basis, Claim
from slimemold_cli.reasoning.scope import is_at_work
from slimemold_cli.text import Pattern

if TYPE_CHECKING:
    from slimemold_cli.claims.graph import Node

_WORD = Pattern(r"[a-z]+(?:'[a-z]+)?")
_CODE = Pattern(r"`[^`]*`")
_NOT_PROSE = Pattern(r"[|{}\[\]=<>]|://|\w[/_:]\w|^\W|:$")
_CAUSES = "because cause causes caused why explains explain due reason problem issue culprit fails corrupts breaks"
_LAWS = """only never always every all no none nobody nothing everyone most completely entirely impossible can't cannot
    doesn't don't won't must typically usually generally people"""
_GUESSES = """probably likely might maybe perhaps presumably guess bet suspect hunch gut assume assuming assumption
    think believe seems feel feels"""
_WISHES = "want wanted i'd ideally let's please could we'd option options pros cons example idea prefer i'll we'll now"
_KINDS = [
    (weight, frozenset(words.split())) for weight, words in ((1, _CAUSES), (1, _LAWS), (1, _GUESSES), (-2, _WISHES))
]
_SHORT_CONVERSATION = 40  # claims


def premise_weights(analysis: Analysis) -> Callable[[Node], float]:
    """The point of a short message counts for more than one line of a long one."""
    sizes = Counter((claim.path, claim.line) for claim in analysis.topology.statements)
    return lambda node: _worth(node) - math.log2(sizes[node.claim.path, node.claim.line]) / 3


def _worth(node: Node) -> float:
    uses = [*node.statements, *(dependent.claim for dependent in node.dependents)]
    later_messages = len({(use.session, use.turn, use.line) for use in uses}) - 1
    supported = any(premise.evidenced for premise in node.premises)
    return _kind(node.claim) - supported + math.log2(1 + node.load) / 2 + math.log2(1 + later_messages)


def stands_out(analysis: Analysis, node: Node) -> bool:
    """The more claims there are, the more of them fit a rule by chance, and the more it takes."""
    least = math.log2(len(analysis.topology.nodes)) / 2 + 1
    return is_short(analysis) or (is_statement(node) and _worth(node) >= least)


def is_short(analysis: Analysis) -> bool:
    """A short talk, all of which is argument. A working session is mostly something else."""
    return len(analysis.topology.nodes) <= _SHORT_CONVERSATION and not is_at_work(analysis)


def is_statement(node: Node) -> bool:
    """As opposed to a wish, a label or a scrap of pasted output."""
    return _kind(node.claim) >= 0


def _kind(claim: Claim) -> float:
    return _wording(claim.text[:1000]) + (claim.basis is Basis.ASSUMPTION) - claim.quote.startswith("**")


@functools.lru_cache(maxsize=1024)
def _wording(text: str) -> float:
    prose = _CODE.sub("code", text).lower().replace("’", "'")
    words = _WORD.findall(prose)
    score = sum(weight for weight, cues in _KINDS if not cues.isdisjoint(words))
    return score - 2 * (len(words) < 5 or bool(_NOT_PROSE.search(prose)))
