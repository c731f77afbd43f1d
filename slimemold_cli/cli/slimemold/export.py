from typing import Annotated

import typer

from slimemold_cli.cli import options
from slimemold_cli.cli.console import complain
from slimemold_cli.cli.output import check_destination, write_output
from slimemold_cli.cli.sessions import Selection
from slimemold_cli.export import export
from slimemold_cli.model import SettingsError
from slimemold_cli.read import read_transcript
from slimemold_cli.read.formats.export import FORMAT
from slimemold_cli.report.wording import count


def command(
    path: Annotated[str | None, typer.Argument(metavar="[FILE]", help="A transcript, or - for stdin.")] = None,
    last: options.LastOption = False,
    branch: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Its latest session on this branch.", rich_help_panel=options.INPUT),
    ] = None,
    output: options.OutputOption = None,
    config: options.ConfigOption = None,
) -> None:
    """Write a small redacted copy of a session that gives the same findings.

    Example: slimemold export --last --output session.jsonl

    Exit codes: 0 written, 2 wrong usage or unreadable input.
    """
    if bool(path) == bool(last or branch is not None):
        raise SettingsError("name one transcript, or use --last or --branch")
    selection = Selection(last=True, branch=branch)
    if not (paths := [path] if path else selection.sessions([])):
        raise SettingsError(selection.none_found([]))
    check_destination(output, paths, replaces=FORMAT)
    transcript = read_transcript(paths[0])
    for warning in transcript.warnings:
        complain(f"warning: {transcript.path}: {warning}")
    copy = export(transcript, options.resolve_settings(config))
    if copy.differences:
        complain(f"warning: redaction changed {count(copy.differences, 'finding or verdict', 'findings or verdicts')}")
    if output and output.endswith(".gz"):
        import gzip

        write_output([gzip.compress(copy.data, mtime=0)], output)
    else:
        write_output([copy.data], output)
    if output:
        complain(f"{output}: written. It holds the whole conversation, so read it before you share it.")
