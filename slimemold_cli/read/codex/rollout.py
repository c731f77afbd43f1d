"""A rollout holds each message twice: as the model saw it, and as an event for the client. Either may be absent."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from slimemold_cli.model import GapKind, NoticeKind, Transcript
from slimemold_cli.read.blocks import content_text
from slimemold_cli.read.builder import TranscriptBuilder
from slimemold_cli.read.codex.tools import Tools
from slimemold_cli.read.records import NumberedRecord, Record, record_of, records_in, text_of

_SILENT_RECORDS = """world_state inter_agent_communication inter_agent_communication_metadata token_usage_record
    retained_context security_risk_score realtime_item""".split()
_SILENT_ITEMS = ("reasoning", "ghost_snapshot", "compaction", "compaction_summary", "context_compaction")
# These repeat a response item, or are for the client alone. Without case and underscores, as items and events differ.
_SILENT_EVENTS = tuple(
    """token task turn thread agentreasoning reasoning agentmessagedelta agentmessagecontent patchapply filechange mcp
    websearch context error warning streamerror collab subagent viewimage image dynamictool plan guardian hook
    enteredreview exitedreview execcommandbegin execcommandoutput itemstarted undo extension sleep
    functioncalloutput""".split()
)
_INJECTED = ("# AGENTS.md instructions", "Warning: ")
_SAME_OPENING = 200  # the model's copy of a message can end in citations that the client's lacks


class RolloutReader:
    def __init__(self, path: str) -> None:
        self._out = TranscriptBuilder(path, "codex", "Codex")
        self._tools = Tools(self._out)
        self._copies: Counter[tuple[str, int]] = Counter()
        self._has_prompt_events = False
        self._unconfirmed: list[tuple[int, str]] = []  # the model's copies of prompts, until an event repeats them

    def read(self, records: Iterable[NumberedRecord]) -> Transcript:
        out = self._out
        for record in out.records(records):
            out.saw_time(record.get("timestamp"))
            payload = record_of(record, "payload")
            match record.get("type"):
                case "event_msg" | "response_item" if not text_of(payload, "type"):
                    out.damaged(record)
                case "response_item":
                    self._response_item(payload)
                case "event_msg":
                    self._event(record_of(payload, "item") if payload["type"] == "item_completed" else payload)
                case "session_meta":
                    branch = text_of(record_of(payload, "git"), "branch")
                    out.saw_session(text_of(payload, "id"), text_of(payload, "cwd"), branch)
                    if payload.get("history_base"):
                        out.gap(GapKind.EARLIER_HISTORY)
                case "turn_context":
                    out.saw_session("", text_of(payload, "cwd"))
                    out.saw_model(text_of(payload, "model"))
                case "compacted":
                    if not out.calls:
                        out.gap(GapKind.EARLIER_HISTORY)
                case other if other not in _SILENT_RECORDS:
                    out.unlisted(other, payload or record)
        self._confirm_prompts()
        return out.transcript

    def _response_item(self, item: Record) -> None:
        out, kind = self._out, text_of(item, "type")
        if kind == "message":
            self._model_message(item)
        elif kind.endswith("_call"):
            self._confirm_prompts()
            if kind in ("function_call", "custom_tool_call") and not text_of(item, "name"):
                out.damaged(item)
            else:
                self._tools.call(item)
        elif kind.endswith("_output"):
            if kind != "tool_search_output" and not isinstance(item.get("output"), str | list | dict):
                out.damaged(item)
            else:
                self._tools.result(item)
        elif kind == "agent_message":  # from another agent
            out.notice(NoticeKind.INJECTED, content_text(item.get("content")))
            out.gap(GapKind.SUBAGENT)
        elif kind not in _SILENT_ITEMS:
            out.unknown(kind, item)

    def _model_message(self, item: Record) -> None:
        role, content = item.get("role"), item.get("content")
        if not isinstance(content, str | list):
            self._out.damaged(item)
        elif role == "assistant":
            self._reply("model", content_text(content))
        elif role == "user" and not self._has_prompt_events:
            parts = [content] if isinstance(content, str) else [text_of(part, "text") for part in records_in(content)]
            own = (p for p in map(str.strip, parts) if not (p[:1] + p[-1:] == "<>" or p.startswith(_INJECTED)))
            self._unconfirmed.append((self._out.line, "\n".join(own)))
        elif role not in ("user", "developer", "system"):
            self._out.unknown(role, item)

    def _event(self, event: Record) -> None:
        out, kind = self._out, text_of(event, "type").lower().replace("_", "")
        if kind in ("usermessage", "agentmessage"):
            body = event.get("message", event.get("content", event.get("text")))
            if not isinstance(body, str | list):
                out.damaged(event)
            elif kind == "agentmessage":
                self._reply(event["type"], content_text(body))
            else:
                self._has_prompt_events, self._unconfirmed = True, []
                self._prompt(content_text(body))
        elif kind in ("execcommandend", "commandexecution"):
            self._tools.command_ended(event)
        elif kind == "turnaborted":
            out.notice(NoticeKind.INTERRUPTION, text_of(event, "reason"))
        elif kind in ("taskcomplete", "turncomplete"):
            last = text_of(event, "last_agent_message")
            if not out.transcript.messages or out.transcript.messages[-1].speaker != "assistant":
                self._reply("end", last)
        elif not kind.startswith(_SILENT_EVENTS):
            out.unlisted(event.get("type"), event)

    def _prompt(self, text: str) -> None:
        self._out.prompt(text.rpartition("## My request for Codex:")[2].strip())

    def _confirm_prompts(self) -> None:
        line = self._out.line
        for asked_at, text in self._unconfirmed:
            self._out.line = asked_at
            self._prompt(text)
        self._out.line, self._unconfirmed = line, []

    def _reply(self, source: str, text: str) -> None:
        """Words that were said twice stand twice in each source."""
        self._confirm_prompts()
        text = text.partition("<oai-mem-citation>")[0]
        words = hash("".join(text.split())[:_SAME_OPENING])
        self._copies[source, words] += 1
        if self._copies[source, words] > self._copies["", words]:
            self._copies["", words] += 1
            self._out.reply(text)
