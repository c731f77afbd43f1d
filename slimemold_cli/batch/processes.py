"""Worker processes. The standard pools give up every pending task when one worker dies; this one gives up none."""

from __future__ import annotations

import multiprocessing
import signal
import sys
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait

from slimemold_cli.batch.inputs import Input
from slimemold_cli.batch.work import Job, Outcome, Survey, failure, work
from slimemold_cli.model import SlimemoldError
from slimemold_cli.read import STDIN

_LEAD = 16  # how many files each worker may run ahead of the slowest, which bounds memory


class _Worker:
    def __init__(self, job: Job | Survey, others: list[_Worker]) -> None:
        context = (
            multiprocessing.get_context("fork") if sys.platform == "linux" else multiprocessing.get_context("spawn")
        )
        self.pipe, theirs = context.Pipe()
        self.index: int | None = None  # of the input in hand
        ours = [self.pipe, *(other.pipe for other in others)]
        self.process = context.Process(target=_serve, args=(job, theirs, ours), daemon=True)
        self.process.start()
        theirs.close()

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def _serve(job: Job | Survey, pipe: Connection, parents_ends: list[Connection]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends the run
    for end in parents_ends:  # or a killed parent would leave its workers waiting
        end.close()
    with suppress(EOFError, OSError):
        while True:
            item = pipe.recv()
            try:
                pipe.send(work(job, item))
            except SlimemoldError as error:
                pipe.send(failure(item, str(error)))


def in_processes(job: Job | Survey, inputs: Sequence[Input], jobs: int) -> Iterator[Outcome]:
    waiting = deque(index for index, item in enumerate(inputs) if item.path != STDIN)
    done: dict[int, Outcome] = {}
    retried: set[int] = set()
    workers: list[_Worker] = []
    try:
        for wanted, item in enumerate(inputs):
            if item.path == STDIN:
                done[wanted] = work(job, item)
            while wanted not in done:
                while len(workers) < jobs:
                    workers.append(_Worker(job, workers))
                for worker in workers:
                    if worker.index is None and waiting and waiting[0] < wanted + jobs * _LEAD:
                        worker.index = waiting.popleft()
                        with suppress(OSError):  # a dead worker is found when its answer is read
                            worker.pipe.send(inputs[worker.index])
                ready = wait([worker.pipe for worker in workers])
                for worker in [worker for worker in workers if worker.pipe in ready]:
                    index, worker.index = worker.index, None
                    outcome = _answer(worker, workers)
                    if index is None:
                        continue
                    if outcome or index in retried:
                        done[index] = outcome or failure(inputs[index], "its worker was killed twice; is memory short?")
                    else:
                        retried.add(index)
                        waiting.appendleft(index)
            yield done.pop(wanted)
    finally:
        for worker in workers:
            worker.stop()


def _answer(worker: _Worker, workers: list[_Worker]) -> Outcome | None:
    """None where the worker has died."""
    try:
        outcome: Outcome = worker.pipe.recv()
    except (EOFError, OSError):
        worker.stop()
        workers.remove(worker)
        return None
    return outcome
