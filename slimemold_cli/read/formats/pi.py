"""pi's session files, and the events of `pi --mode json`. Every branch is read, since its commands did run."""

from __future__ import annotations

from collections.abc import Iterable

from slimemold_cli.model import NoticeKind, Transcript
from slimemold_cli.read.blocks import content_text, sound_blocks
from slimemold_cli.read.builder import TranscriptBuilder
from slimemold_cli.read.conversations import is_another
from slimemold_cli.read.foreign import Calls, Output
from slimemold_cli.read.records import NumberedRecord, Record, record_of, text_of
from slimemold_cli.text import Pattern

_MESSAGES = ("message", "message_end")
_SILENT = tuple(
    """model_change thinking_level_change custom label session_info message_start message_update agent_ turn_
    tool_execution_ auto_ compaction_ queue_""".split()
)
_EXITED = Pattern(r"\s*Command exited with code (-?\d{1,10})\s*\Z")


def recognises(record: Record) -> bool:
    return record.get("type") in _MESSAGES and "role" in record_of(record, "message")


def opens(record: Record, seen: set[str]) -> bool:
    return record.get("type") == "session" and is_another(seen, record.get("id"))


def read(path: str, records: Iterable[NumberedRecord]) -> Transcript:
    out = TranscriptBuilder(path, "pi", "pi")
    calls = Calls(out)
    for record in out.records(records):
        out.saw_time(record.get("timestamp"))
        match kind := text_of(record, "type"):
            case "session":
                out.saw_session(text_of(record, "id"), text_of(record, "cwd"))
            case "message" | "message_end":
                _add(out, calls, record_of(record, "message") or record)
            case "compaction" | "branch_summary":
                out.notice(NoticeKind.RECAP, text_of(record, "summary"))
            case "custom_message":
                out.notice(NoticeKind.INJECTED, content_text(record.get("content")))
            case _ if not kind.startswith(_SILENT):
                out.unlisted(kind, record)
    return out.transcript


def _add(out: TranscriptBuilder, calls: Calls, message: Record) -> None:
    content = message.get("content")
    match message.get("role"):
        case "user":
            text = content_text(content)
            out.prompt(text.rpartition("</skill>")[2].strip() if text.startswith("<skill ") else text)
        case "assistant":
            out.saw_model(text_of(message, "model"))
            blocks, whole = sound_blocks(content)
            if not whole:
                out.damaged(message)
            out.reply(content_text([block for block in blocks if block.get("type") == "text"]))
            for block in blocks:
                if block.get("type") == "toolCall":
                    calls.add(text_of(block, "id"), text_of(block, "name"), block.get("arguments"))
                elif block.get("type") not in ("text", "thinking"):
                    out.unknown(block.get("type"), block)
        case "toolResult":
            calls.answer(text_of(message, "toolCallId"), _output(message, content_text(content)))
        case "bashExecution":
            typed = f"<bash-input>{text_of(message, 'command')}</bash-input>"
            out.notice(NoticeKind.LOCAL_COMMAND, f"{typed}<bash-stdout>{text_of(message, 'output')}</bash-stdout>")
        case "custom" | "hookMessage" | "branchSummary" | "compactionSummary":
            out.notice(NoticeKind.INJECTED, content_text(content) or text_of(message, "summary"))
        case other if other != "system":
            out.unknown(other, message)


def _output(message: Record, text: str) -> Output:
    failed = bool(message.get("isError"))
    if message.get("toolName") != "bash":
        return Output(text, failed=failed)
    if exited := _EXITED.search(text, max(0, len(text) - 100)):
        return Output(text[: exited.start()], int(exited[1]))
    if failed and text.endswith("Command aborted"):
        return Output(f"Command was aborted\n{text}", failed=True)
    # Early versions did not mark a failed command as an error.
    return Output(text, failed=True) if failed or text.startswith("Command failed") else Output(text, 0)
