import dataclasses
import functools
import os
from typing import Annotated

import typer

from slimemold_cli.audit import audit_source
from slimemold_cli.batch import Input, Job
from slimemold_cli.cli import options
from slimemold_cli.cli.engine import DryRunOption
from slimemold_cli.cli.reporting import Request, report, with_baseline
from slimemold_cli.cli.sessions import Selection
from slimemold_cli.cli.stored import ProjectOption, stored_graph
from slimemold_cli.report import find_format
from slimemold_cli.rules import all_rules


def command(
    paths: Annotated[
        list[str] | None,
        typer.Argument(metavar="[PATH]...", help="Transcripts, documents, claim graphs, folders, or - for stdin."),
    ] = None,
    last: options.LastOption = False,
    since: options.SinceOption = None,
    branch: options.BranchOption = None,
    allow_empty: options.AllowEmptyOption = False,
    strictness: options.StrictnessOption = None,
    fail_on: options.FailOnOption = None,
    fail_confidence: options.FailConfidenceOption = None,
    select: options.SelectOption = None,
    ignore: options.IgnoreOption = None,
    baseline: options.BaselineOption = None,
    write_baseline: options.WriteBaselineOption = None,
    format: options.FormatOption = "text",
    output: options.OutputOption = None,
    everything: options.AllOption = False,
    evidence: options.EvidenceOption = False,
    statistics: options.StatisticsOption = False,
    engine: options.EngineOption = None,
    model: options.ModelOption = None,
    dry_run: DryRunOption = False,
    jobs: options.JobsOption = 0,
    scheduler: options.SchedulerOption = None,
    project: ProjectOption = None,
    config: options.ConfigOption = None,
) -> None:
    """Check a transcript's reports against its tool calls, and find weak spots in its claims.

    With no PATH, the stored graph of this project is audited.

    Example: slimemold audit transcript.jsonl --evidence

    Exit codes: 0 passed, 1 a finding fails the gate, 2 wrong usage or unreadable input.
    """
    request = Request(
        "slimemold", format, output, write_baseline, everything, evidence, statistics, allow_empty, dry_run
    )
    settings = options.resolve_settings(
        config,
        strictness=strictness,
        fail_on=fail_on,
        fail_confidence=fail_confidence,
        select=select,
        ignore=ignore,
        baseline=baseline,
        engine=engine,
        model=model,
    )
    settings = with_baseline(settings, request)
    paths, selection = paths or [], Selection(last, since, branch)
    view = request.view(settings, all_rules(), headed=bool(selection) or any(map(os.path.isdir, paths)))
    view = dataclasses.replace(view, found=bool(selection) and not paths, last=last)
    check = functools.partial(
        audit_source, settings=settings, timeline=find_format(format).NEEDS_TIMELINE, claims=format in ("json", "html")
    )
    job = Job(check, format, view, wants_baseline=bool(write_baseline))
    if not paths and not selection:
        graph = stored_graph(project)
        report(request, settings, job, [Input(graph.path, 0, source=graph)], "")
    inputs = request.inputs(selection.sessions(paths) if selection else paths)
    if selection:  # a session that was found, and not named, may have nothing to check
        inputs = [dataclasses.replace(item, named=item.path in paths) for item in inputs]
    nothing = selection.none_found(paths) if selection else f"no transcript or reflection in {', '.join(paths)}"
    if not (inputs or paths or allow_empty) and (step := selection.next_step()):
        nothing += f". {step}"
    report(request, settings, job, inputs, nothing, jobs=jobs, scheduler=scheduler)
