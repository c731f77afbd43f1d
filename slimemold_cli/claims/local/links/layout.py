"""Links within one message. Connectives state some; a model from `training/claims` guesses the others."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from itertools import groupby

from slimemold_cli.claims.local import cues
from slimemold_cli.claims.local.clauses import Joint
from slimemold_cli.claims.local.links.arguments import link_argument
from slimemold_cli.claims.local.links.edges import Edges
from slimemold_cli.claims.local.statement import Said
from slimemold_cli.language import linear
from slimemold_cli.model import Basis, Speaker
from slimemold_cli.text import BlockKind

LINKED, FORWARD, AGAINST = "linked", "forward", "against"  # forward: the later rests on the earlier

_NEARBY = 3  # statements
_PROS = frozenset("pros benefits advantages".split())
_CONS = frozenset("cons drawbacks downsides disadvantages limitations caveats risks objections".split())
_TIES = {
    "so": cues.CONSEQUENCE,
    "this": cues.BACK_REFERENCE,
    "but": cues.CONTRAST,
    "also": cues.ADDITION,
    "should": cues.THESIS,
    "yes": cues.ASSENT,
}
_ANY_TIE = sum(_TIES.values())
_REMEMBERED = 8192

Features = tuple[str, ...]


def link_within(said: list[Said], edges: Edges) -> None:
    if len(said) < 2:
        return
    for statement in said:
        if statement.main and statement.joint is not Joint.CONCESSION:
            edges.support(statement, statement.main)
    argued = set()
    if said[0].claim.speaker is not Speaker.ASSISTANT:
        for block, group in groupby(said, key=lambda statement: statement.sentence.block):
            statements = list(group)
            if link_argument(statements, heads_of(statements), edges):
                argued.add(block)
    heads, model = heads_of(said), linear.load("links")
    for at, later in enumerate(heads):
        is_argued = at and later.sentence.block in argued and heads[at - 1].sentence.block is later.sentence.block
        if at and not is_argued and not _link_stated(heads, at, edges):
            totals = {earlier: model.start + sum(map(_weigh, groups)) for earlier, groups in candidates(heads, at)}
            likely = [earlier for earlier, total in totals.items() if model.has(total, LINKED)]
            if earlier := max(likely, key=lambda earlier: model.score(totals[earlier], LINKED), default=None):
                _link_guessed(earlier, later, model, totals[earlier], edges)


def heads_of(said: list[Said]) -> list[Said]:
    return [statement for statement in said if not statement.main and not statement.is_question]


def candidates(heads: list[Said], at: int) -> Iterator[tuple[Said, tuple[Features, ...]]]:
    """The earlier statements that one may be linked with, each with the features of the pair in groups that recur."""
    later = heads[at]
    terms, sentence = set(later.terms), later.sentence
    opens = heads[at - 1].sentence.block is not sentence.block
    own = later.cues & _ANY_TIE, later.claim.basis, opens, later.words[0] if later.words else ""
    is_bold = sentence.quote[0] == "*"
    for back in range(1, min(at, 2 * _NEARBY) + 1):
        earlier = heads[at - back]
        other = earlier.sentence
        leads = other is sentence.lead_in
        is_first = back == at or heads[at - back - 1].sentence.block is not other.block
        together = other.block is sentence.block
        if back > _NEARBY and not (leads or (together and is_first)):
            continue
        shared = len(terms.intersection(earlier.terms))
        if not (shared or leads or later.cues or later.claim.speaker is Speaker.ASSISTANT):
            continue  # a person's notes often jump from one thing to the next
        place = "lead" if leads else "block" if together else f"{other.block.kind}>{sentence.block.kind}"
        if other.heading is not sentence.heading and other is not sentence.heading:
            place = "far"
        marks = other.quote[0] == "*", other.text[-1] == ":", is_bold
        pair = _of_pair(place, min(back, 3), is_first, min(shared, 3), min(len(earlier.terms) // 3, 3))
        before = _of_earlier(earlier.cues & _ANY_TIE, earlier.claim.basis, back == at, marks)
        yield earlier, (pair, before, _of_later(*own, back == 1))


@functools.cache
def _of_pair(place: str, back: int, is_first: bool, shared: int, size: int) -> Features:
    return place, f"{place}{back}", f"{place}{back}{is_first}", f"shared={shared}", f"{place}{is_first}{size}"


@functools.cache
def _of_earlier(ties: int, basis: Basis, opens: bool, marks: tuple[bool, ...]) -> Features:
    named = (f"earlier={name}" for name, cue in _TIES.items() if ties & cue)
    return f"earlier={basis}", f"earlier opens={opens}", f"marks={marks}", *named


@functools.lru_cache(maxsize=_REMEMBERED)
def _of_later(ties: int, basis: Basis, opens: bool, first: str, is_next: bool) -> Features:
    own = f"later={basis}", f"opens={opens}", f"first={first}", *(name for name, cue in _TIES.items() if ties & cue)
    return *own, *(f"{name}{is_next}" for name in own)


@functools.lru_cache(maxsize=_REMEMBERED)
def _weigh(features: Features) -> int:
    return linear.load("links").weigh(features)


def _link_stated(heads: list[Said], at: int, edges: Edges) -> bool:
    earlier, later = heads[at - 1], heads[at]
    lead_in = later.sentence.lead_in
    if earlier.sentence.heading is not later.sentence.heading:
        return False
    if later.cues & cues.CONSEQUENCE:
        edges.support(earlier, later)
    elif later.cues & cues.REASON:
        edges.support(later, earlier)
    elif (
        lead_in and len(lead_in.words) < 3 and not (_PROS.isdisjoint(lead_in.words) and _CONS.isdisjoint(lead_in.words))
    ):
        before = reversed(heads[max(0, at - 4 * _NEARBY) : at])
        if topic := next((other for other in before if other.sentence.block.kind is not BlockKind.ITEM), None):
            (edges.support if _CONS.isdisjoint(lead_in.words) else edges.question)(later, topic)
    else:
        return False
    return True


def _link_guessed(earlier: Said, later: Said, model: linear.Model, total: int, edges: Edges) -> None:
    """Evidence never rests on a claim that has none, and a guess is no ground for what came before it."""
    if model.has(total, AGAINST):
        edges.question(later, earlier, stated=False)
    elif (model.has(total, FORWARD) or later.cues & cues.HUNCH) and (earlier.evidenced or not later.evidenced):
        edges.support(earlier, later, stated=False)
    else:
        edges.support(later, earlier, stated=False)
