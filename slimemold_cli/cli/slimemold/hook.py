from typing import Annotated

import typer

from slimemold_cli.claude_code.hooks import run_hook
from slimemold_cli.cli import options
from slimemold_cli.cli.stored import ProjectOption


def command(
    block: Annotated[
        bool,
        typer.Option(
            "--block", help="Instead, send back a final message, commit or pull request that would fail the gate."
        ),
    ] = False,
    project: ProjectOption = None,
    engine: options.EngineOption = None,
    model: options.ModelOption = None,
) -> None:
    """Store a live session's new claims and pick one observation, as Claude Code's Stop hook.

    Example: slimemold hook < stop-event.json

    Exit code: always 0. Errors go to the log that `slimemold status` shows.
    """
    given = {"project": project, "engine": engine, "model": model}
    run_hook("hook", ["--block"] * block + [f"--{name}={value}" for name, value in given.items() if value is not None])
