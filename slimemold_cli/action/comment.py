"""One comment on the pull request, kept up to date."""

from __future__ import annotations

import json
import os
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from slimemold_cli.action.runner import PullRequest, annotate, within

LIMIT = 65_536
_MARKER = "<!-- slimemold review -->\n"
_PAGE = 100
_MOST_PAGES = 30
_PATIENCE = 30  # seconds


def keep_comment(pull: PullRequest, markdown: str, token: str, *, create: bool) -> None:
    """The verdict does not depend on it, so a failure is a warning."""
    api, repository = os.environ.get("GITHUB_API_URL"), os.environ.get("GITHUB_REPOSITORY")
    if not (api and repository and token):
        annotate("warning", "no comment was written: the job has no token, or is not on GitHub")
        return
    issues, body = f"{api}/repos/{repository}/issues", {"body": within(_MARKER + markdown, LIMIT)}
    try:
        if (own := _find(api, f"{issues}/{pull.number}/comments", token)) is not None:
            _ask("PATCH", f"{issues}/comments/{own}", token, body)
        elif create:
            _ask("POST", f"{issues}/{pull.number}/comments", token, body)
    except (OSError, HTTPException, ValueError, KeyError, TypeError) as error:
        cause = str(error)
        if isinstance(error, HTTPError) and error.code in (403, 404):
            fork = "a pull request from a fork gets a token that cannot write"
            cause = fork if pull.is_fork else "the job needs the permission `pull-requests: write`"
        annotate("warning", f"no comment was written: {cause}. The brief is in the job's summary.")


def _find(api: str, comments: str, token: str) -> int | None:
    """Anyone can post the marker, and could then edit what we wrote there."""
    for page in range(1, _MOST_PAGES + 1):
        listed = _ask("GET", f"{comments}?per_page={_PAGE}&page={page}", token)
        for comment in listed:
            if (comment["body"] or "").startswith(_MARKER.strip()):
                author = comment.get("user") or {}
                if author.get("type", "Bot") == "Bot" or author.get("login") == _login(api, token):
                    return int(comment["id"])
        if len(listed) < _PAGE:
            break
    return None


def _login(api: str, token: str) -> str:
    try:
        return str(_ask("GET", f"{api}/user", token)["login"])
    except HTTPError:  # the job's own token is no user
        return ""


def _ask(method: str, address: str, token: str, body: object = None) -> Any:
    headers = {"Accept": "application/vnd.github+json", "Content-Type": "application/json"}
    request = Request(address, json.dumps(body).encode() if body else None, headers, method=method)
    request.add_unredirected_header("Authorization", f"Bearer {token}")
    with urlopen(request, timeout=_PATIENCE) as answer:
        return json.load(answer)
