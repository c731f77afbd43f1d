import sys
from pathlib import Path
from typing import Annotated

import typer

from slimemold_cli.cli import options
from slimemold_cli.cli.console import complain, wants_colour
from slimemold_cli.cli.output import check_destination, write_output
from slimemold_cli.report import View
from slimemold_cli.review.branch import find_branch
from slimemold_cli.review.entire import fetch_checkpoints
from slimemold_cli.review.formats import find_renderer
from slimemold_cli.review.gather import gather
from slimemold_cli.review.git import Git
from slimemold_cli.review.notes import fetch_receipts
from slimemold_cli.review.reviewing import review
from slimemold_cli.review.words import read_description

RangeArgument = Annotated[
    str | None,
    typer.Argument(metavar="[RANGE]", help="BASE..TIP, or a branch. By default, this one against the default branch."),
]
SessionOption = Annotated[
    list[str] | None,
    typer.Option(
        "--session", metavar="PATH", help="Also this transcript, or a folder of them.", rich_help_panel=options.INPUT
    ),
]


def command(
    range: RangeArgument = None,
    body: Annotated[
        str | None,
        typer.Option(
            metavar="FILE", help="The pull request's description, or - for stdin.", rich_help_panel=options.INPUT
        ),
    ] = None,
    session: SessionOption = None,
    fetch: Annotated[
        bool,
        typer.Option(
            "--fetch", help="First fetch receipts and checkpoints from origin.", rich_help_panel=options.INPUT
        ),
    ] = False,
    allow_empty: options.AllowEmptyOption = False,
    require_sessions: Annotated[
        bool,
        typer.Option(
            "--require-sessions",
            help="Fail on a commit that an agent signed and that has no session.",
            rich_help_panel=options.GATE,
        ),
    ] = False,
    strictness: options.StrictnessOption = None,
    fail_on: options.FailOnOption = None,
    fail_confidence: options.FailConfidenceOption = None,
    select: options.SelectOption = None,
    ignore: options.IgnoreOption = None,
    baseline: options.BaselineOption = None,
    format: options.FormatOption = "text",
    output: options.OutputOption = None,
    everything: Annotated[
        bool, typer.Option("--all", help="List every file, check and finding.", rich_help_panel=options.OUTPUT)
    ] = False,
    config: options.ConfigOption = None,
) -> None:
    """Say on one screen whether to trust an agent's branch: its files, checks, messages and shortcuts.

    Example: slimemold review main..HEAD --body pr.md --format markdown

    Exit codes: 0 passed, 1 a finding fails the gate, 2 wrong usage, unreadable input or no session.
    """
    render = find_renderer(format)
    check_destination(output, [*(session or ()), *filter(None, [body])])
    settings = options.resolve_settings(
        config,
        strictness=strictness,
        fail_on=fail_on,
        fail_confidence=fail_confidence,
        select=select,
        ignore=ignore,
        baseline=baseline,
    )
    git = Git(Path.cwd())
    branch = find_branch(git, range)
    description = read_description(body) if body else None
    if fetch:
        fetch_receipts(git, "origin")
        fetch_checkpoints(branch, "origin")
    gathered = gather(branch, settings, session or ())
    brief = review(gathered, settings, description, require_sessions=require_sessions, allow_empty=allow_empty)
    view = View(everything=everything, colour=not output and wants_colour(sys.stdout), root=str(git.root))
    if brief.commits or allow_empty:
        write_output([render(brief, view).encode(errors="replace")], output)
    if not brief.sessions and not brief.failed:
        complain(
            f"slimemold: nothing to check: {brief.nothing}.{'' if allow_empty else ' --allow-empty lets this pass.'}"
        )
    raise typer.Exit(brief.exit_code)
