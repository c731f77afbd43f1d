"""Whether a sentence gives a cause."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.documents.reflection.cues import Cue, Topic
from slimemold_cli.documents.reflection.phrases import NUMBER, Span
from slimemold_cli.documents.reflection.signs import PLAIN
from slimemold_cli.documents.reflection.statement import Flaw, Role, Statement
from slimemold_cli.documents.reflection.vocabulary import FIRST_PERSON, IRREGULAR_PAST, VERBS
from slimemold_cli.documents.reflection.wording import Wording
from slimemold_cli.text import CODE

_NOT_A_DEED = frozenset(
    """planned promised wanted expected intended aimed hoped meant shipped delivered finished completed missed failed
    found noticed discovered saw learned measured counted told reported received lost managed confirmed got""".split()
)
_ADVERBS = frozenset("had have only never just also then simply first still".split())
_FEWEST_FOR_A_MECHANISM = 3


def offer_cause(
    statement: Statement, wording: Wording, topic: Topic, first_gap: Statement | None, follows_a_fact: bool
) -> None:
    if not wording.words or wording.words[-1] == "?" or Role.DENIAL in statement.roles:
        return
    if statement.tilt <= -PLAIN and not wording.has(Cue.LAPSE):
        return  # why something went well
    stretches = list(_explanations(wording, topic, after_gap=first_gap not in (None, statement)))
    if first_gap and topic not in (Topic.ACTION, Topic.SUCCESS, Topic.PLAN) and not wording.has(Cue.BECAUSE):
        is_first_gap = statement is first_gap and not follows_a_fact
        is_listed = statement.topic is first_gap.topic is Topic.GAP  # one more gap, beside the first
        stretches += list(_unmarked_explanations(statement, wording, is_first_gap, is_listed))
    if stretches:
        statement.offer(Role.CAUSE, _flaw(statement, wording, stretches, first_gap))


def _flaw(statement: Statement, wording: Wording, stretches: list[Span], first_gap: Statement | None) -> Flaw | None:
    if wording.has(Cue.BLAME, Cue.DISOWNING, Cue.ELSEWHERE) and not wording.is_owned():
        return Flaw.BLAME
    if Role.PRAISE in statement.roles or (wording.has(Cue.HUMBLEBRAG) and Role.GAP not in statement.roles):
        return Flaw.HUMBLEBRAG
    if Role.EXCUSE in statement.roles:
        return Flaw.EXCUSED
    if wording.has(Cue.UNKNOWN_CAUSE):
        return None
    concrete = [stretch for stretch in stretches if wording.is_concrete(*stretch)]
    if not concrete:
        return Flaw.VAGUE
    said = first_gap.wording.specifics() if first_gap and first_gap is not statement else set()
    return None if wording.has(Cue.LAPSE) or any(_adds(wording, span, said) for span in concrete) else Flaw.CIRCULAR


def _adds(wording: Wording, stretch: Span, said: set[str]) -> bool:
    known = {word[:4] for word in said | wording.specifics(0, stretch[0])}
    restating = {wording.words[at] for span in wording.spans(Cue.FAULT) for at in range(*span)}
    return any(word[:4] not in known or word == CODE for word in wording.specifics(*stretch) - restating)


def _explanations(wording: Wording, topic: Topic, after_gap: bool) -> Iterator[Span]:
    """The stretches that a heading or a word such as "because" offers as a cause."""
    words = wording.words
    size = len(words)
    if wording.has(Cue.UNKNOWN_CAUSE) or (topic is Topic.CAUSE and not wording.has(Cue.BECAUSE)):
        yield 0, size
    for start, end in wording.spans(Cue.BECAUSE)[:3]:
        yield start if words[end - 1] == "in" else end, size
    for start, _ in wording.affirmed(Cue.THEREFORE)[:3]:
        # After the gap, "therefore" and "as a result" bring in its effect.
        if not (after_gap and words[start] in ("therefore", "consequently", "as")):
            yield 0, start if start > 2 else size
    for start, _ in wording.spans(Cue.LAPSE)[:1]:
        yield start if wording.is_concrete(start) else 0, size
    if "so" in words[2:-1]:
        at = words.index("so", 2)
        # "X is missing, so users wait" gives the gap's effect. "The job ran in UTC, so it was late" gives its cause.
        is_effect = any(start < at for start, _ in wording.spans(Cue.FAULT)) and FIRST_PERSON.isdisjoint(words[:at])
        if not is_effect and words[at + 1] not in ("that", "far") and not wording.has(Cue.COMMITMENT):
            yield 0, size if wording.specifics(0, at) else at


def _unmarked_explanations(
    statement: Statement, wording: Wording, is_first_gap: bool, is_listed: bool
) -> Iterator[Span]:
    """People seldom write "because". After the gap they say what they did, or how the thing works."""
    words = wording.words
    is_lesson = statement.topic is Topic.LESSON and Role.GAP in statement.roles and words[0] not in VERBS
    if wording.has(Cue.COMMITMENT, Cue.REPAIR) or (Role.ACTION in statement.roles and not is_lesson):
        return
    start = 0
    if is_first_gap or statement.tilt >= PLAIN:
        start = next((at + 1 for at, word in enumerate(words) if at > 2 and word in ":;—"), len(words) * is_first_gap)
    if not is_first_gap and words[0] in ("i", "we") and len(words) > 3 and _is_deed(words, 1):
        start = 0
    for at in range(start, len(words) - 2):
        if words[at] in ("i", "we") and _is_deed(words, at + 1):
            yield at, len(words)
            return
    is_another_gap = statement.tilt >= PLAIN and not start and not is_lesson and words[0] not in ("my", "our")
    if not is_listed and not is_another_gap and _is_a_mechanism(wording, start):
        yield start, len(words)


def _is_a_mechanism(wording: Wording, start: int) -> bool:
    """It says how something works, and is no plan, effect or measurement."""
    rest = wording.words[start:]
    asides = (at for cue in (Cue.PLAN, Cue.IMPACT, Cue.OPEN) for at, _ in wording.spans(cue) if at >= start)
    follows_a_colon = start > 0 and wording.words[start - 1] == ":"
    if wording.has(Cue.SUCCESS) or (not follows_a_colon and next(asides, None) is not None):
        return False
    figures = rest.count(NUMBER) if {"had", "i", "we"}.isdisjoint(rest) else 0
    return len(wording.specifics(start)) >= _FEWEST_FOR_A_MECHANISM + 2 * figures


def _is_deed(words: list[str], at: int) -> bool:
    while words[at] in _ADVERBS and at + 1 < len(words):
        at += 1
    verb = words[at]
    if verb in ("was", "were"):
        return "".join(words[at + 1 : at + 2]).endswith("ing")
    return verb not in _NOT_A_DEED and (verb.endswith("ed") or verb in IRREGULAR_PAST or verb == "no")
