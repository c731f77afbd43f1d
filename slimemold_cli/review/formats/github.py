"""Annotations on the diff, and then the brief for the log."""

from __future__ import annotations

from dataclasses import replace

from slimemold_cli import report
from slimemold_cli.report.terminal import inert
from slimemold_cli.review import wording
from slimemold_cli.review.annotations import on_the_diff
from slimemold_cli.review.brief import Brief
from slimemold_cli.review.formats import text

_MOST_ANNOTATIONS = 50  # GitHub keeps no more for a job


def render(brief: Brief, view: report.View) -> str:
    rendered = report.render(on_the_diff(brief, _MOST_ANNOTATIONS), "github", replace(view, everything=True))
    lines = [line for line in rendered.split("\n") if line.startswith("::")]
    if not brief.sessions or any(row.fails for row in brief.commits):
        message = inert(wording.summary(brief)).replace("%", "%25")
        lines.insert(0, f"::{'error' if brief.exit_code else 'warning'} title=slimemold review::{message}")
    return "\n".join([*lines, text.render(brief, replace(view, colour=False))])
