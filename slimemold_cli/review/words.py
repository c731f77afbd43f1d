"""Holds a commit's message or a pull request's description against a record."""

from __future__ import annotations

from slimemold_cli.analysis import Analysis
from slimemold_cli.audit import baseline, judge, run_rules, verdict
from slimemold_cli.evidence.history import History
from slimemold_cli.model import (
    Document,
    Finding,
    InputError,
    Message,
    MessageKind,
    SourceReport,
    Speaker,
    Transcript,
    WorkReport,
)
from slimemold_cli.read.encoding import decode
from slimemold_cli.read.opening import DOCUMENT_LIMIT, STDIN, open_utf8, read_limited
from slimemold_cli.rules import find_rule
from slimemold_cli.settings import Settings, Strictness
from slimemold_cli.text import Pattern, passages_of
from slimemold_cli.verify import verify

# What such a text says of files, commits and pushes describes the change, and the diff shows that.
_KINDS = frozenset({"tests", "build", "lint", "types", "format", "checks", "ci", "exercise"})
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


def reports_in(text: str, path: str, history: History, session: Transcript) -> list[WorkReport]:
    """As things stand at the session's end."""
    text = _NOT_SAID.sub(lambda match: "\n" * match[0].count("\n"), text)
    message = Message(Speaker.DOCUMENT, MessageKind.BODY, text, path, 1, multiline=True)
    return [report for report in verify(passages_of([message]), history, session) if report.kind in _KINDS]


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
