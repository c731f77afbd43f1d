"""Cuts a sentence where a new statement begins. In doubt it does not cut: "Tests, lint and build pass" is one."""

from __future__ import annotations

from itertools import pairwise

from slimemold_cli.language.classes import CHECKS, CLASSES, MOODS, OUTCOMES
from slimemold_cli.language.shapes import SHAPES

_STRONG = frozenset([";", "—", "–", "-", "--", "but", "however", "although", "though", "whereas", "so"])
_WEAK = frozenset([",", "and", "while", "|", "·", "•", "+"])
_JOINTS = _STRONG | _WEAK
_VERBS = OUTCOMES | {"BE", "DONE", "WORKS", "RAN", "WROTE", "RIGHT", "GREAT"}
_VERDICTS = frozenset(["PASS", "FAIL", "ERROR"])
_NEW_STATEMENT = frozenset(["let", "Let", "let's", "I", "I'll", "I'm", "I've"])


def cuts_in(pieces: list[str]) -> list[int]:
    """The pieces that begin a clause, but for the first."""
    if _JOINTS.isdisjoint(pieces) or pieces[0] == "|":
        return []
    joints = [at for at, piece in enumerate(pieces) if piece in _JOINTS]
    cuts: list[int] = []
    left = _classes(pieces[: joints[0]])
    for at, end in pairwise([*joints, len(pieces)]):
        right = _classes(pieces[at + 1 : end])
        shortest = 3 if pieces[at] == "," and pieces[at + 1 : at + 2] == ["I"] else 1  # "…, I assume." is no statement
        if at + 1 + shortest < len(pieces) and _parts(pieces[at], pieces[at + 1], left, right):
            cuts.append(at if pieces[at].isalpha() else at + 1)
            left = right
        else:
            left |= right
    return cuts


def _classes(pieces: list[str]) -> set[str | None]:
    return set(map(CLASSES.get, SHAPES.of(pieces)))


def _parts(joint: str, following: str, left: set[str | None], right: set[str | None]) -> bool:
    if _VERBS.isdisjoint(left):
        return False
    if OUTCOMES.isdisjoint(left) and not CHECKS.isdisjoint(left) and CHECKS.isdisjoint(right) and _VERDICTS & right:
        return False  # "Ran the tests — 3 failed"
    if joint in _STRONG or following in _NEW_STATEMENT:
        return True
    if "NOT" in left or not MOODS.isdisjoint(left):  # the denial, wish or condition goes on
        return False
    return not any(kind.isdisjoint(side) for kind in (CHECKS, OUTCOMES) for side in (left, right))
