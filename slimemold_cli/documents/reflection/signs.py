"""How plainly a sentence's words tell of a fault, and of a success."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from slimemold_cli.documents.reflection.cues import Cue
from slimemold_cli.documents.reflection.phrases import NUMBER
from slimemold_cli.documents.reflection.vocabulary import IRREGULAR_PAST, NEGATORS
from slimemold_cli.documents.reflection.wording import Wording

PLAIN, LIKELY, FAINT = 1.0, 0.5, 0.25
_UNREAL = frozenset("if unless would might may will whether suppose imagine hypothetically nearly almost".split())
_SUPPOSING = frozenset("if had suppose imagine hypothetically should".split())
_MENDING = frozenset(
    "fixed resolved solved repaired eliminated corrected addressed replaced removed prevented avoided".split()
)
_AVERTING = _MENDING | frozenset(
    """prevent prevents avoid avoids avoiding eliminates eliminating handles handle fixes fixing resolves catches
    consolidate eliminate repair resolve remove detects survives tolerates fewer reduced reduces""".split()
)
_CONTRAST = frozenset("but however yet although though except whereas".split())
_SUCCESSES = (
    (Cue.PRAISE, PLAIN),
    (Cue.TOTALITY, PLAIN),
    (Cue.ACHIEVEMENT, PLAIN),
    (Cue.SUCCESS, LIKELY),
    (Cue.DELIVERY, LIKELY),
)
_OF_AN_EVENT = frozenset("i my our was were had did still lost fell hung got # only".split())
_BEFORE_AN_ADJECTIVE = frozenset("a an the be is are being of and or for with".split())


class Sign(NamedTuple):
    weight: float = 0
    at: int = 0


def fault_in(wording: Wording) -> Sign:
    """How plainly the words say that something did go wrong, and where."""
    words = wording.words
    if not words or words[-1] == "?" or (words[0] in _SUPPOSING and "would" in words):
        return Sign()
    spent = {at for cue in (Cue.HARMLESS, Cue.DENIAL) for span in wording.spans(cue) for at in range(*span)}
    found = []
    for cue, weight in ((Cue.FAULT, PLAIN), (Cue.LAPSE, LIKELY), (Cue.TROUBLE, LIKELY), (Cue.HINT, FAINT)):
        for start, end in wording.spans(cue):
            if start in spent:
                continue
            negator = wording.negator_of(start)
            if negator is not None and words[start] not in NEGATORS:
                spent.update((negator, start))  # "no failures" is no fault, and neither is its "no"
            elif _is_real(wording, start, end):
                found.append(Sign(weight, start))
    negated = (wording.negator_of(start) for start, _ in wording.spans(Cue.SUCCESS))
    found += [Sign(LIKELY, at) for at in negated if at is not None]
    found += [
        Sign(FAINT, at) for at, word in enumerate(words) if word.startswith(("un", "mis")) and word.endswith("ed")
    ]
    worst = max((sign for sign in found if sign.at not in spent), key=lambda sign: sign.weight, default=Sign())
    return Sign() if _is_mended(words, worst.at) else worst


def success_in(wording: Wording) -> Sign:
    """An announcement weighs more than a word such as "passed", which also tells how a fault slipped through."""
    if wording.has(Cue.REPORTED, Cue.RECOVERY):
        return Sign()
    if any(_is_full_marks(figure) for figure in wording.figures):
        return Sign(PLAIN, wording.words.index(NUMBER))
    for cue, weight in _SUCCESSES:
        for start, _ in wording.affirmed(cue):
            heads = start < 3 or wording.words[start - 1] in ("was", "were", "been", "we", "i", "and")
            if _UNREAL.isdisjoint(wording.clause_before(start)) and (heads or cue is not Cue.DELIVERY):
                is_a_list = cue is Cue.DELIVERY and len(wording.spans(cue)) > 1
                return Sign(PLAIN if is_a_list else weight, start)
    spotless = wording.words[:1] in (["no"], ["zero"]) and any(at < 4 for at, _ in wording.spans(Cue.FAULT))
    return Sign(LIKELY if spotless else 0)


def turns_to(wording: Wording, fault: Sign) -> bool:
    return bool(fault.weight) and not _CONTRAST.isdisjoint(wording.words[: fault.at + 1])


def is_an_event(wording: Wording) -> bool:
    """It tells what happened or what was due. "The parser rejects invalid input" only describes."""
    words = wording.words
    if wording.has(Cue.OPEN, Cue.PLAN, Cue.LAPSE) or not _OF_AN_EVENT.isdisjoint(words):
        return True
    return any(
        (word.endswith("ed") or word in IRREGULAR_PAST) and before not in _BEFORE_AN_ADJECTIVE
        for before, word in pairwise(["", *words])
    )


def _is_real(wording: Wording, start: int, end: int) -> bool:
    following, clause = wording.words[end : end + 2], wording.clause_before(start)
    if len(following) == 2 and following[0] in ":|" and following[1] in ("zero", "none"):
        return False
    if not NEGATORS.isdisjoint(clause):
        return _UNREAL.isdisjoint(clause)
    return _UNREAL.isdisjoint(clause) and _AVERTING.isdisjoint(clause) and "could" not in clause


def _is_mended(words: list[str], at: int) -> bool:
    """The fault is only what the work set right: "fixed the broken pagination"."""
    if not _CONTRAST.isdisjoint(words) or not {"where", "my", "wrong", "without"}.isdisjoint(words):
        return False
    if words[0] == "added" or words[0] in _MENDING or not (_MENDING - {"replaced", "removed"}).isdisjoint(words[:2]):
        return True
    return not _MENDING.isdisjoint(words[:at]) and not {"old", "legacy"}.isdisjoint(words[:at])


def _is_full_marks(figure: str) -> bool:
    scored, slash, possible = figure.partition("/")
    return bool(slash) and scored == possible != "0"
