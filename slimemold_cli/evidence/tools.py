"""Calls of tools other than the shell."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from slimemold_cli.evidence.endings import Ending
from slimemold_cli.evidence.ledger import CHECKS, Activity, Change, Entry, Outcome
from slimemold_cli.evidence.paths import is_masked, resolve
from slimemold_cli.evidence.reading import Output
from slimemold_cli.evidence.recognition import counted_tests, read_unknown
from slimemold_cli.evidence.staleness import Project, alters_behaviour, changes_only_directives
from slimemold_cli.model import ToolCall
from slimemold_cli.read.records import records_in
from slimemold_cli.text import Pattern

_BUILT_IN = {
    name: activity
    for activity, names in {
        Activity.READ: "Read NotebookRead",
        Activity.SEARCH: "Grep Glob LS LSP",
        Activity.EDIT: "Edit MultiEdit NotebookEdit",
        Activity.CREATE: "Write",
        Activity.FETCH: "WebFetch WebSearch",
        Activity.DELEGATE: "Task Agent",
        Activity.OTHER: "Skill SlashCommand",
    }.items()
    for name in names.split()
}
_BOOKKEEPING = frozenset(
    "TodoWrite TodoRead TaskCreate TaskUpdate TaskList TaskGet AskUserQuestion EnterPlanMode ExitPlanMode ToolSearch "
    "SendMessage SendUserMessage SubagentHandback".split()
)
_WORD = Pattern(r"[A-Z]?[a-z0-9]+")
# Other tools go by the words of their names: one word of each group, and the first row that fits.
_BY_NAME = [
    (activity, [frozenset(group.split()) for group in groups])
    for activity, *groups in (
        (Activity.EXERCISE, "browser playwright puppeteer chrome devtools computer simulator screenshot preview"),
        (Activity.PULL_REQUEST, "create merge", "pull pr merge", "request pr"),
        (Activity.RELEASE, "create publish", "release tag"),
        (Activity.COMMIT, "git create", "commit"),
        (Activity.PUSH, "push", "git files"),
        (Activity.DEPLOY, "deploy"),
        (Activity.TESTS, "run execute sim", "test tests"),
        (Activity.BUILD, "build compile", "run project sim solution"),
        (Activity.TYPES, "diagnostics"),
        (Activity.DELETE, "delete remove", "file"),
        (Activity.CREATE, "write create", "file"),
        (Activity.EDIT, "edit replace insert apply update", "file symbol content regex diff str editor"),
        (Activity.READ, "read view", "file files"),
        (Activity.SEARCH, "grep glob search find list", "file files dir directory symbol pattern codebase"),
        (Activity.EXERCISE, "python repl execute eval"),
    )
]
_FILE_ARGUMENTS = ("file_path", "notebook_path", "path", "relative_path", "target_file", "filePath")
_COMMITS_ON_THE_REMOTE = ("commit_files", "delete_files", "push_files", "create_or_update_file", "delete_file")
_PATCH_KINDS = {"add": Activity.CREATE, "delete": Activity.DELETE}
_ON_FILES = (Activity.READ, Activity.SEARCH, Activity.EDIT, Activity.CREATE, Activity.DELETE)


def tool_entries(call: ToolCall, blank: Entry, ending: Ending, project: Project) -> list[Entry]:
    if call.name in _BOOKKEEPING:
        return []
    entry = blank
    entry.activity, entry.tool = _BUILT_IN.get(call.name) or _activity_named(call), call.name
    entry.end_seq, entry.output = ending.seq, ending.text
    entry.outcome = ending.state or (Outcome.FAILED if ending.succeeded is False else Outcome.PASSED)
    if ending.text.startswith("<tool_use_error>") and entry.activity in _ON_FILES and "ibling" not in ending.text[:40]:
        entry.outcome = Outcome.FAILED  # the tool was tried: no such file, or no such text in it
    if entry.outcome in (Outcome.FAILED, Outcome.NOT_RUN):
        entry.result = ending.text[:400].removeprefix("<tool_use_error>").partition("\n")[0].partition("</")[0]
    if call.name == "ApplyPatch":
        return [
            _with_file(replace(entry, activity=_PATCH_KINDS.get(_text(file, "change"), Activity.EDIT)), file, project)
            for file in records_in(call.input.get("files"))
        ]
    if "github" in call.name and call.name.endswith(_COMMITS_ON_THE_REMOTE):
        return [replace(entry, activity=activity) for activity in (Activity.COMMIT, Activity.PUSH)]
    if entry.activity in _ON_FILES:
        return [_with_file(entry, call.input, project)]
    if entry.activity is Activity.DELEGATE and ending.text.startswith("Async agent launched"):
        entry.outcome = Outcome.PENDING
    elif entry.activity in CHECKS and entry.outcome is Outcome.PASSED:
        # The tool's own success says nothing of what it ran.
        output = Output(ending.text)
        reading = read_unknown(output, entry.activity)
        reading = reading if reading.result else counted_tests(output)
        entry.outcome, entry.result = reading.outcome, reading.result
        entry.counts, entry.failures = reading.counts, reading.failures
    return [entry]


def _activity_named(call: ToolCall) -> Activity:
    name = call.name[:200]
    words = {word.lower() for word in _WORD.findall(name)}
    own_words = {word.lower() for word in _WORD.findall(name.rpartition("__")[2])}
    if "editor" in words and call.input.get("command") in ("view", "create"):
        return Activity.READ if call.input["command"] == "view" else Activity.CREATE
    if not own_words.isdisjoint(("review", "comment", "get")) and "diagnostics" not in own_words:
        own_words = set()  # talks about the thing, and does not do it
    for n, (activity, groups) in enumerate(_BY_NAME):
        if all(not group.isdisjoint(own_words if n else words) for group in groups):
            return activity
    if not own_words.isdisjoint(("run", "exec", "terminal", "shell", "command")):
        return Activity.OPAQUE
    return Activity.FETCH if name.startswith("mcp") or "web" in words else Activity.OTHER


def _with_file(entry: Entry, arguments: dict[str, Any], project: Project) -> Entry:
    name = _text(arguments, *_FILE_ARGUMENTS)
    file = resolve(name, entry.cwd) if name else ""
    entry.files = (file,) if file and not is_masked(file) else ()
    if entry.activity in (Activity.READ, Activity.SEARCH) or not file:
        return entry
    if entry.activity is Activity.CREATE:
        details = entry.call.result.details if entry.call and entry.call.result else {}
        if details.get("type") == "update" or "has been updated" in entry.output[:500]:
            entry.activity = Activity.EDIT
        new = _text(arguments, "content", "new_string", "file_text")
        entry.changes = (Change(file, _text(details, "removedText"), new, whole=True),)
    elif entry.activity is Activity.EDIT:
        entry.changes = tuple(
            Change(
                file, _text(edit, "old_string", "old_str", "oldText"), _text(edit, "new_string", "new_str", "newText")
            )
            for edit in records_in(arguments.get("edits")) or [arguments]
        )
    if entry.outcome in (Outcome.PASSED, Outcome.UNKNOWN) and project.is_code(file) and not _is_unknown(file):
        entry.changes_code = not entry.changes or any(map(alters_behaviour, entry.changes))
        entry.only_directives = entry.changes_code and changes_only_directives(entry.changes)
    return entry


def _is_unknown(file: str) -> bool:
    return is_masked(file) and "." not in file.rpartition("REDACTED")[2]


def _text(record: dict[str, Any], *keys: str) -> str:
    return next((value for key in keys if isinstance(value := record.get(key), str)), "")
