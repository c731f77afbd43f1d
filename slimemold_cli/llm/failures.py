"""Each way in which a request can fail, in words that say what to do."""

from __future__ import annotations

from dataclasses import dataclass

import anthropic
import httpx2

from slimemold_cli.llm.endpoint import Endpoint
from slimemold_cli.llm.request import Request
from slimemold_cli.settings import Backend


@dataclass(frozen=True, slots=True)
class Failure:
    cause: str
    passing: bool = False  # another attempt may succeed
    pause: float = 0.0  # the seconds that the server asked us to wait


BROKEN_STREAM = Failure("the connection closed before Claude's answer was whole", passing=True)
# An error in the middle of a stream comes with status 200.
_STATUS_OF_TYPE = {"rate_limit_error": 429, "api_error": 500, "timeout_error": 504, "overloaded_error": 529}
_STATUS_OF_TYPE |= {"throttlingException": 429, "internalServerException": 500, "serviceUnavailableException": 503}


def unfinished(stop_reason: str | None, request: Request) -> Failure:
    if stop_reason is None:
        return BROKEN_STREAM
    advice = f"; raise {request.limit_setting}" if request.limit_setting else ""
    causes = {
        "refusal": "Claude refused to answer for this text; try another --model, or --engine local",
        "max_tokens": f"Claude's answer was cut off at the limit of {request.max_tokens:,} tokens{advice}",
        "model_context_window_exceeded": "Claude's answer was cut off at the end of the model's context window",
        "schema_enforcement_failed": "Claude could not give an answer in the form that was asked for",
    }
    return Failure(causes.get(stop_reason, f"Claude stopped before its answer was whole ({stop_reason})"))


def failure_of(error: Exception, model: str, endpoint: Endpoint) -> Failure:
    place = endpoint.place
    if isinstance(error, anthropic.APIStatusError):
        return _refused(error, model, endpoint)
    if isinstance(error, anthropic.APITimeoutError | httpx2.TimeoutException):
        return Failure(f"{place} did not answer in time", passing=True)
    if isinstance(error, anthropic.APIConnectionError | httpx2.TransportError):
        return Failure(f"the connection to {place} failed ({error.__cause__ or error})", passing=True)
    if not endpoint.variable and _is_about_credentials(error):
        return Failure(f"no credentials for {place} could be used ({error})")
    return Failure(f"{place} did not answer as the Messages API does ({type(error).__name__}: {error})")


def _is_about_credentials(error: BaseException) -> bool:
    """Each cloud's library raises its own kinds."""
    return type(error).__module__.startswith("google.auth") or any(
        word in str(error).lower() for word in ("credential", "profile", "sso")
    )


def _refused(error: anthropic.APIStatusError, model: str, endpoint: Endpoint) -> Failure:
    body = error.body[0] if error.body and isinstance(error.body, list) else error.body  # Vertex's, in a stream
    body = body.get("error", body) if isinstance(body, dict) else None  # Bedrock's has no wrapper
    details = body if isinstance(body, dict) else {}
    status = error.status_code if error.status_code >= 300 else _STATUS_OF_TYPE.get(str(details.get("type")), 400)
    said = f"{status}: {str(details['message'])[:200]}" if details.get("message") else str(status)
    if status in (401, 403):
        credentials = f"the key in {endpoint.variable}" if endpoint.variable else f"your {endpoint.backend} credentials"
        return Failure(f"the API did not accept {credentials} ({said})")
    if status == 404:
        is_gateway = endpoint.address and endpoint.backend is Backend.API
        hint = ", and that ANTHROPIC_BASE_URL does not end in /v1" if is_gateway else ""
        return Failure(f"the API does not know the model {model} ({said}); check --model{hint}")
    if status == 429:
        return Failure(f"the API's rate limit was reached ({said})", passing=True, pause=_pause(error))
    if status in (408, 409) or status >= 500:
        return Failure(f"the API is unavailable ({said})", passing=True, pause=_pause(error))
    return Failure(f"the API rejected the request ({said})")


def _pause(error: anthropic.APIStatusError) -> float:
    try:
        return max(0.0, float(error.response.headers.get("retry-after", 0)))
    except ValueError:
        return 0.0
