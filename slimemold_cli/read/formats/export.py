"""What `slimemold export` writes: our own model, as events on the lines where the original had them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeVar

from slimemold_cli.model import (
    Gap,
    GapKind,
    InputError,
    Message,
    MessageKind,
    Notice,
    NoticeKind,
    Speaker,
    ToolCall,
    ToolResult,
    Transcript,
)
from slimemold_cli.read.conversations import is_another
from slimemold_cli.read.records import NumberedRecord, Record, record_of, records_in, text_of

VERSION_KEY = "slimemold_export"
VERSION = 1
FORMAT = "slimemold-export"
SESSION_FIELDS = ("session_id", "cwd", "branch", "model", "started", "ended", "agent_name", "broke_off")
COUNT_KEY = "event_count"  # the first release wrote none

_Value = TypeVar("_Value")


def recognises(record: Record) -> bool:
    return VERSION_KEY in record


def opens(record: Record, seen: set[str]) -> bool:
    return VERSION_KEY in record and is_another(seen, str(len(seen)))


def read(path: str, records: Iterable[NumberedRecord]) -> Transcript:
    transcript = Transcript(path, FORMAT)
    results: dict[str, ToolResult] = {}
    seq = missing = 0
    for line, record in records:
        if isinstance(record, str):
            transcript.gaps.append(Gap(GapKind.DAMAGED_LINE, path, line, seq, text=record))
            continue
        if record.get(VERSION_KEY, VERSION) != VERSION:
            raise InputError(path, "this export needs a newer slimemold")
        for name, value in record_of(record, "session").items():
            if name in SESSION_FIELDS and isinstance(value, str):
                setattr(transcript, name, value)
        if isinstance(stray := record.get("stray_lines"), list):
            transcript.stray_lines = [number for number in stray if isinstance(number, int)]
        originals = record_of(record, "fingerprints")
        transcript.fingerprints |= {own: text_of(originals, own) for own in originals}
        missing += count if isinstance(count := record.get(COUNT_KEY), int) else 0
        for event in records_in(record.get("events")):
            missing -= 1
            try:
                seq = _typed(event, "seq", int, seq)
                _add(transcript, results, event, line, seq)
            except ValueError as error:
                raise InputError(path, f"line {line}: {str(error)[:80]}") from None
    if missing > 0:
        raise InputError(path, f"this export is cut short or damaged: it lacks {missing} of its events")
    for call in transcript.calls:
        call.result = results.get(call.id)
    events: list[Any]
    for events in transcript.messages, transcript.calls, transcript.notices, transcript.gaps:
        events.sort(key=lambda event: event.seq)  # a subagent's own file stands at the end
    return transcript


def _add(transcript: Transcript, results: dict[str, ToolResult], event: Record, line: int, seq: int) -> None:
    path, agent, text, kind = transcript.path, text_of(event, "agent"), text_of(event, "text"), text_of(event, "kind")
    match event.get("type"):
        case "message":
            speaker, turn = Speaker(text_of(event, "speaker")), _typed(event, "turn", int, 0)
            said = Message(speaker, MessageKind(kind), text, path, line, seq, turn, agent, time=text_of(event, "time"))
            transcript.messages.append(said)
        case "call":
            name, cwd = text_of(event, "name"), text_of(event, "cwd") or transcript.cwd
            arguments = record_of(event, "input")
            call = ToolCall(text_of(event, "id"), name, arguments, path, line, seq, agent, cwd)
            call.time, call.part_of = text_of(event, "time"), text_of(event, "part_of")
            transcript.calls.append(call)
        case "result":
            failed, clipped = bool(event.get("is_error")), bool(event.get("clipped"))
            exit_code = _typed(event, "exit_code", int, 0) if "exit_code" in event else None
            details = record_of(event, "details")
            results[text_of(event, "id")] = ToolResult(text, line, seq, failed, exit_code, clipped, details)
        case "notice":
            transcript.notices.append(Notice(NoticeKind(kind), text, path, line, seq, agent))
        case "gap":
            transcript.gaps.append(Gap(GapKind(kind), path, line, seq, agent, text))
        case other:
            raise ValueError(f"{other!r} is not a type of event")


def _typed(event: Record, key: str, kind: type[_Value], default: _Value) -> _Value:
    if not isinstance(value := event.get(key, default), kind):
        raise ValueError(f"`{key}` has the wrong type")
    return value
