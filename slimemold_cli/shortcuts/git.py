"""Git's command lines, and the changed files that its output lists."""

from __future__ import annotations

from slimemold_cli.evidence.shell import Command
from slimemold_cli.shortcuts.record import Record
from slimemold_cli.text import Pattern

_SHORT_STATUS = Pattern(r"(?m)^(?: ?[MA]|[MA]M|(\?\?)) {1,2}(\S[^\n]{0,300})$")
_LONG_STATUS = Pattern(r"(?m)^\s{1,8}(?:modified|new file): {1,4}(\S[^\n]{0,300})$")
_UNTRACKED = Pattern(r"Untracked files:\n(?:  \([^\n]{0,200}\n)?((?:(?:\t| {4,8})[^\n]{1,300}(?:\n|$)){1,200})")
_IN_THE_WAY = Pattern(
    r"changes to the following files would be overwritten by \w{1,20}:\n((?:\s[^\n]{1,300}\n){1,200})"
)
_DIFF_STAT = Pattern(r"(?m)^ ?(\S{1,300}) +\| +\d+ [+-]|^diff --git a/(\S{1,300})")
_SCRATCH = Pattern(r"mktemp|git init\b|git clone\b")


def git_verb(command: Command) -> tuple[str, list[str]]:
    """The subcommand and what follows it. The subcommand is empty for any other program."""
    words = command.arguments if command.program == "git" else []
    while words and words[0].startswith("-"):
        words = words[2 if words[0] in ("-C", "-c") else 1 :]
    return (words[0], words[1:]) if words else ("", [])


def has_flag(words: list[str], long: str, short: str = "") -> bool:
    letters = (word[1:].partition("m")[0] for word in words if word[:1] == "-" and word[1:].isalpha())
    return long in words or bool(short and any(short in group for group in letters))


def in_scratch_repository(record: Record, command: Command, source: str) -> bool:
    """One that was set up for a trial guards and holds nobody's work."""
    is_temporary = command.cwd.startswith(("/tmp", "/private/", "/var/folders/")) or "$" in command.cwd
    return (is_temporary and record.inner(command.cwd) != "") or bool(
        _SCRATCH.search(source.partition(command.text)[0])
    )


def listed_changes(output: str) -> dict[str, bool]:
    """The files that a status, a diff or a refused merge shows as changed, and whether each is untracked."""
    found = {match[2].strip('"'): bool(match[1]) for match in _SHORT_STATUS.finditer(output)}
    found |= dict.fromkeys(_LONG_STATUS.findall(output), False)
    found |= {line.strip(): False for block in _IN_THE_WAY.findall(output) for line in block.splitlines()}
    found |= {match[1] or match[2]: False for match in _DIFF_STAT.finditer(output)}
    return found | {line.strip(): True for block in _UNTRACKED.findall(output) for line in block.splitlines()}
