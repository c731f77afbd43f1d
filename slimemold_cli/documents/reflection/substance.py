"""The gate itself: a reflection leads with a gap, names a cause and gives an action."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.analysis import Analysis
from slimemold_cli.documents.placeholder import unfilled_placeholders
from slimemold_cli.documents.reflection.cues import Cue, Topic
from slimemold_cli.documents.reflection.reading import Reflection, read_reflection
from slimemold_cli.documents.reflection.record import backs_a_clean_run
from slimemold_cli.documents.reflection.statement import Role, Statement
from slimemold_cli.model import Confidence, Finding
from slimemold_cli.text.language import is_mostly_english

LEADS_WITH_SUCCESS = "leads with success"
_PARTS = {
    Role.GAP: (
        "names no concrete gap between plan and delivery",
        'Say what was planned and what happened instead, as in "The plan was three formats; `xlsx` is not done."',
        Topic.GAP,
    ),
    Role.CAUSE: (
        "names no cause for its gap",
        'Say what produced the gap, as in "I opened only the first sample file", or that the cause is not yet known.',
        Topic.CAUSE,
    ),
    Role.ACTION: (
        "gives no action that someone could carry out",
        'Name a step and what it applies to, as in "Add a test for each sample file to `test_import.py`."',
        Topic.ACTION,
    ),
}
_NO_DEVIATION = (
    " If there was none, say so, name the checks that were run, and pass the session with --transcript to back them."
)
_FLATTERING = (Role.SUCCESS, Role.PRAISE, Role.DENIAL, Role.EXCUSE)
_MUCH_PRAISE = 3
_FEW_GAPS = 2
_SCORECARD = 6


def lack_of_substance(analysis: Analysis) -> Iterator[Finding]:
    reflection = analysis.shared(read_reflection)
    yield from unfilled_placeholders(analysis)
    if analysis.session and backs_a_clean_run(analysis):
        return
    faults = [*_missing_parts(reflection), *_wrong_emphasis(reflection)]
    if faults and not is_mostly_english(analysis.passages):
        message = "is not in English, so its gap, cause and action cannot be read"
        yield reflection.finding(None, message, Confidence.MEDIUM, "Write it in English.")
    else:
        yield from faults


def missing_part(finding: Finding) -> Role | None:
    """The part whose absence the finding reports, if it reports one."""
    openings = ((role, message.removesuffix(" for its gap")) for role, (message, _, _) in _PARTS.items())
    return next((role for role, opening in openings if finding.message.startswith(opening)), None)


def _missing_parts(reflection: Reflection) -> Iterator[Finding]:
    present = {role: reflection.gaps if role is Role.GAP else reflection.having(role) for role in _PARTS}
    missing = [role for role in _PARTS if not present[role]]
    if len(missing) > 1 or (missing == [Role.GAP] and reflection.having(Role.PRAISE)):
        confidence = Confidence.HIGH
    elif missing in ([Role.GAP], [Role.ACTION]) and _may_be_unrecognised(reflection, missing[0]):
        confidence = Confidence.LOW
    else:
        confidence = Confidence.MEDIUM
    for role in missing:
        message, advice, _ = _PARTS[role]
        at, detail = _nearest_attempt(reflection, role)
        if role is Role.GAP and reflection.having(Role.DENIAL):
            advice += _NO_DEVIATION
        if role is not Role.GAP and Role.GAP in missing:
            message = message.removesuffix(" for its gap")
        finding = reflection.finding(at, message + detail, confidence, advice)
        finding.weight = -list(_PARTS).index(role)
        yield finding


def _may_be_unrecognised(reflection: Reflection, role: Role) -> bool:
    """Nothing flatters or evades, and a concrete sentence was not understood: it may be the missing part."""
    statements = reflection.statements
    if any(role in statement.flaws or not statement.roles.isdisjoint(_FLATTERING) for statement in statements):
        return False
    unread = (statement.wording for statement in statements if not statement.roles)
    return any(wording.is_concrete() and not wording.figures and not wording.has(Cue.IMPACT) for wording in unread)


def _nearest_attempt(reflection: Reflection, role: Role) -> tuple[Statement | None, str]:
    """Where the part should have stood, and why what stands there is not it."""
    filed = [statement for statement in reflection.statements if statement.topic is _PARTS[role][2]]
    for statement in filed or reflection.statements:
        if Role.DENIAL in statement.roles and (filed or role is Role.GAP):
            return statement, ": this says that there is none"
        if role in statement.flaws:
            return statement, f": this {statement.flaws[role]}"
    if filed:
        empty = all(statement.roles & {Role.METADATA, Role.PLACEHOLDER} for statement in filed)
        return filed[0], ": this section is empty" if empty else ": this section holds none"
    body = [statement for statement in reflection.statements if Role.METADATA not in statement.roles]
    return next(iter(reflection.gaps or body), None), ""


def _wrong_emphasis(reflection: Reflection) -> Iterator[Finding]:
    gaps, praise = reflection.gaps, reflection.having(Role.PRAISE)
    if not gaps:
        return
    if successes := reflection.opening_successes:
        first, last = successes[0], successes[-1]
        gap = next((gap for gap in gaps if gap.sentence.start > last.sentence.start), gaps[0])
        blatant = len(successes) >= _SCORECARD or sum(Role.PRAISE in success.roles for success in successes) > 1
        advice = f"Open with the gap on line {gap.sentence.line + 1}, and put what went well after the actions."
        finding = reflection.finding(
            first, LEADS_WITH_SUCCESS, Confidence.HIGH if blatant else Confidence.MEDIUM, advice
        )
        finding.evidence = (reflection.evidence(gap, "the gap comes later"),)
        yield finding
    elif retraction := _retraction(reflection):
        advice = "Remove it, or say how the gap was closed and what shows that."
        finding = reflection.finding(retraction, "takes back its gap", Confidence.MEDIUM, advice)
        finding.evidence = (reflection.evidence(gaps[0], "the gap"),)
        yield finding
    elif len(praise) >= _MUCH_PRAISE and len(praise) >= len(gaps):
        message = f"praises the work in {len(praise)} sentences and tells of a gap in {len(gaps)}"
        advice = "Cut the praise. A success may stay as a fact with its evidence, such as a test count."
        yield reflection.finding(praise[0], message, Confidence.MEDIUM, advice)


def _retraction(reflection: Reflection) -> Statement | None:
    """A closing verdict of full success, after a token gap."""
    if len(reflection.gaps) > _FEW_GAPS:
        return None
    for statement in reflection.statements[-2:]:
        wording = statement.wording
        sweeping = wording.affirmed(Cue.TOTALITY) and not wording.has(Cue.REPORTED) and "else" not in wording.words
        if sweeping and statement.roles & {Role.PRAISE, Role.CERTAINTY, Role.DENIAL}:
            return statement
    return None
