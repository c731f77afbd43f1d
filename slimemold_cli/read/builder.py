"""Collects what a reader finds into a `Transcript`: orders it, drops repeats and pairs calls with results."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

import orjson

from slimemold_cli.model import (
    Gap,
    GapKind,
    Message,
    MessageKind,
    Notice,
    NoticeKind,
    Speaker,
    ToolCall,
    ToolResult,
    Transcript,
)
from slimemold_cli.read.records import DAMAGE_KEPT, Record

OUTPUT_LIMIT = 40_000  # characters kept of a result; runners put their summary at the end
# Once a session has filled this room, less is kept of each result, so that memory stays below the file's size.
_ROOM, _CRAMPED_LIMIT = 16_000_000, 2_000
CLIP_MARK = "\n[…]\n"


def clip(text: str, limit: int = OUTPUT_LIMIT) -> str:
    if len(text) <= limit:
        return text
    kept = (limit - len(CLIP_MARK)) // 2
    return text[:kept] + CLIP_MARK + text[-kept:]


def _start_of(record: Record) -> str:
    try:
        return orjson.dumps(record)[:DAMAGE_KEPT].decode(errors="replace")
    except TypeError:  # nested too deep, or a huge number
        return "{"


class TranscriptBuilder:
    """Set `path`, `line`, `agent` and `cwd` to the record at hand, then add what it holds."""

    def __init__(self, path: str, format: str, agent_name: str = "") -> None:
        self.transcript = Transcript(path, format, agent_name=agent_name)
        self.path = path
        self.line = 1
        self.agent = ""
        self.cwd = ""
        self.time = ""
        self.calls: dict[str, ToolCall] = {}
        self._seq = 0
        self._turn = 0
        self._kept = 0
        self._seen: set[Hashable] = set()

    def is_new(self, key: Hashable) -> bool:
        """False from the second time on. Resumed sessions replay their history."""
        if key in self._seen:
            return False
        self._seen.add(key)
        return True

    def prompt(self, text: str) -> None:
        if text.strip():
            self._turn += 1
            self._message(Speaker.USER, MessageKind.PROMPT, text)

    def aside(self, text: str) -> None:
        self._message(Speaker.USER, MessageKind.ASIDE, text)

    def reply(self, text: str) -> None:
        self._message(Speaker.ASSISTANT, MessageKind.REPLY, text)

    def notice(self, kind: NoticeKind, text: str) -> None:
        self.transcript.notices.append(Notice(kind, clip(text), self.path, self.line, self._next(), self.agent))

    def gap(self, kind: GapKind, text: str = "") -> None:
        self.transcript.gaps.append(Gap(kind, self.path, self.line, self._next(), self.agent, text))

    def damaged(self, record: Record | str) -> None:
        """A line that is not JSON, or a record with a field of the wrong type. A line is counted once."""
        if self.is_new((GapKind.DAMAGED_LINE, self.path, self.line)):
            self.gap(GapKind.DAMAGED_LINE, record if isinstance(record, str) else _start_of(record))

    def call(self, call_id: str, name: str, arguments: dict[str, Any]) -> ToolCall | None:
        if call_id in self.calls:
            return None
        call = ToolCall(call_id, name, arguments, self.path, self.line, self._next(), self.agent, self.cwd)
        call.time = self.time
        self.calls[call_id] = call
        self.transcript.calls.append(call)
        return call

    def result(
        self, call_id: str, text: str, *, is_error: bool = False, exit_code: int | None = None
    ) -> ToolResult | None:
        call = self.calls.get(call_id)
        if call is None or call.result is not None:
            return None
        kept = clip(text, OUTPUT_LIMIT if self._kept < _ROOM else _CRAMPED_LIMIT)
        self._kept += len(kept)
        call.result = ToolResult(kept, self.line, self._next(), is_error, exit_code, len(kept) < len(text))
        return call.result

    def saw_time(self, timestamp: str) -> None:
        transcript = self.transcript
        self.time = timestamp or self.time
        if timestamp > transcript.ended:
            transcript.ended = timestamp
        if timestamp and (not transcript.started or timestamp < transcript.started):
            transcript.started = timestamp

    def _message(self, speaker: Speaker, kind: MessageKind, text: str) -> None:
        if text.strip():
            message = Message(speaker, kind, text, self.path, self.line, self._next(), self._turn, self.agent)
            message.time = self.time
            self.transcript.messages.append(message)

    def _next(self) -> int:
        self._seq += 1
        return self._seq
