"""A hook is killed at its time-out and then gives no verdict at all, so its requests must end sooner."""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

OUT_OF_TIME = "Claude had not answered when the hook's time ran out"

_Result = TypeVar("_Result")
_Other = TypeVar("_Other")
_deadlines = [math.inf]  # of the process, since requests are made on threads


@contextmanager
def until(moment: float) -> Iterator[None]:
    """No request goes on past that `time.time()`."""
    _deadlines.append(moment)
    try:
        yield
    finally:
        _deadlines.remove(moment)


def seconds_left() -> float:
    return min(_deadlines) - time.time()


def in_time(work: Callable[[], _Result], otherwise: _Other) -> _Result | _Other:
    """A socket's time-out would not do: a stream that trickles never meets it."""
    if (left := seconds_left()) == math.inf:
        return work()
    results: list[_Result | _Other] = [otherwise]
    if left > 0:
        thread = threading.Thread(target=lambda: results.append(work()), daemon=True)
        thread.start()
        thread.join(left)
    return results[-1]
