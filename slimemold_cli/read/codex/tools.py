"""Codex's calls. An `exec` script becomes the calls that it makes, and may end in a later `wait`."""

from __future__ import annotations

from dataclasses import dataclass, field

from slimemold_cli.model import ToolCall
from slimemold_cli.read.builder import TranscriptBuilder
from slimemold_cli.read.codex.items import command_output
from slimemold_cli.read.codex.script import calls_in
from slimemold_cli.read.foreign import Calls, Output, unwrapped
from slimemold_cli.read.foreign.tools import POLL, command_line
from slimemold_cli.read.records import Record, parsed, records_in, text_of
from slimemold_cli.text import Pattern

_HEADING = Pattern(r"Script (?:running with cell ID (\w+)|(\w+))[^\n]*\n(?:[^\n]*\n){0,3}?Output:\n?")


@dataclass(slots=True)
class _Script:
    calls: list[ToolCall]
    printed: list[str] = field(default_factory=list)


class Tools:
    def __init__(self, out: TranscriptBuilder) -> None:
        self._out = out
        self._calls = Calls(out)
        self._scripts: dict[str, _Script] = {}  # by the id of the call whose result tells of it
        self._cells: dict[str, _Script] = {}
        self._unended: dict[str, ToolCall] = {}  # the commands of scripts
        self._last: ToolCall | None = None

    def call(self, item: Record) -> None:
        call_id, kind = text_of(item, "call_id"), text_of(item, "type")
        name = text_of(item, "name") or kind.removesuffix("_call")
        if text_of(item, "namespace").startswith("mcp__"):
            name = f"{item['namespace'].rstrip('_')}__{name.lstrip('_')}"
        arguments = item.get("arguments") or item.get("input") or item.get("action")
        if name == "exec" and isinstance(arguments, str) and not parsed(arguments):
            self._last = self._script(call_id, arguments)
        elif name == "wait" and (script := self._cells.get(str(parsed(arguments).get("cell_id")))):
            self._scripts[self._calls.add(call_id, POLL, arguments).id] = script
        else:
            self._last = self._calls.add(call_id, name, arguments)
            if kind in ("web_search_call", "image_generation_call"):  # the server's own: no result follows
                self._calls.finish(self._last, Output(""))

    def _script(self, call_id: str, source: str) -> ToolCall:
        made: list[ToolCall] = []
        for name, argument in calls_in(source) or [("exec", source)]:
            wanted = parsed(argument).get("cmd", parsed(argument).get("command")) if "command" in name else argument
            if wanted is None and name in ("exec_command", "shell_command", "apply_patch"):
                name, argument = "exec", source  # computed, so that it could be anything
            made.append(self._calls.add("" if made else call_id, name, argument, part_of=made[0].id if made else ""))
        self._scripts[made[0].id] = _Script(made)
        self._unended.update({call.input["command"]: call for call in made if call.name == "Bash"})
        return made[0]

    def result(self, item: Record) -> None:
        output = item.get("output")
        if isinstance(output, dict):
            output = output.get("content")
        parts = [output] if isinstance(output, str) else [text_of(part, "text") for part in records_in(output)]
        call_id = text_of(item, "call_id")
        call = self._out.calls.get(call_id)
        if not call or not (script := self._scripts.pop(call.id, None)):
            self._calls.answer(call_id, unwrapped("\n".join(parts)))
            return
        if call not in script.calls:
            self._calls.settle(call, Output(""))
        heading = _HEADING.match(parts[0]) if parts else None
        script.printed += filter(None, [parts[0][heading.end() :], *parts[1:]] if heading else parts)
        if heading and heading[1]:
            self._cells[heading[1]] = script
        else:
            self._script_ended(script, completed=bool(heading and heading[2] == "completed"))

    def _script_ended(self, script: _Script, *, completed: bool) -> None:
        """A script prints what it likes. One piece for each call, or for each command, is taken as their results."""
        whole = "\n".join(script.printed)
        commands = [call for call in script.calls if call.name in ("Bash", POLL)]
        owners = next((calls for calls in (script.calls, commands) if len(calls) == len(script.printed)), [])
        texts = dict(zip(owners, script.printed, strict=False)) if completed else {}
        if not texts:
            texts = {self._as_one([call for call in commands if not call.result]) or script.calls[-1]: whole}
        for call in script.calls:
            if not call.result and (call in texts or completed):
                failed = not completed and call.name not in ("Bash", POLL)
                self._calls.finish(call, unwrapped(texts.get(call, ""), failed=failed, status_known=False))

    def _as_one(self, commands: list[ToolCall]) -> ToolCall | None:
        """Commands whose output cannot be told apart become one command of several lines."""
        if not commands:
            return None
        first, *rest = [call for call in commands if call.name == "Bash"] or commands[-1:]
        calls = self._out.transcript.calls
        for call in rest:
            command = call.input["command"]
            first.input["command"] += f"\n{command}" if call.cwd == first.cwd else f'\n(cd "{call.cwd}"\n{command}\n)'
            self._unended.pop(command, None)
            del calls[next(n for n in range(len(calls) - 1, -1, -1) if calls[n] is call)]
        return first

    def command_ended(self, item: Record) -> None:
        """The client's own record of a command, which has its whole output and its exit code."""
        command, output = command_line(item.get("command")), command_output(item)
        if output.code is None and not output.text and not output.refused:
            return
        call = self._out.calls.get(text_of(item, "call_id") or text_of(item, "id"))
        if call and call.name == "Bash":
            if output.code is not None and text_of(item, "source") != "unified_exec_interaction":
                self._calls.settle(call, output)
        elif not call and "interaction" not in text_of(item, "source"):
            last = self._last
            call = self._unended.pop(command, None)
            if not call and last and not last.result and last.input.get("command") == command:
                call = last
            if not call:
                part_of = last.part_of or last.id if last else ""
                call = self._calls.add("", "shell", {"command": command}, part_of=part_of)
            self._calls.settle(call, output)
