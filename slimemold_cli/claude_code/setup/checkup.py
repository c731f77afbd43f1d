"""What is registered, and whether it works. A command from a settings file is looked for, never run."""

from __future__ import annotations

import os
import shutil
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from slimemold_cli.claude_code.json_file import JsonFile
from slimemold_cli.claude_code.setup import parts, trials
from slimemold_cli.claude_code.setup.scopes import Scope, entries_of, hook_groups, places_of, table_at
from slimemold_cli.files import data_folder
from slimemold_cli.model import SettingsError


class Check(NamedTuple):
    state: str  # ok, note or problem
    text: str


_Registered = dict[str, dict[str, list[str]]]  # for each part, its command line in each scope


def checks(directory: Path) -> Iterator[Check]:
    registered: _Registered = defaultdict(dict)
    has_read: set[Path] = set()
    for scope in Scope:
        try:
            yield from _read(scope, directory, registered, has_read)
        except SettingsError as error:
            yield Check("problem", str(error))
    for name in [*map(_hook_name, parts.HOOKS), *map(_server_name, parts.SERVERS)]:
        yield _registration(name, registered[name])
    for name in map(_hook_name, parts.BLOCKS):
        yield (
            _registration(name, registered[name]) if registered[name] else Check("note", f"{name}: off (init --block)")
        )
    observing = registered[_hook_name(parts.OBSERVE)].values()
    if any("claude" in words for words in observing) and (fault := trials.engine_fault()):
        yield Check("problem", f"the hook uses the Claude engine, and {fault}")
    yield _data_folder()
    yield _trial("the hook finds a false report", trials.hook_fault())
    yield _trial("the gate rejects a flattering reflection", trials.gate_fault())
    for name, words in parts.SERVERS.items():
        yield _trial(f"{_server_name(name)} answers", trials.server_fault(words))


def _read(scope: Scope, directory: Path, registered: _Registered, has_read: set[Path]) -> Iterator[Check]:
    places = places_of(scope, directory)
    for name, entry in table_at(JsonFile(places.servers), places.servers_key).items():
        if name in parts.SERVERS and (words := parts.words_of(entry)):
            registered[_server_name(name)][scope] = words
    if places.settings in has_read:  # in the home folder, the project's settings are the user's
        return
    has_read.add(places.settings)
    settings = JsonFile(places.settings)
    for event, groups in hook_groups(settings).items():
        for entry in (entry for group in groups for entry in entries_of(group)):
            if hook := parts.hook_of(event, entry):
                registered[_hook_name(hook)][scope] = parts.words_of(entry)
            elif hook := parts.edited_hook_of(event, entry):
                registered[_hook_name(hook)][scope] = [parts.own_program(hook.words[0])]  # its line is not ours to vet
            elif any("sycophancy-check-" in word for word in parts.words_of(entry)):
                yield Check("note", f"{settings.path}: a gate script of Sycophancy Correction still runs on {event}")
    if any(on and name.startswith("slimemold@") for name, on in table_at(settings, ("enabledPlugins",)).items()):
        for hook in parts.HOOKS:
            registered[_hook_name(hook)]["plugin"] = list(hook.words)
        for name, command in parts.SERVERS.items():
            registered[_server_name(name)]["plugin"] = list(command)
    if settings.data.get("disableAllHooks"):
        yield Check("problem", f"{settings.path}: disableAllHooks is set, so no hook runs")
    if table_at(settings, ("mcpServers",)).keys() & parts.SERVERS.keys():
        yield Check("note", f"{settings.path}: Claude Code ignores mcpServers in this file")


def _registration(name: str, scopes: dict[str, list[str]]) -> Check:
    if not scopes:
        return Check("problem", f"{name}: not registered; run `slimemold init`")
    for scope, (program, *_) in scopes.items():
        if not (found := shutil.which(os.path.expanduser(os.path.expandvars(program)))):
            return Check("problem", f"{name}: {program} is not found ({scope}); run `slimemold init`, or mend PATH")
        if not os.path.samefile(found, parts.own_program(_nearest(program))):
            return Check("note", f"{name}: runs {found} ({scope}), which is not this installation")
    if len(scopes) > 1:
        return Check("note", f"{name}: registered more than once ({', '.join(scopes)})")
    return Check("ok", f"{name} ({', '.join(scopes)})")


def _nearest(program: str) -> str:
    name = parts.program_name(program)
    return name if name in ("sycophancy", "sycophancy-correction") else "slimemold"


def _data_folder() -> Check:
    folder = Path(data_folder())
    existing = next(path for path in (folder, *folder.parents) if path.exists())
    is_usable = existing.is_dir() and os.access(existing, os.W_OK | os.X_OK)
    return Check(
        "ok" if is_usable else "problem", f"the data folder {folder} {'can' if is_usable else 'cannot'} be written"
    )


def _trial(what: str, fault: str) -> Check:
    return Check("problem", f"a trial failed ({what}): {fault}") if fault else Check("ok", what)


def _hook_name(hook: parts.Hook) -> str:
    return f"{' '.join(hook.words)} on {hook.event}"


def _server_name(name: str) -> str:
    return f"MCP server {name}"
