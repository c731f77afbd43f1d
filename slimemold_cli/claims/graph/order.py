"""The order in which claims were made, worked out from their fields so that a file's own order does not matter."""

from __future__ import annotations

from itertools import pairwise

from slimemold_cli.model import Claim
from slimemold_cli.text import Pattern

_NUMBER = Pattern(r"[0-9]+")


def in_order(claims: list[Claim]) -> list[Claim]:
    if any(claim.created_at is not None for claim in claims):
        return sorted(claims, key=lambda claim: claim.created_at or 0.0)
    sessions: dict[str, list[Claim]] = {}
    for claim in sorted(claims, key=lambda claim: (claim.turn, len(claim.id), claim.id)):  # c9 before c10
        sessions.setdefault(claim.session, []).append(claim)
    return [claim for session in _sessions_in_order(list(sessions.values())) for claim in session]


def _sessions_in_order(sessions: list[list[Claim]]) -> list[list[Claim]]:
    """By turn where turns run on across sessions, else by name where names are numbered, else by claim id."""
    if all(one[-1].turn <= other[0].turn and one[0].turn < other[-1].turn for one, other in pairwise(sessions)):
        return sessions
    if len({_NUMBER.sub("", session[0].session) for session in sessions}) == 1:
        return sorted(sessions, key=lambda session: _natural(session[0].session))
    return sorted(sessions, key=lambda session: _natural(session[0].id))


def _natural(name: str) -> str:
    """Sorts s9 before s10."""
    return _NUMBER.sub(lambda number: number[0].zfill(20), name)
