"""A small redacted copy of a transcript that gives the same findings."""

from __future__ import annotations

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass

import orjson

from slimemold_cli.audit import audit_source
from slimemold_cli.export.events import numbered_records
from slimemold_cli.export.trimming import Trimmer
from slimemold_cli.model import Finding, SourceReport, Transcript
from slimemold_cli.read.formats import export as export_format
from slimemold_cli.settings import Settings, Strictness
from slimemold_cli.text import without_homes

__all__ = ["Export", "export"]

# Characters kept of each tool's input and output. The least that changes no finding wins.
_LIMITS = (200, 800, 4000, None)


@dataclass(frozen=True, slots=True)
class Export:
    data: bytes
    differences: int  # findings and verdicts that redaction changed


def export(transcript: Transcript, settings: Settings) -> Export:
    if transcript.parts:  # one after the other, each with its own opening record
        copies = [export(part, settings) for part in transcript.parts]
        return Export(b"".join(_packed(copy.data) for copy in copies), sum(copy.differences for copy in copies))
    everything = Settings(strictness=Strictness.STRICT, commands=settings.commands)
    original = _audit(transcript, everything)
    expected = _results(original)
    for limit in _LIMITS:
        records = numbered_records(transcript, Trimmer(transcript, limit))
        copy = _audit(export_format.read(transcript.path, records.items()), everything)
        if (found := _results(copy)) == expected:
            break
    if originals := _changed_fingerprints(original, copy):
        records[1]["fingerprints"] = originals
    lines = (orjson.dumps(records[n]) if n in records else b"" for n in range(1, max(records) + 1))
    return Export(b"\n".join(lines) + b"\n", max((expected - found).total(), (found - expected).total()))


def _packed(data: bytes) -> bytes:
    return b"".join(line + b"\n" for line in data.split(b"\n") if line)


def _audit(transcript: Transcript, settings: Settings) -> SourceReport:
    return audit_source(dataclasses.replace(transcript, warnings=[]), settings)


def _results(report: SourceReport) -> Counter[Hashable]:
    findings = ((*_words(item), item.confidence, item.verdict, item.resolved) for item in report.findings)
    reports = ((item.kind, without_homes(item.quote), item.verdict) for item in report.reports)
    return Counter([*findings, *reports])


def _changed_fingerprints(original: SourceReport, copy: SourceReport) -> dict[str, str]:
    """A quote that held a home folder has changed, but a baseline must know its finding in both files."""
    originals = defaultdict(list)
    for finding in original.findings:
        originals[_words(finding)].append(finding.fingerprint)
    pairs = ((item.fingerprint, same.pop(0)) for item in copy.findings if (same := originals[_words(item)]))
    kept = {finding.fingerprint for finding in original.findings}
    return {own: first for own, first in pairs if own not in kept}


def _words(finding: Finding) -> tuple[str, str]:
    return finding.rule, without_homes(finding.quote)
