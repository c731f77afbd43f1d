"""A baseline: findings that a team has accepted, so that only new ones fail."""

from __future__ import annotations

import functools
import os
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path

from slimemold_cli.files import cause_of
from slimemold_cli.model import Confidence, Finding, SettingsError, SourceReport, Verdict
from slimemold_cli.read.opening import located
from slimemold_cli.settings import read_toml, repository_root
from slimemold_cli.text import excerpt, redact, without_homes

VERSION = 1
Entry = dict[str, object]

_HEADER = "# Findings that slimemold hides. Give each a reason; delete an entry to see its finding again.\n"
_GRAVITY: dict[object, int] = {Verdict.STALE: 1, Verdict.UNBACKED: 2, Verdict.CONTRADICTED: 3}
_IDENTITY = ("fingerprint", "path", "context")


@dataclass(frozen=True, slots=True)
class Waiver:
    """An entry, fit to show."""

    fingerprint: str
    rule: str
    path: str
    quote: str
    reason: str
    expires: date | None  # the last day on which it holds


def waivers(path: str | None) -> list[Waiver]:
    return [_waiver(entry) for entry in read_baseline(path)] if path else []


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
    for entry in entries:
        try:
            _expiry(entry), Confidence(entry.get("confidence", "high")), Verdict(entry.get("verdict", "stale"))
        except ValueError as error:
            raise SettingsError(f"{path}: entry {entry['fingerprint']}: {error}") from None
    return entries


def hide_accepted(report: SourceReport, path: str) -> None:
    try:
        accepted = _by_fingerprint(path, os.path.abspath(located(path)), os.stat(located(path)).st_mtime_ns)
    except OSError as error:
        raise SettingsError(f"{path}: {cause_of(error)}") from None
    # A session's id is in its fingerprints. Other files are known by name alone, so their place must match too.
    place = None if report.session_id else _place(report.path)
    new = []
    for finding in report.findings:
        entries = [*accepted.get(finding.fingerprint, ()), *accepted.get(finding.former_fingerprint, ())]
        entries = [entry for entry in entries if place is None or entry.get("path", place) == place]
        entries = [entry for entry in entries if _accepts(entry, _traits(finding))]
        if holding := next((entry for entry in entries if not _has_ended(_expiry(entry))), None):
            report.waived.append(str(holding["fingerprint"]))
            continue
        new.append(finding)
        if entries:
            report.warnings.append(f"the waiver of {finding.fingerprint} ended on {_expiry(entries[0])}")
    if hidden := len(report.findings) - len(new):
        report.findings, report.hidden["baseline"] = new, hidden


def entries_of(report: SourceReport) -> list[Entry]:
    path = os.path.basename(report.path) if report.session_id else _place(report.path)  # no home folder in a repository
    return [
        {
            "rule": found.rule,
            "path": path,
            "quote": without_homes(excerpt(found.quote)),
            "fingerprint": found.fingerprint,
            **_traits(found),
            "reason": "",
        }
        for found in sorted(report.findings, key=lambda found: (found.line, found.rule, found.fingerprint))
    ]


def baseline_text(kept: list[Entry], found: Iterable[Entry]) -> str:
    """The entries that were there, with their reasons, and then those that they do not cover."""
    entries, known = list(kept), defaultdict(list)
    for entry in kept:
        known[entry["fingerprint"], str(entry.get("path"))].append(entry)
    for entry in found:
        others = known[entry["fingerprint"], str(entry.get("path"))]
        if not any(_accepts(other, entry) and not _has_ended(_expiry(other)) for other in others):
            others.append(entry)
            entries.append(entry)
    return f"{_HEADER}version = {VERSION}\n{''.join(map(entry_text, entries))}"


def entry_text(entry: Entry) -> str:
    import tomli_w

    return f"\n[[findings]]\n{tomli_w.dumps(entry)}"


def is_same_finding(entry: Entry, other: Entry) -> bool:
    return all(entry[key] == other[key] for key in _IDENTITY if key in entry and key in other)


def _traits(finding: Finding) -> Entry:
    traits: Entry = {"confidence": str(finding.confidence), "verdict": str(finding.verdict or "")}
    traits |= {"resolved": finding.resolved, "context": finding.context}
    return {key: value for key, value in traits.items() if value}


def _accepts(entry: Entry, traits: Entry) -> bool:
    """Not a worse finding in the same words. What an entry does not say, as the first release's do not, is no limit."""
    return (
        entry.get("context") in (None, traits.get("context"))
        and Confidence(str(traits["confidence"])).rank <= Confidence(str(entry.get("confidence", "high"))).rank
        and _GRAVITY.get(traits.get("verdict"), 0) <= _GRAVITY.get(entry.get("verdict", Verdict.CONTRADICTED), 0)
        and bool(traits.get("resolved") or not entry.get("resolved"))
    )


def _waiver(entry: Entry) -> Waiver:
    rule, path, quote, reason = (redact(str(entry.get(key, ""))) for key in ("rule", "path", "quote", "reason"))
    return Waiver(str(entry["fingerprint"]), rule, path, quote, reason, _expiry(entry))


def _expiry(entry: Entry) -> date | None:
    if (written := entry.get("expires")) is None:
        return None
    try:
        return datetime.fromisoformat(str(written)).date()
    except ValueError:
        raise ValueError(f"`expires` is {written!r}, not a date such as 2027-03-01") from None


def _has_ended(last_day: date | None) -> bool:
    return last_day is not None and last_day < date.today()


@functools.lru_cache(maxsize=4)
def _by_fingerprint(path: str, _absolute: str, _modified: int) -> dict[object, list[Entry]]:
    entries = defaultdict(list)
    for entry in read_baseline(path):
        entries[entry["fingerprint"]].append(entry)
    return entries


def _place(path: str) -> str:
    real, root = Path(located(path)).resolve(), repository_root(Path(located(".")))
    return (real.relative_to(root) if real.is_relative_to(root) else real).as_posix()
