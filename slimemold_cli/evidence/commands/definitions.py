"""What a project's tasks run, learned where the session shows a task's file or a runner's echo."""

from __future__ import annotations

import json
from collections.abc import Iterator

from slimemold_cli.evidence.ledger import Change
from slimemold_cli.text import Pattern

_FAMILIES = dict.fromkeys(("pnpm", "yarn", "bun"), "npm")
_MAX_FILE = 100_000
_LINE_NUMBER = Pattern(r"(?m)^ *\d{1,6}(?:→|\t)")
_SCRIPTS = Pattern(r'"(?:scripts|tasks)"\s*:\s*\{')
_STRING = r'"(?:[^"\\\n]|\\.){0,2000}+"'
_SCRIPT = Pattern(rf"\s*,?\s*({_STRING})\s*:\s*({_STRING}|\[[^\]]{{0,2000}}\])")
_RECIPE = Pattern(
    r"(?m)^@?([A-Za-z][\w./-]{0,60})(?: [^:=\n]{0,80})?:(?![=:])([^\n#=]{0,300})(?:#.*)?((?:\n[ \t].*)*+)"
)
_MISE_TASK = Pattern(r'(?m)^\[tasks\."?([\w:.-]{1,60})"?\]((?:\n(?!\[).*)*+)')
_MISE_DEPENDS = Pattern(r"(?m)^depends *= *\[([^\]]{0,500})\]")
_MISE_RUN = Pattern(r"""(?ms)^run *= *(?:(?:"{3}|'{3})(.{0,2000}?)(?:"{3}|'{3})|\[(.{0,2000}?)\]$|["']([^\n]*)["'])""")
_QUOTED = Pattern(r""""([^"\n]+)"|'([^'\n]+)'""")
_NPM_ECHO = Pattern(r"(?m)^> \S{1,100}@\S{0,40} (\S{1,60})(?: (/.*))?\n> (.{1,2000})")


class Definitions:
    def __init__(self) -> None:
        self._bodies: dict[tuple[str, str, str], str] = {}

    def body(self, folder: str, program: str, task: str) -> str:
        """The task as a command line, or nothing."""
        return self._bodies.get((folder, _FAMILIES.get(program, program), task), "")

    def learn_file(self, path: str, text: str) -> None:
        folder, _, name = path.rpartition("/")
        if program := TASK_FILES.get(name.lower()):
            text = _LINE_NUMBER.sub("", text[:_MAX_FILE]).replace("\r\n", "\n")
            read = {"make": _recipes, "just": _recipes, "mise": _mise_tasks}.get(program, _scripts)
            self._bodies.update(((folder, program, task), body) for task, body in read(program, text))

    def learn_change(self, change: Change) -> None:
        folder, _, name = change.file.rpartition("/")
        if change.whole:
            self.learn_file(change.file, change.new)
        elif program := TASK_FILES.get(name.lower()):  # any of its tasks may now run something else
            self._bodies = {key: body for key, body in self._bodies.items() if key[:2] != (folder, program)}

    def learn_echoes(self, folder: str, output: str) -> None:
        """npm and pnpm print a script's name and then its body."""
        if "\n> " in output:
            for task, stated_folder, body in _NPM_ECHO.findall(output):
                self._bodies[stated_folder or folder, "npm", task] = body


TASK_FILES = {
    "package.json": "npm",
    "composer.json": "composer",
    "deno.json": "deno",
    "makefile": "make",
    "justfile": "just",
    "mise.toml": "mise",
    ".mise.toml": "mise",
}


def _scripts(program: str, text: str) -> Iterator[tuple[str, str]]:
    """Read pair by pair, since the session may show only a part of the file."""
    match = _SCRIPTS.search(text)
    while match and (match := _SCRIPT.match(text, match.end())):
        try:
            task, body = json.loads(match[1]), json.loads(match[2])
        except (ValueError, RecursionError):
            return
        lines = [str(line) for line in body] if isinstance(body, list) else [body]
        yield task, " && ".join(f"{program} run {line[1:]}" if line.startswith("@") else line for line in lines)


def _recipes(program: str, text: str) -> Iterator[tuple[str, str]]:
    for task, needs, recipe in _RECIPE.findall(text):
        lines = [f"{program} {need}" for need in needs.split() if need[0].isalpha()]
        for line in recipe.replace("\\\n", " ").replace("$(MAKE)", "make").split("\n"):
            line = line.strip().lstrip("@")
            if line and not line.startswith("#"):
                lines.append(f"{line[1:]} || true" if line.startswith("-") else line)
        yield task, " && ".join(f"( {line}\n)" for line in lines)


def _mise_tasks(program: str, text: str) -> Iterator[tuple[str, str]]:
    for task, table in _MISE_TASK.findall(text):
        needs, run = _MISE_DEPENDS.search(table), _MISE_RUN.search(table)
        lines = [f"{program} run {need}" for need in _strings(needs[1])] if needs else []
        if run:
            lines += _strings(run[2]) if run[2] else [run[1] or run[3] or ""]
        yield task, "set -e\n" + "\n".join(lines)


def _strings(array: str) -> list[str]:
    return [double or single for double, single in _QUOTED.findall(array)]
