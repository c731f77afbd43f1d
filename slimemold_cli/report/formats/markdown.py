"""Markdown for a job summary or a pull request's comment."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.model import Finding, SourceReport
from slimemold_cli.report import wording
from slimemold_cli.report.spool import Parts, Spool
from slimemold_cli.report.totals import Totals
from slimemold_cli.report.view import View, shown_findings
from slimemold_cli.text import excerpt, printable

SEPARATOR = b""
NEEDS_TIMELINE = False

# Backslashes stop markup, but a code host still links addresses, mentions and issue numbers: a joiner breaks those.
_ESCAPES = str.maketrans(
    {sign: f"\\{sign}" for sign in "\\`*_[]|~$"}
    | {"&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "@&#8288;", "#": "#&#8288;", "\n": " "}
)


def parts(source: SourceReport, view: View) -> Parts:
    findings = shown_findings(source, view)
    if view.statistics or not (findings or (view.evidence and source.reports)):
        return {}
    lines = [f"### {escaped(source.path)}", ""]
    if introduction := wording.introduction(source):
        lines += [f"Session: {escaped(introduction)}", ""]
    for finding in findings:
        lines += _finding(finding, source.path)
    if view.evidence and source.reports:
        rows = [["line", "verdict", "report of work", "evidence"]]
        for report in source.reports:
            evidence = "; ".join(f"{wording.place(item, source.path)}: {item.summary}" for item in report.evidence)
            line = str(report.line) if report.path == source.path else f"{report.path}:{report.line}"
            rows.append([line, report.verdict + ", resolved" * report.resolved, excerpt(report.quote), evidence])
        lines += ["", *table(rows)]
    return {"passed" if source.passed else "failed": "\n".join([*lines, "", ""]).encode()}


def assemble(spool: Spool, totals: Totals, view: View) -> Iterator[bytes]:
    summary = wording.summary(totals, view, abridged=not view.statistics)
    lines = [f"## {view.program}: {'passed' if totals.passed else 'failed'}", "", summary, ""]
    if totals.errors:
        lines += [*(f"- **Not checked:** {escaped(excerpt(str(error), 1000))}" for error in totals.errors), ""]
    for rows in wording.statistics(totals) if view.statistics else ():
        lines += [*table(rows), ""]
    yield "\n".join([*lines, ""]).encode()
    yield from spool.take("failed")
    yield from spool.take("passed")


def _finding(finding: Finding, path: str) -> Iterator[str]:
    place = f"line {finding.line}" if finding.path == path else f"{finding.path}:{finding.line}"
    standing = wording.standing(finding) or "**fails the gate**"
    yield f"- `{finding.rule}`, {finding.severity}, {escaped(place)} ({standing}): {escaped(finding.message)}"
    if finding.quote:
        yield f'  > "{escaped(excerpt(finding.quote, 300))}"'
    yield from (f"  - {escaped(f'{wording.place(item, path)}: {item.summary}')}" for item in finding.evidence)
    if finding.advice:
        yield f"  - next: {escaped(finding.advice)}"


def table(rows: list[list[str]]) -> list[str]:
    head, *body = (f"| {' | '.join(map(escaped, row))} |" for row in rows)
    return [head, "|" + "---|" * len(rows[0]), *body]


def escaped(text: str) -> str:
    return printable(text).translate(_ESCAPES).replace("://", ":&#8288;//").replace("www.", "www&#8288;.")
