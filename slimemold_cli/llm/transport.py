"""The Messages API of Anthropic, Bedrock or Vertex, through the SDK.

The retries are ours. The SDK's obey a `retry-after` of any length, and do not cover a stream that breaks.
"""

from __future__ import annotations

import functools
import random
import time
from typing import Any

import anthropic
from anthropic.types import Message

from slimemold_cli.llm.deadline import OUT_OF_TIME, in_time, seconds_left
from slimemold_cli.llm.endpoint import Endpoint
from slimemold_cli.llm.failures import BROKEN_STREAM, Failure, failure_of, unfinished
from slimemold_cli.llm.request import Request
from slimemold_cli.llm.usage import Usage
from slimemold_cli.model import EngineError
from slimemold_cli.settings import Backend
from slimemold_cli.text import excerpt

ATTEMPTS = 4
FIRST_PAUSE = 1.0  # seconds; doubles with each attempt
LONGEST_PAUSE = 60.0
LONGEST_SILENCE = 120.0

_Client = anthropic.Anthropic | anthropic.AnthropicBedrock | anthropic.AnthropicVertex


def send(request: Request, model: str, endpoint: Endpoint, usage: Usage) -> str:
    """The text of a whole answer."""
    attempt = 1
    once = functools.partial(_attempt, request, model, endpoint, usage)
    while isinstance(outcome := in_time(once, Failure(OUT_OF_TIME)), Failure):
        pause = outcome.pause or FIRST_PAUSE * 2 ** (attempt - 1) * random.uniform(0.75, 1)
        if not outcome.passing or attempt == ATTEMPTS or pause > min(LONGEST_PAUSE, seconds_left()):
            cause = outcome.cause.replace(endpoint.secret, "[REDACTED]") if endpoint.secret else outcome.cause
            raise EngineError(f"{request.about}: {excerpt(cause, 400)}{_sequel(outcome, attempt, pause)}")
        time.sleep(pause)
        attempt += 1
    return outcome


def _sequel(failure: Failure, attempts: int, pause: float) -> str:
    if not failure.passing:
        return ""
    if attempts == ATTEMPTS:
        reason = f"tried {attempts} times"
    elif pause > LONGEST_PAUSE:
        reason = f"it asks for a wait of {pause:.0f} s"
    else:
        reason = "the hook has no time to try again"
    return f"; {reason}. Answers so far are cached, so a later run goes on from here"


def _attempt(request: Request, model: str, endpoint: Endpoint, usage: Usage) -> str | Failure:
    try:
        client = _client(endpoint, LONGEST_SILENCE)
    except Exception as error:  # no region, or no such profile
        return Failure(f"cannot ask {endpoint.place}: {error}")
    try:
        message = _stream(request, model, client)
    except Exception as error:  # a stream that is not the protocol's raises all kinds
        return failure_of(error, model, endpoint)
    if message is None:
        return BROKEN_STREAM
    used = message.usage
    read = (used.input_tokens, used.cache_creation_input_tokens, used.cache_read_input_tokens)
    usage.add(input_tokens=sum(count or 0 for count in read), output_tokens=used.output_tokens or 0)
    if message.stop_reason != "end_turn":
        return unfinished(message.stop_reason, request)
    return "".join(block.text for block in message.content if block.type == "text")


def _stream(request: Request, model: str, client: _Client) -> Message | None:
    with client.messages.stream(
        model=model,
        max_tokens=request.max_tokens,
        system=[{"type": "text", "text": request.system, "cache_control": {"type": "ephemeral"}}],
        messages=[{"role": "user", "content": request.prompt}],
        output_config={"format": {"type": "json_schema", "schema": request.schema}},
    ) as stream:
        return stream.get_final_message() if next(iter(stream), None) else None


@functools.lru_cache(maxsize=1)
def _client(endpoint: Endpoint, silence: float) -> _Client:
    timeout = anthropic.Timeout(silence, connect=10.0)
    options: dict[str, Any] = {"base_url": endpoint.address or None, "max_retries": 0, "timeout": timeout}
    if endpoint.backend is Backend.BEDROCK:
        return anthropic.AnthropicBedrock(api_key=endpoint.secret or None, **options)
    if endpoint.backend is Backend.VERTEX:
        return anthropic.AnthropicVertex(**options)
    # An explicit credential keeps the SDK from looking for profiles on disk, which can name another address.
    options["api_key" if endpoint.variable == "ANTHROPIC_API_KEY" else "auth_token"] = endpoint.secret
    return anthropic.Anthropic(**options)
