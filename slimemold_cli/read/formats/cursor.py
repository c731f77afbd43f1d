"""Cursor's agent transcripts, which keep the calls but not their results."""

from __future__ import annotations

from collections.abc import Iterable

from slimemold_cli.model import Transcript
from slimemold_cli.read.blocks import content_text, sound_blocks
from slimemold_cli.read.builder import TranscriptBuilder
from slimemold_cli.read.claude_code.user_text import tagged
from slimemold_cli.read.foreign import Calls, unwrapped
from slimemold_cli.read.records import NumberedRecord, Record, record_of, text_of


def recognises(record: Record) -> bool:
    return record.get("role") in ("user", "assistant") and "content" in record_of(record, "message")


def read(path: str, records: Iterable[NumberedRecord]) -> Transcript:
    out = TranscriptBuilder(path, "cursor", "Cursor")
    calls = Calls(out)
    for record in out.records(records):
        if not recognises(record):
            if record.get("type") != "turn_ended":
                out.unknown(record.get("role") or record.get("type"), record)
            continue
        blocks, whole = sound_blocks(record["message"]["content"])
        if not whole:
            out.damaged(record)
        for block in blocks:
            _add(out, calls, record["role"], block)
    if not any(call.result for call in out.transcript.calls):
        out.keeps_no_results()
        out.transcript.warnings.append("Cursor keeps no tool results, so no report of a run can be checked")
    return out.transcript


def _add(out: TranscriptBuilder, calls: Calls, role: str, block: Record) -> None:
    text = text_of(block, "text")
    match block.get("type", "text"):
        case "text" if role == "user":
            out.prompt(tagged(text, "user_query") or text)
        case "text":
            out.reply(text.strip().removesuffix("[REDACTED]").strip())  # the mark stands for hidden reasoning
        case "tool_use":
            calls.add(text_of(block, "id"), text_of(block, "name"), block.get("input"))
        case "tool_result":
            output = unwrapped(content_text(block.get("content")), failed=bool(block.get("is_error")))
            calls.answer(text_of(block, "tool_use_id"), output)
        case other if other not in ("thinking", "image"):
            out.unknown(other, block)
