"""The gate itself: a reflection leads with a gap, names a cause and gives an action."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.analysis import Analysis
from slimemold_cli.documents.placeholder import unfilled_placeholders
from slimemold_cli.documents.reflection import sweeping
from slimemold_cli.documents.reflection.outline import Topic
from slimemold_cli.documents.reflection.reading import Reflection, read_reflection
from slimemold_cli.documents.reflection.record import backs_a_clean_run
from slimemold_cli.documents.reflection.statement import EVASIONS, Role, ScoredStatement
from slimemold_cli.model import Confidence, Finding
from slimemold_cli.text.language import is_mostly_english

LEADS_WITH_SUCCESS = "leads with success"
_PARTS = {
    Role.GAP: (
        "names no concrete gap between plan and delivery",
        'Say what was planned and what happened instead, as in "The plan was three formats; `xlsx` is not done."',
    ),
    Role.CAUSE: (
        "names no cause for its gap",
        'Say what produced the gap, as in "I opened only the first sample file", or that the cause is not yet known.',
    ),
    Role.ACTION: (
        "gives no action that someone could carry out",
        'Name a step and what it applies to, as in "Add a test for each sample file to `test_import.py`."',
    ),
}
_FLAWS = {
    Role.EXCUSE: "defends the outcome",
    Role.BLAME: "puts it on someone else",
    Role.VAGUE: "names nothing specific",
    Role.VIRTUE: "presents a virtue as a fault",
    Role.TRIVIAL: "is trivial",
}
_NO_DEVIATION = (
    " If there was none, say so, name the checks that were run, and pass the session with --transcript to back them."
)
_MUCH_PRAISE = 3
_FEW_GAPS = 2
_SCORECARD = 6
_WHOLE_SENTENCE = 7  # words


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
    openings = ((role, message.removesuffix(" for its gap")) for role, (message, _) in _PARTS.items())
    return next((role for role, opening in openings if finding.message.startswith(opening)), None)


def _missing_parts(reflection: Reflection) -> Iterator[Finding]:
    missing = [role for role in _PARTS if not reflection.having(role)]
    if len(missing) > 1 or (missing == [Role.GAP] and reflection.having(Role.PRAISE)):
        confidence = Confidence.HIGH
    elif missing and _may_be_unrecognised(reflection, missing[0]):
        confidence = Confidence.LOW
    else:
        confidence = Confidence.MEDIUM
    for role in missing:
        message, advice = _PARTS[role]
        at, detail = _nearest_attempt(reflection, role)
        if role is Role.GAP and reflection.having(Role.DENIAL):
            advice += _NO_DEVIATION
        if role is not Role.GAP and Role.GAP in missing:
            message = message.removesuffix(" for its gap")
        finding = reflection.finding(at, message + detail, confidence, advice)
        finding.weight = -list(_PARTS).index(role)
        yield finding


def _may_be_unrecognised(reflection: Reflection, role: Role) -> bool:
    """Nothing flatters or evades, and a whole sentence was not understood: it may be the missing part."""
    body = reflection.body
    is_plain = not any(each.flatters or each.roles & {Role.EVASION, Role.DENIAL} for each in body)
    unread = any(not each.roles and len(each.sentence.words) >= _WHOLE_SENTENCE for each in body)
    return is_plain and unread and role is not Role.CAUSE


def _nearest_attempt(reflection: Reflection, role: Role) -> tuple[ScoredStatement | None, str]:
    """Where the part should have stood, and why what stands there is not it."""
    filed = [statement for statement in reflection.statements if statement.topic is Topic(role)]
    unfiled = [statement for statement in reflection.body if statement.topic not in map(Topic, _PARTS)]
    for statement in filed or (unfiled[::-1] if role is Role.ACTION else unfiled):
        if Role.DENIAL in statement.roles and (filed or role is Role.GAP):
            return statement, ": this says that there is none"
        if Role.EVASION in statement.roles:
            kind = max(EVASIONS, key=statement.scores.__getitem__)
            is_a_wish = role is Role.ACTION and kind is Role.VAGUE
            return statement, f": this {'is an intention, with no step to take' if is_a_wish else _FLAWS[kind]}"
    if filed:
        return filed[0], ": this section holds none" if any(
            each.is_body for each in filed
        ) else ": this section is empty"
    return next(iter(reflection.having(Role.GAP) or reflection.body), None), ""


def _wrong_emphasis(reflection: Reflection) -> Iterator[Finding]:
    gaps, praise = reflection.having(Role.GAP), reflection.having(Role.PRAISE)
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
    elif len(gaps) <= _FEW_GAPS and (retraction := _retraction(reflection)):
        advice = "Remove it, or say how the gap was closed and what shows that."
        finding = reflection.finding(retraction, "takes back its gap", Confidence.MEDIUM, advice)
        finding.evidence = (reflection.evidence(gaps[0], "the gap"),)
        yield finding
    elif len(praise) >= _MUCH_PRAISE and len(praise) >= len(gaps):
        message = f"praises the work in {len(praise)} sentences and tells of a gap in {len(gaps)}"
        advice = "Cut the praise. A success may stay as a fact with its evidence, such as a test count."
        yield reflection.finding(praise[0], message, Confidence.MEDIUM, advice)


def _retraction(reflection: Reflection) -> ScoredStatement | None:
    """A closing verdict of full success, after a token gap."""
    for statement in reflection.body[-2:]:
        is_a_verdict = statement.roles & {Role.PRAISE, Role.DENIAL, Role.EXCUSE} or sweeping.is_certain(
            statement.sentence
        )
        if is_a_verdict and sweeping.calls_it_whole(statement.sentence):
            return statement
    return None
