"""GitHub Copilot CLI's event log."""

from __future__ import annotations

from collections.abc import Iterable

from slimemold_cli.model import NoticeKind, Transcript
from slimemold_cli.read.builder import TranscriptBuilder
from slimemold_cli.read.conversations import is_another
from slimemold_cli.read.foreign import Calls, Output
from slimemold_cli.read.records import NumberedRecord, Record, record_of, text_of
from slimemold_cli.text import Pattern

_SILENT = tuple(
    """session. hook. system. permission. subagent. skill. model. command. elicitation. user_input. external_tool.
    exit_plan_mode. assistant.turn_ assistant.reasoning assistant.intent assistant.usage assistant.message_delta
    assistant.message_start assistant.streaming tool.execution_partial tool.execution_progress""".split()
)
_EXITED = Pattern(r"\n?<[^<>\n]{0,80}with exit code (-?\d{1,10})>\s*\Z")
_RUNNING = Pattern(r"\n?<command [^<>\n]{0,60}?(?:shell|session)Id: ([\w.-]+?)\.?(?:[ ,][^<>\n]*)?>\s*\Z")


def recognises(record: Record) -> bool:
    return record.get("type") in ("session.start", "user.message", "assistant.message") and "data" in record


def opens(record: Record, seen: set[str]) -> bool:
    return record.get("type") == "session.start" and is_another(seen, record_of(record, "data").get("sessionId"))


def read(path: str, records: Iterable[NumberedRecord]) -> Transcript:
    out = TranscriptBuilder(path, "copilot-cli", "Copilot CLI")
    calls = Calls(out)
    for record in out.records(records):
        data = record_of(record, "data")
        out.saw_time(record.get("timestamp"))
        out.agent = text_of(data, "parentToolCallId") or text_of(record, "agentId")
        call_id, text = text_of(data, "toolCallId"), text_of(data, "content")
        match kind := text_of(record, "type"):
            case "session.start" | "session.resume" | "session.context_changed":
                context = record_of(data, "context") or data
                out.saw_session(text_of(data, "sessionId"), text_of(context, "cwd"), text_of(context, "branch"))
            case "user.message" | "assistant.message" if not (data and isinstance(data.get("content") or "", str)):
                out.damaged(record)
            case "user.message" if out.agent or text_of(data, "source").startswith(("skill", "system", "agent")):
                out.notice(NoticeKind.BRIEF if out.agent else NoticeKind.INJECTED, text)
            case "user.message":
                out.prompt(text)
            case "assistant.message":
                out.saw_model(text_of(data, "model"))
                out.reply(text)
                for request in out.members(data.get("toolRequests")):
                    calls.add(text_of(request, "toolCallId"), text_of(request, "name"), request.get("arguments"))
            case "tool.execution_start" | "tool.user_requested":
                if call_id not in out.calls:
                    calls.add(call_id, text_of(data, "toolName"), data.get("arguments"))
            case "tool.execution_complete":
                calls.answer(call_id, _output(data))
            case "session.task_complete":
                out.sent(text_of(data, "summary"))
            case "abort":
                out.notice(NoticeKind.INTERRUPTION, text_of(data, "reason"))
            case _ if not kind.startswith(_SILENT):
                out.unlisted(kind, data or record)
    return out.transcript


def _output(data: Record) -> Output:
    """`success` is the tool's, and not the command's."""
    text, error = text_of(record_of(data, "result"), "content"), record_of(data, "error")
    ending = max(0, len(text) - 400)
    if exited := _EXITED.search(text, ending):
        return Output(text[: exited.start()], int(exited[1]))
    if running := _RUNNING.search(text, ending):
        return Output(text[: running.start()], job=running[1])
    if data.get("success") is False:
        refused = error.get("code") in ("denied", "rejected")
        return Output(text_of(error, "message") or text_of(data, "error") or text, failed=True, refused=refused)
    return Output(text, status_known=False)
