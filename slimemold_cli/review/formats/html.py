"""The HTML report with the brief in front. It holds the conversation of each session that is on this machine."""

from __future__ import annotations

import os
from dataclasses import replace

from slimemold_cli.analysis import Analysis
from slimemold_cli.audit.timeline import document_lines, timeline_of
from slimemold_cli.model import Finding, InputError, SourceReport, WorkReport
from slimemold_cli.read import read_transcript
from slimemold_cli.report import View
from slimemold_cli.report.formats import html
from slimemold_cli.report.page.data import shown
from slimemold_cli.report.spool import Spool
from slimemold_cli.review import wording
from slimemold_cli.review.brief import Brief
from slimemold_cli.review.formats import text
from slimemold_cli.settings import Settings


def render(brief: Brief, view: View) -> str:
    spool = Spool(html.SEPARATOR)
    spool.add(html.plain_part(text.render(brief, replace(view, colour=False, everything=True))))
    names = {session.path: session.name for session in brief.sessions}
    for source in brief.report.sources:
        spool.add(html.file_part(_with_timeline(source, brief), names.get(source.path, "")))
    data = {
        "scope": shown(wording.scope(brief)),
        "findings": [finding.fingerprint for finding in wording.shown_findings(brief, True)[0]],
        "sections": [
            {"title": section.title, "table": [list(map(shown, row)) for row in (section.head, *section.rows)]}
            for section in wording.sections(brief, True)
        ],
        "notes": list(map(shown, wording.notes(brief))),
    }
    run = {"statistics": [], "brief": data}
    return b"".join(html.whole_page(spool, "slimemold review", brief.verdict, wording.summary(brief), run)).decode()


def _with_timeline(source: SourceReport, brief: Brief) -> SourceReport:
    if source.path in brief.texts:
        return replace(source, timeline=document_lines(source.path, brief.texts[source.path].rstrip()))
    is_local = any(session.path == source.path and not session.from_receipt for session in brief.sessions)
    if not is_local or not os.path.isfile(source.path):
        return source
    try:
        session = read_transcript(source.path)
    except InputError as error:  # it was read a moment ago, so the verdict stands
        return replace(source, warnings=[*source.warnings, f"could not be read again: {error.cause}"])
    citing: list[Finding | WorkReport] = [*brief.report.findings, *brief.report.reports]
    return replace(source, timeline=timeline_of(Analysis(session, Settings()), citing))
