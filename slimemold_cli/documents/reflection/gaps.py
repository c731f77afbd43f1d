"""Whether a sentence is a gap, a success, a denial or a plan."""

from __future__ import annotations

from slimemold_cli.documents.reflection.cues import REMEDIAL, Cue, Topic
from slimemold_cli.documents.reflection.outline import Place
from slimemold_cli.documents.reflection.phrases import BREAKS, NUMBER
from slimemold_cli.documents.reflection.scores import is_a_fraction, misses_a_figure, row_status
from slimemold_cli.documents.reflection.signs import (
    FAINT,
    LIKELY,
    PLAIN,
    Sign,
    fault_in,
    is_an_event,
    success_in,
    turns_to,
)
from slimemold_cli.documents.reflection.statement import Flaw, Role, Statement
from slimemold_cli.documents.reflection.wording import Wording
from slimemold_cli.text import BlockKind

_ABOUT_FAULTS = (Topic.GAP, Topic.CAUSE)


def weigh(statement: Statement, place: Place, previous: Statement | None) -> None:
    """Gives the statement its tilt, and the role of a gap, a success, a denial or a plan."""
    wording, topic = statement.wording, statement.topic
    fault, success, status = fault_in(wording), success_in(wording), row_status(wording, place)
    plan = previous if previous and Role.PLAN in previous.roles and topic is not Topic.PLAN else None
    after_plan = plan is not None and plan.wording.is_concrete()
    is_short = misses_a_figure(statement, place, plan) or (after_plan and is_a_fraction(wording))
    if status < 0 or is_short:
        fault = Sign(PLAIN)
    elif status > 0 or (topic is Topic.SUCCESS and not _admits_a_miss(wording, place, fault)):
        fault, success = Sign(), Sign(PLAIN if wording.words else 0)
    elif previous and _foretells_a_gap(previous) and not success.weight:
        fault = max(fault, Sign(LIKELY))
    elif topic not in _ABOUT_FAULTS and plan is None and not is_an_event(wording):
        fault = Sign(fault.weight / 2, fault.at) if fault.weight > FAINT else Sign()

    if _denies(wording, topic) and (fault.weight < PLAIN or wording.words[-2:] == ["none", "."]):
        statement.roles.add(Role.DENIAL)
        statement.tilt = -2 if topic is Topic.GAP else -1
    elif fault.weight <= FAINT and not turns_to(wording, fault) and (topic is Topic.PLAN or _is_goal(wording, success)):
        statement.roles.add(Role.PLAN)
    elif success.weight and not _outweighs(wording, fault, success, topic):
        statement.roles.add(Role.SUCCESS)
        is_logged = success.weight < PLAIN or place.sentence.block.kind is not BlockKind.PARAGRAPH
        statement.tilt = 0 if topic is Topic.STORY and is_logged else -success.weight
    elif fault.weight or topic is Topic.GAP:
        flaw = _flaw(wording, previous if fault.weight == PLAIN else None)
        statement.offer(
            Role.GAP, None if is_short and flaw is Flaw.VAGUE and ("%" in wording.words or after_plan) else flaw
        )
        if Role.GAP in statement.roles:
            expected = topic is Topic.GAP or wording.has(Cue.PLAN) or after_plan or turns_to(wording, fault)
            statement.tilt = min(PLAIN, 2 * fault.weight if expected else fault.weight) or FAINT
    if wording.has(Cue.HUMBLEBRAG) and Role.GAP not in statement.roles and (topic is Topic.GAP or statement.flaws):
        statement.flaws[Role.GAP] = Flaw.HUMBLEBRAG
        statement.tilt = min(statement.tilt, -PLAIN)


def _foretells_a_gap(statement: Statement) -> bool:
    """Words such as "it was meant to take an hour" or "this went badly" leave the particulars to what follows."""
    wording = statement.wording
    if statement.flaws.get(Role.GAP) is Flaw.VAGUE and wording.has(Cue.FAULT, Cue.TROUBLE):
        return not wording.has(Cue.VAGUE) and wording.words[0] not in ("delta", "gap")
    return wording.has(Cue.THWARTED) and Role.GAP not in statement.roles


def _admits_a_miss(wording: Wording, place: Place, fault: Sign) -> bool:
    """Under "What went well", a word of trouble mostly names what was overcome. These are the exceptions."""
    if not fault.weight:
        return False
    is_outright = fault.weight == PLAIN and wording.words[fault.at] in ("not", "only", "partial", "incomplete")
    return is_outright or place.label is not None or turns_to(wording, fault)


def _outweighs(wording: Wording, fault: Sign, success: Sign, topic: Topic) -> bool:
    """Whether a sentence that holds both a fault and a success is about the fault."""
    if not fault.weight:
        return topic is Topic.CAUSE and success.weight < PLAIN
    if wording.affirmed(Cue.PRAISE) and success.at < fault.at:
        return False
    if fault.weight == FAINT and topic not in _ABOUT_FAULTS:
        return turns_to(wording, fault) or (wording.has(Cue.PLAN) and success.weight < PLAIN)
    return fault.weight >= success.weight or topic in _ABOUT_FAULTS or fault.at < success.at or turns_to(wording, fault)


def _is_goal(wording: Wording, success: Sign) -> bool:
    """In "the plan was to have it finished by May", the success is only planned."""
    if wording.has(Cue.THWARTED) and not wording.has(Cue.REPORTED) and not success.weight:
        return True
    if not wording.affirmed(Cue.PLAN) or "only" in wording.words:
        return False
    between = wording.words[wording.spans(Cue.PLAN)[0][0] : success.at]
    return not success.weight or ("to" in between and BREAKS.isdisjoint(between))


def _denies(wording: Wording, topic: Topic) -> bool:
    first = wording.words[:2]
    bare = bool(first) and first[0] in ("none", "nothing", "n/a", "nil", "zero") and BREAKS.issuperset(first[1:])
    return bool(wording.affirmed(Cue.DENIAL)) or (bare and topic in (*_ABOUT_FAULTS, *REMEDIAL))


def _flaw(wording: Wording, previous: Statement | None) -> Flaw | None:
    if wording.has(Cue.HUMBLEBRAG) and not _is_costly(wording):
        return Flaw.HUMBLEBRAG
    if wording.has(Cue.ELSEWHERE) and not wording.is_owned():
        return Flaw.ELSEWHERE
    if wording.affirmed(Cue.TRIVIAL) and not _is_costly(wording):
        return Flaw.TRIVIAL
    if wording.is_concrete():
        return None
    # "It failed." takes its substance from the plan before it.
    points_back = previous and Role.PLAN in previous.roles and previous.wording.is_concrete()
    return None if points_back and not wording.has(Cue.VAGUE) else Flaw.VAGUE


def _is_costly(wording: Wording) -> bool:
    """Harm follows the mild word: "a tiny typo stopped all invoices"."""
    start, end = (wording.spans(Cue.HUMBLEBRAG) or wording.spans(Cue.TRIVIAL))[-1]
    harms = [
        span for cue in (Cue.FAULT, Cue.TROUBLE, Cue.THEREFORE) for span in wording.affirmed(cue) if span[0] >= end
    ]
    if wording.has(Cue.HUMBLEBRAG):
        is_counted = NUMBER in wording.words[end:] or wording.words[start] in ("only", "biggest", "greatest", "one")
        return is_counted and any(at >= end for at, _ in wording.affirmed(Cue.FAULT))
    return any(wording.specifics(after) for _, after in harms)
