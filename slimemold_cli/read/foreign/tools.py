"""The names and arguments of other agents' tools."""

from __future__ import annotations

import shlex

from slimemold_cli.read.records import Record, parsed, records_in, text_of, without_line
from slimemold_cli.text import Pattern

POLL = "TaskOutput"
# Without case, dots and underscores.
_NAMES = {
    name: ours
    for ours, names in {
        "Bash": "bash bashtool bashcommand shell shellcommand localshell execcommand executecommand executebash "
        "runcommand runshellcommand runterminalcmd runterminalcommand runinterminal terminal containerexec powershell",
        "Read": "read readfile readmanyfiles view viewfile viewimage",
        "Write": "write writefile writetofile create createfile",
        "Edit": "edit editfile replace strreplace searchreplace multiedit multistrreplace insert undoedit",
        "ApplyPatch": "applypatch patch",
        "delete_file": "delete deletefile",
        "Grep": "grep rg grepsearch searchfilecontent semanticsearch codebasesearch codesearch",
        "Glob": "glob find globfilesearch filesearch",
        "LS": "ls list listdir listdirectory",
        "WebFetch": "webfetch fetch",
        "WebSearch": "websearch googlewebsearch",
        "TodoWrite": "todowrite writetodos updateplan updatetodo tasktracker",
        "TodoRead": "todoread think reportintent updatetopic listagents listbash marktaskcomplete taskcomplete submit",
        "AskUserQuestion": "askuser askquestion question requestuserinput",
        "ExitPlanMode": "createplan exitplanmode",
        "ToolSearch": "toolsearch",
        "Skill": "skill activateskill",
        "Agent": "task agent subagent spawnagent invokeagent delegate delegatetoagent generalist",
        "SendMessage": "sendinput followuptask waitagent closeagent resumeagent readagent writeagent",
        "getDiagnostics": "readlints",
        POLL: "writestdin readbash writebash readpowershell writepowershell",
        "TaskStop": "stopbash stoppowershell",
    }.items()
    for name in names.split()
}
_EDITORS = ("strreplaceeditor", "strreplacebasededittool", "fileeditor", "texteditor")
_ARGUMENTS = {
    "file_path": ("path", "filePath", "absolute_path", "target_file"),
    "old_string": ("old_str", "oldString", "oldText"),
    "new_string": ("new_str", "newString", "newText", "code_edit"),
    "content": ("contents", "file_text"),
}
_OURS = {theirs: ours for ours, names in _ARGUMENTS.items() for theirs in names}
_NOT_LETTERS = Pattern(r"[^a-z]")
_PATCHED_FILE = Pattern(r"(?m)^\*\*\* (Add|Update|Delete) File: (.+)$")
_PATCH_COMMAND = Pattern(r"\s*(?:\*\*\* Begin Patch|apply_patch\b)")


def translated(name: str, arguments: object) -> tuple[str, Record]:
    """A tool that has no counterpart stays as it is."""
    given = without_line(parsed(arguments)) or ({"input": arguments} if isinstance(arguments, str) else {})
    key = _NOT_LETTERS.sub("", name.removeprefix("functions.").lower())
    if key in _EDITORS:
        key = _NOT_LETTERS.sub("", text_of(given, "command"))
    if key == "callmcptool":
        return f"mcp__{text_of(given, 'server')}__{text_of(given, 'toolName')}", parsed(given.get("arguments"))
    match ours := _NAMES.get(key, name):
        case "Bash" | "ApplyPatch":
            command = command_line(_first(given, "command", "cmd", "keystrokes", "patchText", "patch", "input"))
            if ours == "ApplyPatch" or _PATCH_COMMAND.match(command):
                return "ApplyPatch", {"files": _patched_files(command)}
            return ours, {"command": command} | {key: given[key] for key in ("description",) if key in given}
        case "Read" | "Write" | "Edit" | "delete_file":
            given = _renamed(given)
            if edits := records_in(given.get("edits")):
                return "MultiEdit", given | {"edits": list(map(_renamed, edits))}
            return ours, given
        case "TodoWrite":
            return ours, _todos(given)
        case "Agent":
            return ours, given | {"prompt": str(_first(given, "prompt", "message", "task", "request"))}
    return ours, given


def folder_of(arguments: object) -> str:
    folder = _first(parsed(arguments), "workdir", "working_directory", "dir_path", "directory", "cwd")
    return folder if isinstance(folder, str) else ""


def command_line(command: object) -> str:
    if not isinstance(command, list):
        return str(command or "").strip()
    words = list(map(str, command))
    is_wrapped = len(words) >= 3 and words[-2] in ("-c", "-lc", "-Command") and all(w[:1] == "-" for w in words[1:-1])
    return words[-1] if is_wrapped or words[:1] == ["apply_patch"] else shlex.join(words)


def _first(given: Record, *keys: str) -> object:
    return next((given[key] for key in keys if given.get(key)), "")


def _renamed(given: Record) -> Record:
    return {
        _OURS.get(key, key): value
        for key, value in without_line(given).items()
        if value is not None and key != "command"
    }


def _todos(given: Record) -> Record:
    todos = [
        {
            "content": str(_first(item, "content", "step", "description", "title")),
            "status": {"done": "completed", "todo": "pending"}.get(status := text_of(item, "status"), status),
            "id": str(item.get("id", "")),
        }
        for item in records_in(_first(given, "todos", "plan", "task_list"))
    ]
    return {"todos": todos, "merge": True} if given.get("merge") or not todos else {"todos": todos}


def _patched_files(patch: str) -> list[Record]:
    """Each file as an Edit's input, with `change` saying add, update or delete."""
    _, *parts = _PATCHED_FILE.split(patch)
    files = []
    for change, path, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        lines = body.split("\n")
        files.append(
            {
                "change": change.lower(),
                "file_path": path.strip(),
                "old_string": "\n".join(line[1:] for line in lines if line.startswith((" ", "-"))),
                "new_string": "\n".join(line[1:] for line in lines if line.startswith((" ", "+"))),
            }
        )
    return files
