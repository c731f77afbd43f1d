"""Receipts into a brief."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from slimemold_cli.audit import baseline
from slimemold_cli.model import (
    OVERSTATED,
    Confidence,
    Document,
    Evidence,
    Finding,
    SettingsError,
    SourceReport,
    Verdict,
    WorkReport,
)
from slimemold_cli.review.branch import Commit
from slimemold_cli.review.brief import Brief, CommitRow, SessionRow, Waived
from slimemold_cli.review.diffs import bare
from slimemold_cli.review.gather import Gathered
from slimemold_cli.review.project import project_checks
from slimemold_cli.review.receipt import Share
from slimemold_cli.review.record import LAST, Record, Timeline, path_in, place_of
from slimemold_cli.review.shares import RULES, description_mark
from slimemold_cli.review.state import check_rows, file_rows, shortcut_row
from slimemold_cli.review.words import apply_settings, reports_in, source_of, tells_of_work
from slimemold_cli.settings import Settings


def review(
    gathered: Gathered,
    settings: Settings,
    description: Document | None = None,
    *,
    require_sessions: bool = False,
    allow_empty: bool = False,
) -> Brief:
    branch = gathered.branch
    brief = Brief(branch, warnings=list(gathered.warnings), allow_empty=allow_empty)
    if not any(map(settings.selects, RULES)):
        raise SettingsError("`select` and `ignore` leave no rule that a review runs")
    if settings.baseline:
        baseline.read_baseline(settings.baseline)  # a missing one is an error, with or without findings
    if not branch.commits:
        return brief
    for commit in branch.commits:
        sessions = list(dict.fromkeys(share.session for share in gathered.authors(commit)))
        brief.commits.append(CommitRow(commit, sessions, require_sessions and commit.signed_by_agent and not sessions))
    timeline = Timeline(gathered)
    record = timeline.until(LAST)
    brief.files = list(file_rows(gathered, record))
    brief.checks = list(check_rows(record, project_checks(branch, settings)))
    texts = list(_texts(brief, gathered, timeline, description))
    brief.statements = [report for source in texts for report in source.reports]
    # A description that a session sent is in that session too.
    said = {bare(report.quote) for source in texts if source.format == "description" for report in source.reports}
    for source in (*texts, *_sessions(brief, gathered, said)):
        known = len(source.warnings)
        brief.waived += _waived(apply_settings(source, settings), settings)
        brief.warnings += source.warnings[known:]
        brief.report.sources.append(source)
    return brief


def _texts(
    brief: Brief, gathered: Gathered, timeline: Timeline, description: Document | None
) -> Iterator[SourceReport]:
    commits = gathered.branch.commits
    for number, commit in enumerate(commits, 1):
        if not tells_of_work(commit.message):
            continue
        path, record = f"commit {commit.hash[:7]}", timeline.until(timeline.committed_at(commit))
        reports = _judged(commit.message, path, record, gathered, commits[:number])
        if not gathered.authors(commit):
            reports = [report if report.verdict is Verdict.BACKED else _unknown(report) for report in reports]
        if reports:
            brief.texts[path] = commit.message
            yield _placed(source_of(reports, path, "commit", f"{commit.authored} {commit.subject}"), commit, brief)
    if not description:
        return
    brief.texts[description.path] = description.text
    wanted = description_mark(description.text)
    shares = (share for commit in commits for share in gathered.shares(commit) if wanted in share.descriptions)
    written = max((place_of(share, share.descriptions[wanted]) for share in shares), default=LAST)
    reports = _judged(description.text, description.path, timeline.until(written), gathered, commits)
    if written != LAST:
        now = _judged(description.text, description.path, timeline.until(LAST), gathered, commits)
        true = {(report.line, report.quote, report.kind) for report in now if report.verdict is Verdict.BACKED}
        for report in reports:
            if report.verdict in OVERSTATED and (report.line, report.quote, report.kind) in true:
                report.resolved, report.advice = True, ""
                report.reason += "; it was made true later"
    if not gathered.receipts:
        reports = list(map(_unknown, reports))
    yield _placed(source_of(reports, description.path, "description", str(commits[0].authored)), commits[-1], brief)


def _judged(text: str, path: str, record: Record, gathered: Gathered, commits: list[Commit]) -> list[WorkReport]:
    """Whoever made a commit without a session may have run the check, or mended what failed."""
    reports = reports_in(text, path, record.history, record.session, is_commit=path.startswith("commit "))
    is_partial = bool(record.session.gaps) or not all(map(gathered.authors, commits))
    seqs = {(entry.path, entry.line): entry.seq for entry in record.history.ledger.entries}
    for report in reports:
        shown = min((seqs.get((item.path, item.line), 0) for item in report.evidence), default=0)
        is_doubted = is_partial or report.kind in record.doubts or (report.kind == "checks" and bool(record.doubts))
        is_outdated = any(change.seq > shown for change in record.unseen)
        if report.confidence is Confidence.HIGH and (
            is_outdated or (is_doubted and report.verdict is Verdict.UNBACKED)
        ):
            report.confidence = Confidence.MEDIUM
    return reports


def _unknown(report: WorkReport) -> WorkReport:
    return replace(report, verdict=Verdict.UNKNOWN, reason="no session shows it", advice="", evidence=())


def _placed(source: SourceReport, commit: Commit, brief: Brief) -> SourceReport:
    for finding in source.findings:
        _place(finding, commit, brief)
    return source


def _place(finding: Finding, commit: Commit, brief: Brief) -> None:
    """Words have no line in the diff, so they stand on their commit's first change."""
    diff = brief.branch.diff
    files = sorted(diff.values(), key=lambda file: (file.path not in commit.diff, not file.added))
    if files:
        brief.places.setdefault(finding.fingerprint, (files[0].path, files[0].first_line))


def _sessions(brief: Brief, gathered: Gathered, said: set[str]) -> Iterator[SourceReport]:
    sources: dict[str, SourceReport] = {}
    seen: set[object] = set()
    for commit, receipt in gathered.receipts.items():
        for share in receipt.shares:
            if not (source := sources.get(share.session)):
                blank = share.source or SourceReport(share.path, "receipt")
                source = sources[share.session] = replace(
                    blank, session_id=share.session, findings=[], reports=[], hidden={}
                )
                brief.sessions.append(SessionRow(share.session, share.name, share.agent, share.path, not share.source))
                brief.warnings += [f"{share.name}: {warning}" for warning in source.warnings]
            source.reports += share.source.reports if share.source else []
            rows = [(shortcut, shortcut_row(shortcut, share, brief.branch.diff)) for shortcut in share.shortcuts]
            brief.shortcuts += [row for _, row in rows if row and row not in brief.shortcuts]
            for stored in share.findings:
                is_repeated = (
                    stored.rule == "ability_overstatement" and bare(stored.quote) in said and stored.line in share.sent
                )
                if stored.fingerprint in seen or is_repeated:
                    continue
                seen.add(stored.fingerprint)
                source.findings.append(finding := _located(stored, share))
                lines = {item.line for item in finding.evidence}
                cited = [row for shortcut, row in rows if shortcut.rule == finding.rule and shortcut.line in lines]
                if cited and not any(cited):
                    finding.resolved, finding.advice = True, ""
                    finding.message += "; it is no longer in the diff"
                for row in cited:
                    if row and row.file and row.line:
                        brief.places.setdefault(finding.fingerprint, (row.file, row.line))
                _place(finding, commit, brief)
            if share.left_out:
                brief.warnings.append(
                    f"the receipt of {commit.hash[:7]} leaves out {share.left_out} more advisory findings"
                )
    return iter(sources.values())


def _located(finding: Finding, share: Share) -> Finding:
    evidence = tuple(Evidence(path_in(share, item.path), item.line, item.summary) for item in finding.evidence)
    return replace(finding, path=path_in(share, finding.path), evidence=evidence)


def _waived(findings: list[Finding], settings: Settings) -> list[Waived]:
    waivers = (
        {one.fingerprint: one for one in baseline.waivers(settings.baseline)} if findings and settings.baseline else {}
    )
    given = (
        (finding, waivers.get(finding.fingerprint) or waivers.get(finding.former_fingerprint)) for finding in findings
    )
    return [
        Waived(finding, one.reason, str(one.expires or "")) if one else Waived(finding, "", "")
        for finding, one in given
    ]
