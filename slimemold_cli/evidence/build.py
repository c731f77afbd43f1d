"""Walks a transcript's calls and notices in order, and writes the ledger."""

from __future__ import annotations

from dataclasses import replace
from operator import attrgetter

from slimemold_cli.evidence.commands import Classifier
from slimemold_cli.evidence.describe import title_of
from slimemold_cli.evidence.endings import Ending, ending_of
from slimemold_cli.evidence.inference import inferred_from_log, inferred_from_text
from slimemold_cli.evidence.job import Job
from slimemold_cli.evidence.later import POLLING_TOOLS, STOPPING_TOOLS, OpenJobs, tagged
from slimemold_cli.evidence.ledger import Activity, Entry, Ledger, Outcome
from slimemold_cli.evidence.paths import resolve
from slimemold_cli.evidence.sightings import with_sightings
from slimemold_cli.evidence.staleness import Project
from slimemold_cli.evidence.tools import tool_entries
from slimemold_cli.model import Notice, NoticeKind, ToolCall, Transcript
from slimemold_cli.settings import Settings

_LOG_KEEPERS = ("docker", "docker-compose", "podman", "tmux", "pm2")
_SHELL_WORDS = ("bash", "shell", "terminal", "execute_command", "run_command", "start_process")


def build_ledger(transcript: Transcript, settings: Settings) -> Ledger:
    writer = _Writer(transcript, settings)
    events: list[ToolCall | Notice] = [*transcript.calls, *transcript.notices]
    for event in sorted(events, key=attrgetter("seq")):
        if isinstance(event, ToolCall):
            writer.add_call(event)
        else:
            writer.add_notice(event)
    entries = with_sightings(writer.entries())
    _mark_stashed(entries)
    return Ledger(entries, transcript.calls, transcript.gaps)


class _Writer:
    def __init__(self, transcript: Transcript, settings: Settings) -> None:
        self._cwd = resolve(transcript.cwd, "")
        self._recorded_cwd = transcript.cwd
        edited = (call.input.get("file_path") for call in transcript.calls if call.name != "Read")
        self._project = Project(self._cwd, (resolve(file, "") for file in edited if isinstance(file, str)))
        self._classifier = Classifier(settings.commands)
        self._parts: list[Job | list[Entry]] = []
        self._open = OpenJobs()
        self._delegated: dict[str, Entry] = {}
        self._idle_hooks: set[str] = set()  # a hook says the same thing after every call
        self._typed: Job | None = None  # a command of the human's whose output is still to come

    def entries(self) -> list[Entry]:
        return [entry for part in self._parts for entry in (part.entries if isinstance(part, Job) else part)]

    def add_call(self, call: ToolCall) -> None:
        blank, ending = self._blank(call, title_of(call)), ending_of(call)
        command = call.input.get("command")
        if call.name in STOPPING_TOOLS:
            self._open.stopped(call)
            return
        if call.name in POLLING_TOOLS:
            if not self._open.polled(call):
                self._parts.append(inferred_from_text(replace(blank, end_seq=ending.seq), ending.text))
            elif self._open.is_watcher(call):
                self._parts.append(inferred_from_log(replace(blank, end_seq=ending.seq), ending.text))
            return
        if isinstance(command, str) and any(word in call.name.lower() for word in _SHELL_WORDS):
            job = Job(command, blank, self._classifier, self._project)
            job.settle(ending)
            self._parts.append(job)
            entries = job.entries
            self._open.watch(job, ending, call)
        else:
            entries = tool_entries(call, blank, ending, self._project)
            self._parts.append(entries)
        for entry in entries:
            if entry.activity in (Activity.READ, Activity.SEARCH):
                self._learn_from(entry)
            elif entry.changes and entry.outcome is Outcome.PASSED:
                self._classifier.definitions.learn_change(entry.changes[0])
            elif entry.activity is Activity.OTHER and _shows_log(entry):
                self._parts.append(inferred_from_log(entry, entry.output))
            elif entry.activity is Activity.DELEGATE and call.result:
                stated = call.result.text.partition("agentId: ")[2][:80].split()
                self._delegated[str(call.result.details.get("agentId") or "".join(stated[:1]))] = entry

    def _learn_from(self, read: Entry) -> None:
        if self._open.read(read) or len(read.files) != 1 or read.outcome is not Outcome.PASSED:
            return
        if read.activity is Activity.READ:
            self._classifier.definitions.learn_file(read.files[0], read.output)
        if read.files[0].endswith((".log", ".output")):
            self._parts.append(inferred_from_log(read, read.output))

    def add_notice(self, notice: Notice) -> None:
        text = notice.text
        if notice.kind is NoticeKind.TASK:
            self._open.notified(notice)
            if (entry := self._delegated.get(tagged(text, "task-id"))) and entry.outcome is Outcome.PENDING:
                entry.outcome = Outcome.PASSED if tagged(text, "status") == "completed" else Outcome.FAILED
                entry.end_seq, entry.output = notice.seq, tagged(text, "result")
        elif notice.kind is NoticeKind.HOOK and text not in self._idle_hooks:
            self._parts.append(inferred_from_text(self._blank(notice, "a hook"), text))
            if not self._parts[-1]:
                self._idle_hooks.add(text)
        elif notice.kind is NoticeKind.LOCAL_COMMAND:
            if command := tagged(text, "bash-input"):
                self._typed = Job(command, self._blank(notice, command), self._classifier, self._project)
                self._parts.append(self._typed)
            if self._typed and "<bash-std" in text:  # the client records no exit status
                self._typed.settle(Ending(notice.seq, f"{tagged(text, 'bash-stdout')}\n{tagged(text, 'bash-stderr')}"))
                self._typed = None

    def _blank(self, event: ToolCall | Notice, title: str) -> Entry:
        call = event if isinstance(event, ToolCall) else None
        if call and call.cwd and call.cwd != self._recorded_cwd:
            self._recorded_cwd, self._cwd = call.cwd, resolve(call.cwd, "")
            self._project.add(self._cwd)
        return Entry(
            Activity.OPAQUE,
            Outcome.UNKNOWN,
            event.path,
            event.line,
            event.seq,
            event.seq,
            title,
            call=call,
            agent=event.agent,
            cwd=self._cwd,
        )


def _shows_log(entry: Entry) -> bool:
    return entry.tool in _LOG_KEEPERS and any(word in entry.command for word in (" logs", " capture-pane"))


def _mark_stashed(entries: list[Entry]) -> None:
    """Runs between `git stash` and its `pop` look at the code as it was before the work."""
    since: int | None = None
    for n, entry in enumerate(entries):
        if not entry.tool.startswith("git stash") or entry.outcome is Outcome.NOT_RUN:
            continue
        if entry.tool in ("git stash push", "git stash save") and "No local changes to save" not in entry.output:
            since = n
        elif entry.tool in ("git stash pop", "git stash apply") and since is not None:
            for between in entries[since + 1 : n]:
                between.stashed = True
                between.changes_code &= between.tool not in ("git checkout", "git switch")
            since = None
