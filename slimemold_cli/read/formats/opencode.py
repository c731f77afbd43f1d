"""What `opencode export` prints, and the events of `opencode run --format json`."""

from __future__ import annotations

from collections.abc import Iterable

from slimemold_cli.model import NoticeKind, Transcript
from slimemold_cli.read import opencode_store
from slimemold_cli.read.builder import TranscriptBuilder
from slimemold_cli.read.conversations import is_another
from slimemold_cli.read.foreign import Calls, Output
from slimemold_cli.read.foreign.outputs import whole_number
from slimemold_cli.read.records import NumberedRecord, Record, record_of, records_in, text_of

_SILENT_PARTS = "reasoning step-start step-finish snapshot patch file agent retry compaction subtask".split()


def recognises(record: Record) -> bool:
    if "sessionID" in record and "part" in record:
        return True
    return "info" in record and any("parts" in item for item in records_in(record.get("messages", [record])))


def opens(record: Record, seen: set[str]) -> bool:
    return is_another(seen, record_of(record, "info").get("id") if "messages" in record else record.get("sessionID"))


def read(path: str, records: Iterable[NumberedRecord]) -> Transcript:
    out = TranscriptBuilder(path, "opencode", "OpenCode")
    calls = Calls(out)
    for record in out.records(records):
        if "part" in record:
            out.saw_session(text_of(record, "sessionID"))
            out.saw_time(record.get("timestamp"))
            _add_part(out, calls, {"role": "assistant"}, record_of(record, "part"))
            continue
        if "messages" in record:
            out.saw_session(text_of(record_of(record, "info"), "id"), text_of(record_of(record, "info"), "directory"))
        for number, message in enumerate(out.members(record.get("messages", [record])), 1):
            out.line = number if opencode_store.is_stored(path) else out.line  # the store has no lines
            info = record_of(message, "info")
            if info.get("role") not in ("user", "assistant"):
                out.unknown(info.get("role"), message)
                continue
            out.saw_time(record_of(info, "time").get("created"))
            out.saw_model(text_of(info, "modelID"))
            for part in out.members(message.get("parts")):
                _add_part(out, calls, info, part)
    return out.transcript


def _add_part(out: TranscriptBuilder, calls: Calls, info: Record, part: Record) -> None:
    text = text_of(part, "text")
    match part.get("type"):
        case "text" if part.get("synthetic") or part.get("ignored"):
            out.notice(NoticeKind.INJECTED, text)
        case "text":
            (out.prompt if info["role"] == "user" else out.reply)(text)
        case "tool":
            state = record_of(part, "state")
            out.saw_time(record_of(state, "time").get("start"))
            call = calls.add(text_of(part, "callID"), text_of(part, "tool"), state.get("input"))
            if output := _output(state, call.name):
                calls.finish(call, output)
        case other if other not in _SILENT_PARTS:
            out.unknown(other, part)


def _output(state: Record, name: str) -> Output | None:
    if state.get("status") == "error":
        return Output(text_of(state, "error"), failed=True, refused=name == "Bash")
    if state.get("status") != "completed":
        return None
    text, metadata = text_of(state, "output"), record_of(state, "metadata")
    code = whole_number(metadata.get("exit", metadata.get("exitCode")))
    if name == "Bash" and code is None and "terminated command after exceeding timeout" in text[-400:]:
        return Output(f"Command timed out\n{text}", failed=True)
    return Output(text, code, status_known=False)
