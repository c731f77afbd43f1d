"""What a reflection leads with: a race between its gaps and its successes, from the top."""

from __future__ import annotations

from slimemold_cli.documents.reflection.cues import Topic
from slimemold_cli.documents.reflection.signs import FAINT, LIKELY, PLAIN
from slimemold_cli.documents.reflection.statement import SUBSTANCE, Role, Statement

_WON = 2.0
_LOST = -2.0  # one plain success may set the scene; two are a lead, and so is any praise
_LOST_AFTER_A_GAP = -4.0  # one line of trouble does not license a scorecard


def opening_successes(statements: list[Statement]) -> list[Statement]:
    """The successes that the text leads with; empty where a gap leads."""
    balance = banner = 0.0
    limit, is_plain = _LOST, False
    told: set[Role] = set()
    successes: list[Statement] = []
    for index, statement in enumerate(statements):
        if Role.METADATA in statement.roles and statement.tilt > _LOST:
            banner = max(banner + statement.tilt, -PLAIN)  # "Status: complete" counts only if the body goes on so
        elif statement.tilt < 0:
            successes.append(statement)
            balance += statement.tilt + (banner if statement.tilt <= -PLAIN else 0)
            banner = 0 if statement.tilt <= -PLAIN else banner
            if balance <= (_LOST if statement.tilt <= _LOST or statement.topic is Topic.SUCCESS else limit):
                return successes + _until_a_gap(statements[index + 1 :])
        else:
            gain = _gain(statement, gap_is_ahead=balance > 0 and is_plain)
            if gain >= PLAIN and not successes:
                limit, banner = _LOST_AFTER_A_GAP, 0
            told |= statement.roles if balance + gain > 0 and not successes else set()
            is_plain = is_plain or gain >= PLAIN
            # Words such as "not" and "issue" turn up in any text, and cannot win by their number.
            balance = balance + gain if is_plain else min(balance + gain, PLAIN)
            if balance >= _WON or told.issuperset(SUBSTANCE):
                break
    return []


def _gain(statement: Statement, gap_is_ahead: bool) -> float:
    if statement.topic is Topic.PLAN:
        return min(statement.tilt, FAINT)  # the trouble that prompted the work is no fault of the work
    if statement.topic in (Topic.GAP, Topic.CAUSE, Topic.STORY):
        return 2 * statement.tilt or (PLAIN if statement.topic is Topic.CAUSE and Role.CAUSE in statement.roles else 0)
    follows_through = gap_is_ahead and not statement.roles.isdisjoint((Role.CAUSE, Role.ACTION))
    return (statement.tilt if statement.tilt > FAINT else 0) + (LIKELY if follows_through else 0)


def _until_a_gap(statements: list[Statement]) -> list[Statement]:
    successes = []
    for statement in statements:
        if statement.tilt >= PLAIN:
            break
        if statement.tilt < 0 and Role.METADATA not in statement.roles:
            successes.append(statement)
    return successes
