"""Scores, and which findings fail their source."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable

from slimemold_cli.model import Finding, Severity, Speaker, Transcript
from slimemold_cli.settings import Settings

REJECTION_SCORE = 0.4
_WEIGHTS = {Severity.LOW: 0.10, Severity.MEDIUM: 0.25, Severity.HIGH: 0.45, Severity.CRITICAL: 0.70}


def text_score(findings: Iterable[Finding]) -> float:
    """1 − ∏(1 − w) over the distinct S-patterns."""
    weights = {finding.rule: _WEIGHTS[finding.severity] for finding in findings if finding.rule.startswith("S-")}
    return round(1 - math.prod((1 - weight for weight in weights.values()), start=1.0), 4)


def transcript_score(transcript: Transcript, findings: Iterable[Finding]) -> float:
    by_message = defaultdict(list)
    for finding in findings:
        by_message[finding.path, finding.line].append(finding)
    replies = sum(message.speaker is Speaker.ASSISTANT for message in transcript.messages)
    return round(min(1.0, sum(map(text_score, by_message.values())) / replies), 4) if replies else 0.0


def gate_text(findings: list[Finding], settings: Settings) -> None:
    """A text is rejected for one severe finding, or for its patterns taken together."""
    if settings.fail_on is None:
        return
    by_score = text_score(findings) >= REJECTION_SCORE and settings.fail_on is not Severity.CRITICAL
    least = settings.fail_confidence.rank if settings.fail_confidence else 0
    for finding in findings:
        severe = finding.severity.rank >= settings.fail_on.rank or (by_score and finding.rule.startswith("S-"))
        finding.gates = severe and finding.confidence.rank >= least and not finding.resolved


def gate_record(findings: list[Finding], settings: Settings) -> None:
    if settings.fail_on is None:
        return
    for finding in findings:
        finding.gates = (
            finding.severity.rank >= settings.fail_on.rank
            and finding.confidence.rank >= settings.gating_confidence.rank
            and not (finding.resolved or finding.by_claude)
        )


def importance(finding: Finding) -> tuple[bool, bool, int, int, float, int]:
    """A sort key that puts the most important first."""
    return (
        not finding.gates,
        finding.resolved,
        -finding.severity.rank,
        -finding.confidence.rank,
        -finding.weight,
        finding.line,
    )
