"""The JSON report of the sessions and the messages, with the brief's own fields."""

from __future__ import annotations

import orjson

from slimemold_cli import report
from slimemold_cli.review.brief import Brief
from slimemold_cli.review.data import brief_data


def render(brief: Brief, view: report.View) -> str:
    return orjson.dumps(orjson.loads(report.render(brief.report, "json", view)) | brief_data(brief)).decode() + "\n"
