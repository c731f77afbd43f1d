"""Gemini CLI's chats: one JSON document, or in newer versions lines that repeat a message whenever it changes."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from slimemold_cli.model import NoticeKind, Transcript
from slimemold_cli.read.builder import TranscriptBuilder
from slimemold_cli.read.conversations import is_another
from slimemold_cli.read.foreign import Calls, Output
from slimemold_cli.read.opening import located
from slimemold_cli.read.projects import small_text
from slimemold_cli.read.records import NumberedRecord, Record, record_of, records_in, text_of
from slimemold_cli.text import Pattern

_OPENING = Pattern(r"(?s)(?:<untrusted\w*>\s*)?(?:Command: .*?\nDirectory: [^\n]*\n)?(?:Output|Stdout): ")
_TRAILER = Pattern(r"(Error|Exit Code|Signal|Background PIDs|Process Group PGID): (.*)|</untrusted\w*>|")
_CUT_SHORT = ("Command was cancelled", "Command was automatically cancelled")
_INJECTED = ("<session_context>", "<hook_context>", "System: ", "This is the Gemini CLI.")


def recognises(record: Record) -> bool:
    if "sessionId" in record and ("projectHash" in record or "lastUpdated" in record):
        return True
    return record.get("type") == "gemini" and "content" in record


def opens(record: Record, seen: set[str]) -> bool:
    return is_another(seen, record.get("sessionId"))


def read(path: str, records: Iterable[NumberedRecord]) -> Transcript:
    out = TranscriptBuilder(path, "gemini", "Gemini CLI")
    cwd = small_text(Path(located(path)).parent.parent / ".project_root")
    # A `$rewindTo` record takes messages back, but their commands did run.
    latest: dict[object, NumberedRecord] = {}
    for line, record in records:
        if isinstance(record, str) or not record.keys().isdisjoint(("type", "content")):
            latest[(isinstance(record, dict) and text_of(record, "id")) or len(latest)] = line, record
            continue
        out.line = line
        out.saw_session(text_of(record, "sessionId"), cwd)
        if record.keys().isdisjoint(("sessionId", "$set", "$rewindTo")):
            out.unknown("", record)
        for message in out.members(record.get("messages")):
            key = text_of(message, "id")
            latest[key if key and key not in latest else len(latest)] = out.line, message
        for message in out.members(record_of(record, "$set").get("messages")):
            latest.setdefault(text_of(message, "id") or len(latest), (out.line, message))
    calls = Calls(out)
    for message in out.records(latest.values()):
        _add(out, calls, message)
    return out.transcript


def _add(out: TranscriptBuilder, calls: Calls, message: Record) -> None:
    out.saw_time(message.get("timestamp"))
    text = _text(message.get("content"))
    match message.get("type"):
        case "user" if text.startswith(_INJECTED):
            out.notice(NoticeKind.INJECTED, text)
        case "user":
            out.prompt(_text(message.get("displayContent")) or text.partition("--- Content from referenced files")[0])
        case "gemini":
            out.saw_model(text_of(message, "model"))
            out.reply(text)
            for given in out.members(message.get("toolCalls")):
                call = calls.add(text_of(given, "id"), text_of(given, "name"), given.get("args"))
                if output := _output(given, call.name):
                    calls.finish(call, output)
        case "info" if text.startswith("Request cancelled"):
            out.notice(NoticeKind.INTERRUPTION, text)
        case "info" | "warning" | "error":
            pass
        case other:
            out.unknown(other, message)


def _text(content: object) -> str:
    parts = content if isinstance(content, list) else [content]
    texts = (text_of(p, "text") if isinstance(p, dict) and not p.get("thought") else p for p in parts)
    return "\n".join(text for text in texts if isinstance(text, str) and text)


def _output(call: Record, name: str) -> Output | None:
    result, status = call.get("result"), call.get("status")
    parts = records_in(result if isinstance(result, list) else [result])
    response = next((record_of(record_of(part, "functionResponse"), "response") for part in parts), {})
    text = text_of(response, "output") or text_of(response, "error") or _text(result)
    if status not in ("success", "error", "cancelled"):
        return None
    if name != "Bash":
        return Output(text, failed=status == "error" or "error" in response, refused=status == "cancelled")
    if text.startswith(_CUT_SHORT):
        return Output(f"Command {'timed out' if 'timeout' in text[:200] else 'was aborted'}\n{text}", failed=True)
    if opening := _OPENING.match(text):
        return _shell_output(text[opening.end() :])
    return Output(text, refused=status != "success", status_known=False)


def _shell_output(text: str) -> Output:
    lines, fields = text.split("\n"), dict[str, str]()
    while len(lines) > 1 and (field := _TRAILER.fullmatch(lines[-1])) and field[1] not in fields:
        if field[1] == "Error" and field[2] != "(none)":
            break
        if field[1]:
            fields[field[1]] = field[2]
        lines.pop()
    body, code = "\n".join(lines).removesuffix("(empty)"), fields.get("Exit Code", "0")
    if fields.get("Signal", "(none)") not in ("(none)", "0") or not (code.isdecimal() and len(code) < 11):
        return Output(body, status_known=False)
    return Output(body, int(code))  # newer versions leave a zero out
