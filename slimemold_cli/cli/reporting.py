"""What `audit` and `detect` share: collect each file's outcome, write the report, and give the exit code."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NoReturn

import typer

from slimemold_cli.audit import baseline
from slimemold_cli.batch import Input, Job, Outcome, gather, outcomes
from slimemold_cli.cli.console import complain, wants_colour
from slimemold_cli.cli.engine import engine_run, finish_dry_run
from slimemold_cli.cli.output import check_destination, write_output
from slimemold_cli.cli.progress import FileCounter
from slimemold_cli.model import SettingsError, SlimemoldError
from slimemold_cli.report import View, find_format, wording
from slimemold_cli.report.spool import Spool
from slimemold_cli.report.totals import Totals
from slimemold_cli.rules import Rule
from slimemold_cli.settings import Engine, Settings, repository_root


@dataclass(frozen=True, slots=True)
class Request:
    """What the command line asks of the report."""

    program: str
    format: str
    output: str | None
    write_baseline: str | None
    everything: bool
    evidence: bool
    statistics: bool
    allow_empty: bool
    dry_run: bool

    def inputs(self, paths: Sequence[str]) -> list[Input]:
        for destination in self.output, self.write_baseline:
            check_destination(destination, paths)
            if destination and destination.endswith((".jsonl", ".jsonl.gz")) and os.path.isfile(destination):
                raise SettingsError(f"{destination}: is named like a transcript, and would be overwritten")
        return gather(paths, excluded=[path for path in (self.output, self.write_baseline) if path and path != "-"])

    def view(self, settings: Settings, rules: Iterable[Rule], *, headed: bool = False) -> View:
        selected = [settings.selects(rule.id) for rule in rules]
        if not any(selected):
            raise SlimemoldError("--select and --ignore leave no rule that this command runs")
        return View(
            program=self.program,
            everything=self.everything,
            evidence=self.evidence,
            statistics=self.statistics,
            headed=headed,
            colour=not self.output and wants_colour(sys.stdout),
            rules_off=selected.count(False),
            root=str(repository_root(Path.cwd())),
        )


def report(
    request: Request,
    settings: Settings,
    job: Job,
    inputs: Sequence[Input],
    nothing: str,
    *,
    jobs: int = 1,
    scheduler: str | None = None,
) -> NoReturn:
    """Checks the inputs and ends the command. `nothing` says where it looked, in case there is nothing to check."""
    uses_claude = settings.engine is Engine.CLAUDE
    if uses_claude and scheduler:
        raise SettingsError("--scheduler runs the local engine only: the key and the cache stay on this machine")
    module, baseline_path = find_format(request.format), request.write_baseline
    spool, totals = Spool(module.SEPARATOR), Totals()
    accepted = baseline.read_baseline(baseline_path) if baseline_path and _has_content(baseline_path) else []
    found: list[baseline.Entry] = []
    with engine_run(settings, request.dry_run) as estimate:
        threads = settings.concurrency if uses_claude else 0
        results = outcomes(job, inputs, jobs=jobs, scheduler=scheduler, threads=threads)
        for outcome in results if estimate else _announced(results, 0 if uses_claude else len(inputs)):
            spool.add(outcome.parts)
            totals.add(outcome.totals)
            found += outcome.baseline
    if not (totals.counts["files"] or totals.errors or request.allow_empty):
        passed_over = totals.counts["passed_over"]
        others = f" ({wording.count(passed_over, 'other file')} passed over)" if passed_over else ""
        raise SlimemoldError(f"nothing to check: {nothing}{others}. --allow-empty lets this pass.")
    if estimate:
        finish_dry_run(estimate, totals.errors)
    write_output(module.assemble(spool, totals, job.view), request.output)
    if request.output and request.output != "-":
        complain(f"{request.output}: {wording.summary(totals, job.view)}")
    if baseline_path and totals.counts["files"]:
        write_output([baseline.baseline_text(accepted, found).encode()], baseline_path)
        complain(
            f"{baseline_path}: accepts {wording.count(len(found), 'finding')} of this run. Use it with --baseline."
        )
    raise typer.Exit(0 if baseline_path and not totals.errors else totals.exit_code)


def _has_content(path: str) -> bool:
    return os.path.isfile(path) and os.path.getsize(path) > 0


def _announced(results: Iterable[Outcome], total: int) -> Iterator[Outcome]:
    """Prints progress, warnings and errors as the outcomes pass."""
    counter = FileCounter(total)
    try:
        for outcome in results:
            for line in (*(f"warning: {warning}" for warning in outcome.warnings), *outcome.totals.errors):
                counter.clear()
                complain(str(line))
            counter.advance()
            yield outcome
    finally:
        counter.clear()


def with_baseline(settings: Settings, request: Request) -> Settings:
    """A baseline is checked once, before the work, and is set aside while one is written."""
    check_destination(request.output, filter(None, (settings.baseline, request.write_baseline)))
    if request.write_baseline:
        return replace(settings, baseline=None)
    if settings.baseline:
        baseline.read_baseline(settings.baseline)
    return settings
