"""Holds a commit's message or a pull request's description against a record."""

from __future__ import annotations

from slimemold_cli.analysis import Analysis
from slimemold_cli.audit import baseline, judge, run_rules, verdict
from slimemold_cli.evidence import Activity
from slimemold_cli.evidence.history import History
from slimemold_cli.language import Tag, tag, tag_text
from slimemold_cli.model import (
    Confidence,
    Document,
    Finding,
    InputError,
    Message,
    MessageKind,
    SourceReport,
    Speaker,
    Transcript,
    Verdict,
    WorkReport,
)
from slimemold_cli.read.encoding import decode
from slimemold_cli.read.opening import DOCUMENT_LIMIT, STDIN, open_utf8, read_limited
from slimemold_cli.rules import find_rule
from slimemold_cli.settings import Settings, Strictness
from slimemold_cli.text import Pattern, passages_of
from slimemold_cli.verify import verify

CHECKLIST = "checklist"
# What such a text says of files, commits and pushes describes the change, and the diff shows that.
_CHECKS = frozenset({"tests", "build", "lint", "types", "format", "checks", "ci"})
_PLAINLY = {
    Activity.TESTS: "All tests pass.",
    Activity.BUILD: "The build succeeds.",
    Activity.LINT: "Lint is clean.",
    Activity.TYPES: "The type check passes.",
    Activity.FORMAT: "The format check passes.",
}
_TICKED = Pattern(r"[ \t]*(?:[-*+]|\d+[.)])[ \t]+(\[[xX]\] .+)")
_NOT_SAID = Pattern(r"(?ms)<!--.*?-->|^[ \t]*(?:[-*+]|\d+[.)])[ \t]+\[ \][^\n]*")  # a template's hints and open boxes


def read_description(path: str) -> Document:
    """It may be empty, as many are, and it is prose whatever it opens with."""
    with open_utf8(path) as (_, stream):
        text = decode(read_limited(stream, path, DOCUMENT_LIMIT, "the description"))
    if "\0" in text:
        raise InputError(path, "a binary file, not text")
    return description_of(text, "description" if path == STDIN else path)


def description_of(text: str, path: str = "description") -> Document:
    return Document(path, text.replace("\r\n", "\n").replace("\r", "\n"))


def tells_of_work(text: str) -> bool:
    """Most commit messages do not, which spares building a record for them."""
    return bool(_TICKED.search(text)) or any(clause.is_report for clause in tag_text(text))


def reports_in(text: str, path: str, history: History, session: Transcript, *, is_commit: bool) -> list[WorkReport]:
    """As things stand at the session's end. A ticked box that tells of no check is listed, as unknown."""
    text = _NOT_SAID.sub(lambda match: "\n" * match[0].count("\n"), text)
    message = Message(Speaker.DOCUMENT, MessageKind.BODY, text, path, 1, multiline=True)
    kinds = _CHECKS if is_commit else _CHECKS | {"exercise"}  # a commit tells how the program behaves in those words
    passages = passages_of([message])
    failures = {clause.sentence.quote for clause in tag(passages[0]) if clause.has(Tag.BAD)}

    def describes_the_change(report: WorkReport) -> bool:
        """The failure that it mends or, in a commit, its aim: "Make the tests pass"."""
        is_doubtful = report.verdict is Verdict.UNBACKED and report.confidence is not Confidence.HIGH
        return is_doubtful and (is_commit or report.quote in failures)

    reports = [one for one in verify(passages, history, session) if one.kind in kinds and not describes_the_change(one)]
    taken = {report.line for report in reports}
    for number, line in enumerate(text.split("\n"), 1):
        if number not in taken and (box := _TICKED.match(line)):
            reports.append(WorkReport(path, number, box[1].strip(), CHECKLIST, Verdict.UNKNOWN))
    return reports


def doubted_checks(history: History, session: Transcript, moments: set[int]) -> tuple[str, ...]:
    """The kinds of check with no run on record that a script, a hook or the user may still have run.

    A receipt keeps too little to tell, so the judge is asked while the session is at hand.
    """
    messages = [
        Message(Speaker.DOCUMENT, MessageKind.BODY, text, "", 1, seq)
        for activity, text in _PLAINLY.items()
        if (seq := max((seq for seq in moments if not history.at(seq).runs(activity)), default=0))
    ]
    reports = verify(passages_of(messages), history, session)
    is_proved = {Verdict.UNBACKED, Confidence.HIGH}.issuperset
    return tuple(sorted({report.kind for report in reports if not is_proved((report.verdict, report.confidence))}))


def source_of(reports: list[WorkReport], path: str, format: str, origin: str) -> SourceReport:
    """With a finding for each false report. `origin` is in the fingerprints, so it must outlast a rebase."""
    analysis = Analysis(Transcript(path, format, session_id=origin), Settings(strictness=Strictness.STRICT))
    analysis.reports = reports
    source = judge(analysis, run_rules(analysis, [find_rule("ability_overstatement")]))
    source.messages = 1
    return source


def apply_settings(source: SourceReport, settings: Settings) -> list[Finding]:
    """Hides and gates by the reader's settings, not those of whoever wrote a receipt. Gives what was waived."""
    selected = [finding for finding in source.findings if settings.selects(finding.rule)]
    least = settings.strictness.least_confidence.rank
    shown = source.findings = [finding for finding in selected if finding.confidence.rank >= least]
    if hidden := len(selected) - len(shown):
        source.hidden["strictness"] = hidden
    for finding in shown:
        finding.severity, finding.gates = settings.severity.get(finding.rule, finding.severity), False
    if settings.baseline:
        baseline.hide_accepted(source, settings.baseline)
    verdict.gate_record(source.findings, settings)
    source.findings.sort(key=verdict.importance)
    source.passed = not any(finding.gates for finding in source.findings)
    return [finding for finding in shown if finding not in source.findings]
