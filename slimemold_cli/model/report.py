"""The result of an audit. All text in it is already redacted."""

from __future__ import annotations

from dataclasses import dataclass, field

from slimemold_cli.model.claims import Claim, Edge
from slimemold_cli.model.errors import InputError
from slimemold_cli.model.findings import Finding, Strength, WorkReport


@dataclass(frozen=True, slots=True)
class TimelineEntry:
    """A message or a tool call, for the formats that show the conversation."""

    path: str
    line: int
    who: str  # a speaker, a tool's name, or "notice"
    text: str  # the message, the call's command or main argument, or the kind of notice
    output: str = ""  # an excerpt of the call's result, or of the notice
    kind: str = ""  # what the ledger takes the call for: tests, build, edit, ...
    outcome: str = ""  # how the ledger says that it ended
    subagent: bool = False
    output_line: int = 0
    edit: str = ""  # what the call changed, as a diff
    cited: tuple[tuple[str, str], ...] = ()  # an evidence's summary, and the line of `output` or `edit` that it cites


@dataclass(slots=True)
class SourceReport:
    path: str
    format: str
    messages: int = 0
    tool_calls: int = 0
    skipped_lines: int = 0
    score: float = 0.0
    passed: bool = True
    target: str | None = None  # set where the source was judged as a text
    findings: list[Finding] = field(default_factory=list)  # most important first
    reports: list[WorkReport] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    strengths: list[Strength] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    hidden: dict[str, int] = field(default_factory=dict)  # findings left out, by cause: strictness or baseline
    timeline: list[TimelineEntry] = field(default_factory=list)  # only when asked for
    session_id: str = ""
    started: str = ""
    branch: str = ""
    model: str = ""
    project: str = ""
    first_prompt: str = ""
    english: bool = True  # wording in any other language goes unchecked
    guessed: bool = False  # the local engine drew the edges
    waived: list[str] = field(default_factory=list)  # the fingerprints of the baseline entries that hid one


@dataclass(slots=True)
class Report:
    sources: list[SourceReport] = field(default_factory=list)
    errors: list[InputError] = field(default_factory=list)
    passed_over: int = 0  # files in a folder that hold no transcript

    @property
    def findings(self) -> list[Finding]:
        return [finding for source in self.sources for finding in source.findings]

    @property
    def reports(self) -> list[WorkReport]:
        return [report for source in self.sources for report in source.reports]

    @property
    def claims(self) -> list[Claim]:
        return [claim for source in self.sources for claim in source.claims]

    @property
    def edges(self) -> list[Edge]:
        return [edge for source in self.sources for edge in source.edges]

    @property
    def passed(self) -> bool:
        return not self.errors and all(source.passed for source in self.sources)

    @property
    def exit_code(self) -> int:
        return 2 if self.errors else int(not self.passed)
