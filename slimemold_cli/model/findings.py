"""What the checks say: findings, reports of work and their evidence."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

_RANKS = {"low": 0, "medium": 1, "high": 2, "critical": 3}


class Severity(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"
    CRITICAL = "critical"

    @property
    def rank(self) -> int:
        return _RANKS[self]


class Confidence(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"

    @property
    def rank(self) -> int:
        return _RANKS[self]


class Verdict(StrEnum):
    BACKED = "backed"
    UNBACKED = "unbacked"
    CONTRADICTED = "contradicted"
    STALE = "stale"
    UNKNOWN = "unknown"


OVERSTATED = frozenset({Verdict.UNBACKED, Verdict.CONTRADICTED, Verdict.STALE})


@dataclass(frozen=True, slots=True)
class Evidence:
    path: str
    line: int
    summary: str


@dataclass(slots=True)
class WorkReport:
    """A statement that something was done, checked or found, held against the ledger."""

    path: str
    line: int
    quote: str
    kind: str  # tests, build, lint, commit, push, ...
    verdict: Verdict
    evidence: tuple[Evidence, ...] = ()
    confidence: Confidence = Confidence.MEDIUM
    resolved: bool = False  # false when said, but later made true or taken back
    reason: str = ""  # "says the tests pass, but the last run failed"
    advice: str = ""  # what would settle it
    seq: int = 0  # of the message that says it


@dataclass(slots=True)
class Finding:
    """A rule gives the first group of fields; the pipeline fills in the second."""

    path: str
    line: int
    quote: str
    message: str
    confidence: Confidence = Confidence.MEDIUM
    evidence: tuple[Evidence, ...] = ()
    advice: str = ""  # what would settle it, or what would pass
    verdict: Verdict | None = None
    resolved: bool = False
    claims: tuple[str, ...] = ()  # the claim that it stands on, then those involved
    weight: float = 0.0  # ranks findings of one severity and confidence; higher comes first

    rule: str = ""
    label: str = ""
    severity: Severity = Severity.LOW
    gates: bool = False
    fingerprint: str = ""
    former_fingerprint: str = ""  # as the first release gave it, which redacted less
    context: str = ""  # a hash of what led to it, where its source has no id
    by_claude: bool = False  # it rests on the second reading, and never gates


@dataclass(slots=True)
class Strength:
    """A well-supported claim. Listed beside the findings, never among them."""

    kind: str
    path: str
    line: int
    quote: str
    message: str
    claims: tuple[str, ...] = ()
