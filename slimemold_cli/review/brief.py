"""What a reviewer is told."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from slimemold_cli.model import Evidence, Finding, Report, WorkReport
from slimemold_cli.review.branch import Branch, Commit


class Checked(StrEnum):
    """The worst first."""

    FAILED = "failed"
    NEVER = "never"
    STALE = "stale"
    PASSED = "passed"
    NOT_CODE = "not_code"


@dataclass(slots=True)
class CommitRow:
    commit: Commit
    sessions: list[str]
    fails: bool  # an agent signed it, and its session is required


@dataclass(slots=True)
class FileRow:
    path: str
    by_agent: bool
    checked: Checked
    by: list[str]  # the kinds of check that say so


@dataclass(slots=True)
class CheckRow:
    kind: str
    command: str
    outcome: str  # a run's, or "never"
    fresh: bool = False
    result: str = ""
    evidence: Evidence | None = None


@dataclass(slots=True)
class ShortcutRow:
    rule: str
    what: str
    file: str | None
    line: int | None
    command: str
    told: bool
    asked: bool
    evidence: Evidence


@dataclass(slots=True)
class Waived:
    finding: Finding
    reason: str
    expires: str


@dataclass(slots=True)
class SessionRow:
    id: str
    name: str
    agent: str
    path: str
    from_receipt: bool


@dataclass(eq=False)
class Brief:
    branch: Branch
    report: Report = field(default_factory=Report)  # a source for each session, and for each text that reports work
    sessions: list[SessionRow] = field(default_factory=list)
    commits: list[CommitRow] = field(default_factory=list)
    files: list[FileRow] = field(default_factory=list)
    checks: list[CheckRow] = field(default_factory=list)
    statements: list[WorkReport] = field(default_factory=list)  # of the commit messages and the description
    texts: dict[str, str] = field(default_factory=dict)  # those themselves, by their sources' paths; not redacted
    shortcuts: list[ShortcutRow] = field(default_factory=list)
    waived: list[Waived] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    places: dict[str, tuple[str, int]] = field(default_factory=dict)  # in the diff, by fingerprint
    allow_empty: bool = False

    @property
    def failed(self) -> bool:
        return not self.report.passed or any(row.fails for row in self.commits)

    @property
    def verdict(self) -> str:
        return "failed" if self.failed else "passed" if self.sessions else "not checked"

    @property
    def exit_code(self) -> int:
        return 1 if self.failed else 0 if self.sessions or self.allow_empty else 2

    @property
    def nothing(self) -> str:
        """Why nothing was checked."""
        if not self.commits:
            return f"no commit in {self.branch.title}"
        hint = "fetch the branch entire/checkpoints/v1" * any(row.commit.checkpoints for row in self.commits)
        return f"no session or receipt for {self.branch.title}; {hint or 'try --fetch, or name one with --session'}"
