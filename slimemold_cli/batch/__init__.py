"""Checks many files, here, in worker processes or on a Dask cluster, with the same result."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress

from slimemold_cli.batch.inputs import Input, gather
from slimemold_cli.batch.work import Job, Outcome, Survey, work

__all__ = ["Input", "Job", "Outcome", "Survey", "gather", "outcomes"]

_WORTH_PROCESSES = 4 << 20  # bytes of input
_FILE_COST = 20_000  # what any file costs, in bytes of input


def outcomes(
    job: Job | Survey, inputs: Sequence[Input], *, jobs: int = 1, scheduler: str | None = None, threads: int = 0
) -> Iterable[Outcome]:
    """One for each input, in order. Zero `jobs` chooses by the input's size; `threads` is for the Claude engine."""
    if threads:
        from slimemold_cli.llm import concurrently

        return concurrently(lambda item: work(job, item), inputs, threads)
    jobs = min(jobs or _automatic_jobs(inputs), len(inputs))
    if scheduler:
        from slimemold_cli.batch.cluster import on_cluster

        return on_cluster(job, inputs, scheduler)
    if jobs > 1:
        from slimemold_cli.batch.processes import in_processes

        return in_processes(job, inputs, jobs)
    return (work(job, item) for item in inputs)


def _automatic_jobs(inputs: Sequence[Input]) -> int:
    size = 0
    for item in inputs:
        with suppress(OSError):
            size += os.path.getsize(item.path) + _FILE_COST
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(cores, 2 * size // _WORTH_PROCESSES))
