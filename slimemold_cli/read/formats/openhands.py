"""OpenHands' events: a saved trajectory, the `history` of an evaluation run, or the events of its newer SDK."""

from __future__ import annotations

from collections.abc import Iterable

from slimemold_cli.model import ToolCall, Transcript
from slimemold_cli.read.blocks import content_text
from slimemold_cli.read.builder import TranscriptBuilder
from slimemold_cli.read.conversations import is_another
from slimemold_cli.read.foreign import Calls, Output
from slimemold_cli.read.foreign.outputs import whole_number
from slimemold_cli.read.records import NumberedRecord, Record, record_of, records_in, text_of

_TOOLS = {"run": "bash", "run_ipython": "execute_python", "browse": "webfetch", "browse_interactive": "browser"}
_SILENT = "system recall null change_agent_state condensation condensation_request agent_state_changed".split()
_SILENT_EVENTS = ("SystemPrompt", "Condensation", "ConversationState", "Pause", "Token", "LLMCompletionLog")
_SDK_EVENTS = ("MessageEvent", "ActionEvent", "ObservationEvent")


def recognises(record: Record) -> bool:
    return any(map(_is_event, records_in(record["history"]))) if "history" in record else _is_event(record)


def _is_event(record: Record) -> bool:
    if record.get("source") not in ("agent", "user", "environment"):
        return False
    return ("action" in record and "args" in record) or record.get("kind") in _SDK_EVENTS


def opens(record: Record, seen: set[str]) -> bool:
    """Events are numbered from 0."""
    if "history" in record or record.get("id") == 0:
        return is_another(seen, str(len(seen)))
    return False


def read(path: str, records: Iterable[NumberedRecord]) -> Transcript:
    reader = _Reader(TranscriptBuilder(path, "openhands", "OpenHands"))
    for record in reader.out.records(records):
        reader.out.saw_session(text_of(record, "instance_id"))
        for event in reader.out.members(record.get("history", [record])):
            reader.out.saw_time(event.get("timestamp"))
            (reader.sdk_event if "kind" in event else reader.event)(event)
    return reader.out.transcript


def _id(value: object) -> str:
    return "" if value is None else str(value).removesuffix(".0")


class _Reader:
    def __init__(self, out: TranscriptBuilder) -> None:
        self.out = out
        self._calls = Calls(out)

    def event(self, event: Record) -> None:
        out, action, given = self.out, text_of(event, "action"), record_of(event, "args")
        if (action or event.get("observation")) in _SILENT:
            return
        if action == "message":
            text = text_of(given, "content") or text_of(event, "message")
            (out.reply if event.get("source") == "agent" else out.prompt)(text)
        elif action in ("finish", "reject"):
            said = (text_of(given, "thought"), text_of(given, "final_thought"))
            out.reply("\n\n".join(filter(None, dict.fromkeys(said))) or text_of(record_of(given, "outputs"), "content"))
        elif action:
            out.reply(text_of(given, "thought"))
            name = _TOOLS.get(action, action)
            if action == "edit" and given.get("command"):
                name = "str_replace_editor"
            elif action == "call_tool_mcp":
                name, given = f"mcp__{text_of(given, 'name')}", record_of(given, "arguments")
            self._call(_id(event.get("id")), name, given)
        elif kind := text_of(event, "observation"):
            if call := self._calls.take(_id(event.get("cause"))):
                self._result(call, text_of(event, "content"), record_of(event, "extras"), kind)
            elif kind in ("run", "edit", "write"):
                out.not_understood("a result without its call")
        else:
            out.unknown("", event)

    def sdk_event(self, event: Record) -> None:
        out, call_id = self.out, text_of(event, "tool_call_id")
        match kind := text_of(event, "kind"):
            case "MessageEvent":
                text = content_text(record_of(event, "llm_message").get("content"))
                (out.reply if event.get("source") == "agent" else out.prompt)(text)
            case "ActionEvent":
                out.reply(content_text(event.get("thought")))
                self._call(call_id, text_of(event, "tool_name"), record_of(event, "action"))
            case "ObservationEvent":
                seen = record_of(event, "observation")
                text = content_text(seen.get("content")) or text_of(seen, "output")
                if call := self._calls.take(call_id):
                    self._result(call, text, seen, "error" if seen.get("is_error") else "")
            case "AgentErrorEvent" | "UserRejectObservation":
                self._calls.answer(call_id, Output(text_of(event, "error"), refused=True))
            case _ if not kind.startswith(_SILENT_EVENTS):
                out.unknown(kind, event)

    def _call(self, call_id: str, name: str, given: Record) -> None:
        if name in ("bash", "terminal", "execute_bash") and (
            given.get("is_input") in (True, "true") or not given.get("command")
        ):
            name, given = "write_stdin", {"session_id": "terminal", "chars": text_of(given, "command")}
        self._calls.add(call_id, name, {key: value for key, value in given.items() if key != "thought"})

    def _result(self, call: ToolCall, text: str, extras: Record, kind: str) -> None:
        code = whole_number(record_of(extras, "metadata").get("exit_code", extras.get("exit_code")))
        if code == -1:
            output = Output(text, job="terminal")
        else:
            failed = kind == "error" or (call.name != "Bash" and text.startswith("ERROR:"))
            refused = kind == "user_rejected" or (failed and call.name == "Bash" and code is None)
            output = Output(text, code, failed, refused, status_known=False)
        self._calls.finish(call, output)
