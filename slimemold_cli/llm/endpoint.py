"""Where the SDK's requests go, and with which key. Only the environment says: no file is read for either."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from importlib.util import find_spec

from slimemold_cli.model import EngineError
from slimemold_cli.settings import Backend, Settings

_ADDRESSES = {Backend.BEDROCK: "ANTHROPIC_BEDROCK_BASE_URL", Backend.VERTEX: "ANTHROPIC_VERTEX_BASE_URL"}
_PLACES = {Backend.API: "the Anthropic API", Backend.BEDROCK: "Amazon Bedrock", Backend.VERTEX: "Vertex AI"}
_LIBRARIES = {Backend.BEDROCK: "boto3", Backend.VERTEX: "google.auth"}


@dataclass(frozen=True, slots=True)
class Endpoint:
    backend: Backend
    address: str  # empty for the SDK's own
    variable: str = ""  # the one that holds the secret; empty where the cloud's own library finds the credentials
    secret: str = field(default="", repr=False)

    @property
    def place(self) -> str:
        return self.address or _PLACES[self.backend]


def endpoint_address(backend: Backend) -> str:
    return os.environ.get(_address_variable(backend), "").strip().rstrip("/")


def endpoint_from_environment(settings: Settings) -> Endpoint:
    backend = settings.backend
    address = endpoint_address(backend)
    if address and not address.lower().startswith(("http://", "https://")):
        raise EngineError(f"{_address_variable(backend)} must begin with https:// or http://")
    if backend is Backend.API:
        if endpoint := _with_secret(backend, address, "ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"):
            return endpoint
        raise EngineError(
            "the Claude engine needs a key: set ANTHROPIC_API_KEY, "
            "or SLIMEMOLD_BACKEND=claude-code to ask through your own Claude Code, or use --engine local"
        )
    if not _is_installed(_LIBRARIES[backend]):
        raise EngineError(f"{_PLACES[backend]} needs more libraries: install slimemold-cli[{backend}]")
    if backend is Backend.BEDROCK:
        if settings.model.startswith("claude-"):  # choosing a profile would choose where the text may travel
            raise EngineError(f"Amazon Bedrock needs its own id as --model, such as us.anthropic.{settings.model}")
        return _with_secret(backend, address, "AWS_BEARER_TOKEN_BEDROCK") or Endpoint(backend, address)
    for variable in "CLOUD_ML_REGION", "ANTHROPIC_VERTEX_PROJECT_ID":
        if not os.environ.get(variable, "").strip():
            raise EngineError(f"Vertex AI needs {variable} to be set")
    return Endpoint(backend, address)


def _address_variable(backend: Backend) -> str:
    return _ADDRESSES.get(backend, "ANTHROPIC_BASE_URL")


def _with_secret(backend: Backend, address: str, *variables: str) -> Endpoint | None:
    for variable in variables:
        if secret := os.environ.get(variable, "").strip():
            if not (secret.isascii() and secret.isprintable()):  # the HTTP library's error would repeat it
                raise EngineError(f"{variable} holds a character that no key has")
            return Endpoint(backend, address, variable, secret)
    return None


def _is_installed(module: str) -> bool:
    try:
        return find_spec(module) is not None
    except ModuleNotFoundError:  # its parent
        return False
