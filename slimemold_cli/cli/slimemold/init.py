from pathlib import Path
from typing import Annotated

import typer

from slimemold_cli.claude_code.setup.install import NOTHING, register, wanted
from slimemold_cli.claude_code.setup.parts import own_program
from slimemold_cli.claude_code.setup.scopes import Scope
from slimemold_cli.cli import options
from slimemold_cli.cli.console import complain
from slimemold_cli.cli.stored import ProjectOption, say
from slimemold_cli.model import SettingsError
from slimemold_cli.review.git import Git
from slimemold_cli.review.pushing import set_hook
from slimemold_cli.settings import Engine


def command(
    scope: Annotated[
        Scope,
        typer.Option(
            "--scope", help="user: all your projects. project: this one, in files to commit. local: this one, for you."
        ),
    ] = Scope.USER,
    block: Annotated[
        bool, typer.Option("--block", help="Also send back a false final report, commit message or pull request, once.")
    ] = False,
    git: Annotated[
        bool, typer.Option("--git", help="Instead, make this repository review and attach receipts before each push.")
    ] = False,
    remove: Annotated[bool, typer.Option("--remove", help="Take out what init put in.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the changes; make none.")] = False,
    project: ProjectOption = None,
    engine: Annotated[
        Engine,
        typer.Option(
            "--engine",
            help="claude sends each session, redacted, to the Anthropic API.",
            rich_help_panel=options.ENGINE,
        ),
    ] = Engine.LOCAL,
    model: options.ModelOption = None,
) -> None:
    """Register the hooks, reflection gates and MCP servers with Claude Code, keeping every other setting.

    Example: slimemold init --block --scope local

    Exit codes: 0 done, 2 wrong usage, or a settings file that cannot be read or written.
    """
    if engine is Engine.CLAUDE and scope is Scope.PROJECT:
        raise SettingsError("a committed file must not turn on the Claude engine for others; use --scope local")
    if model and engine is not Engine.CLAUDE:
        raise SettingsError("--model needs --engine claude")
    if project and scope is Scope.USER:
        complain("warning: --project is ignored, since these hooks serve all your projects; use --scope local for one")
    state = NOTHING
    if not remove:
        state = wanted(
            scope,
            block=block,
            project=["--project", project] if project and scope is not Scope.USER else [],
            engine=["--engine", engine, *(["--model", model] if model else [])] if engine is Engine.CLAUDE else [],
        )
    repository = Git(Path.cwd()) if git else None
    changes = register(state, scope, Path.cwd(), dry_run=dry_run) if block or not git else {}
    needs_restart = any(changes.values()) and not remove
    if repository:
        hook, lines = set_hook(repository, None if remove else own_program("slimemold"), dry_run=dry_run)
        changes[hook] = lines
    for path, lines in changes.items():
        say(f"{path}{':' if lines else ': nothing to change'}")
        for line in lines:
            say(f"  {line}")
    if dry_run:
        say("Dry run: nothing was written.")
    elif needs_restart:
        say("Start a new Claude Code session to use them. `slimemold doctor` checks the set-up.")
