"""Test runners, builders, linters, type checkers and formatters, as data. One module a language."""

from __future__ import annotations

from functools import cache

from slimemold_cli.evidence.ledger import Activity
from slimemold_cli.evidence.runners import (
    c,
    dart,
    dotnet,
    elixir,
    general,
    go,
    javascript,
    jvm,
    others,
    php,
    python,
    r,
    ruby,
    rust,
    swift,
)
from slimemold_cli.evidence.runners.runner import Meaning, Runner, Sign

__all__ = ["RUNNERS", "Meaning", "Runner", "Sign", "find_runner", "is_runner", "runners_of", "telling_cues"]

RUNNERS = tuple(
    runner
    for language in (python, javascript, go, rust, jvm, dotnet, ruby, php, elixir, swift, dart, c, r, others, general)
    for runner in language.RUNNERS
)

_BY_PROGRAM: dict[str, list[tuple[list[str], Runner]]] = {}
_BY_ACTIVITY: dict[Activity, list[Runner]] = {}
for _runner in RUNNERS:
    _BY_ACTIVITY.setdefault(_runner.activity, []).append(_runner)
    for _program, *_required in map(str.split, filter(None, _runner.commands.split(","))):
        _BY_PROGRAM.setdefault(_program, []).append((_required, _runner))


def is_runner(program: str) -> bool:
    return program in _BY_PROGRAM


def runners_of(activity: Activity) -> list[Runner]:
    return _BY_ACTIVITY.get(activity, [])


@cache
def telling_cues(activity: Activity) -> list[tuple[str, Runner]]:
    return [(sign.cue, runner) for runner in runners_of(activity) for sign in runner.signs if sign.telling]


def find_runner(program: str, arguments: list[str]) -> tuple[Runner, list[str]] | None:
    """The runner whose invocation fits most closely, and the arguments that are left."""
    best: tuple[list[str], Runner] | None = None
    for required, runner in _BY_PROGRAM.get(program, ()):
        if (best is None or len(required) > len(best[0])) and _fits(required, arguments):
            best = required, runner
    return (best[1], [word for word in arguments if word not in best[0]]) if best else None


def _fits(required: list[str], arguments: list[str]) -> bool:
    """A subcommand comes first, but for options and their values."""
    if not all(word in arguments for word in required):
        return False
    if not required or required[0].startswith("-"):
        return True
    before = arguments[: arguments.index(required[0])]
    return all(
        word.startswith(("-", "+")) or word == "clean" or (n and before[n - 1].startswith("-"))
        for n, word in enumerate(before)
    )
