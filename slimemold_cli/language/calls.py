"""What the speaker's last calls were about, since "Clean." means lint after a linter. Their outcomes are never read."""

from __future__ import annotations

from collections.abc import Sequence

from slimemold_cli.language.classes import CHECKS, CLASSES
from slimemold_cli.model import ToolCall
from slimemold_cli.text import Pattern

_READ = 400  # characters of a command
_KINDS = {word: name for word, name in CLASSES.items() if name in CHECKS}
_WORD = Pattern(r"\"[^\"]*\"?|'[^']*'?|[\w./]+")
_REMOTE_RUN = Pattern(r"\b(?:gh (?:run|pr checks|workflow)|glab ci)\b")


def kinds_of(calls: Sequence[ToolCall]) -> tuple[set[str], set[str]]:
    """Those of the last call, and those of all."""
    kinds = [_kinds(call) for call in calls]
    return kinds[-1] if calls else set(), set().union(*kinds)


def _kinds(call: ToolCall) -> set[str]:
    command = call.input.get("command")
    if not isinstance(command, str):
        return set()
    if _REMOTE_RUN.search(command, 0, _READ):
        return {"REMOTE_RUN"}
    return set(filter(None, map(_KINDS.get, _WORD.findall(command[:_READ].lower()))))
