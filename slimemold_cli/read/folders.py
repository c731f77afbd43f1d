"""Finds the files to check in a folder."""

from __future__ import annotations

import os
from collections.abc import Iterator

from slimemold_cli.files import cause_of
from slimemold_cli.model import InputError

_NOT_SEARCHED = frozenset((".git", ".hg", ".venv", ".tox", "node_modules", "__pycache__"))


def files_in(folder: str, walked: set[str] | None = None) -> Iterator[str | InputError]:
    """In name order, without the subagent files that their sessions read, and with folders that will not open."""
    walked = set() if walked is None else walked
    walked.add(real := os.path.realpath(folder))
    try:
        with os.scandir(folder) as listing:
            entries = sorted(listing, key=lambda entry: entry.name)
    except OSError as error:
        yield InputError(folder, cause_of(error))
        return
    for entry in entries:
        if os.path.isdir(entry.path):
            target = os.path.realpath(entry.path)
            leads_up = os.path.join(real, "").startswith(os.path.join(target, ""))
            if entry.name in _NOT_SEARCHED or target in walked or leads_up:
                continue
            if entry.name == "tool-results" and _has_session(folder):  # long outputs, which may show any transcript
                continue
            joined = entry.name == "subagents" and _has_session(folder)
            yield from (path for path in files_in(entry.path, walked) if not (joined and _is_subagent_file(path)))
        elif os.path.isfile(entry.path) or not os.path.exists(entry.path):  # a link that leads nowhere is reported
            yield entry.path


def _has_session(folder: str) -> bool:
    return any(os.path.isfile(os.path.abspath(folder) + suffix) for suffix in (".jsonl", ".jsonl.gz"))


def _is_subagent_file(path: str | InputError) -> bool:
    return (
        isinstance(path, str) and os.path.basename(path).startswith("agent-") and path.endswith((".jsonl", ".jsonl.gz"))
    )
