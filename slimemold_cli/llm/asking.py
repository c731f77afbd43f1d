"""A request's way to its answer: the cache first, then the back end."""

from __future__ import annotations

import functools
import json
import os
import threading
from collections.abc import Callable
from pathlib import Path
from weakref import WeakValueDictionary

from slimemold_cli.llm.cache import CacheEntry
from slimemold_cli.llm.endpoint import endpoint_address, endpoint_from_environment
from slimemold_cli.llm.replay import replayed
from slimemold_cli.llm.request import Answer, Request
from slimemold_cli.llm.schema import conformed
from slimemold_cli.llm.usage import Usage, current_usage
from slimemold_cli.model import EngineError
from slimemold_cli.settings import Backend, Engine, Settings

_NEEDS_STRUCTURE = "the model, and any gateway on the way, must support structured output"
_registry = threading.Lock()
_entry_locks: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()


def ask(request: Request, settings: Settings) -> Answer | None:
    """An answer that fits the request's schema. None only in a dry run, for a request that would be sent."""
    if settings.engine is not Engine.CLAUDE:
        raise EngineError(f"{request.about}: text is sent only with --engine claude")
    usage = current_usage()
    if settings.backend is Backend.REPLAY and not usage.dry_run:
        return _replayed(request, settings, usage)
    entry = CacheEntry(request, settings, endpoint_address(settings.backend))
    with _registry:
        slots = _slots(settings.concurrency)
        alone = _entry_locks.setdefault(os.fspath(entry.path), threading.Semaphore())
    with alone:  # the second of two equal requests waits for the first one's answer
        if (answer := entry.read()) is not None:
            usage.add(cached=1)
            return answer
        if usage.dry_run:
            usage.add(requests=1, input_tokens=request.input_tokens, output_tokens=request.expected_tokens)
            return None
        send = _sender(settings, usage)
        entry.prepare()
        with slots:
            answer = _parsed(send(request), request, request.about, _NEEDS_STRUCTURE)
        entry.write(answer)
    usage.add(requests=1)
    return answer


def check_backend(settings: Settings) -> None:
    """Raises where a key, a program or a library is missing."""
    if settings.backend is not Backend.REPLAY:
        _sender(settings, current_usage())


def _sender(settings: Settings, usage: Usage) -> Callable[[Request], str]:
    if settings.backend is Backend.CLAUDE_CODE:
        from slimemold_cli.llm import claude_code

        program = claude_code.find_program()
        return lambda request: claude_code.send(request, settings.model, program, usage)
    endpoint = endpoint_from_environment(settings)
    from slimemold_cli.llm import transport  # the SDK takes over a second to import

    return lambda request: transport.send(request, settings.model, endpoint, usage)


def _replayed(request: Request, settings: Settings, usage: Usage) -> Answer:
    """Not cached, so that an answer can be corrected in its file."""
    if not settings.replay_dir:
        raise EngineError("the replay back end needs a folder: set SLIMEMOLD_REPLAY_DIR")
    text, file = replayed(request, Path(settings.replay_dir).expanduser())
    answer = _parsed(text, request, str(file), "correct the file, or delete it")
    usage.add(cached=1)
    return answer


@functools.cache
def _slots(concurrency: int) -> threading.Semaphore:
    """One bound for the process, however files and samples are nested."""
    return threading.Semaphore(max(concurrency, 1))


def _parsed(text: str, request: Request, place: str, advice: str) -> Answer:
    try:
        answer: Answer = conformed(json.loads(text), request.schema)
    except (json.JSONDecodeError, RecursionError):
        cause = "it is not JSON"
    except ValueError as error:
        cause = str(error)
    else:
        return answer
    raise EngineError(f"{place}: Claude's answer does not have the form that was asked for ({cause}); {advice}")
