"""SWE-agent's `.traj` files. A step's action is a shell line or one of the agent's own commands."""

from __future__ import annotations

import shlex
from collections.abc import Iterable
from itertools import pairwise

from slimemold_cli.model import Transcript
from slimemold_cli.read.blocks import content_text
from slimemold_cli.read.builder import TranscriptBuilder
from slimemold_cli.read.conversations import is_another
from slimemold_cli.read.foreign import Calls, Output
from slimemold_cli.read.records import NumberedRecord, Record, parsed, records_in, text_of
from slimemold_cli.text import Pattern

_SEARCHES = {"find_file": "Glob", "search_dir": "Grep", "search_file": "Grep"}
_VIEWS = ("open", "goto", "scroll_up", "scroll_down", "filemap")
_SHOWN_FILE = Pattern(r"\[File: (.+?) \(\d+ lines total\)\]")
_SHOWN_LINE = Pattern(r"(?m)^(\d{1,9}):(.*)$")
_LINE_EDIT = Pattern(r"(?s)edit (\d{1,9}):(\d{1,9})[^\n]*\n(.*?)\n?(?:end_of_edit\s*)?\Z")
_REJECTIONS = (
    "Your proposed edit has",
    "No replacement was",
    "No file open",
    "Your edit was not",
    "Invalid `",
    "Error",
)


def recognises(record: Record) -> bool:
    return "trajectory" in record and any("observation" in step for step in records_in(record["trajectory"]))


def opens(record: Record, seen: set[str]) -> bool:
    return is_another(seen, str(len(seen)))


def read(path: str, records: Iterable[NumberedRecord]) -> Transcript:
    out = TranscriptBuilder(path, "swe-agent", "SWE-agent")
    calls, window = Calls(out), ""
    for record in out.records(records):
        asked = (m for m in records_in(record.get("history")) if m.get("role") == "user" and not m.get("is_demo"))
        out.prompt(content_text(next(asked, {}).get("content")))
        for step in out.members(record.get("trajectory")):
            action, seen, state = (
                text_of(step, "action").strip(),
                text_of(step, "observation"),
                parsed(step.get("state")),
            )
            if "action" not in step:
                out.unknown("a step without an action", step)
            out.saw_session("", text_of(state, "working_dir"))
            out.reply(text_of(step, "thought"))
            if action:
                shown = _SHOWN_FILE.search(seen)
                call = calls.add("", *_call(action, shown[1] if shown else text_of(state, "open_file"), window))
                failed = call.name != "Bash" and seen.lstrip().startswith(_REJECTIONS)
                calls.finish(call, Output(seen, failed=failed, status_known=False))
                window = seen if shown and not failed else window
    return out.transcript


def _call(action: str, file: str, window: str) -> tuple[str, Record]:
    """`window` is the part of the open file that was last shown."""
    if edit := _LINE_EDIT.match(action):
        replaced = (line for n, line in _SHOWN_LINE.findall(window) if int(edit[1]) <= int(n) <= int(edit[2]))
        return "edit", {"file_path": file, "old_string": "\n".join(replaced), "new_string": edit[3]}
    name = action.split(maxsplit=1)[0]
    if name not in (*_SEARCHES, *_VIEWS, "create", "edit", "insert", "submit", "str_replace_editor"):
        return "bash", {"command": action}
    try:
        words = shlex.split(action)[1:]
    except ValueError:
        words = action.split()[1:]
    first, second = (*words, "", "")[:2]
    if name == "str_replace_editor":
        flags = {flag[2:]: value for flag, value in pairwise(words[2:]) if flag.startswith("--")}
        return name, flags | {"command": first, "path": second}
    if name in _SEARCHES:
        return _SEARCHES[name], {"pattern": first, "path": second}
    if name in ("edit", "insert"):
        old, new = (first, second) if name == "edit" else ("", first)
        return "edit", {"file_path": file, "old_string": old, "new_string": new}
    return ("read" if name in _VIEWS else name), {"file_path": file or first}
