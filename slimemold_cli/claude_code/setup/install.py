"""Brings the settings files to the wanted state, and touches nothing else in them."""

from __future__ import annotations

import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from slimemold_cli.claude_code.json_file import JsonFile
from slimemold_cli.claude_code.setup import parts
from slimemold_cli.claude_code.setup.scopes import Scope, entries_of, hook_groups, places_of, table_at


class Wanted(NamedTuple):
    hooks: list[tuple[parts.Hook, str]]  # each with its command line
    servers: dict[str, list[str]]


NOTHING = Wanted([], {})


def wanted(scope: Scope, *, block: bool, project: list[str], engine: list[str]) -> Wanted:
    """`project` and `engine` are options for the programs. A committed file must not name one machine's paths."""

    def line(words: tuple[str, ...], options: list[str]) -> list[str]:
        return [words[0] if scope is Scope.PROJECT else parts.own_program(words[0]), *words[1:], *options]

    options = {parts.OBSERVE.words: project + engine, parts.BLOCK.words: project, parts.SERVERS["slimemold"]: project}
    hooks = [*parts.HOOKS, *parts.BLOCKS * block]
    return Wanted(
        [(hook, shlex.join(line(hook.words, options.get(hook.words, [])))) for hook in hooks],
        {name: line(words, options.get(words, [])) for name, words in parts.SERVERS.items()},
    )


def register(state: Wanted, scope: Scope, directory: Path, *, dry_run: bool) -> dict[Path, list[str]]:
    """The changes to each file. Both files are read before either is written."""
    places = places_of(scope, directory)
    settings, servers = JsonFile(places.settings), JsonFile(places.servers)
    changes = {
        settings.path: list(_set_hooks(settings, state)),
        servers.path: list(_set_servers(servers, places.servers_key, state)),
    }
    settings.check()
    servers.check()
    if not dry_run:
        settings.save()
        servers.save(0o666 if scope is Scope.PROJECT else 0o600)  # Claude Code keeps credentials there
    return changes


def _set_hooks(file: JsonFile, state: Wanted) -> Iterator[str]:
    missing = {(hook.event, hook.words): (hook, command) for hook, command in state.hooks}
    events = hook_groups(file)
    for event, groups in list(events.items()):
        for group in list(groups):
            for entry in list(entries := entries_of(group)):
                if not (hook := parts.hook_of(event, entry)):
                    if edited := parts.edited_hook_of(event, entry):
                        missing.pop((event, edited.words), None)
                        yield f"! {event}: {entry['command']} was edited by hand, and is left as it is"
                    continue
                if not (kept := missing.pop((event, hook.words), None)):
                    yield f"- {event}: {shlex.join(parts.words_of(entry))}"
                    entries[:] = [other for other in entries if other is not entry]
                    if not entries:
                        groups[:] = [other for other in groups if other is not group]
                    if not groups:
                        del events[event]
                elif parts.words_of(entry) != shlex.split(kept[1]):
                    entry["command"] = kept[1]
                    entry.pop("args", None)
                    yield f"~ {event}: {kept[1]}"
            if not events:
                file.data.pop("hooks", None)
    for hook, command in missing.values():
        group = {"matcher": hook.matcher, "hooks": [{"type": "command", "command": command, **hook.options}]}
        table_at(file, ("hooks",), create=True).setdefault(hook.event, []).append(group)
        yield f"+ {hook.event}: {command}"


def _set_servers(file: JsonFile, key: tuple[str, ...], state: Wanted) -> Iterator[str]:
    servers = table_at(file, key, create=bool(state.servers))
    for name, words in parts.SERVERS.items():
        present = parts.words_of(servers.get(name))
        is_ours = bool(present) and parts.program_name(present[0]) in ("sycophancy", words[0])
        if name in servers and not is_ours:
            yield f"! server {name} runs another program, and is left as it is"
        elif line := state.servers.get(name):
            if len(line) == 1 and present:  # its own options, such as --config, stay
                line = [*line, *(word for word in present[1:] if word != "mcp")]
            if line != present:
                servers[name] = servers.get(name, {"type": "stdio"}) | {"command": line[0], "args": line[1:]}
                yield f"{'~' if present else '+'} server {name}: {shlex.join(line)}"
        elif present:
            del servers[name]
            if not servers:
                del table_at(file, key[:-1])[key[-1]]
            yield f"- server {name}"
