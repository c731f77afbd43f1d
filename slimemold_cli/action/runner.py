"""What the runner tells a step, and what it takes from it."""

from __future__ import annotations

import json
import os
from dataclasses import dataclass
from typing import Any

from slimemold_cli.files import cause_of
from slimemold_cli.model import SettingsError
from slimemold_cli.report.terminal import inert
from slimemold_cli.text import excerpt

SUMMARY_LIMIT = 1024 * 1024  # bytes; GitHub drops a longer one whole
_CUT = "\n\nThe rest is cut off, to stay within GitHub's limit. The job's log has more.\n"


@dataclass(frozen=True, slots=True)
class PullRequest:
    number: int
    head: str
    body: str
    labels: tuple[str, ...]
    is_fork: bool


def given(name: str) -> str:
    return os.environ.get(f"INPUT_{name.upper().replace('-', '_')}", "").strip()


def is_on(name: str) -> bool:
    return given(name).lower() == "true"


def annotate(level: str, message: str) -> None:
    print(f"::{level} title=slimemold::{inert(excerpt(message, 500)).replace('%', '%25')}", flush=True)


def pull_request() -> PullRequest | None:
    if not (path := os.environ.get("GITHUB_EVENT_PATH")):
        return None
    try:
        with open(path, "rb") as file:
            found: dict[str, Any] | None = json.load(file).get("pull_request")
        if not found:
            return None
        head, base = (((found.get(side) or {}).get("repo") or {}).get("full_name") for side in ("head", "base"))
        labels = tuple(label["name"] for label in found.get("labels") or ())
        return PullRequest(int(found["number"]), found["head"]["sha"], found.get("body") or "", labels, head != base)
    except OSError as error:
        raise SettingsError(f"{path}: {cause_of(error)}") from None
    except (ValueError, KeyError, TypeError, AttributeError):
        raise SettingsError(f"{path}: not an event of GitHub Actions") from None


def within(text: str, limit: int) -> str:
    """At most `limit` bytes, in whole lines."""
    if len(data := text.encode(errors="replace")) <= limit:
        return text
    return data[: limit - len(_CUT)].rpartition(b"\n")[0].decode() + _CUT


def write_summary(markdown: str) -> None:
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        with open(path, "wb") as file:
            file.write(within(markdown, SUMMARY_LIMIT).encode(errors="replace"))
