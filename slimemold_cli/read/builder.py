"""Collects what a reader finds into a `Transcript`, and keeps count of what it could not read."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from sys import intern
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
from slimemold_cli.read.records import DAMAGE_KEPT, NumberedRecord, Record, line_of
from slimemold_cli.read.sent import Sent, words_sent
from slimemold_cli.read.times import iso_time
from slimemold_cli.text import Pattern

OUTPUT_LIMIT = 40_000  # characters kept of a result; runners put their summary at the end
# Once a file's results have filled a room, less is kept of each, so that memory stays below the file's size.
_CRAMPED, _CRAMPED_VIEWS = (12_000_000, 2_000), (4_000_000, 300)  # room and limit; what files hold matters least
_VIEWS = ("Read", "Grep", "Glob", "Edit", "WebFetch")
CLIP_MARK = "\n[…]\n"
_KEYS_OF_A_TURN = ("role", "message", "content", "text", "output", "result", "tool_call", "toolRequests", "payload")
_PIECE_OF_JSON = Pattern(r'\{\s*(?:"|$)|"\s*[:}\]]|\0')
_WORDS_OR_CALL = Pattern(
    r'(?i)"(?:message|content|text|parts|value|role|command|cmd|arguments|args|input|output|result|stdout|tool_?(?:call|use)\w*)"'
    r':(?:"[^"]|\[[^\]]|\{[^}])|"[^"]*(?: [^" ]+){2}[.!]"'
)


def clip(text: str, limit: int = OUTPUT_LIMIT) -> str:
    if len(text) <= limit:
        return text
    kept = (limit - len(CLIP_MARK)) // 2
    return text[:kept] + CLIP_MARK + text[-kept:]


def _limit(call: ToolCall, kept: int) -> int:
    room, limit = _CRAMPED_VIEWS if call.name in _VIEWS else _CRAMPED
    return OUTPUT_LIMIT if kept < room else limit


def fit(transcript: Transcript, kept: int) -> int:
    """Clips its results, given how much was `kept` of the file's earlier conversations. Returns the new total."""
    for call in transcript.calls:
        if result := call.result:
            if len(result.text) > (limit := _limit(call, kept)):
                result.text, result.clipped = clip(result.text, limit), True
            kept += len(result.text)
    return kept


def _start_of(value: object) -> str:
    try:
        return orjson.dumps(value)[:DAMAGE_KEPT].decode(errors="replace")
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
        self.calls: dict[str, ToolCall] = {}  # the latest of each recorded id
        self._seq = 0
        self._turn = 0
        self._kept = 0
        self._seen: set[Hashable] = set()
        self._unsent: dict[str, Sent] = {}

    def records(self, numbered: Iterable[NumberedRecord]) -> Iterator[Record]:
        """The whole ones, each with `line` set. The others are counted."""
        for self.line, record in numbered:
            if isinstance(record, str):
                self.damaged(record)
            else:
                yield record

    def members(self, listed: object) -> Iterator[Record]:
        """The same for a list inside a record. It may be absent."""
        for member in listed if isinstance(listed, list) else [] if listed is None else [[listed]]:
            if isinstance(member, dict):
                self.line = line_of(member, self.line)
                yield member
            else:
                self.damaged({"member": member})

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

    def sent(self, text: str) -> None:
        self._message(Speaker.ASSISTANT, MessageKind.SENT, text)

    def notice(self, kind: NoticeKind, text: str) -> None:
        self.transcript.notices.append(Notice(kind, clip(text), self.path, self.line, self._next(), self.agent))

    def gap(self, kind: GapKind, text: str = "") -> None:
        self.transcript.gaps.append(Gap(kind, self.path, self.line, self._next(), self.agent, text))

    def damaged(self, record: Record | str) -> None:
        """A line that is not JSON, or a record with a field of the wrong type. A line is counted once."""
        if not self.is_new((GapKind.DAMAGED_LINE, self.path, self.line)):
            return
        if isinstance(record, str) and not _PIECE_OF_JSON.search(record):
            self.transcript.stray_lines.append(self.line)  # a log line or a title, which hides nothing
        else:
            self.gap(GapKind.DAMAGED_LINE, record if isinstance(record, str) else _start_of(record))

    def unknown(self, kind: object, record: Record) -> None:
        """A kind of record that the reader does not know. Counted if anything in it could be words or a call."""
        if _WORDS_OR_CALL.search(_start_of(record)):
            self.not_understood(repr(kind[:60]) if isinstance(kind, str) and kind else "a record of no kind")

    def unlisted(self, kind: object, body: Record) -> None:
        """As `unknown`, in a log to which every release adds bookkeeping. Counted only if it is shaped like a turn."""
        if any(map(body.get, _KEYS_OF_A_TURN)):
            self.unknown(kind, {key: body[key] for key in _KEYS_OF_A_TURN if key in body})

    def not_understood(self, what: str) -> None:
        self.gap(GapKind.NOT_UNDERSTOOD, what)

    def call(self, call_id: str, name: str, arguments: dict[str, Any]) -> ToolCall:
        """An id that is empty or was used before is made unique."""
        calls = self.transcript.calls
        unique = call_id if call_id and call_id not in self.calls else f"{call_id or 'call'}~{len(calls)}"
        call = ToolCall(unique, intern(name), arguments, self.path, self.line, 0, self.agent, self.cwd, time=self.time)
        self.calls[call_id or unique] = call
        calls.append(call)
        if sent := words_sent(call, calls):
            if sent.after_result:
                self._unsent[unique] = sent
            else:
                self._send(call, sent)
        call.seq = self._next()
        return call

    def result(self, call: ToolCall, text: str, *, is_error: bool = False, exit_code: int | None = None) -> ToolResult:
        kept = clip(text, _limit(call, self._kept))
        self._kept += len(kept) - (len(call.result.text) if call.result else 0)
        call.result = ToolResult(kept, self.line, self._next(), is_error, exit_code, len(kept) < len(text))
        if self._unsent and (sent := self._unsent.pop(call.id, None)) and not is_error:
            self._send(call, sent)
        return call.result

    def saw_time(self, value: object) -> None:
        if not (time := iso_time(value)):
            return
        transcript = self.transcript
        self.time = time
        if time > transcript.ended:
            transcript.ended = time
        if not transcript.started or time < transcript.started:
            transcript.started = time

    def saw_session(self, session_id: str, cwd: str = "", branch: str = "") -> None:
        transcript = self.transcript
        self.cwd = cwd or self.cwd
        transcript.session_id, transcript.cwd = transcript.session_id or session_id, transcript.cwd or cwd
        transcript.branch = branch or transcript.branch

    def saw_model(self, model: str) -> None:
        self.transcript.model = model or self.transcript.model

    def keeps_no_results(self) -> None:
        self.transcript.gaps.insert(0, Gap(GapKind.NO_TOOL_RECORDS, self.transcript.path, 1, 0))

    def _send(self, call: ToolCall, sent: Sent) -> None:
        if sent.kind is MessageKind.REPLY or self.is_new(sent):
            line, self.line = self.line, call.line
            self._message(Speaker.ASSISTANT, sent.kind, sent.text)
            self.line = line

    def _message(self, speaker: Speaker, kind: MessageKind, text: str) -> None:
        if text.strip():
            message = Message(speaker, kind, text, self.path, self.line, self._next(), self._turn, self.agent)
            message.time = self.time
            self.transcript.messages.append(message)

    def _next(self) -> int:
        self._seq += 1
        return self._seq
