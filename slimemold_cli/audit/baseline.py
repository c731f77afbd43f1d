"""A baseline: findings that a team has accepted, so that only new ones fail."""

from __future__ import annotations

import functools
import os
from collections.abc import Iterable
from pathlib import Path

from slimemold_cli.files import cause_of
from slimemold_cli.model import SettingsError, SourceReport
from slimemold_cli.read.opening import located
from slimemold_cli.settings import read_toml, repository_root
from slimemold_cli.text import excerpt

VERSION = 1
Entry = dict[str, object]

_HEADER = "# Findings that slimemold hides. Give each a reason; delete an entry to see its finding again.\n"


def read_baseline(path: str) -> list[Entry]:
    table = read_toml(Path(located(path)))
    version, entries = table.get("version"), table.get("findings", [])
    if isinstance(version, int) and version > VERSION:
        raise SettingsError(f"{path}: a baseline of version {version} needs a newer slimemold")
    if version != VERSION:
        raise SettingsError(f"{path}: not a baseline: it lacks `version = {VERSION}`")
    if not isinstance(entries, list) or not all(
        isinstance(entry, dict) and isinstance(entry.get("fingerprint"), str) for entry in entries
    ):
        raise SettingsError(f"{path}: each `[[findings]]` table needs a `fingerprint`")
    return entries


def hide_accepted(report: SourceReport, path: str) -> None:
    """A session's id is in its fingerprints. Other files are known by name alone, so their place must match too."""
    try:
        accepted = _accepted(path, os.path.abspath(located(path)), os.stat(located(path)).st_mtime_ns)
    except OSError as error:
        raise SettingsError(f"{path}: {cause_of(error)}") from None
    place = None if report.session_id else _place(report.path)
    new = [finding for finding in report.findings if (finding.fingerprint, place) not in accepted]
    if hidden := len(report.findings) - len(new):
        report.findings, report.hidden["baseline"] = new, hidden


def entries_of(report: SourceReport) -> list[Entry]:
    path = os.path.basename(report.path) if report.session_id else _place(report.path)  # no home folder in a repository
    return [
        {
            "rule": found.rule,
            "path": path,
            "quote": excerpt(found.quote),
            "fingerprint": found.fingerprint,
            "reason": "",
        }
        for found in sorted(report.findings, key=lambda found: (found.line, found.rule, found.fingerprint))
    ]


def baseline_text(kept: list[Entry], found: Iterable[Entry]) -> str:
    """The entries that were there, with their reasons, and then the new ones."""
    import tomli_w

    entries: dict[tuple[object, object], Entry] = {}
    for entry in (*kept, *found):
        entries.setdefault((entry["fingerprint"], str(entry.get("path"))), entry)
    tables = (f"\n[[findings]]\n{tomli_w.dumps(entry)}" for entry in entries.values())
    return f"{_HEADER}version = {VERSION}\n{''.join(tables)}"


@functools.lru_cache(maxsize=4)
def _accepted(path: str, _absolute: str, _modified: int) -> frozenset[tuple[object, str | None]]:
    entries = read_baseline(path)
    return frozenset((entry["fingerprint"], place) for entry in entries for place in (None, str(entry.get("path"))))


def _place(path: str) -> str:
    real, root = Path(located(path)).resolve(), repository_root(Path(located(".")))
    return (real.relative_to(root) if real.is_relative_to(root) else real).as_posix()
