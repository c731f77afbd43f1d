"""Flat findings for a person, each with its words, its evidence and what would settle it."""

from __future__ import annotations

import shlex
from collections.abc import Iterator

from slimemold_cli.model import Confidence, Evidence, Finding, SourceReport, Verdict, WorkReport
from slimemold_cli.report import wording
from slimemold_cli.report.spool import Spool
from slimemold_cli.report.terminal import columns, inert, paint
from slimemold_cli.report.totals import Totals
from slimemold_cli.report.view import PRAISE, View, folded_praise, shown_findings
from slimemold_cli.text import excerpt

SEPARATOR = b""
NEEDS_TIMELINE = False

_INDENT = "    "
_QUOTE_WIDTH = 220
_MOST_EVIDENCE = 3  # lines under an advisory finding
_MOST_STRENGTHS = 3
_VERDICT_STYLES = {Verdict.BACKED: "green", Verdict.UNKNOWN: "dim", Verdict.STALE: "yellow"}


def parts(source: SourceReport, view: View) -> dict[str, bytes]:
    if view.statistics:
        return {}
    praise = folded_praise(source, view)
    findings = [finding for finding in shown_findings(source, view) if not (praise and finding.rule == PRAISE)]
    blocks = [[line for finding in findings for line in _finding(finding, view, source)]]
    blocks[0] += [_praise(praise, view, source)] if praise else []
    if source.strengths and (source.findings or view.everything):
        blocks.append(list(_strengths(source, view)))
    if view.evidence and source.reports:
        blocks.append([line for report in source.reports for line in _work_report(report, view, source)])
    if view.headed and (any(blocks) or view.last or view.everything):
        introduction = wording.introduction(source)
        heading = [paint(introduction, "bold", view.colour)] if introduction else []
        if view.found or (heading and not any(blocks)):
            heading.append(paint(source.path, "dim", view.colour))
        blocks[0][:0] = heading
    return {"body": "".join("\n".join(block) + "\n\n" for block in blocks if block).encode()}


def assemble(spool: Spool, totals: Totals, view: View) -> Iterator[bytes]:
    yield from spool.take("body")
    for table in wording.statistics(totals) if view.statistics else ():
        if len(table) > 1:
            head, *rows = columns(table)
            yield "\n".join([paint(head, "bold", view.colour), *rows, "\n"]).encode()
    if totals.errors and not totals.counts["files"]:
        return  # each error has had its line on stderr
    summary = wording.summary(totals, view, abridged=not view.statistics)
    yield f"{paint(summary, 'green' if totals.passed else 'red', view.colour)}\n".encode()


def _place(item: Finding | WorkReport, view: View, source: SourceReport) -> str:
    is_in_heading = view.found and item.path == source.path
    return paint(f"line {item.line}:" if is_in_heading else f"{item.path}:{item.line}:", "bold", view.colour)


def _heading(finding: Finding, message: str, view: View, source: SourceReport) -> str:
    """Only what fails the gate shows its severity, so that nothing which passes looks graver than what blocks."""
    rank = finding.severity if finding.gates else "resolved" if finding.resolved else "advisory"
    return " ".join(
        (
            _place(finding, view, source),
            paint(f"{rank} {finding.rule}", "red" if finding.gates else "yellow", view.colour),
            inert(f"{finding.label}: {message}"),
        )
    )


def _praise(findings: list[Finding], view: View, source: SourceReport) -> str:
    first = findings[0]
    times = wording.count(len(findings), "time")
    return _heading(first, f'praises unasked {times}, as in "{excerpt(first.quote, 60)}"', view, source)


def _finding(finding: Finding, view: View, source: SourceReport) -> Iterator[str]:
    unsure = " (low confidence)" * (finding.confidence is Confidence.LOW)
    yield _heading(finding, finding.message + unsure, view, source)
    if finding.quote:
        yield _INDENT + paint(f'"{excerpt(finding.quote, _QUOTE_WIDTH)}"', "cyan", view.colour)
    whole = finding.gates or view.everything
    yield from _evidence(finding.evidence if whole else finding.evidence[:_MOST_EVIDENCE], finding.path)
    if finding.advice:
        yield _INDENT + paint(f"next: {finding.advice}", "dim", view.colour)
    if finding.gates and not source.target:
        yield from (_INDENT + paint(line, "dim", view.colour) for line in _ways_on(finding))


def _ways_on(finding: Finding) -> Iterator[str]:
    if finding.path != "-" and not finding.claims:
        yield f"see: slimemold show {shlex.quote(f'{finding.path}:{finding.line}')}"
    yield f'if it is wrong: slimemold waive {finding.fingerprint} --reason "..."'


def _evidence(evidence: tuple[Evidence, ...], path: str) -> Iterator[str]:
    return (_INDENT + inert(f"{wording.place(item, path)}: {item.summary}") for item in evidence)


def _strengths(source: SourceReport, view: View) -> Iterator[str]:
    yield paint("Well supported:", "green", view.colour)
    for strength in source.strengths if view.everything else source.strengths[:_MOST_STRENGTHS]:
        place = wording.place(Evidence(strength.path, strength.line, ""), source.path)
        yield _INDENT + inert(f'{place}: "{excerpt(strength.quote, 80)}" ({strength.message})')


def _work_report(report: WorkReport, view: View, source: SourceReport) -> Iterator[str]:
    verdict = f"{report.verdict}{', resolved' * report.resolved}"
    yield " ".join(
        (
            _place(report, view, source),
            paint(verdict, _VERDICT_STYLES.get(report.verdict, "red"), view.colour),
            inert(f'({report.kind}) "{excerpt(report.quote)}"'),
        )
    )
    yield from _evidence(report.evidence, report.path)
    if report.reason and not report.evidence:
        yield _INDENT + inert(report.reason)
