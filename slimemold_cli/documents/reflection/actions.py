"""Whether a sentence gives an action that someone could carry out."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from slimemold_cli.documents.reflection.cues import REMEDIAL, Cue, Topic
from slimemold_cli.documents.reflection.phrases import BREAKS, NUMBER, Span
from slimemold_cli.documents.reflection.statement import Flaw, Role, Statement
from slimemold_cli.documents.reflection.vocabulary import DETERMINERS, FUNCTION_WORDS, IRREGULAR_PAST, VERB_FORMS, VERBS
from slimemold_cli.documents.reflection.wording import Wording

_BEFORE_A_VERB = frozenset("always never first then also please do not just now so and x next".split())
_FINITE = frozenset("is are was were has have had failed took went did".split())
_PASSIVE = frozenset("be am is are get gets".split())
_NO_STEP = frozenset("keep continue improve ensure sure".split())
_STEP_REACH = 8
_WISH_REACH = 4


def offer_action(statement: Statement, wording: Wording, topic: Topic, after_gap: bool) -> None:
    words = wording.words
    if not words or Role.DENIAL in statement.roles or (topic is Topic.PLAN and not after_gap):
        return
    starts = [at for span in wording.spans(Cue.COMMITMENT)[:4] if (at := _step_after(words, span)) is not None]
    if topic is Topic.PLAN and statement.sentence.own.startswith("plan:"):
        topic = Topic.ACTION  # after the gap, a plan is what to do about it
    if topic in REMEDIAL or (after_gap and topic is not Topic.SUCCESS):
        starts += _commands(words, topic)
        starts += _steps_under_way(wording)
        if topic is not Topic.CAUSE or words[0] in ("i", "we"):
            reason = min((start for start, _ in wording.spans(Cue.BECAUSE)), default=len(words))
            starts += [
                0
                for start, _ in wording.affirmed(Cue.REPAIR)[:1]
                if start < reason or words[start - 1] in ("and", "so", ";")
            ]
    if topic in REMEDIAL and not wording.has(Cue.RESOLUTION, Cue.VAGUE):
        is_noted = any(word in VERB_FORMS or word.startswith("http") for word in words) or len(wording.specifics()) > 2
        starts += [0] if is_noted else []
    if starts or topic in REMEDIAL or wording.has(Cue.RESOLUTION):
        statement.offer(Role.ACTION, _flaw(statement, wording, starts))


def _flaw(statement: Statement, wording: Wording, starts: list[int]) -> Flaw | None:
    if wording.has(Cue.BLAME, Cue.DISOWNING) and {"i", "we"}.isdisjoint(wording.words):
        return Flaw.BLAME
    if wording.has(Cue.HUMBLEBRAG, Cue.NO_REMEDY) or statement.roles & {Role.PRAISE, Role.EXCUSE}:
        return Flaw.NO_REMEDY
    wishes = wording.spans(Cue.RESOLUTION)
    steps = [at for at in starts if not any(start - _WISH_REACH <= at <= end + 1 for start, end in wishes)]
    if not steps:
        return Flaw.WISH
    # A telling verb may find its object earlier: "before trusting a diagnosis, I will reproduce it".
    concrete = (wording.is_concrete(0 if wording.specifics(at, at + 1) else at) for at in steps[:6])
    return None if any(concrete) else Flaw.VAGUE


def _step_after(words: list[str], commitment: Span) -> int | None:
    """The verb that "I will" or "next time" leads to."""
    end = commitment[1]
    if words[end : end + 1] in (["have"], ["not"]) and words[end - 1] in ("should", "would"):
        return None
    for at in range(end, min(end + _STEP_REACH, len(words))):
        if words[at] in VERB_FORMS and words[at - 1] in _PASSIVE:
            return 0
        if words[at : at + 2] == ["make", "sure"] or words[at] == "get":
            continue
        if (words[at] in VERBS and words[at - 1] not in DETERMINERS) or _takes_object(words, at):
            return at
        if at == end and words[at - 1] in ("will", "must") and _is_bare(words[at]):
            return at
    return None


def _steps_under_way(wording: Wording) -> Iterator[int]:
    """Steps told in the present: "we are raising the limit", "the check goes in today"."""
    words = wording.words
    for start, _ in wording.spans(Cue.UNDER_WAY)[:2]:
        opening = start - len(wording.clause_before(start))
        troubled = any(at >= opening for cue in (Cue.FAULT, Cue.OPEN) for at, _ in wording.spans(cue))
        is_past = any(word.endswith("ed") for word in words[opening:start]) and _PASSIVE.isdisjoint(
            words[opening:start]
        )
        if not troubled and not is_past and {"was", "were", "still", "not"}.isdisjoint(words[opening:]):
            yield opening
    for at, word in enumerate(words[:-1]):
        if word.endswith("ing") and _is_being_done(words, at):
            yield at
        elif (word == "now" and at and _is_a_safeguard(wording, words[at + 1])) or (
            0 < at < 3 and word.endswith("ed") and word in VERB_FORMS and _is_note(wording)
        ):
            yield 0


def _is_being_done(words: list[str], at: int) -> bool:
    before = [word for word in words[max(0, at - 3) : at] if word not in ("now", "also", "re", "already")]
    if before[-2:] in (["i", "am"], ["we", "are"]):
        return words[at] not in ("missing", "seeing", "failing", "waiting")
    opens, rest = not at or words[at - 1] in ";—", words[at + 1 :]
    return opens and words[at] in VERB_FORMS and _has_no_verb(rest) and not _has_subject_verb(rest)


def _is_a_safeguard(wording: Wording, verb: str) -> bool:
    """As in "a second person now signs off", where "each call now takes a lock" tells of the fault."""
    is_deed = verb.endswith("s") and verb not in ("is", "was", "takes", "costs", "needs")
    return is_deed and not wording.has(Cue.FAULT, Cue.TROUBLE)


def _is_note(wording: Wording) -> bool:
    """A step ticked off without a subject: "Key rotated; scanning turned on"."""
    bare = wording.words[0] not in FUNCTION_WORDS and wording.words[0] != NUMBER and len(wording.words) < 12
    return bare and ";" in wording.words and not wording.has(Cue.FAULT, Cue.TROUBLE, Cue.IMPACT, Cue.HINT)


def _has_subject_verb(words: list[str]) -> bool:
    """The gerund is a subject, as in "decoding the file takes a minute"."""
    pairs = pairwise(words)
    return any(
        word.endswith("s") and word in VERB_FORMS and (after in DETERMINERS or after == NUMBER) for word, after in pairs
    )


def _has_no_verb(words: list[str]) -> bool:
    return _FINITE.isdisjoint(words) and not any(word.endswith("ed") for word in words)


def _commands(words: list[str], topic: Topic) -> Iterator[int]:
    """Where a clause opens with a bare verb."""
    joints = {*":;,—→", "and"} if _is_bare(words[0]) and _has_no_verb(words) else set(":;,—→")
    for opening in [0, *(at + 1 for at, word in enumerate(words[:40]) if word in joints)]:
        at = opening
        while at < len(words) and (words[at] in _BEFORE_A_VERB or words[at] in BREAKS):
            at += 1
        following = words[at + 1 : at + 4]
        if not following or following[0] in BREAKS or following[0] in ("of", "and"):
            continue
        if words[at] in VERBS:
            is_subject = not _FINITE.isdisjoint(following) or following[0].endswith(("ed", "es"))
            if following[0] in DETERMINERS or not (is_subject or (opening and not _has_no_verb(words))):
                yield at
        elif (
            (topic in REMEDIAL or not opening or words[opening - 1] == "and")
            and _takes_object(words, at)
            and _has_no_verb(following)
        ):
            yield at


def _takes_object(words: list[str], at: int) -> bool:
    """A verb that no list holds, known by its place: "cordon the node"."""
    following = "".join(words[at + 1 : at + 2])
    return _is_bare(words[at]) and following in DETERMINERS


def _is_bare(word: str) -> bool:
    is_inflected = word.endswith(("ed", "ing", "s", "ly", "day")) or word in IRREGULAR_PAST
    return word.isalpha() and not is_inflected and word not in FUNCTION_WORDS and word not in _NO_STEP
