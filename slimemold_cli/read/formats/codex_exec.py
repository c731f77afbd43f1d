"""The events that `codex exec --json` prints."""

from __future__ import annotations

import shlex
from collections.abc import Iterable
from contextlib import suppress

from slimemold_cli.model import GapKind, Transcript
from slimemold_cli.read.blocks import content_text
from slimemold_cli.read.builder import TranscriptBuilder
from slimemold_cli.read.codex.items import command_output
from slimemold_cli.read.conversations import is_another
from slimemold_cli.read.foreign import Calls, Output
from slimemold_cli.read.records import NumberedRecord, Record, record_of, records_in, text_of

_SILENT = ("turn.started", "turn.completed", "item.started", "item.updated", "error")


def recognises(record: Record) -> bool:
    return record.get("type") in ("thread.started", "item.completed")


def opens(record: Record, seen: set[str]) -> bool:
    return is_another(seen, record.get("thread_id"))


def read(path: str, records: Iterable[NumberedRecord]) -> Transcript:
    out = TranscriptBuilder(path, "codex-exec", "Codex")
    calls = Calls(out)
    for record in out.records(records):
        match record.get("type"):
            case "thread.started":
                out.saw_session(text_of(record, "thread_id"))
            case "item.completed":
                _add(out, calls, record_of(record, "item"))
            case "turn.failed":
                out.transcript.broke_off = "its turn failed"
            case other if other not in _SILENT:
                out.unknown(other, record)
    return out.transcript


def _add(out: TranscriptBuilder, calls: Calls, item: Record) -> None:
    item_id, failed = text_of(item, "id"), item.get("status") == "failed"
    match item.get("type", item.get("item_type")):
        case "agent_message" | "assistant_message":
            out.reply(text_of(item, "text"))
        case "command_execution":
            command: object = text_of(item, "command")
            with suppress(ValueError):
                command = words if (words := shlex.split(str(command)))[1:2] in (["-lc"], ["-c"]) else command
            calls.finish(calls.add(item_id, "shell", {"command": command}), command_output(item))
        case "file_change":
            files = [
                {"change": text_of(c, "kind"), "file_path": text_of(c, "path")} for c in records_in(item.get("changes"))
            ]
            calls.finish(out.call(item_id, "ApplyPatch", {"files": files}), Output("", failed=failed))
        case "mcp_tool_call":
            call = calls.add(item_id, f"mcp__{text_of(item, 'server')}__{text_of(item, 'tool')}", item.get("arguments"))
            calls.finish(call, Output(content_text(record_of(item, "result").get("content")), failed=failed))
        case "web_search":
            calls.finish(calls.add(item_id, "web_search", {"query": text_of(item, "query")}), Output(""))
        case "collab_tool_call":
            out.gap(GapKind.SUBAGENT)
        case other if other not in ("reasoning", "todo_list", "error"):
            out.unknown(other, item)
