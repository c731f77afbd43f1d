"""A person's paragraph that argues for one point."""

from __future__ import annotations

from slimemold_cli.claims.local import cues
from slimemold_cli.claims.local.clauses import Joint
from slimemold_cli.claims.local.links.edges import Edges
from slimemold_cli.claims.local.statement import Said
from slimemold_cli.model import Basis

_FEWEST_SENTENCES = 3
_MOST_SENTENCES = 10
_ARGUING = cues.THESIS | cues.CONSEQUENCE | cues.CONTRAST | cues.CONCESSION | cues.REASON | cues.OPINION
_STIPULATED = frozenset({Basis.DEFINITION, Basis.CONVENTION, Basis.ASSUMPTION})
_WRITER = frozenset("i i'm i've we we're we've".split())


def link_argument(block: list[Said], heads: list[Said], edges: Edges) -> bool:
    """Each sentence speaks for the thesis, unless it raises an objection, answers one or leads into the next.

    False, with nothing drawn, where the paragraph does not argue.
    """
    if not _FEWEST_SENTENCES <= len(heads) <= _MOST_SENTENCES:
        return False
    thesis = max(heads, key=lambda statement: _standing(statement, heads))
    if thesis.evidenced or not any(statement.cues & _ARGUING or statement.main for statement in block):
        return False
    conceded = {side.main: side for side in block if side.joint is Joint.CONCESSION}
    for earlier, statement, later in zip([None, *heads], heads, [*heads[1:], None], strict=False):
        if objection := conceded.get(statement):
            if _WRITER.isdisjoint(objection.words[:2]):  # "I have not checked, but" objects to nothing
                edges.question(objection, thesis)
                edges.question(statement, objection)
        elif statement is not thesis:
            _link_sentence(earlier, statement, later, thesis, edges)
    return True


def _standing(statement: Said, heads: list[Said]) -> float:
    """How much a sentence looks like the point of its paragraph."""
    marks = statement.cues
    place = 2.0 if statement is heads[0] else 0.5 if statement is heads[-1] else 0.0
    urges = 2.2 * bool(marks & cues.THESIS) + bool(marks & (cues.OPINION | cues.HUNCH))
    return place + urges + 2 * bool(marks & cues.CONSEQUENCE) - 3 * bool(marks & (cues.CONCESSION | cues.REASON))


def _link_sentence(earlier: Said | None, statement: Said, later: Said | None, thesis: Said, edges: Edges) -> None:
    marks = statement.cues
    is_answered = later and later.cues & cues.CONTRAST and not marks & cues.CONTRAST and not statement.ground
    if marks & cues.CONCESSION or is_answered:
        edges.question(statement, thesis, stated=bool(marks & cues.CONCESSION))
    elif earlier and marks & cues.CONTRAST:
        edges.question(statement, earlier)
    elif earlier and marks & cues.REASON:
        edges.support(statement, earlier)
    elif earlier is thesis and marks & cues.CONSEQUENCE:
        edges.support(thesis, statement)
    elif later and later.cues & (cues.CONSEQUENCE | cues.BACK_REFERENCE):
        edges.support(statement, later, stated=bool(later.cues & cues.CONSEQUENCE))
    elif statement.claim.basis not in _STIPULATED or thesis.order > statement.order:
        edges.support(statement, thesis, stated=False)
