"""The brief for a pull request's comment or a job summary."""

from __future__ import annotations

from slimemold_cli.report import View
from slimemold_cli.report.formats.markdown import escaped, table
from slimemold_cli.report.wording import standing
from slimemold_cli.review import wording
from slimemold_cli.review.brief import Brief
from slimemold_cli.text import excerpt


def render(brief: Brief, view: View) -> str:
    lines = [f"## slimemold review: {brief.verdict}", "", escaped(wording.summary(brief))]
    lines += ["", escaped(wording.scope(brief))]
    findings, rest = wording.shown_findings(brief, view.everything)
    if findings or rest:
        lines += ["", "### Findings", ""]
    for finding in findings:
        note = standing(finding) or f"**fails the gate**, fingerprint {escaped(finding.fingerprint)}"
        lines.append(f"- {escaped(f'{wording.place(brief, finding)}: {finding.rule}: {finding.message}')} ({note})")
        if finding.quote:
            lines.append(f'  > "{escaped(excerpt(finding.quote, 300))}"')
        lines += [f"  - {escaped(f'{wording.place(brief, item)}: {item.summary}')}" for item in finding.evidence]
    lines += ["", rest] * bool(rest)
    for section in wording.sections(brief, view.everything):
        lines += ["", f"### {section.title}", "", *table([list(row) for row in (section.head, *section.rows)])]
        lines += ["", section.rest] * bool(section.rest)
    lines += [line for note in wording.notes(brief) for line in ("", escaped(note))]
    return "\n".join([*lines, ""])
