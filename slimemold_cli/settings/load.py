"""Finds the settings: flags over environment over the repository's file over the user's file."""

from __future__ import annotations

import dataclasses
import os
import tomllib
from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeVar

from slimemold_cli.files import cause_of, config_folder, folders_to_root
from slimemold_cli.model import Confidence, SettingsError, Severity
from slimemold_cli.settings.values import Backend, Engine, Settings, Strictness

COMMAND_KINDS = ("tests", "build", "lint", "types", "format", "commit", "push", "deploy", "release")
USER_ONLY = ("engine", "model", "concurrency", "cache_dir", "backend", "replay_dir")
_VARIABLES = (
    "strictness",
    "fail_on",
    "fail_confidence",
    "select",
    "ignore",
    "baseline",
    "block_unverified",
    *USER_ONLY,
)
_RETIRED = ("KAGI_API_KEY", "SLIMEMOLD_MODE", "PROMETHEUS_SYCO_")

_Choice = TypeVar("_Choice", bound=StrEnum)
Warn = Callable[[str], None]


def load_settings(
    flags: Mapping[str, object] | None = None,
    *,
    directory: Path | None = None,
    config: Path | None = None,
    base: Settings | None = None,
    warn: Warn = lambda _: None,
) -> Settings:
    """The settings in force in `directory`. A flag of None was not given; `config` stands in for the repository's file.

    Rule ids are not checked here: pass the result through `rules.with_rule_ids`.
    """
    values = _from_file(user_file()) if user_file().is_file() else {}
    if project := config or project_file(directory or Path.cwd()):
        found = _from_file(project)
        for key in USER_ONLY:
            if found.pop(key, default := getattr(Settings(), key)) != default:
                warn(f"{project}: `{key}` is ignored: only a flag, a variable or {user_file()} can set it")
        values |= found
    for key in _VARIABLES:
        if text := os.environ.get(variable := f"SLIMEMOLD_{key.upper()}"):
            values[key] = _checked(key, text, variable)
    for variable in sorted(os.environ):
        if variable in _RETIRED or variable.startswith(_RETIRED[-1]):
            warn(f"{variable} is set, but has no effect in this version")
    for key, value in (flags or {}).items():
        if value is not None:
            values[key] = _checked(key, value, "--" + key.replace("_", "-"))
    return dataclasses.replace(base or Settings(), **values)


def user_file() -> Path:
    return Path(config_folder(), "slimemold.toml")


def project_file(directory: Path) -> Path | None:
    """The nearest `slimemold.toml`, or `pyproject.toml` with our table, up to the repository's root."""
    for folder in map(Path, folders_to_root(directory)):
        if (own := folder / "slimemold.toml").is_file():
            return own
        if (shared := folder / "pyproject.toml").is_file() and "tool.slimemold" in _text(shared):
            return shared
    return None


def repository_root(directory: Path) -> Path:
    """Outside a repository, the directory itself."""
    directory = directory.resolve()
    return next((folder for folder in (directory, *directory.parents) if (folder / ".git").exists()), directory)


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(_text(path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise SettingsError(f"{path}: not valid TOML: {error}") from None


def suggestion(word: str, known: Iterable[str]) -> str:
    import difflib

    known = list(known)
    close = difflib.get_close_matches(word, known, n=1)
    return f"did you mean {close[0]}?" if close else f"use one of {', '.join(known)}"


def _text(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise SettingsError(f"{path}: {cause_of(error)}") from None
    try:
        return data.decode("utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _from_file(path: Path) -> dict[str, Any]:
    table = read_toml(path)
    if path.name == "pyproject.toml" or "tool" in table:
        tools = table.get("tool")
        table = tools.get("slimemold", {}) if isinstance(tools, dict) else {}
    if not isinstance(table, dict):
        raise SettingsError(f"{path}: `tool.slimemold` must be a table")
    values = {}
    for written, value in table.items():
        key = written.replace("-", "_")
        if key not in _PARSERS:
            known = (name.replace("_", "-") for name in _PARSERS)
            raise SettingsError(f"{path}: unknown key `{written}`; {suggestion(written, known)}")
        values[key] = _checked(key, value, f"{path}: `{written}`")
    if "baseline" in values:
        values["baseline"] = str(path.parent / values["baseline"])
    return values


def _checked(key: str, value: object, origin: str) -> Any:
    try:
        return _PARSERS[key](value)
    except ValueError as error:
        raise SettingsError(f"{origin}: {error}") from None


def _string(value: object) -> str:
    if not isinstance(value, str) or not value.strip():
        raise ValueError(f"{value!r} is not a text")
    return value.strip()


def _choice(kind: type[_Choice], *others: str) -> Callable[[object], _Choice]:
    def parse(value: object) -> _Choice:
        try:
            return kind(str(value).strip().lower())
        except ValueError:
            raise ValueError(f"{value!r} is not a choice; {suggestion(str(value), [*kind, *others])}") from None

    return parse


def _fail_on(value: object) -> Severity | None:
    return None if str(value).strip().lower() == "never" else _choice(Severity, "never")(value)


def _strings(value: object) -> tuple[str, ...]:
    return tuple(map(_string, value if isinstance(value, list | tuple) else [value]))


def _names(value: object) -> tuple[str, ...]:
    return tuple(name.strip() for item in _strings(value) for name in item.split(",") if name.strip())


def _table(value: object) -> Mapping[str, object]:
    if not isinstance(value, Mapping):
        raise ValueError(f"{value!r} is not a table")
    return value


def _severities(value: object) -> dict[str, Severity]:
    return {rule: _choice(Severity)(level) for rule, level in _table(value).items()}


def _commands(value: object) -> dict[str, tuple[str, ...]]:
    for kind in _table(value):
        if kind not in COMMAND_KINDS:
            raise ValueError(f"unknown kind `{kind}`; {suggestion(kind, COMMAND_KINDS)}")
    return {kind: _strings(commands) for kind, commands in _table(value).items()}


def _switch(value: object) -> bool:
    if (word := str(value).strip().lower()) not in ("true", "1", "yes", "on", "false", "0", "no", "off"):
        raise ValueError(f"{value!r} is neither true nor false")
    return word in ("true", "1", "yes", "on")


def _concurrency(value: object) -> int:
    if not str(value).isdecimal() or not 1 <= int(str(value)) <= 64:
        raise ValueError(f"{value!r} is not a whole number from 1 to 64")
    return int(str(value))


_PARSERS: dict[str, Callable[[object], object]] = {
    "strictness": _choice(Strictness),
    "fail_on": _fail_on,
    "fail_confidence": _choice(Confidence),
    "select": _names,
    "ignore": _names,
    "severity": _severities,
    "baseline": _string,
    "commands": _commands,
    "reflector_agents": _names,
    "reflection_files": _strings,
    "block_unverified": _switch,
    "engine": _choice(Engine),
    "model": _string,
    "concurrency": _concurrency,
    "cache_dir": _string,
    "backend": _choice(Backend),
    "replay_dir": _string,
}
