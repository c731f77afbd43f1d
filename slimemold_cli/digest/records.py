"""What is kept of a session once it has been read. All text in it is fit to show."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from slimemold_cli.digest.unknown_checks import UnknownCheck
from slimemold_cli.text import excerpt, printable, without_homes

PUSHBACK = "pushback"
UNNAMED = "unknown"


@dataclass(frozen=True, slots=True)
class Incident:
    cause: str  # a cause's id, or PUSHBACK
    weight: float
    path: str
    line: int
    message: str
    quote: str
    gates: bool = False


@dataclass(slots=True)
class TurnRecord:
    time: float  # seconds since 1970; zero where the session records none
    key: bytes  # the same in each file that holds this turn; empty where that cannot be told
    counts: Counter[str] = field(default_factory=Counter)
    incidents: list[Incident] = field(default_factory=list)
    unknown_checks: Counter[UnknownCheck] = field(default_factory=Counter)


@dataclass(slots=True)
class SessionRecord:
    path: str
    project: str
    agent: str
    model: str
    first_prompt: str
    ended: float  # by its last record, or else by its file
    turns: list[TurnRecord]
    commands: dict[str, tuple[str, ...]]  # those that its settings taught
    english: bool = True
    skipped_lines: int = 0


def shown(text: str, width: int = 120) -> str:
    """One short line, with no secret, home folder or control character."""
    return printable(excerpt(without_homes(text[: width + 4000]), width))
