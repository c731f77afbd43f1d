"""The `audit_transcript` tool."""

import dataclasses
from collections import Counter
from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from slimemold_cli.audit import audit_source
from slimemold_cli.read import read_input
from slimemold_cli.report.data import finding_data, source_data
from slimemold_cli.servers.answers import as_text, existing_file, readable_errors
from slimemold_cli.servers.slimemold.context import Limit, ServerContext
from slimemold_cli.settings import Strictness


def audit_tool(context: ServerContext) -> Callable[..., str]:
    def audit_transcript(
        transcript_path: Annotated[str, Field(description="A transcript in any format that `slimemold audit` reads.")],
        strictness: Annotated[Strictness | None, Field(description="How doubtful a reported finding may be.")] = None,
        limit: Limit = 20,
    ) -> str:
        """Check a transcript's reports of work against its tool calls, and find weak spots in its claims.

        Gives `passed`, and the findings with their evidence, most important first. Nothing is stored.
        """
        with readable_errors():
            settings = dataclasses.replace(context.settings, strictness=strictness or context.settings.strictness)
            report = audit_source(read_input(existing_file(transcript_path)), settings)
        details = {
            "findings": [finding_data(finding) for finding in report.findings[:limit]],
            "finding_count": len(report.findings),
            "report_verdicts": Counter(work.verdict for work in report.reports),
        }
        return as_text(source_data(report) | details)

    return audit_transcript
