"""Harbor's Agent Trajectory Interchange Format. A result may be a terminal screen that covers several calls."""

from __future__ import annotations

from collections.abc import Iterable

from slimemold_cli.model import GapKind, NoticeKind, ToolCall, Transcript
from slimemold_cli.read.blocks import content_text
from slimemold_cli.read.builder import TranscriptBuilder
from slimemold_cli.read.conversations import is_another
from slimemold_cli.read.foreign import Calls, Output, unwrapped
from slimemold_cli.read.records import NumberedRecord, Record, parsed, record_of, records_in, text_of
from slimemold_cli.text import Pattern

_CAPTION = Pattern(r"(?s)\A.{0,1000}?(?:New Terminal Output|Current Terminal Screen):\n")
_PROMPT = Pattern(r"(?:\A|\n)[^\n]{0,200}[#$] ?\Z")
_ECHO_LENGTH = 30  # a terminal wraps longer commands


def recognises(record: Record) -> bool:
    return text_of(record, "schema_version").startswith("ATIF-")


def opens(record: Record, seen: set[str]) -> bool:
    return is_another(seen, str(len(seen)))


def read(path: str, records: Iterable[NumberedRecord]) -> Transcript:
    reader = _Reader(out := TranscriptBuilder(path, "atif"))
    for record in out.records(records):
        agent = record_of(record, "agent")
        out.transcript.agent_name = text_of(agent, "name")
        out.saw_session(text_of(record, "session_id"), text_of(record_of(agent, "extra"), "cwd"))
        out.saw_model(text_of(agent, "model_name"))
        for step in out.members(record.get("steps")):
            reader.step(step)
    return out.transcript


class _Reader:
    def __init__(self, out: TranscriptBuilder) -> None:
        self._out = out
        self._calls = Calls(out)
        self._running: ToolCall | None = None  # the command after which the terminal has shown no prompt yet

    def step(self, step: Record) -> None:
        out, text = self._out, content_text(step.get("message"))
        results = records_in(record_of(step, "observation").get("results"))
        out.saw_time(step.get("timestamp"))
        if step.get("is_copied_context") or any(result.get("subagent_trajectory_ref") for result in results):
            out.gap(GapKind.EARLIER_HISTORY if step.get("is_copied_context") else GapKind.SUBAGENT)
        match step.get("source"):
            case "agent":
                out.reply(text)
                self._act(step, results)
            case "user":
                out.prompt(text)
            case "system":
                out.notice(NoticeKind.INJECTED, text)
            case other:
                out.unknown(other, step)

    def _act(self, step: Record, results: list[Record]) -> None:
        typed, others = list[ToolCall](), list[ToolCall]()
        for given in self._out.members(step.get("tool_calls")):
            name, arguments = text_of(given, "function_name"), parsed(given.get("arguments"))
            keys = arguments.get("keystrokes")
            if isinstance(keys, str) and keys.strip() in ("", "C-c", "C-d", "q"):
                name = "write_stdin"
            call = self._calls.add(text_of(given, "tool_call_id"), name, arguments or given.get("arguments"))
            (others if keys is None else typed).append(call)
        if typed:
            screen = "\n".join(_CAPTION.sub("", content_text(result.get("content"))) for result in results)
            self._divide(screen.rstrip(), [call for call in typed if call.name == "Bash"])
            return
        if results and not others:
            self._out.gap(GapKind.EARLIER_HISTORY)  # the calls stand in the message, in the agent's own notation
        for result in results if others else ():
            output = unwrapped(content_text(result.get("content")), status_known=False)
            self._calls.answer(text_of(result, "source_call_id"), output)

    def _divide(self, screen: str, commands: list[ToolCall]) -> None:
        """Each command gets what follows its echo."""
        echoes, at = [], 0
        for call in commands:
            start = text_of(call.input, "command").partition("\n")[0][:_ECHO_LENGTH].strip()
            found = [n for mark in "#$" if (n := screen.find(f"{mark} {start}", at)) >= 0]
            if found:
                echoes.append((screen.rfind("\n", 0, min(found)) + 1, call))
                at = min(found) + 1
        before = screen[: echoes[0][0]] if echoes else screen
        # An echo can scroll off the screen.
        if unseen := [call for call in commands if not echoes or call.seq < echoes[0][1].seq]:
            self._running = unseen[-1]
        if self._running and before.strip():
            self._calls.resume(self._running, _shown(before))
        for (start_at, call), end in zip(echoes, [*(n for n, _ in echoes[1:]), len(screen)], strict=False):
            self._calls.finish(call, _shown(screen[start_at:end].partition("\n")[2]))
            self._running = call
        if _PROMPT.search(screen[-300:]):
            self._running = None


def _shown(text: str) -> Output:
    body, _, last = text.rstrip().rpartition("\n")
    return Output(f"{body if _PROMPT.match(last) else text.rstrip()}\n", status_known=False)
