"""What is registered, and how an entry of ours is known in a settings file."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import sys
import sysconfig
from typing import Any, NamedTuple

from slimemold_cli.model import SettingsError


class Hook(NamedTuple):
    event: str
    words: tuple[str, ...]  # the program, and the arguments that say which hook it is
    options: dict[str, Any]
    matcher: str = ""


OBSERVE = Hook("Stop", ("slimemold", "hook"), {"async": True})
BLOCK = Hook("Stop", ("slimemold", "hook", "--block"), {"timeout": 30})
BLOCKS = BLOCK, Hook("PreToolUse", BLOCK.words, {"timeout": 30}, "Bash")
_ARTIFACT = ("sycophancy", "gate", "artifact")
HOOKS = (
    OBSERVE,
    Hook("UserPromptSubmit", ("slimemold", "deliver"), {"timeout": 10}),
    Hook("PreToolUse", _ARTIFACT, {"timeout": 120}, "Write|Edit|MultiEdit"),
    Hook("Stop", _ARTIFACT, {"timeout": 120}),
    # No matcher: which agents are reflectors is a setting of each project, which the gate reads itself.
    Hook("SubagentStop", ("sycophancy", "gate", "reflection"), {"timeout": 120}),
)
SERVERS = {"slimemold": ("slimemold", "mcp"), "sycophancy-correction": ("sycophancy-correction",)}


def words_of(entry: object) -> list[str]:
    """The command line of a hook or a server; empty where there is none."""
    if not isinstance(entry, dict) or not isinstance(command := entry.get("command"), str):
        return []
    if isinstance(arguments := entry.get("args"), list):
        return [command, *map(str, arguments)]
    try:
        return shlex.split(command)
    except ValueError:
        return []


def program_name(command: str) -> str:
    return command.replace("\\", "/").rpartition("/")[2].removesuffix(".exe")


def hook_of(event: str, entry: object) -> Hook | None:
    """Which of ours it is, wherever its program lies. A line with shell syntax in it is the user's own."""
    program, *arguments = words_of(entry) or [""]
    if any(mark in word for word in arguments for mark in ";|&<>"):
        return None
    for hook in *BLOCKS, *HOOKS:
        name, *needed = hook.words
        if (event, program_name(program)) == (hook.event, name) and set(needed) <= set(arguments):
            return hook
    return None


def edited_hook_of(event: str, entry: object) -> Hook | None:
    """One of ours within a line of the user's own, such as `NAME=1 slimemold hook 2>>log`."""
    for command in re.split(r"[;|&<>()]", " ".join(words_of(entry))):
        words = command.split()
        for start in range(len(words)):
            if hook := hook_of(event, {"command": words[start], "args": words[start + 1 :]}):
                return hook
    return None


def own_program(name: str) -> str:
    """The path of a program of this installation. Claude Code's PATH may not hold it."""
    folders = [sysconfig.get_path("scripts"), os.path.dirname(os.path.realpath(sys.argv[0]))]
    if not (found := shutil.which(name, path=os.pathsep.join(folders)) or shutil.which(name)):
        raise SettingsError(f"the program `{name}` is not installed beside this one; install the package again")
    return os.path.abspath(found).replace(os.sep, "/")
