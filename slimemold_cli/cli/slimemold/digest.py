import dataclasses
import functools
import os
import sys
from typing import Annotated

import typer

from slimemold_cli.audit.baseline import read_baseline
from slimemold_cli.batch import Input, Survey, gather, outcomes
from slimemold_cli.cli import options
from slimemold_cli.cli.console import complain, wants_colour
from slimemold_cli.cli.output import check_destination, write_output
from slimemold_cli.cli.progress import FileCounter
from slimemold_cli.cli.sessions import moment
from slimemold_cli.digest import wording
from slimemold_cli.digest.formats import find_format
from slimemold_cli.digest.sessions import records_of
from slimemold_cli.digest.tally import Tally, day_of
from slimemold_cli.model import SlimemoldError
from slimemold_cli.read.places import all_sessions, homes
from slimemold_cli.report import View
from slimemold_cli.settings import Engine

_WEEK = 7 * 86_400


def command(
    paths: Annotated[
        list[str] | None,
        typer.Argument(metavar="[PATH]...", help="Transcripts or folders. By default, all your agents' sessions."),
    ] = None,
    since: Annotated[
        str | None,
        typer.Option(
            metavar="AGE",
            help="Only the last 12h, 7d or 4w, or since a date. By default 7d, or with a PATH, everything.",
            rich_help_panel=options.INPUT,
        ),
    ] = None,
    allow_empty: options.AllowEmptyOption = False,
    format: Annotated[
        str,
        typer.Option(
            "--format", "-f", metavar="FORMAT", help="text, markdown, json or html.", rich_help_panel=options.OUTPUT
        ),
    ] = "text",
    output: options.OutputOption = None,
    everything: Annotated[
        bool, typer.Option("--all", help="List every group, cause and command.", rich_help_panel=options.OUTPUT)
    ] = False,
    jobs: options.JobsOption = 0,
    scheduler: options.SchedulerOption = None,
    config: options.ConfigOption = None,
) -> None:
    """Sum up many sessions on one page: how turns ended, which sessions to open, and what to change.

    Example: slimemold digest --since 4w --format html --output digest.html

    Exit codes: 0 done, whatever it found; 2 wrong usage, unreadable input or no session.
    """
    render, paths = find_format(format), paths or []
    settings = dataclasses.replace(options.resolve_settings(config), engine=Engine.LOCAL)
    if settings.baseline:
        read_baseline(settings.baseline)
    check_destination(output, [*paths, *filter(None, [settings.baseline])])
    start = 0 if since is None else moment(since)
    if paths:
        inputs = [item for item in gather(paths, excluded=filter(None, [output])) if _may_reach(item, start)]
    else:
        start, inputs = _local(None if since is None else start)
    tally = _tally(Survey(functools.partial(records_of, settings=settings)), inputs, start, jobs, scheduler)
    if not (tally.total["sessions"] or allow_empty):
        raise SlimemoldError(_nothing(tally, paths, since))
    is_file = output not in (None, "-")
    view = View(everything=everything, colour=not is_file and wants_colour(sys.stdout))
    write_output([render(tally, view).encode(errors="backslashreplace")], output)
    if is_file:
        complain(f"{output}: {wording.scope(tally)}")
    raise typer.Exit(2 if tally.errors else 0)


def _may_reach(item: Input, start: float) -> bool:
    """No record is newer than its file."""
    return item.named or not start or not os.path.isfile(item.path) or os.path.getmtime(item.path) >= start


def _local(start: float | None) -> tuple[float, list[Input]]:
    """Someone who names no period, and has been away, gets their last week of work."""
    sessions = all_sessions(moment("7d") if start is None else start)
    if start is None and not sessions and (sessions := all_sessions()):
        complain(f"No session in the last 7 days, so this is the week up to {day_of(sessions[-1].ended)}.")
        start = sessions[-1].ended - _WEEK
    start = moment("7d") if start is None else start
    return start, [Input(session.path, 0, named=False) for session in sessions if session.ended >= start]


def _tally(survey: Survey, inputs: list[Input], start: float, jobs: int, scheduler: str | None) -> Tally:
    tally, counter = Tally(start), FileCounter(len(inputs))
    try:
        for outcome in outcomes(survey, inputs, jobs=jobs, scheduler=scheduler):
            for record in outcome.summary or ():
                tally.add(record)
            tally.left_out["other_files"] += outcome.totals.counts["passed_over"]
            tally.errors += outcome.totals.errors
            for line in (*(f"warning: {warning}" for warning in outcome.warnings), *outcome.totals.errors):
                counter.clear()
                complain(str(line))
            counter.advance()
    finally:
        counter.clear()
    return tally


def _nothing(tally: Tally, paths: list[str], since: str | None) -> str:
    newest = tally.newest if paths else max((session.ended for session in all_sessions()), default=0)
    place = f" in {', '.join(paths)}" if paths else ""
    if since is not None and (paths or newest) and not tally.errors:
        last = f" The newest ended on {day_of(newest)}." if 0 < newest < tally.since else ""
        return f"no session{place} since {since}.{last} Give a longer --since, or leave it out."
    if tally.errors:
        return f"no session{place} could be read"
    if paths:
        return f"no session{place}. With no PATH, the digest finds those that your agents keep."
    return f"no session of {', '.join(homes())} was found in its usual place. Name a folder: slimemold digest PATH"
