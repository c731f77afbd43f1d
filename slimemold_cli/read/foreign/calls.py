"""Pairs calls with results, and carries a long command's end back to the call that began it."""

from __future__ import annotations

import posixpath
from collections import deque
from dataclasses import replace

from slimemold_cli.model import GapKind, ToolCall
from slimemold_cli.read.builder import TranscriptBuilder
from slimemold_cli.read.foreign.outputs import Output
from slimemold_cli.read.foreign.tools import POLL, folder_of, translated
from slimemold_cli.read.records import text_of

_SHELLS = ("bash", "sh", "zsh", "fish", "pwsh")
_ANSWER_OPENINGS = ("User responded:", "User selected:", "User has answered your questions:")


class Calls:
    def __init__(self, out: TranscriptBuilder) -> None:
        self._out = out
        # Ids may be absent, or used again. Calls that share one are answered in order.
        self._waiting: dict[str, deque[ToolCall]] = {}
        self._batch: deque[ToolCall] = deque()
        self._batch_ended, self._messages = False, 0
        self._jobs: dict[str, ToolCall] = {}
        self._unsettled: deque[ToolCall] = deque(maxlen=20)  # the last commands that may still be running
        self._exited: set[str] = set()

    def add(self, call_id: str, name: str, arguments: object, *, part_of: str = "") -> ToolCall:
        out = self._out
        if not name:
            out.not_understood("a call without a name")
        name, given = translated(name, arguments)
        job = self._jobs.get(_job_id(given)) if name == POLL and text_of(given, "chars").endswith("\n") else None
        if job and posixpath.basename(text_of(job.input, "command").partition(" -")[0]) in _SHELLS:
            name, given = "Bash", {"command": given["chars"].strip()}
        call = out.call(call_id, name, given)
        call.part_of = part_of
        if name == "Bash" and (folder := folder_of(arguments)):
            call.cwd = folder if folder[1:2] == ":" else posixpath.join(call.cwd, folder)
        if name in ("Agent", "SendMessage"):
            out.gap(GapKind.SUBAGENT)
        if self._batch_ended or self._messages != len(out.transcript.messages):
            self._batch, self._batch_ended, self._messages = deque(), False, len(out.transcript.messages)
        self._batch.append(call)
        waiting = self._waiting.get(call_id)
        if not waiting or waiting[-1].seq < self._batch[0].seq:
            waiting = self._waiting[call_id] = deque()
        waiting.append(call)
        return call

    def take(self, call_id: str) -> ToolCall | None:
        """The call that a result of this id answers. Without an id, the first that has none yet."""
        waiting = self._waiting.get(call_id, deque()) if call_id else self._batch
        while waiting:
            if (call := waiting.popleft()).result is None:
                return call
        if call_id not in self._waiting and not self._out.calls and not self._out.transcript.gaps:
            self._out.gap(GapKind.EARLIER_HISTORY)
        return None

    def answer(self, call_id: str, output: Output) -> None:
        if call := self.take(call_id):
            self.finish(call, output)
        elif call_id not in self._waiting and self._out.calls:
            self._out.not_understood("a result without its call")

    def finish(self, call: ToolCall, output: Output) -> None:
        self._batch_ended = True
        job = self._polled(_job_id(call.input)) if call.name == POLL else None
        if job and not (output.refused or output.failed):
            self._jobs[_job_id(call.input)] = job
            self.resume(job, output)
            output = Output("")
        self.settle(call, output)
        if call.name == "AskUserQuestion" and output.text.startswith(_ANSWER_OPENINGS):
            self._out.aside(output.text.partition(":")[2].strip())

    def _polled(self, job_id: str) -> ToolCall | None:
        """A script may print a job's id in any way, or not at all."""
        if job_id in self._jobs or not self._unsettled:
            return self._jobs.get(job_id)
        naming = (call for call in reversed(self._unsettled) if call.result and job_id in call.result.text[-200:])
        return next(naming, self._unsettled[-1])

    def resume(self, job: ToolCall, output: Output) -> None:
        """More of a command's output, and perhaps its end."""
        if job.id not in self._exited:
            self.settle(job, replace(output, text=(job.result.text if job.result else "") + output.text))

    def settle(self, call: ToolCall, output: Output) -> None:
        """Gives the call this result, in place of any that it had."""
        text = f"Cancelled: {output.text}" if output.refused else output.text
        failed = output.failed or output.refused or bool(output.code)
        result = self._out.result(call, text, is_error=failed, exit_code=output.code)
        if call.name != "Bash":
            return
        if output.code is not None or failed:
            self._exited.add(call.id)
        elif output.job:
            self._jobs[output.job] = call
            result.details["backgroundTaskId"] = output.job
        elif not output.status_known:
            self._unsettled.append(call)
            result.details["returnCodeInterpretation"] = "not recorded"


def _job_id(given: dict[str, object]) -> str:
    return str(given.get("session_id") or given.get("shellId") or given.get("sessionId") or "")
