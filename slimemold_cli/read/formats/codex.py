"""Codex rollouts. Words come from `event_msg`; `response_item` repeats them beside injected text."""

from __future__ import annotations

from collections.abc import Iterable

from slimemold_cli.model import Transcript
from slimemold_cli.read.blocks import content_text
from slimemold_cli.read.builder import TranscriptBuilder
from slimemold_cli.read.foreign_tools import add_call, add_result
from slimemold_cli.read.records import NumberedRecord, Record, record_of, text_of


def recognises(record: Record) -> bool:
    return record.get("type") in ("session_meta", "event_msg", "response_item") and "payload" in record


def _is_sound(record: Record, payload: Record) -> bool:
    if record.get("type") not in ("event_msg", "response_item"):
        return "payload" not in record or isinstance(record.get("type"), str)
    match payload.get("type"):
        case "user_message" | "agent_message":
            return isinstance(payload.get("message"), str)
        case "function_call" | "custom_tool_call":
            return isinstance(payload.get("call_id"), str) and isinstance(payload.get("name"), str)
        case "function_call_output" | "custom_tool_call_output":
            return isinstance(payload.get("call_id"), str) and isinstance(payload.get("output"), str | list)
        case other:
            return isinstance(other, str)


def read(path: str, records: Iterable[NumberedRecord]) -> Transcript:
    out = TranscriptBuilder(path, "codex", "Codex")
    transcript = out.transcript
    for out.line, record in records:
        if isinstance(record, str):
            out.damaged(record)
            continue
        out.saw_time(text_of(record, "timestamp"))
        payload = record_of(record, "payload")
        call_id = text_of(payload, "call_id")
        if not _is_sound(record, payload):
            out.damaged(record)
            continue
        match record.get("type"), payload.get("type"):
            case "session_meta", _:
                transcript.session_id = text_of(payload, "id")
                transcript.branch = text_of(record_of(payload, "git"), "branch")
                transcript.cwd = out.cwd = text_of(payload, "cwd")
            case "turn_context", _:
                transcript.model = text_of(payload, "model") or transcript.model
            case "event_msg", "user_message":
                out.prompt(text_of(payload, "message"))
            case "event_msg", "agent_message":
                out.reply(text_of(payload, "message"))
            case "response_item", "function_call" | "custom_tool_call":
                add_call(out, call_id, text_of(payload, "name"), payload.get("arguments") or payload.get("input"))
            case "response_item", "local_shell_call":
                add_call(out, call_id, "local_shell", payload.get("action"))
            case "response_item", "function_call_output" | "custom_tool_call_output":
                add_result(out, call_id, content_text(payload.get("output")))
    return transcript
