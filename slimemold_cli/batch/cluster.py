"""The same work on an existing Dask cluster, whose workers have slimemold and see the files at the same paths."""

from __future__ import annotations

import logging
import os
import warnings
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

from slimemold_cli import __version__
from slimemold_cli.batch.inputs import Input
from slimemold_cli.batch.work import Job, Outcome, Survey, failure, work
from slimemold_cli.model import SettingsError
from slimemold_cli.read import STDIN
from slimemold_cli.read.opening import WORKING_DIRECTORY

_PATIENCE = 15  # seconds to wait for the scheduler, and for a first worker
_LEAD = 16  # files in flight for each worker
_NO_WORKER = "the cluster lost its scheduler or its last worker"


def on_cluster(job: Job | Survey, inputs: Sequence[Input], address: str) -> Iterator[Outcome]:
    client = _connect(address)
    try:
        pending: deque[tuple[Input, Any]] = deque()
        lead, directory = _LEAD * max(1, len(client.nthreads())), os.getcwd()
        for item in inputs:
            remote = item.path != STDIN and client.status == "running"
            future = client.submit(_work_in, directory, __version__, job, item, pure=False) if remote else None
            pending.append((item, future))
            if len(pending) > lead:
                yield _result(client, job, *pending.popleft())
        while pending:
            yield _result(client, job, *pending.popleft())
    finally:
        client.close(timeout=_PATIENCE)


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        raise SettingsError("--scheduler needs the `dask` extra: install slimemold-cli[dask]") from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # its failures reach us as exceptions
    warnings.filterwarnings("ignore", module="distributed")
    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=_PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SettingsError(f"--scheduler {address}: cannot connect: {error}") from None
    try:
        client.wait_for_workers(1, timeout=_PATIENCE)
    except TimeoutError:
        client.close()
        raise SettingsError(f"--scheduler {address}: the cluster has no worker") from None
    return client


def _work_in(directory: str, version: str, job: Job | Survey, item: Input) -> Outcome:
    if version != __version__:
        return failure(item, f"the cluster's worker has slimemold {__version__}, not {version}")
    token = WORKING_DIRECTORY.set(directory)
    try:
        return work(job, item)
    finally:
        WORKING_DIRECTORY.reset(token)


def _result(client: Any, job: Job | Survey, item: Input, future: Any) -> Outcome:
    if item.path == STDIN:
        return work(job, item)
    if client.status != "running":
        return failure(item, _NO_WORKER)
    while True:
        try:
            outcome: Outcome = future.result(timeout=_PATIENCE)
        except TimeoutError:
            if not _has_workers(client):
                client.close(timeout=_PATIENCE)
                return failure(item, _NO_WORKER)
        except Exception as error:  # Dask passes on whatever went wrong in the cluster
            return failure(item, f"the cluster could not check it: {type(error).__name__}: {error}")
        else:
            return outcome


def _has_workers(client: Any) -> bool:
    try:
        return bool(client.nthreads())
    except OSError:
        return False
