"""A conversation as every reader gives it, whatever the file's format.

`seq` orders messages, calls, results, notices and gaps against each other, across subagent files too.
`agent` is empty on the main thread; in a subagent it is the id of the call that started it, where that is known.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any


class Speaker(StrEnum):
    USER = "user"
    ASSISTANT = "assistant"
    DOCUMENT = "document"


class MessageKind(StrEnum):
    PROMPT = "prompt"  # the human's own words, opening a turn
    ASIDE = "aside"  # the human's own words, in the middle of a turn
    REPLY = "reply"  # the assistant's or a subagent's words
    SENT = "sent"  # the assistant's words that a tool carries to people: a pull request's body, a comment
    BODY = "body"  # a whole document


class NoticeKind(StrEnum):
    BRIEF = "brief"  # what a parent agent asked of its subagent
    PLAN = "plan"  # the model's plan, pasted back as a prompt
    RECAP = "recap"  # the model's summary after compaction
    TASK = "task"  # a <task-notification>: a background job ended
    HOOK = "hook"  # what a hook printed
    LOCAL_COMMAND = "local_command"  # a command that the human ran in the client, or its output
    INJECTED = "injected"  # the body of a slash command or skill, and other harness text
    INTERRUPTION = "interruption"


class GapKind(StrEnum):
    EARLIER_HISTORY = "earlier_history"  # the session goes on from records that are not in this file
    SUBAGENT = "subagent"  # some of a subagent's calls are absent
    DAMAGED_LINE = "damaged_line"
    NO_TOOL_RECORDS = "no_tool_records"  # the format keeps words only, or calls without their results
    NOT_UNDERSTOOD = "not_understood"  # a record of a kind that the reader does not know


@dataclass(slots=True, eq=False)
class Message:
    speaker: Speaker
    kind: MessageKind
    text: str
    path: str
    line: int
    seq: int = 0
    turn: int = 0
    agent: str = ""
    multiline: bool = False  # true where the text's own line breaks are the file's, as in Markdown
    time: str = ""  # ISO 8601, where the format records one


@dataclass(slots=True, eq=False)
class ToolResult:
    text: str
    line: int
    seq: int
    is_error: bool = False
    exit_code: int | None = None  # only where the record states one
    clipped: bool = False  # the reader dropped the middle of `text`, or an image
    details: dict[str, Any] = field(default_factory=dict)  # the small fields of Claude Code's `toolUseResult`


@dataclass(slots=True, eq=False)
class ToolCall:
    """Readers of other formats translate to Claude Code's names: a shell call is `Bash` with `command`."""

    id: str
    name: str
    input: dict[str, Any]
    path: str
    line: int
    seq: int
    agent: str = ""
    cwd: str = ""
    result: ToolResult | None = None
    time: str = ""  # ISO 8601, where the format records one
    part_of: str = ""  # the id of an earlier call, where the agent made both as one: a script that ran two commands


@dataclass(slots=True, eq=False)
class Notice:
    """Text in the record that is neither the human's words nor a reply."""

    kind: NoticeKind
    text: str
    path: str
    line: int
    seq: int
    agent: str = ""


@dataclass(slots=True, eq=False)
class Gap:
    """A place where records are absent, so that lack of evidence proves nothing."""

    kind: GapKind
    path: str
    line: int
    seq: int
    agent: str = ""
    text: str = ""  # the start of a damaged line, which may show what it was


@dataclass(slots=True, eq=False)
class Transcript:
    path: str
    format: str
    messages: list[Message] = field(default_factory=list)
    calls: list[ToolCall] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    session_id: str = ""
    cwd: str = ""
    branch: str = ""
    model: str = ""
    started: str = ""  # ISO 8601, as recorded
    ended: str = ""
    agent_name: str = ""  # the program that held the session, such as "Claude Code" or "Codex"
    broke_off: str = ""  # why a headless run ended before its work did, by its own last record
    stray_lines: list[int] = field(default_factory=list)  # log lines among the records, which hide nothing
    parts: list[Transcript] = field(default_factory=list)  # each conversation, where the file holds several
    fingerprints: dict[str, str] = field(default_factory=dict)  # in an export, the original's for those that differ

    @property
    def skipped_lines(self) -> int:
        lost = (GapKind.DAMAGED_LINE, GapKind.NOT_UNDERSTOOD)
        return len(self.stray_lines) + sum(gap.kind in lost for gap in self.gaps)

    @property
    def calls_made(self) -> int:
        """As the agent made them."""
        return sum(not call.part_of for call in self.calls)
