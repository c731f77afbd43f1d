"""Findings and shortcuts at lines of the diff, since a code host shows nothing elsewhere."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from dataclasses import replace

from slimemold_cli.audit.verdict import importance
from slimemold_cli.model import Finding, Report, SourceReport
from slimemold_cli.review import wording
from slimemold_cli.review.brief import Brief


def on_the_diff(brief: Brief, limit: int) -> Report:
    """At most `limit`, the most important first."""
    findings = sorted((*_findings(brief), *_shortcuts(brief)), key=importance)[:limit]
    return Report([SourceReport(brief.branch.title, "review", passed=not brief.failed, findings=findings)])


def _findings(brief: Brief) -> Iterator[Finding]:
    for finding in brief.report.findings:
        path, line = brief.places.get(finding.fingerprint, (".", 1))
        evidence = (f"{wording.place(brief, item)}: {item.summary}" for item in finding.evidence)
        message = "\n".join((f"{wording.place(brief, finding)}: {finding.message}", *evidence))
        yield replace(finding, path=str(brief.branch.git.root / path), line=line, message=message, evidence=())


def _shortcuts(brief: Brief) -> Iterator[Finding]:
    """Those that are no finding come as notes."""
    findings = (*brief.report.findings, *(one.finding for one in brief.waived))
    taken = {(finding.rule, brief.places.get(finding.fingerprint)) for finding in findings}
    for one in brief.shortcuts:
        if one.file and one.line and (one.rule, (one.file, one.line)) not in taken:
            identity = f"{one.rule}\0{one.file}\0{one.what}\0{one.evidence.line}"
            yield Finding(
                str(brief.branch.git.root / one.file),
                one.line,
                "",
                f"{one.what} ({wording.disclosure(one)})",
                resolved=True,
                rule=one.rule,
                label="SHORTCUT",
                fingerprint=hashlib.sha256(identity.encode(errors="replace")).hexdigest()[:20],
            )
