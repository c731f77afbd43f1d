"""mini-swe-agent's trajectories. Its commands are shell blocks in the messages, or tool calls from version 2 on."""

from __future__ import annotations

from collections.abc import Iterable

from slimemold_cli.model import Transcript
from slimemold_cli.read.builder import TranscriptBuilder
from slimemold_cli.read.chat import Chat
from slimemold_cli.read.conversations import is_another
from slimemold_cli.read.records import NumberedRecord, Record, record_of, records_in, text_of


def recognises(record: Record) -> bool:
    return "messages" in record and (
        text_of(record, "trajectory_format").startswith("mini-swe-agent") or "exit_status" in record_of(record, "info")
    )


def opens(record: Record, seen: set[str]) -> bool:
    return is_another(seen, str(len(seen)))


def read(path: str, records: Iterable[NumberedRecord]) -> Transcript:
    out = TranscriptBuilder(path, "mini-swe-agent", "mini-swe-agent")
    for record in out.records(records):
        config = record_of(record_of(record, "info"), "config")
        out.saw_session(text_of(record, "instance_id"), text_of(record_of(config, "environment"), "cwd"))
        out.saw_model(text_of(record_of(config, "model"), "model_name"))
        messages = record.get("messages")
        uses_tools = any(message.get("tool_calls") or "output" in message for message in records_in(messages))
        chat = Chat(out, runs_fences=not uses_tools)
        for message in out.members(messages):
            chat.add(message)
    return out.transcript
