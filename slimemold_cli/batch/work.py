"""The work for one file: read, check, render. Only rendered bytes, totals and summaries leave a worker."""

from __future__ import annotations

import gc
import os
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from slimemold_cli.audit import baseline
from slimemold_cli.audit.conversations import apart, prefix_claim_ids
from slimemold_cli.batch.inputs import Input
from slimemold_cli.model import InputError, SlimemoldError, Source, SourceReport, Target, UnrecognisedError
from slimemold_cli.read import read_input
from slimemold_cli.read.source import RenderedSessionError, UnknownFileError
from slimemold_cli.report import View, find_format
from slimemold_cli.report.spool import Parts
from slimemold_cli.report.totals import Totals, totals_of


@dataclass(frozen=True, slots=True)
class Job:
    check: Callable[[Source], SourceReport]
    format: str
    view: View
    target: Target | None = None
    wants_baseline: bool = False


@dataclass(frozen=True, slots=True)
class Survey:
    """In place of a report, a small summary of each file."""

    summarise: Callable[[Source], Any]


@dataclass(slots=True)
class Outcome:
    totals: Totals
    parts: Parts = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    baseline: list[baseline.Entry] = field(default_factory=list)
    summary: Any = None


def work(job: Job | Survey, item: Input) -> Outcome:
    if item.error:
        return failure(item, item.error)
    if item.number > 1:
        gc.collect(1)  # the last file's analysis refers to itself, and is cheapest to free while the CPU has it cached
    try:
        if isinstance(job, Survey):
            return Outcome(Totals(), summary=job.summarise(read_input(item.path, named=item.named)))
        source = item.source or read_input(item.path, job.target, named=item.named)
        return _outcome(job, apart(source, job.check, use_up=not item.source), item.number)
    except InputError as error:
        if isinstance(error, UnknownFileError) and isinstance(job, Survey):
            return Outcome(Totals(Counter(passed_over=1)), warnings=[str(error)])
        if isinstance(error, UnrecognisedError) and not item.named:
            return Outcome(
                Totals(Counter(passed_over=1)), warnings=[str(error)] * isinstance(error, RenderedSessionError)
            )
        return failure(item, error.cause)
    except SlimemoldError:  # a missing key or an outage would only repeat itself for every file
        raise
    except MemoryError:
        return failure(item, "there is not enough memory to check it")
    except Exception as error:  # one file that trips a fault of ours must not cost the others
        if os.environ.get("SLIMEMOLD_DEBUG"):
            raise
        return failure(item, f"internal error: {error!r}. Set SLIMEMOLD_DEBUG=1 for a traceback.")


def _outcome(job: Job, report: SourceReport, number: int) -> Outcome:
    if number:
        prefix_claim_ids(report, number)
    return Outcome(
        totals_of(report, job.view),
        find_format(job.format).parts(report, job.view),
        [f"{report.path}: {warning}" for warning in report.warnings],
        baseline.entries_of(report) if job.wants_baseline else [],
    )


def failure(item: Input, cause: str) -> Outcome:
    return Outcome(Totals(errors=[InputError(item.path, cause)]))
