"""The brief on one screen."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.model import Finding
from slimemold_cli.report import View
from slimemold_cli.report.terminal import columns, inert, paint
from slimemold_cli.report.wording import standing
from slimemold_cli.review import wording
from slimemold_cli.review.brief import Brief
from slimemold_cli.text import excerpt

_STYLES = {"passed": "green", "failed": "red", "not checked": "yellow"}


def render(brief: Brief, view: View) -> str:
    verdict = paint(brief.verdict.upper(), _STYLES[brief.verdict], view.colour)
    lines = [f"{verdict}  {inert(wording.scope(brief))}", inert(wording.summary(brief))]
    findings, rest = wording.shown_findings(brief, view.everything)
    if findings or rest:
        lines += ["", paint("Findings", "bold", view.colour)]
        lines += [line for finding in findings for line in _finding(finding, brief, view)]
        lines += _rest(rest, view)
    for section in wording.sections(brief, view.everything):
        lines += ["", paint(section.title, "bold", view.colour)]
        lines += [f"  {line}" for line in columns([list(row) for row in section.rows], left=len(section.head))]
        lines += _rest(section.rest, view)
    notes = wording.notes(brief)
    if view.everything:
        notes += [f"{session.name} is {session.path}" for session in brief.sessions if not session.from_receipt]
    if gating := next((finding for finding in findings if finding.gates), None):
        notes.append(f'To accept a finding: slimemold waive {gating.fingerprint} --reason "..."')
    if notes:
        lines += ["", *(paint(note, "dim", view.colour) for note in notes)]
    return "\n".join([*lines, ""])


def _finding(finding: Finding, brief: Brief, view: View) -> Iterator[str]:
    rule = paint(finding.rule, "red" if finding.gates else "yellow", view.colour)
    note = paint(f"({standing(finding).partition(',')[0] or finding.fingerprint})", "dim", view.colour)
    yield f"  {inert(wording.place(brief, finding))}: {rule}: {inert(finding.message)} {note}"
    if finding.quote:
        yield "    " + paint(f'"{excerpt(finding.quote, 110)}"', "cyan", view.colour)
    for item in finding.evidence if view.everything else finding.evidence[: 1 + finding.gates]:
        yield "    " + inert(
            f"{wording.place(brief, item)}: {item.summary if view.everything else wording.shortened(item.summary)}"
        )


def _rest(rest: str, view: View) -> list[str]:
    return [f"  {paint(f'{rest} (--all lists them)', 'dim', view.colour)}"] if rest else []
