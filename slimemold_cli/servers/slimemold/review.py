"""The `review` tool."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from pydantic import Field

from slimemold_cli.audit.verdict import importance
from slimemold_cli.model import InputError, SlimemoldError
from slimemold_cli.read import text_document
from slimemold_cli.report.data import finding_data
from slimemold_cli.review import reviewing
from slimemold_cli.review.branch import find_branch
from slimemold_cli.review.data import brief_data
from slimemold_cli.review.gather import gather
from slimemold_cli.review.git import Git
from slimemold_cli.rules import with_rule_ids
from slimemold_cli.servers.answers import as_text, existing_file, readable_errors
from slimemold_cli.servers.slimemold.context import Limit, ServerContext
from slimemold_cli.settings import load_settings


def review_tool(context: ServerContext) -> Callable[..., str]:
    def review(
        range: Annotated[str, Field(description="BASE..TIP. By default, this branch against the default one.")] = "",
        body: Annotated[str, Field(description="The text of the pull request's description, to be checked.")] = "",
        sessions: Annotated[list[str] | None, Field(description="Transcripts to add to those that are found.")] = None,
        directory: Annotated[str, Field(description="A folder of the repository. By default, the current one.")] = "",
        require_sessions: Annotated[bool, Field(description="Fail on an agent's commit with no session.")] = False,
        limit: Limit = 20,
    ) -> str:
        """Review a git branch against the sessions that made it, before you open or approve its pull request.

        Gives the verdict, which changed files a check has passed since, each check's last run, whether the commit
        messages and the description are true, and the shortcuts in the diff. Nothing is stored or fetched.
        """
        with readable_errors():
            if not (folder := Path(os.path.expanduser(directory)).absolute()).is_dir():
                raise InputError(directory, "no such folder")
            settings = with_rule_ids(load_settings(directory=folder)) if directory else context.settings
            description = text_document(body, "description") if body.strip() else None
            gathered = gather(find_branch(Git(folder), range), settings, list(map(existing_file, sessions or ())))
            brief = reviewing.review(gathered, settings, description, require_sessions=require_sessions)
            if brief.exit_code == 2:
                raise SlimemoldError(f"nothing to check: {brief.nothing}")
        findings = sorted(brief.report.findings, key=importance)
        data = brief_data(brief) | {"findings": list(map(finding_data, findings))}
        long = {name: items for name, items in data.items() if isinstance(items, list) and len(items) > limit}
        left_out = {name: len(items) - limit for name, items in long.items()}
        return as_text(data | {name: items[:limit] for name, items in long.items()} | {"left_out": left_out})

    return review
