import shutil
import sys
from typing import Annotated

import typer

from slimemold_cli.cli import options
from slimemold_cli.cli.console import complain, wants_colour
from slimemold_cli.cli.engine import engine_run
from slimemold_cli.cli.output import check_destination, write_output
from slimemold_cli.cli.stored import ProjectOption, stored_graph
from slimemold_cli.model import SettingsError
from slimemold_cli.read import read_source
from slimemold_cli.report.drawing import EXPORTS, draw_text
from slimemold_cli.rules import Analysis
from slimemold_cli.settings import suggestion

_FORMATS = ["text", *EXPORTS]
_WIDTH = 120  # where there is no terminal to measure


def command(
    path: Annotated[
        str | None,
        typer.Argument(
            metavar="[FILE]",
            help="A transcript, document or claim graph, or - for stdin. Without it, the stored graph.",
        ),
    ] = None,
    project: ProjectOption = None,
    format: Annotated[
        str,
        typer.Option(
            "--format",
            "-f",
            metavar="FORMAT",
            help="text, dot, mermaid, graphml or json.",
            rich_help_panel=options.OUTPUT,
        ),
    ] = "text",
    output: options.OutputOption = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Draw every claim of a large graph.", rich_help_panel=options.OUTPUT)
    ] = False,
    engine: options.EngineOption = None,
    model: options.ModelOption = None,
    config: options.ConfigOption = None,
) -> None:
    """Show the premises that were taken on trust, and what rests on each.

    Example: slimemold viz transcript.jsonl --format dot --output claims.dot

    Exit codes: 0 drawn, 2 wrong usage or unreadable input.
    """
    if (format := format.lower()) not in _FORMATS:
        raise SettingsError(f"--format: {format!r} is not a format; {suggestion(format, _FORMATS)}")
    settings = options.resolve_settings(config, engine=engine, model=model)
    source = stored_graph(project) if path is None else read_source(path)
    check_destination(output, [source.path])
    with engine_run(settings):
        topology = Analysis(source, settings).topology
    for warning in dict.fromkeys(source.warnings + topology.graph.warnings):
        complain(f"warning: {source.path}: {warning}")
    if format in EXPORTS:
        drawing = EXPORTS[format](topology)
    else:
        on_screen = output in (None, "-") and sys.stdout.isatty()
        drawing = draw_text(
            topology,
            width=shutil.get_terminal_size().columns if on_screen else _WIDTH,
            everything=everything,
            colour=on_screen and wants_colour(sys.stdout),
        )
    write_output([drawing.encode(errors="backslashreplace")], output)
