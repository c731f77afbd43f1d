"""Links from a message to the one that it answers: assent, doubt, denial, and the next step of an argument."""

from __future__ import annotations

from slimemold_cli.claims.local import cues
from slimemold_cli.claims.local.clauses import Joint
from slimemold_cli.claims.local.links.edges import Edges
from slimemold_cli.claims.local.links.recall import Recall, closest
from slimemold_cli.claims.local.statement import KnownStatement, Said
from slimemold_cli.model import Speaker

_OPENING = 3  # how many statements of a reply may be taken to speak of the message before
_MOST_ANSWERS = 3
_STRESSED = cues.HUNCH | cues.CERTAINTY
_PUSHBACK = cues.DOUBT | cues.DENIAL


def link_challenges(
    said: list[Said], heard: list[KnownStatement], recall: Recall, edges: Edges, *, opens: bool
) -> list[Said]:
    """Draws the doubts and denials, and returns the other statements.

    `opens`: these are the speaker's first claims in the turn. A later "that is wrong" may be about their own work.
    """
    others = []
    for at, statement in enumerate(said):
        marks = statement.cues
        if not (statement.is_question or marks & _PUSHBACK or (marks & cues.CONTRAST and opens and not at)):
            others.append(statement)
            continue
        target, shared = _target(statement, heard)
        match = recall.best_hunch(statement.terms) or recall.best(statement.terms)
        if match and match.shared > shared and match.weight >= 1 and marks & _PUSHBACK:
            target = match.statement
        elif shared < 2 and not (opens and (at < _OPENING or marks & cues.DOUBT)):
            others += [] if statement.is_question else [statement]
            continue
        if statement.is_question or marks & cues.DOUBT:
            target.original.claim.challenged = True
            statement.doubted = target
            edges.question(statement, target)
        else:
            edges.contradict(statement, target)
    return others


def link_reply(said: list[Said], heard: list[KnownStatement], edges: Edges, *, assents: bool) -> None:
    opening = [statement for statement in said[:_OPENING] if statement.joint is not Joint.REASON]
    if not opening:
        return
    first = opening[0]
    assents = assents or bool(first.cues & cues.ASSENT)
    if doubted := heard[-1].doubted:
        if not assents and first.claim.speaker is doubted.claim.speaker and not first.evidenced:
            edges.support(first, doubted)
        return
    if first.claim.speaker is Speaker.ASSISTANT:
        for statement in said:
            if statement.cues & cues.ELABORATING:
                edges.support(_target(statement, heard)[0], statement)
    for statement in opening:
        if statement.first or statement.ground:
            continue
        target, shared = _target(statement, heard)
        if _goes_on(statement, target, shared, is_first=statement is first):
            same_ground = target.ground if statement.cues & cues.ADDITION and not shared else None
            edges.support(same_ground or target, statement)
        elif assents and statement is first and (shared or statement.cues & cues.ASSENT):
            edges.support(statement, target)
    _guess_answers(said, heard, edges)


def _guess_answers(said: list[Said], heard: list[KnownStatement], edges: Edges) -> None:
    """A reply speaks to the point before it: in its first claim, and wherever it takes up that point's words."""
    by_assistant = said[0].claim.speaker is Speaker.ASSISTANT
    answered = 0
    for at, statement in enumerate(statement for statement in said if not statement.main and not statement.first):
        target, shared = _target(statement, heard)
        if not statement.ground and (shared >= 2 or (by_assistant and not at)):
            ends = (statement, target) if by_assistant else (target, statement)
            edges.support(*ends, stated=False)
            if (answered := answered + 1) == _MOST_ANSWERS:
                return


def _goes_on(statement: Said, target: KnownStatement, shared: int, *, is_first: bool) -> bool:
    marks = statement.cues
    if statement.evidenced:
        return False
    if marks & cues.ELABORATING or (statement.premise and marks & cues.BUILDING):
        return bool(shared or is_first)
    if marks & cues.CONSEQUENCE or statement.words[-1:] == ["then"]:
        return is_first
    if marks & cues.BUILDING and not marks & cues.ASSENT:
        return shared > 1 or (is_first and bool(shared or target.cues & _STRESSED))
    return False


def _target(statement: KnownStatement, heard: list[KnownStatement]) -> tuple[KnownStatement, int]:
    found, shared = closest(statement, heard)
    return (found if shared > (len(heard) > 2 * _OPENING) else _main_point(heard)), shared


def _main_point(heard: list[KnownStatement]) -> KnownStatement:
    """What a reply that names nothing is about: a stressed claim that says something, or else the
    last of a short message and the first of a long one."""
    latest = heard if len(heard) <= _OPENING else heard[_OPENING - 1 :: -1]
    points = list(filter(_is_a_point, latest)) or latest
    return ([point for point in points if point.cues & _STRESSED] or points)[-1]


def _is_a_point(statement: KnownStatement) -> bool:
    is_side_clause = isinstance(statement, Said) and statement.main
    return len(statement.terms) > 1 and not is_side_clause
