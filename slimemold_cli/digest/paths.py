"""A session's path, in a form that names nobody and that a shell still finds."""

from __future__ import annotations

import os
import shlex

from slimemold_cli.text import printable, redact, without_homes


def for_shell(path: str) -> str:
    """Agents name a project's folder after its whole path, so a part that holds a home folder becomes `*`."""
    home = os.path.expanduser("~").rstrip(os.sep)
    is_at_home = bool(home) and path.startswith(home + os.sep)
    *folders, name = (path.removeprefix(home) if is_at_home else path).split(os.sep)
    parts = ["*" if _names_a_home(folder) else _quoted(folder) for folder in folders]
    return "~" * is_at_home + "./" * path.startswith("-") * (path != "-") + "/".join([*parts, _quoted(name)])


def _names_a_home(folder: str) -> bool:
    dashed = f"-{folder.lstrip('-')}"
    return without_homes(dashed) != dashed and folder.count("-") > 1


def _quoted(part: str) -> str:
    return shlex.quote(printable(redact(part)).replace("\n", "\\n")) if part else ""
