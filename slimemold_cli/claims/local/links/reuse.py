"""Links to earlier messages: a claim said again, or taken as given and built on."""

from __future__ import annotations

from slimemold_cli.claims.local import cues
from slimemold_cli.claims.local.clauses import Joint
from slimemold_cli.claims.local.links.edges import Edges
from slimemold_cli.claims.local.links.recall import Match, Recall
from slimemold_cli.claims.local.statement import KnownStatement, Said
from slimemold_cli.model import WEAK_BASES, Basis, Speaker

_SAME_SHARE = 0.75  # of the terms of each, for two statements to say the same
_PREMISE_SHARE = 0.5
_MUCH = 0.4  # of the terms of a hunch
_WEIGHT_WHEN_BUILDING = 1.0
_WEIGHT_OTHERWISE = 1.5
_MOST_ECHOES = 2  # a message on the same subject repeats the same terms in line after line
_NEAR = 12  # statements
_BRIEF = 4  # terms
_UNSOURCED = (Basis.VIBES, Basis.LLM_OUTPUT)
_BUILDING = cues.BUILDING | cues.ELABORATING


def link_back(said: Said, recall: Recall, edges: Edges, echoes: dict[KnownStatement, int]) -> None:
    """`echoes` counts, for each hunch, the statements of this message that were tied to it by their terms alone."""
    if first := recall.restated(said):
        _restate(said, first)
        return
    if not _link_premise(said, recall, edges) and (match := recall.best_hunch(said.terms)):
        _link_to_hunch(said, match, edges, echoes)


def _link_premise(said: Said, recall: Recall, edges: Edges) -> bool:
    """For "if X, ...", "X means ..." and "since X, ...": finds where X was first said."""
    if said.premise and (match := recall.best(said.premise)) and _fits(said, said.premise, match):
        _draw_from(match.statement, said, edges)
        return True
    if said.joint in (None, Joint.CONCESSION) or not (match := recall.best(said.terms)):
        return False
    covered = match.shared >= _PREMISE_SHARE * len(said.terms)
    if not _fits(said, said.terms, match) or (said.joint is Joint.GROUND and not (covered and match.shared > 1)):
        return False
    if covered and said.negated == match.statement.negated:
        _restate(said, match.statement)
    else:
        _draw_from(match.statement, said, edges)
    return True


def _link_to_hunch(said: Said, match: Match, edges: Edges, echoes: dict[KnownStatement, int]) -> None:
    hunch = match.statement
    if match.shared >= max(3, _SAME_SHARE * max(len(said.terms), len(hunch.terms))):
        if said.negated != hunch.negated:
            edges.contradict(said, hunch)
        elif _numbers(said) == _numbers(hunch):
            _restate(said, hunch)
    elif not _builds_on(said, match):
        return
    elif _checks(said, hunch) and hunch.claim.basis in WEAK_BASES:
        hunch.claim.challenged = True  # with no edge: shared words do not tell whether the look bore it out
    elif said.claim.basis is Basis.RESEARCH:
        edges.support(said, hunch, stated=False)
    elif echoes.get(hunch, 0) < _MOST_ECHOES:
        echoes[hunch] = echoes.get(hunch, 0) + 1
        own_ground = hunch.ground if hunch.claim.basis is Basis.DEDUCTION else None
        ground = own_ground if own_ground and abs(own_ground.order - hunch.order) == 1 else hunch
        edges.support(ground, said, stated=bool(said.cues & _BUILDING) or _quotes(match))


def _draw_from(premise: KnownStatement, said: Said, edges: Edges) -> None:
    edges.support(premise, said)
    if said.claim.basis in _UNSOURCED and said.order - premise.order <= _NEAR and not said.claim.flags:
        said.claim.basis = Basis.DEDUCTION


def _restate(said: Said, first: KnownStatement) -> None:
    said.first = first
    said.claim.same_as = first.claim.id
    if first.claim.basis not in WEAK_BASES:
        return
    if _checks(said, first):
        first.claim.challenged = True
    elif said.claim.basis is Basis.EMPIRICAL and not said.fresh:
        said.claim.basis = Basis.LLM_OUTPUT  # saying a guess again, with no new look, does not make it an observation


def _fits(said: Said, premise: tuple[str, ...], match: Match) -> bool:
    """A premise is put briefly, so one shared term will do when it is rare and was just said."""
    near = said.order - match.statement.order <= _NEAR
    if match.shared >= 2:
        return match.weight >= 1 and (near or match.shared >= _PREMISE_SHARE * len(premise))
    return near and len(premise) <= _BRIEF and match.weight > 0.5


def _quotes(match: Match) -> bool:
    size = len(match.statement.terms)
    return match.shared >= max(3, _MUCH * size) or match.shared == size > 1


def _builds_on(said: Said, match: Match) -> bool:
    if _quotes(match):
        return True
    return match.shared >= 2 and match.weight >= (_WEIGHT_WHEN_BUILDING if said.cues & _BUILDING else _WEIGHT_OTHERWISE)


def _checks(said: Said, hunch: KnownStatement) -> bool:
    """Whether it tells what a look showed. Once the code has been changed on a hunch, to describe it checks nothing."""
    if said.claim.speaker is not Speaker.ASSISTANT:
        return said.evidenced
    return said.evidenced and said.fresh and said.edits == hunch.edits


def _numbers(statement: KnownStatement) -> set[str]:
    return {term for term in statement.terms if term[0].isdigit()}
