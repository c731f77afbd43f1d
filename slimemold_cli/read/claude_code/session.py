"""Reads Claude Code's records in file order, since neither parent links nor timestamps give a whole order."""

from __future__ import annotations

import os
from collections import Counter, deque
from collections.abc import Container, Iterable
from contextlib import suppress

from slimemold_cli.model import Gap, GapKind, InputError, NoticeKind, ToolCall, Transcript
from slimemold_cli.read.blocks import content_text, sound_blocks
from slimemold_cli.read.builder import TranscriptBuilder
from slimemold_cli.read.claude_code import results, user_text
from slimemold_cli.read.opening import located, open_utf8
from slimemold_cli.read.records import NumberedRecord, Record, json_lines, record_of, records_in, text_of

SUBAGENT_TOOLS = ("Task", "Agent")
BOOKKEEPING = frozenset(
    """summary progress attachment system queue-operation file-history-snapshot file-history-delta last-prompt pr-link
    mode permission-mode ai-title custom-title agent-name agent-color agent-setting tag worktree-state atis-latch
    attribution-snapshot content-replacement stream_event rate_limit_event tool_progress tool_use_summary auth_status
    prompt_suggestion control_request control_response api-request-route cost-state tools-used""".split()
)
_SILENT_BLOCKS = ("thinking", "redacted_thinking", "image", "document", "fallback", "compaction")
_HANDED_BACK = "report was delivered to you"
_REFUSAL_WORDS = "the user said:"


def is_record(record: Record) -> bool:
    message = record.get("message")
    return record.get("type") in ("user", "assistant") and isinstance(message, dict) and "content" in message


def subagent_files(path: str) -> dict[str, str]:
    """The files of a session's subagents, by agent id."""
    folder = os.path.join(os.path.splitext(path.removesuffix(".gz"))[0], "subagents")
    reached = located(folder)
    return {
        name.removeprefix("agent-").partition(".")[0]: os.path.join(folder + parent[len(reached) :], name)
        for parent, _, names in sorted(os.walk(reached))
        for name in sorted(names)
        if name.startswith("agent-") and name.endswith((".jsonl", ".jsonl.gz"))
    }


def _first_time(path: str) -> str:
    with suppress(InputError), open_utf8(path) as (_, stream):
        times = (text_of(record, "timestamp") for _, record in json_lines(stream, path) if isinstance(record, dict))
        return next(filter(None, times), "")
    return ""


class SessionReader:
    def __init__(self, path: str, format: str, passed_over: Container[str] = ()) -> None:
        self._out = TranscriptBuilder(path, format, "Claude Code")
        self._unread_files = {agent: file for agent, file in subagent_files(path).items() if file not in passed_over}
        self._file_agent = ""  # set while a subagent's own file is read
        self._agent_of_record: dict[str, str] = {}
        self._agent_of_id: dict[str, str] = {}
        self._unstarted: dict[str, deque[str]] = {}  # calls by their prompt, which opens an inline sidechain
        self._subagent_calls: list[ToolCall] = []
        self._last_reply: dict[str, str] = {}
        self._queue: deque[str] = deque()
        self._last_aside = ""
        self._handed_back: set[str] = set()
        self._message_of_call: dict[str, object] = {}
        self._workflows: dict[str, tuple[ToolCall, str]] = {}  # those under way and their runs, by task id
        self._linked = False
        self._is_subagent_file = False

    def read(self, records: Iterable[NumberedRecord]) -> Transcript:
        self._read_records(records)
        for task_id in list(self._workflows):
            self._workflow_ended(task_id)
        for agent_id in list(self._unread_files):
            self._read_subagent_file(agent_id)
        self._mark_missing_subagents()
        return self._out.transcript

    def _read_records(self, records: Iterable[NumberedRecord]) -> None:
        out = self._out
        for out.line, record in records:
            out.agent = self._file_agent
            if isinstance(record, str):
                out.damaged(record)
                continue
            if not self._linked and "parentUuid" in record:
                self._open_session(record)
            match record.get("type"):
                case "user" | "assistant":
                    out.agent = self._file_agent or self._agent(record)
                    self._note_session(record)
                    self._conversation(record)
                case "progress":
                    data = record_of(record, "data")
                    if data.get("type") == "agent_progress":
                        out.agent = text_of(record, "parentToolUseID") or text_of(data, "agentId") or "subagent"
                        if "message" in (nested := record_of(data, "message")):
                            self._conversation(nested)
                case "queue-operation":
                    self._queue_operation(record)
                case "attachment":
                    self._attachment(record_of(record, "attachment"))
                case "system":
                    self._system(record)
                case "result":
                    self._run_ended(record)
                case str(kind) if kind in BOOKKEEPING or kind.startswith("api-"):
                    pass
                case kind:
                    out.unlisted(kind, record)

    def _run_ended(self, record: Record) -> None:
        """The last record of a headless run. It repeats the answer, which is all that some modes print."""
        out, transcript = self._out, self._out.transcript
        subtype, denied = text_of(record, "subtype"), len(records_in(record.get("permission_denials")))
        transcript.broke_off = ""
        if subtype.startswith("error") or record.get("is_error") is True:
            transcript.broke_off = f"it ended with {subtype if subtype.startswith('error') else 'an error'}"
        elif denied and all(call.result is None or call.result.is_error for call in transcript.calls):
            transcript.broke_off = "every tool call was denied"
        elif not self._last_reply:
            out.reply(text_of(record, "result"))

    def _open_session(self, record: Record) -> None:
        self._linked = True
        self._is_subagent_file = bool(record.get("isSidechain"))
        if record["parentUuid"] or record.get("logicalParentUuid"):
            self._out.gap(GapKind.EARLIER_HISTORY)

    def _note_session(self, record: Record) -> None:
        out, transcript = self._out, self._out.transcript
        out.saw_time(text_of(record, "timestamp"))
        if (cwd := text_of(record, "cwd")) and cwd != out.cwd:
            out.cwd = cwd
            transcript.cwd = transcript.cwd or cwd
        if not out.agent:
            transcript.branch = text_of(record, "gitBranch") or transcript.branch
            transcript.session_id = text_of(record, "sessionId") or text_of(record, "session_id")

    def _agent(self, record: Record) -> str:
        if not record.get("isSidechain"):
            self._is_subagent_file = False
            return text_of(record, "parent_tool_use_id")
        if self._is_subagent_file:  # named on its own, a subagent's file is the main thread
            return ""
        agent = self._agent_of_record.get(text_of(record, "parentUuid"))
        if not agent:
            waiting = self._unstarted.get(content_text(record_of(record, "message").get("content")))
            agent = waiting.popleft() if waiting else text_of(record, "agentId") or "subagent"
        self._agent_of_record[text_of(record, "uuid")] = agent
        return agent

    def _conversation(self, record: Record) -> None:
        message = record_of(record, "message")
        blocks, whole = sound_blocks(message.get("content"))
        if not whole:
            self._out.damaged(record)
        if record.get("type") == "assistant":
            self._assistant(record, message, blocks)
        else:
            self._user(record, blocks)

    def _assistant(self, record: Record, message: Record, blocks: list[Record]) -> None:
        out, model = self._out, text_of(message, "model")
        if model == "<synthetic>":
            return
        if model and not out.agent:
            out.transcript.model = model
        message_id = text_of(message, "id") or text_of(record, "uuid") or out.line
        for block in blocks:
            kind = block.get("type")
            if kind == "text":
                if (text := text_of(block, "text")).strip() and out.is_new((message_id, text)):
                    out.reply(text)
                    self._last_reply[out.agent] = text
            elif kind in ("tool_use", "server_tool_use", "mcp_tool_use"):
                self._call(block, text_of(message, "id") or text_of(record, "timestamp") or message_id)
            elif kind not in _SILENT_BLOCKS and not str(kind).endswith("_result"):
                out.unknown(kind, block)

    def _call(self, block: Record, message_id: object) -> None:
        """A replay repeats the message's id too. Some providers use a call's id again in a new message."""
        out = self._out
        call_id = text_of(block, "id") or f"line-{out.line}"
        if (known := out.calls.get(call_id)) and (not known.result or self._message_of_call[call_id] == message_id):
            return
        if known and not out.is_new((call_id, message_id)):
            return
        if isinstance(block.get("input"), str):
            out.damaged(block)
        self._message_of_call.setdefault(call_id, message_id)
        call = out.call(call_id, text_of(block, "name"), record_of(block, "input"))
        if call.name in SUBAGENT_TOOLS:
            self._subagent_calls.append(call)
            self._unstarted.setdefault(text_of(call.input, "prompt"), deque()).append(call.id)
        elif call.name == "SubagentHandback":
            self._handed_back.add(out.agent)

    def _user(self, record: Record, blocks: list[Record]) -> None:
        answered = [block for block in blocks if block.get("type") == "tool_result"]
        details = record_of(record, "toolUseResult") or record_of(record, "tool_use_result")
        for block in answered:
            self._result(block, details if len(answered) == 1 else {})
        for block in blocks if len(answered) < len(blocks) else ():
            if (shape := block.get("type", "text")) not in ("text", "tool_result", *_SILENT_BLOCKS):
                self._out.unknown(shape, block)
        words = []
        for text in (text_of(block, "text") for block in blocks if block.get("type") == "text"):
            kind = user_text.notice_kind(record, text) or (NoticeKind.BRIEF if self._out.agent else None)
            if kind:
                self._notice(kind, text)
            elif text := user_text.own_words(text):
                words.append(text)
        text = "\n\n".join(words)
        if text and self._out.is_new((text_of(record, "timestamp") or text_of(record, "uuid") or self._out.line, text)):
            (self._out.aside if answered else self._out.prompt)(text)

    def _notice(self, kind: NoticeKind, text: str) -> None:
        out = self._out
        if kind is NoticeKind.TASK:
            self._task_ended(text)
            return
        if kind is NoticeKind.RECAP and not out.calls and not out.transcript.gaps:
            out.gap(GapKind.EARLIER_HISTORY)
        if kind is not NoticeKind.BRIEF or out.is_new((kind, out.agent, text)):
            out.notice(kind, text)

    def _task_ended(self, text: str) -> None:
        if not self._out.is_new((NoticeKind.TASK, text)):
            return
        task_id = user_text.tagged(text, "task-id")
        self._workflow_ended(task_id)
        if agent := self._agent_of_id.get(task_id):
            self._read_subagent_file(task_id)
            self._subagent_report(agent, user_text.tagged(text, "result"))
        self._out.notice(NoticeKind.TASK, text)

    def _result(self, block: Record, details: Record) -> None:
        out = self._out
        call = out.calls.get(call_id := text_of(block, "tool_use_id"))
        if not call_id:
            out.damaged(block)
        if call is None and not out.calls and not out.transcript.gaps:
            out.gap(GapKind.EARLIER_HISTORY)
        if call is None or call.result:
            return
        text, is_error = results.result_text(block, details), bool(block.get("is_error"))
        if call.name in SUBAGENT_TOOLS and not is_error:
            self._subagent_returned(call, text, details)
        exit_code = results.stated_exit_code(text, is_error)
        results.keep_details(call, out.result(call, text, is_error=is_error, exit_code=exit_code), block, details)
        if call.name == "Workflow" and not is_error:
            self._workflow_launched(call, text, details)
        elif call.name == "TaskOutput" and "<status>running" not in text:
            self._workflow_ended(text_of(call.input, "task_id"))
        if is_error and text.startswith("The user doesn't want to"):
            out.aside(text.partition(_REFUSAL_WORDS)[2].strip())
        if answers := record_of(details, "answers"):
            out.aside("\n".join(answer for answer in answers.values() if isinstance(answer, str)))

    def _workflow_launched(self, call: ToolCall, text: str, details: Record) -> None:
        def stated(label: str) -> str:
            return "".join(text.partition(label)[2][:80].split()[:1])

        task_id = text_of(details, "taskId") or stated("Task ID: ") or call.id
        self._workflows[task_id] = call, text_of(details, "runId") or stated("Run ID: ")
        if details.get("status") != "async_launched" and "in background" not in text[:100]:
            self._workflow_ended(task_id)

    def _workflow_ended(self, task_id: str) -> None:
        if task_id not in self._workflows:
            return
        call, run = self._workflows.pop(task_id)
        files = {name: path for name, path in self._unread_files.items() if run in path.split(os.sep)}
        for agent_id in sorted(files, key=lambda name: _first_time(files[name])):
            self._read_subagent_file(agent_id)
        if not files:
            self._out.transcript.gaps.append(Gap(GapKind.SUBAGENT, call.path, call.line, call.seq, call.id))
            self._out.gap(GapKind.SUBAGENT)

    def _subagent_returned(self, call: ToolCall, text: str, details: Record) -> None:
        report, marked, trailer = text.rpartition("agentId: ")
        agent_id = text_of(details, "agentId") or (trailer.partition(" ")[0].strip() if marked else "")
        if agent_id:
            self._agent_of_id[agent_id] = call.id
        if not details.get("isAsync") and not text.startswith("Async agent launched"):
            self._read_subagent_file(agent_id)
            self._subagent_report(call.id, report if marked else text)

    def _subagent_report(self, agent: str, text: str) -> None:
        """Progress records leave out a subagent's words, so its report may stand only in the parent's record."""
        last = self._last_reply.get(agent, "").strip()
        if (last and last[:200] in text) or agent in self._handed_back or _HANDED_BACK in text[:200]:
            return
        parent, self._out.agent = self._out.agent, agent
        self._out.reply(text.strip())
        self._out.agent = parent

    def _read_subagent_file(self, agent_id: str) -> None:
        if not (path := self._unread_files.pop(agent_id, None)):
            return
        out = self._out
        place = out.path, out.line, out.agent, out.cwd, self._file_agent
        out.path, self._file_agent = path, self._agent_of_id.get(agent_id, agent_id)
        try:
            with open_utf8(path) as (_, stream):
                self._read_records(json_lines(stream, path))
        except InputError as error:
            out.transcript.warnings.append(f"a subagent's file could not be read: {error}")
            out.agent = self._file_agent
            out.gap(GapKind.SUBAGENT)
        out.path, out.line, out.agent, out.cwd, self._file_agent = place

    def _mark_missing_subagents(self) -> None:
        transcript = self._out.transcript
        found = Counter(call.agent for call in transcript.calls)
        briefed = {notice.agent for notice in transcript.notices if notice.kind is NoticeKind.BRIEF}
        for call in self._subagent_calls:
            if call.result and call.result.is_error:
                continue
            expected = call.result.details.get("totalToolUseCount") if call.result else None
            if not isinstance(expected, int):
                expected = 0 if call.id in briefed else 1
            if found[call.id] < expected:
                transcript.gaps.append(Gap(GapKind.SUBAGENT, call.path, call.line, call.seq, call.id))
        transcript.gaps.sort(key=lambda gap: gap.seq)

    def _queue_operation(self, record: Record) -> None:
        operation = record.get("operation")
        if operation == "enqueue":
            self._queue.append(text := content_text(record.get("content")))
            if text.startswith("<task-notification>"):  # the job has ended, though delivery may come much later
                self._task_ended(text)
        elif operation == "popAll":
            self._queue.clear()
        elif self._queue:
            text = self._queue.popleft()
            if operation == "remove":  # handed to the model mid-turn; it never returns as a user record
                self._typed_mid_turn(text)

    def _typed_mid_turn(self, text: str) -> None:
        if kind := user_text.notice_kind({}, text):
            self._notice(kind, text)
        elif text != self._last_aside and not text.startswith("{"):
            self._last_aside = text
            self._out.aside(user_text.own_words(text))

    def _attachment(self, attachment: Record) -> None:
        kind = text_of(attachment, "type")
        if kind == "queued_command" and attachment.get("commandMode", "prompt") in ("prompt", "task-notification"):
            self._typed_mid_turn(content_text(attachment.get("prompt")))
        elif kind.startswith("hook_"):
            blocking = record_of(attachment, "blockingError")
            parts = [text_of(attachment, key) for key in ("command", "content", "stdout", "stderr")]
            self._hook_output([*parts, text_of(blocking, "command"), text_of(blocking, "blockingError")])

    def _system(self, record: Record) -> None:
        match record.get("subtype"):
            case "init":
                self._out.cwd = self._out.transcript.cwd = text_of(record, "cwd")
            case "hook_response":
                self._hook_output([text_of(record, "stdout"), text_of(record, "stderr")])
            case "stop_hook_summary" if isinstance(errors := record.get("hookErrors"), list):
                self._hook_output([error for error in errors if isinstance(error, str)])
            case "task_notification":
                tags = {"task-id": "task_id", "status": "status", "summary": "summary"}
                body = "".join(f"<{tag}>{text_of(record, key)}</{tag}>\n" for tag, key in tags.items())
                self._task_ended(f"<task-notification>\n{body}</task-notification>")

    def _hook_output(self, parts: list[str]) -> None:
        if text := "\n".join(dict.fromkeys(part for part in parts if part.strip())):
            self._out.notice(NoticeKind.HOOK, text)
