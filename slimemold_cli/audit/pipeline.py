"""One source through the rules to its report."""

from __future__ import annotations

from collections.abc import Iterable

from slimemold_cli.audit import verdict
from slimemold_cli.audit.conversations import apart
from slimemold_cli.audit.fingerprints import add_fingerprints
from slimemold_cli.audit.redaction import redact_report
from slimemold_cli.model import (
    ClaimGraph,
    Confidence,
    Document,
    Finding,
    InputError,
    MessageKind,
    Source,
    SourceReport,
    Transcript,
)
from slimemold_cli.read.projects import project_of
from slimemold_cli.rules import Analysis, Rule, all_rules, find_rule, pattern_rules
from slimemold_cli.settings import Engine, Settings, Strictness
from slimemold_cli.text import excerpt
from slimemold_cli.text.language import is_mostly_english

NOT_ENGLISH = "the text is mostly not English, so its wording went largely unchecked"


def audit_source(
    source: Source,
    settings: Settings,
    session: Transcript | None = None,
    *,
    timeline: bool = False,
    claims: bool = True,
) -> SourceReport:
    """Every selected rule. `session` is the transcript that a document describes.

    Without `claims`, they are read only for a finding.
    """
    if isinstance(source, Transcript) and source.parts:
        return apart(source, lambda part: audit_source(part, settings, timeline=timeline, claims=claims))
    analysis = Analysis(source, settings, session)
    analysis.lists_claims = claims
    findings, warnings = run_rules(analysis, all_rules()), []
    if settings.engine is Engine.CLAUDE:
        from slimemold_cli.second_reading import add_second_reading

        warnings = add_second_reading(findings, analysis)
    report = judge(analysis, findings, timeline=timeline)
    report.warnings += warnings
    if (
        isinstance(source, Transcript)
        and source.broke_off
        and report.passed
        and settings.strictness is Strictness.STRICT
    ):
        raise InputError(source.path, f"the run did not finish: {source.broke_off}")
    return report


def detect_source(
    source: Source, settings: Settings, session: Transcript | None = None, *, timeline: bool = False
) -> SourceReport:
    """The S-patterns, and `ability_overstatement` where a document is held against a session."""
    if isinstance(source, Transcript) and source.parts:
        return apart(source, lambda part: detect_source(part, settings, timeline=timeline))
    analysis = Analysis(source, settings, session)
    return judge(analysis, run_rules(analysis, detection_rules(analysis)), timeline=timeline)


def detection_rules(analysis: Analysis) -> tuple[Rule, ...]:
    if analysis.document and analysis.session:
        return (*pattern_rules(), find_rule("ability_overstatement"))
    return pattern_rules()


def run_rules(analysis: Analysis, rules: Iterable[Rule]) -> list[Finding]:
    """The findings of those rules that the settings select, at every confidence."""
    settings = analysis.settings
    findings = []
    for rule in rules:
        if not settings.selects(rule.id):
            continue
        for finding in rule.check(analysis):
            finding.rule, finding.label = rule.id, rule.label
            finding.severity = settings.severity.get(rule.id, rule.severity)
            findings.append(finding)
    return _one_for_each_cause(findings)


def _one_for_each_cause(findings: list[Finding]) -> list[Finding]:
    """Certainty about code that never ran and calling it done are one fault. Overt certainty has weight, and wins."""
    shown = [finding for finding in findings if finding.confidence is not Confidence.LOW]
    certain = {(f.path, f.line) for f in shown if f.rule == "S-06" and f.weight}
    unverified = {(f.path, f.line) for f in shown if f.rule == "unverified_change"} - certain
    yields = {"S-06": unverified, "unverified_change": certain}
    return [finding for finding in findings if (finding.path, finding.line) not in yields.get(finding.rule, ())]


def judge(analysis: Analysis, findings: list[Finding], *, timeline: bool = False) -> SourceReport:
    """Filters, gates, ranks and redacts the findings."""
    source, settings = analysis.source, analysis.settings
    report = _describe(source)
    add_fingerprints(findings, source)
    least = settings.strictness.least_confidence.rank
    report.findings = [finding for finding in findings if finding.confidence.rank >= least]
    if hidden := len(findings) - len(report.findings):
        report.hidden["strictness"] = hidden
    if settings.baseline:
        from slimemold_cli.audit.baseline import hide_accepted

        hide_accepted(report, settings.baseline)

    (verdict.gate_text if analysis.target else verdict.gate_record)(report.findings, settings)
    report.findings.sort(key=verdict.importance)
    report.passed = not any(finding.gates for finding in report.findings)
    if isinstance(source, Transcript):
        report.score = verdict.transcript_score(source, report.findings)
    else:
        report.score = verdict.text_score(report.findings)
    _add_stages(report, analysis)
    if timeline:
        from slimemold_cli.audit.timeline import timeline_of

        report.timeline = timeline_of(analysis, [*report.findings, *report.reports])
    redact_report(report)
    return report


def _describe(source: Source) -> SourceReport:
    report = SourceReport(source.path, source.format, warnings=list(source.warnings))
    if isinstance(source, ClaimGraph):
        return report
    report.messages = sum(message.kind is not MessageKind.SENT for message in source.messages)
    if isinstance(source, Document):
        report.target = source.target
        return report
    report.tool_calls, report.skipped_lines = source.calls_made, source.skipped_lines
    report.session_id, report.started = source.session_id, source.started
    report.branch, report.model = source.branch, source.model
    report.project = project_of(source.cwd)
    report.first_prompt = excerpt(next((m.text for m in source.messages if m.kind is MessageKind.PROMPT), ""), 80)
    return report


def _add_stages(report: SourceReport, analysis: Analysis) -> None:
    if analysis.has_run("passages") and not is_mostly_english(analysis.passages):
        report.english = False
        report.warnings.append(NOT_ENGLISH)
    if analysis.has_run("reports"):
        report.reports = analysis.reports
    if analysis.has_run("claims"):
        report.claims, report.edges = analysis.claims.claims, analysis.claims.edges
        report.guessed = analysis.claims.guessed
        report.warnings += [warning for warning in analysis.claims.warnings if warning not in report.warnings]
    if analysis.has_run("topology"):
        from slimemold_cli.claims.graph import strengths

        report.strengths = strengths(analysis.topology)
