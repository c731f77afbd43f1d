"""Links among the claims of one paragraph."""

from __future__ import annotations

from slimemold_cli.claims.local import cues
from slimemold_cli.claims.local.links.arguments import link_argument
from slimemold_cli.claims.local.links.web import Web
from slimemold_cli.claims.local.statement import Said
from slimemold_cli.model import Speaker

_SHORT = 4  # terms in a sentence that only states the point
_PRONOUNS = frozenset("it it's its they they're their he she each".split())


def link_paragraph(block: list[Said], heads: list[Said], web: Web) -> None:
    """`heads` are the main clauses among the block's statements."""
    if heads[0].claim.speaker is not Speaker.ASSISTANT and link_argument(block, heads, web):
        return
    for at in range(1, len(heads)):
        later = heads[at]
        _link_neighbours(heads[at - 1], later, web, opens=at == 1)
        if at > 1 and (
            later.cues & cues.CONSEQUENCE or _shares_terms(heads[at - 2], later) > _shares_terms(heads[at - 1], later)
        ):
            _link_in_order(heads[at - 2], later, web)


def _link_neighbours(earlier: Said, later: Said, web: Web, *, opens: bool) -> None:
    marks = later.cues
    if marks & cues.REASON:
        web.support(later, earlier)
    elif marks & cues.CONSEQUENCE:
        web.support(earlier, later)
    elif marks & cues.CONTRAST:
        if marks & cues.OBJECTING and not earlier.cues & cues.HUNCH:
            web.question(later, earlier)
    elif marks & cues.BACK_REFERENCE:
        _link_in_order(earlier, later, web)
    elif earlier.cues & cues.ASSENT:
        return
    elif not _PRONOUNS.isdisjoint(later.words[:1]):
        _link_in_order(later, earlier, web)
    elif _shares_terms(earlier, later) or (later.claim.speaker is Speaker.ASSISTANT and not marks & cues.ADDITION):
        states_the_point = opens and len(earlier.terms) <= _SHORT
        ground, built = (later, earlier) if states_the_point else (earlier, later)
        _link_in_order(ground, built, web)


def _link_in_order(ground: Said, built: Said, web: Web) -> None:
    """As given, unless that would rest evidence on a claim that has none."""
    if built.evidenced and not ground.evidenced:
        web.support(built, ground)
    else:
        web.support(ground, built)


def _shares_terms(first: Said, second: Said) -> int:
    return len(set(first.terms).intersection(second.terms))
