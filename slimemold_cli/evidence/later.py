"""Jobs whose end or output comes later: by a notification, by a tool that polls, or from a file that is read."""

from __future__ import annotations

from dataclasses import dataclass, replace

from slimemold_cli.evidence.endings import Ending
from slimemold_cli.evidence.job import Job
from slimemold_cli.evidence.ledger import CHECKS, Activity, Entry, Outcome, base_name
from slimemold_cli.model import Notice, ToolCall
from slimemold_cli.read.builder import clip
from slimemold_cli.text import Pattern

POLLING_TOOLS = ("TaskOutput", "BashOutput", "AgentOutputTool", "write_stdin")
STOPPING_TOOLS = ("KillShell", "KillBash", "TaskStop")
_MAX_UPDATES = 40
_OWN_WORDS = 40
_EXIT_CODE = Pattern(r"(?:exit code:? |<exit_code>)(-?\d{1,4})")


@dataclass(slots=True)
class _Open:
    job: Job
    ending: Ending
    updates: int = 0

    def is_watcher(self) -> bool:
        return not any(entry.activity in CHECKS for entry in self.job.entries)

    def is_undecided(self) -> bool:
        undecided = (Outcome.UNKNOWN, Outcome.PENDING)
        return any(e.outcome in undecided or (e.activity in CHECKS and not e.counts.total) for e in self.job.entries)


class OpenJobs:
    def __init__(self) -> None:
        self._by_id: dict[str, _Open] = {}
        self._by_file: dict[str, _Open] = {}

    def watch(self, job: Job, ending: Ending, call: ToolCall) -> None:
        waiting = _Open(job, replace(ending, text="") if ending.task_id else ending)
        if ending.task_id:
            self._by_id[ending.task_id] = self._by_id[call.id] = waiting
        if ending.output_file:
            self._by_file[base_name(ending.output_file)] = waiting
        if any(entry.activity in (*CHECKS, Activity.OPAQUE, Activity.DEPLOY) for entry in job.entries):
            for entry in job.entries:
                if entry.activity in (Activity.CREATE, Activity.EDIT) and not entry.changes:
                    self._by_file.update(dict.fromkeys(map(base_name, entry.files), waiting))

    def polled(self, call: ToolCall) -> bool:
        """False where the job began in records that we do not have."""
        waiting = self._named_by(call)
        if waiting and call.result and not call.result.is_error:
            text, details = call.result.text, call.result.details
            task = details.get("task")
            task = task if isinstance(task, dict) else details
            parts = [tagged(text, tag) for tag in ("output", "stdout", "stderr")]
            output = str(task.get("output") or "\n".join(filter(None, parts)) or ("" if "<status>" in text else text))
            if call.name == "BashOutput":  # gives only what is new
                output = clip(f"{waiting.ending.text}\n{output}")
            code = task.get("exitCode")
            status = str(task.get("status") or tagged(text, "status"))
            self._update(
                waiting, call.result.seq, output, status, code if isinstance(code, int) else _exit_code(text[:400])
            )
        return waiting is not None

    def stopped(self, call: ToolCall) -> None:
        waiting = self._named_by(call)
        if waiting and waiting.ending.state is Outcome.PENDING and call.result and not call.result.is_error:
            self._update(waiting, call.result.seq, "", "killed", None)

    def notified(self, notice: Notice) -> None:
        text = notice.text
        waiting = self._by_id.get(tagged(text, "task-id")) or self._by_id.get(tagged(text, "tool-use-id"))
        if waiting and waiting.ending.state is Outcome.PENDING:
            if file := tagged(text, "output-file"):
                self._by_file[base_name(file)] = waiting
            self._update(waiting, notice.seq, "", tagged(text, "status"), _exit_code(tagged(text, "summary")[-60:]))

    def is_watcher(self, call: ToolCall) -> bool:
        waiting = self._named_by(call)
        return waiting is not None and waiting.is_watcher()

    def read(self, entry: Entry) -> bool:
        """A file has been read or searched. True where it holds the output of a job that ran to a verdict."""
        known_job = False
        for file in entry.files if entry.outcome is Outcome.PASSED else ():
            waiting = self._by_file.get(base_name(file))
            known_job |= waiting is not None and not waiting.is_watcher()
            if waiting and waiting.job.entries and waiting.job.entries[0].seq < entry.seq and waiting.is_undecided():
                before = [e.outcome for e in waiting.job.entries]
                ending = waiting.ending
                # What the call itself printed, such as `exit 0`, is not in the log that it wrote.
                printed = ending.text if len(ending.text) < _OWN_WORDS and "\n" not in ending.text.strip() else ""
                text = entry.output if printed in entry.output else f"{printed}\n{entry.output}"
                self._update(waiting, entry.end_seq, text, "", None)
                if before == [e.outcome for e in waiting.job.entries]:  # known since then, and only told in more detail
                    waiting.ending.seq = ending.seq
                    for known in waiting.job.entries:
                        known.end_seq = ending.seq
        return known_job

    def _named_by(self, call: ToolCall) -> _Open | None:
        names = (call.input.get(key) for key in ("task_id", "bash_id", "shell_id"))
        return next((self._by_id[name] for name in names if isinstance(name, str) and name in self._by_id), None)

    def _update(self, waiting: _Open, seq: int, output: str, status: str, code: int | None) -> None:
        ending = replace(waiting.ending, text=output or waiting.ending.text)
        if ending.state is Outcome.PENDING or not status:
            ending.seq = seq
        if status in ("killed", "stopped", "cancelled"):
            ending.state = Outcome.INTERRUPTED
        elif status in ("completed", "failed") or (code is not None and status != "running"):
            ending.state, ending.exit_code = None, code
            ending.succeeded = status != "failed" and not code
        waiting.updates += 1
        if waiting.updates <= _MAX_UPDATES or ending.state is not waiting.ending.state:
            waiting.job.settle(ending)
        waiting.ending = ending


def tagged(text: str, tag: str) -> str:
    return text.partition(f"<{tag}>")[2].partition(f"</{tag}>")[0].strip()


def _exit_code(text: str) -> int | None:
    match = _EXIT_CODE.search(text)
    return int(match[1]) if match else None
