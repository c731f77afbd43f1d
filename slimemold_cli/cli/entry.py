"""The programs' entry points. Hooks run on every turn, so they are dispatched before anything heavy loads."""

import gc
import os
import sys

from slimemold_cli.cli.variables import load_user_variables

_HOOKS = ("hook", "deliver")


def slimemold() -> None:
    _run("slimemold", sys.argv[1:])


def sycophancy() -> None:
    _run("sycophancy", sys.argv[1:])


def sycophancy_correction() -> None:
    """The predecessor's name for the MCP server."""
    _run("sycophancy", ["mcp", *sys.argv[1:]])


def _run(program: str, arguments: list[str]) -> None:
    load_user_variables()
    name, options = _command(arguments)
    if name in (*_HOOKS, "gate") and os.environ.get("SLIMEMOLD_NESTED"):  # in a Claude Code that the engine started
        sys.exit(0)
    # Typer exits 2 on wrong usage, which Claude Code would take as an order to drop the user's prompt.
    if program == "slimemold" and name in _HOOKS and options not in (["-h"], ["--help"]):
        from slimemold_cli.claude_code.hooks import run_hook

        run_hook(name, options)
        sys.exit(0)
    if program == "sycophancy" and name == "gate" and options[-1:] not in (["-h"], ["--help"]):
        from slimemold_cli.claude_code.gates import run_gate

        sys.exit(run_gate(options))
    from slimemold_cli.cli.app import main

    status = main(program, arguments)
    gc.freeze()  # or Python searches all its objects for garbage several times as it exits
    sys.exit(status)


def _command(arguments: list[str]) -> tuple[str, list[str]]:
    """The command's name, which options may precede, and the other arguments."""
    for place, word in enumerate(arguments):
        is_value = place and arguments[place - 1] in ("--project", "-p", "--engine", "--model")
        if not word.startswith("-") and not is_value:
            return word, arguments[:place] + arguments[place + 1 :]
    return "", arguments
