"""Builds a program from its package, where each module is one command, and turns every error into an exit code."""

import gc
import importlib
import io
import os
import pkgutil
import sys
from typing import Annotated

import typer

from slimemold_cli import __version__
from slimemold_cli.cli.console import complain
from slimemold_cli.files import cause_of
from slimemold_cli.model import SlimemoldError

ERROR = 2
INTERRUPTED = 130
CLOSED_PIPE = 141
_OBJECTS_BETWEEN_COLLECTIONS = 200_000  # an audit keeps most of what it builds, so frequent searches find nothing


def main(program: str, arguments: list[str]) -> int:
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:  # the caller closed it, and wants the exit code alone
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        status = _dispatch(program, project_last(arguments))
        sys.stdout.flush()
    except SlimemoldError as error:
        complain(f"{program}: {error}")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it exits
        return CLOSED_PIPE
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        complain(f"{program}: {error.filename or 'input or output'}: {cause_of(error)}")
    except Exception as error:
        if os.environ.get("SLIMEMOLD_DEBUG"):
            sys.excepthook(type(error), error, error.__traceback__)
        complain(f"{program}: internal error: {error!r}. Set SLIMEMOLD_DEBUG=1 for a traceback.")
    else:
        return status
    return ERROR


def project_last(arguments: list[str]) -> list[str]:
    """`--project NAME` may also stand before the command."""
    first = arguments[0] if arguments else ""
    size = 2 if first in ("--project", "-p") else int(first.startswith("--project="))
    return [*arguments[size : size + 1], *arguments[:size], *arguments[size + 1 :]]


def _dispatch(program: str, arguments: list[str]) -> int:
    if arguments[:1] == ["help"]:
        arguments = [*arguments[1:], "--help"]
    try:
        _build(program, arguments[0] if arguments else "")(arguments, prog_name=program)
    except SystemExit as stop:
        # Typer turns a closed pipe into exit 1, which here would mean that the gate failed.
        if isinstance(stop.__context__, BrokenPipeError):
            raise stop.__context__ from None
        return stop.code if isinstance(stop.code, int) else int(bool(stop.code))
    return 0


def _build(program: str, wanted: str) -> typer.Typer:
    package = importlib.import_module(f"slimemold_cli.cli.{program}")
    app = typer.Typer(
        help=package.__doc__,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )

    def show_version(asked: bool) -> None:
        if asked:
            print(program, __version__)
            raise typer.Exit

    @app.callback()
    def options(
        version: Annotated[
            bool, typer.Option("--version", callback=show_version, is_eager=True, help="Print the version.")
        ] = False,
    ) -> None: ...

    names = [module.name for module in pkgutil.iter_modules(package.__path__)]
    for name in [wanted] if wanted in names else names:  # start-up counts
        command = importlib.import_module(f"{package.__name__}.{name}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app
