"""SARIF whose results lie on the diff."""

from __future__ import annotations

import orjson

from slimemold_cli import report
from slimemold_cli.review import wording
from slimemold_cli.review.annotations import on_the_diff
from slimemold_cli.review.brief import Brief

_MOST_RESULTS = 5000  # GitHub shows no more, and refuses a file with five times as many


def render(brief: Brief, view: report.View) -> str:
    log = orjson.loads(report.render(on_the_diff(brief, _MOST_RESULTS), "sarif", view))
    log["runs"][0]["properties"] = {"summary": wording.summary(brief), "verdict": brief.verdict}
    log["runs"][0]["invocations"][0]["executionSuccessful"] = brief.exit_code != 2
    return orjson.dumps(log).decode() + "\n"
