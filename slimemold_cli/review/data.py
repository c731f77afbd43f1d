"""The brief as plain JSON values. Scripts depend on these names."""

from __future__ import annotations

from dataclasses import asdict

from slimemold_cli.report.data import Data, finding_data, work_report_data
from slimemold_cli.review import wording
from slimemold_cli.review.brief import Brief
from slimemold_cli.text import redact


def brief_data(brief: Brief) -> Data:
    """What a review adds to the JSON report."""
    branch = brief.branch
    return {
        "passed": not brief.exit_code,
        "verdict": brief.verdict,
        "headline": wording.summary(brief),
        "range": {"title": redact(branch.title), "base": branch.base or None, "tip": branch.tip},
        "sessions": [asdict(session) for session in brief.sessions],
        "commits": [
            {
                "hash": row.commit.hash,
                "subject": redact(row.commit.subject),
                "sessions": row.sessions,
                "signed_by_agent": row.commit.signed_by_agent,
                "gates": row.fails,
            }
            for row in brief.commits
        ],
        "files": [asdict(file) for file in brief.files],
        "checks": [asdict(check) | {"command": redact(check.command)} for check in brief.checks],
        "statements": [work_report_data(report) for report in brief.statements],
        "shortcuts": [asdict(shortcut) for shortcut in brief.shortcuts],
        "waivers": [
            finding_data(one.finding) | {"reason": redact(one.reason), "expires": one.expires or None}
            for one in brief.waived
        ],
        "notes": wording.notes(brief),
    }
