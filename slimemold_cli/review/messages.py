"""The commit messages and descriptions that a command line holds."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from slimemold_cli.evidence.shell import Command
from slimemold_cli.text import Pattern

_TEXT = {"git": ("m", "--message"), "gh": ("b", "--body")}
_FILE = {"git": ("F", "--file"), "gh": ("F", "--body-file")}
_SWITCHES = Pattern(r"-[aqsnvedw]{0,5}")  # which may stand in one word with the option, as in `-am`


@dataclass(frozen=True, slots=True)
class Written:
    is_commit: bool  # or else a pull request's description
    text: str
    file: str = ""  # where the text is, if the line does not show it


def written_by(command: Command, earlier: list[Command]) -> Written | None:
    """`earlier` are the commands before it in the line, which may write the file that it reads."""
    words = command.arguments
    while words and words[0].startswith("-"):
        words = words[2 if words[0] in ("-C", "-c", "-R", "--repo") else 1 :]
    is_commit = command.program == "git" and words[:1] == ["commit"]
    if not (is_commit or (command.program == "gh" and words[:2] in (["pr", "create"], ["pr", "edit"]))):
        return None
    if "--dry-run" in words:
        return None
    text, file = "\n\n".join(_values(words, *_TEXT[command.program])), next(_values(words, *_FILE[command.program]), "")
    if file == "-":
        text, file = command.stdin or (command.upstream.stdin if command.upstream else ""), ""
    elif file and (writers := [other for other in earlier if file in other.writes]):
        text, file = writers[-1].stdin, ""
    return Written(is_commit, text.strip(), file)


def _values(words: list[str], letter: str, name: str) -> Iterator[str]:
    rest = iter(words)
    for word in rest:
        switches, found, attached = word.partition(letter)
        if word == name:
            yield next(rest, "")
        elif word.startswith(f"{name}="):
            yield word[len(name) + 1 :]
        elif found and _SWITCHES.fullmatch(switches):
            yield attached or next(rest, "")
