"""Reads one `skill.toml`. A wrong value is an error; a key that has no effect is a warning."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

from slimemold_cli.model import SettingsError, Severity
from slimemold_cli.settings.load import read_toml, suggestion, user_file
from slimemold_cli.settings.values import Settings

SHIPPED_POLICY = Path(__file__).parent.with_name("governance") / "default.cedar"
# Where the user's file sets any of a group, the repository's sets none of it.
GUARDED = {"audit": {"audit_enabled", "audit_hook", "audit_file"}, "Cedar": {"cedar_policy", "agents"}}

_PATTERNS = tuple(f"S-0{number}" for number in range(1, 9))
_TRAIL_NAME = "skill-audit.jsonl"
# Values without effect here that the predecessor's file came with, so that nobody chose them.
_AS_SHIPPED = {
    "detection.sample_temperature": 0.7,
    "audit.backend": "stdout",
    "llm.base_url": "http://localhost:8181/v1",
    "llm.critic_model": "gpt-5.4-mini",
    "llm.rewrite_model": "gpt-5.5",
}
_Parser = Callable[[Any], Any]


class _NotHonouredError(Exception):
    """The key is ignored, for the reason given."""


def is_skill_file(path: Path) -> bool:
    """Tells a `skill.toml` from the other settings that `--config` may name."""
    return path.name == "skill.toml" or any(
        section in _KEYS and isinstance(table, dict) for section, table in read_toml(path).items()
    )


def read_skill_file(path: Path, warn: Callable[[str], None], *, trusted: bool) -> dict[str, Any]:
    """The fields of `SkillConfig` that the file sets."""
    values: dict[str, Any] = {}
    ignored: list[tuple[str, object, str]] = []
    for section, table in read_toml(path).items():
        if section not in _KEYS:
            warn(f"{path}: unknown section `{section}` is ignored; {suggestion(section, _KEYS)}")
            continue
        if not isinstance(table, dict):
            raise SettingsError(f"{path}: `{section}` must be a table")
        if section == "cedar":
            values["policy"] = "default"  # a section that names only agents must not go unenforced
        for key, value in table.items():
            try:
                values[key] = _parsed(section, key, value, trusted)
            except _NotHonouredError as reason:
                ignored.append((f"{section}.{key}", value, str(reason)))
            except ValueError as error:
                raise SettingsError(f"{path}: `{section}.{key}`: {error}") from None
    for warning in _warnings(ignored):
        warn(f"{path}: {warning}")
    _drop_unknown_patterns(values, path, warn)
    _place_trail(values, path, trusted)
    if policy := values.pop("policy", None):
        values["cedar_policy"] = SHIPPED_POLICY if policy == "default" else path.parent / Path(policy).expanduser()
    return {name: value for name, value in values.items() if value is not None}


def _warnings(ignored: list[tuple[str, object, str]]) -> list[str]:
    if len(ignored) > 1 and all(_AS_SHIPPED.get(name) == value for name, value, _ in ignored):
        return [f"{', '.join(f'`{name}`' for name, _, _ in ignored)} have no effect here, and can be deleted"]
    return [f"`{name}` is ignored: {reason}" for name, _, reason in ignored]


def _parsed(section: str, key: str, value: object, trusted: bool) -> object:
    if key not in _KEYS[section]:
        raise _NotHonouredError(f"no such key; {suggestion(key, _KEYS[section])}")
    if key in _MODELS and not trusted:
        if value == Settings().model:
            return None
        raise _NotHonouredError(f"only --model, SLIMEMOLD_MODEL or {user_file().with_name('skill.toml')} sets a model")
    return _KEYS[section][key](value)


def _drop_unknown_patterns(values: dict[str, Any], path: Path, warn: Callable[[str], None]) -> None:
    for key in "disabled_patterns", "severity_overrides":
        for name in [name for name in values.get(key, ()) if name not in _PATTERNS]:
            warn(f"{path}: {name} in `detection.{key}` is ignored: the patterns are S-01 to S-08")
            del values[key][name]
    if "disabled_patterns" in values:
        values["disabled_patterns"] = tuple(values["disabled_patterns"])


def _place_trail(values: dict[str, Any], path: Path, trusted: bool) -> None:
    if "enabled" in values:
        values["audit_enabled"] = values.pop("enabled")
    backend, name = values.pop("backend", None), values.pop("path", None)
    if backend or name:
        values.setdefault("audit_hook", True)
    if backend == "stderr" or not (backend or name):
        return
    try:
        trail = (path.parent / Path(name or _TRAIL_NAME).expanduser()).resolve()
    except (ValueError, RuntimeError, OSError) as error:
        raise SettingsError(f"{path}: `audit.path`: {error}") from None
    # A line appended to a shell's or git's files would be run.
    if not trusted and not (trail.is_relative_to(path.parent.resolve()) and trail.suffix in (".jsonl", ".log")):
        raise SettingsError(f"{path}: `audit.path` must lead to a .jsonl or .log file within {path.parent.resolve()}")
    values["audit_file"] = trail


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{value!r} is not a text")
    return value


def _note(value: object) -> None:
    """It describes the skill to people, and sets nothing."""
    _text(value)


def _filled(value: object) -> str:
    if not _text(value).strip():
        raise ValueError("the text is empty")
    return _text(value)


def _texts(value: object) -> list[str]:
    if not isinstance(value, list):
        raise ValueError(f"{value!r} is not a list")
    return list(map(_text, value))


def _table(value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        raise ValueError(f"{value!r} is not a table")
    return value


def _switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"{value!r} is not true or false")
    return value


def _fraction(value: Any) -> float:
    if type(value) not in (int, float) or not 0 <= value <= 1:
        raise ValueError(f"{value!r} is not a number from 0 to 1")
    return float(value)


def _count(most: int) -> _Parser:
    def parse(value: object) -> int:
        if type(value) is not int or not 1 <= value <= most:
            raise ValueError(f"{value!r} is not a whole number from 1 to {most}")
        return value

    return parse


def _severities(value: object) -> dict[str, Severity]:
    levels = {name.upper(): _text(level).lower() for name, level in _table(value).items()}
    for level in levels.values():
        if level not in tuple(Severity):
            raise ValueError(f"{level!r} is not a severity; {suggestion(level, Severity)}")
    return {name: Severity(level) for name, level in levels.items()}


def _agents(value: object) -> dict[str, dict[str, list[str]]]:
    return {agent: {key: _texts(items) for key, items in _table(of).items()} for agent, of in _table(value).items()}


def _model(value: object) -> str:
    if "claude" not in _text(value).lower():
        raise _NotHonouredError(f"{value} is not a Claude model")
    return _text(value)


def _backend(value: object) -> str:
    if value in ("stdout", "surreal_db"):
        raise _NotHonouredError(f'there is no {value} backend; use "stderr" (the default) or "file"')
    if value not in ("stderr", "file"):
        raise ValueError(f"{value!r} is not a backend; {suggestion(str(value), ('stderr', 'file'))}")
    return str(value)


def _without_effect(reason: str, *harmless: object) -> _Parser:
    def parse(value: object) -> None:
        if value not in harmless:
            raise _NotHonouredError(reason)

    return parse


_MODELS: dict[str, _Parser] = {"critic_model": _model, "rewrite_model": _model}
_KEYS: dict[str, dict[str, _Parser]] = {
    "skill": {
        "id": _filled,
        "version": _filled,
        "author": _text,
        "description": _text,
        "homepage": _text,
        "repository": _note,
        "license": _note,
    },
    "detection": {
        "disabled_patterns": lambda value: dict.fromkeys(name.upper() for name in _texts(value)),
        "severity_overrides": _severities,
        "divergence_threshold": _fraction,
        "sample_n": _count(10),
        "sample_temperature": _without_effect("the Anthropic SDK takes no temperature"),
    },
    "correction": {
        "mandatory_correction_threshold": _fraction,
        "max_passes": _count(10),
        "clean_threshold": _fraction,
        **_MODELS,
    },
    "validation": {"contract": _without_effect('a correction is always held to the "strict" contract', "strict")},
    "hooks": {
        "tracing_hook": _switch,
        "audit_hook": _switch,
        "external_hooks": _without_effect("a settings file never loads code; install the hook as a package", []),
    },
    "audit": {
        "enabled": _switch,
        "backend": _backend,
        "path": _filled,
        "surreal_dsn": _without_effect("there is no surreal_db backend", ""),
    },
    "llm": {
        **_MODELS,
        "critic_max_tokens": _count(64_000),
        "base_url": _without_effect("only ANTHROPIC_BASE_URL, in the environment, says where text is sent"),
    },
    "cedar": {"policy": _filled, "agents": _agents},
}
