"""Bedrock and Vertex: the real SDK and the clouds' own libraries, on loopback with dummy credentials."""

import base64
import json
import os
import socket
import struct
import threading
import zlib
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from slimemold_cli.llm import transport
from tests import fake_anthropic
from tests.fake_anthropic import KEY, Raw, Received, Reply, text
from tests.llm.answers import claim, graph
from tests.sessions import jsonl, says, user

ANSWER = Reply([text(json.dumps(graph(claim("n1", "m1", "The cache is the bottleneck."))))])
PROFILE = "eu.anthropic.claude-sonnet-4-6"


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """The libraries' search for credentials ends at a metadata address, so it is off, and any look-up is refused."""
    for name in list(os.environ):
        if name.upper().startswith(("AWS_", "GOOGLE_", "CLOUD", "GCE_", "BOTO_")) or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.setenv("NO_GCE_CHECK", "true")
    monkeypatch.setenv("GOOGLE_APPLICATION_CREDENTIALS", str(Path.home() / "google.json"))
    strays, look_up = [], socket.getaddrinfo

    def guarded(host, *arguments, **options):
        if host != "127.0.0.1":
            strays.append(host)
            raise OSError(f"{host} is not loopback")
        return look_up(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)
    transport._client.cache_clear()
    yield
    assert strays == []


@pytest.fixture
def google_login(monkeypatch):
    """As `gcloud auth application-default login` leaves it. Its token comes from a server of ours."""

    class Tokens(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["content-length"]))
            self.wfile.write(b'HTTP/1.0 200 OK\r\n\r\n{"access_token": "dummy-token", "expires_in": 3600}')

    login = dict.fromkeys(("client_id", "client_secret", "refresh_token"), "dummy") | {"type": "authorized_user"}
    (Path.home() / "google.json").write_text(json.dumps(login))
    with HTTPServer(("127.0.0.1", 0), Tokens) as server:
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr("google.oauth2.credentials._GOOGLE_OAUTH2_TOKEN_ENDPOINT", address)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield
        server.shutdown()


@pytest.fixture
def cloud(run, claude, monkeypatch):
    """The server takes either cloud's form of a request, and holds the rest of it to the Messages API's rules."""
    replies, received, answer = [], [], claude.answer

    def translated(request):
        received.append(request)
        body = {name: value for name, value in request.body.items() if name != "anthropic_version"}
        headers = {"x-api-key": KEY, "anthropic-version": request.body["anthropic_version"]}
        claude.script(replies.pop(0) if replies else ANSWER)
        reply = answer(Received("/v1/messages", headers, body | {"model": "claude-sonnet-4-6"}))
        request.body["model"] = "claude-sonnet-4-6"
        return event_stream(reply) if request.path.startswith("/model/") and isinstance(reply, Reply) else reply

    def ask(backend, *flags, script=()):
        replies.extend(script)
        monkeypatch.setenv("SLIMEMOLD_BACKEND", backend)
        return run("slimemold", "audit", "s.jsonl", "--engine", "claude", "--format", "json", *flags)

    monkeypatch.setattr(claude, "answer", translated)
    variables = {"ANTHROPIC_BEDROCK_BASE_URL": claude.url, "AWS_REGION": "eu-west-1"}
    variables |= {"AWS_ACCESS_KEY_ID": "dummy-id", "AWS_SECRET_ACCESS_KEY": "dummy-secret"}
    variables |= {"ANTHROPIC_VERTEX_BASE_URL": f"{claude.url}/v1", "CLOUD_ML_REGION": "europe-west1"}
    for name, value in (variables | {"ANTHROPIC_VERTEX_PROJECT_ID": "shop"}).items():
        monkeypatch.setenv(name, value)
    Path("s.jsonl").write_text(jsonl(user("The cache is the bottleneck."), says("Noted.")))
    ask.received = received
    return ask


def event_stream(reply):
    """Bedrock's framing: lengths, headers, payload and two checksums."""
    headers = b"".join(
        bytes([len(name)]) + name + b"\x07" + struct.pack(">H", len(value)) + value
        for name, value in ((b":message-type", b"event"), (b":event-type", b"chunk"))
    )
    stream = b""
    for name, data in fake_anthropic._events(fake_anthropic._message(reply, PROFILE), ""):
        payload = json.dumps({"bytes": base64.b64encode(json.dumps({"type": name, **data}).encode()).decode()}).encode()
        frame = struct.pack(">II", 16 + len(headers) + len(payload), len(headers))
        frame += struct.pack(">I", zlib.crc32(frame)) + headers + payload
        stream += frame + struct.pack(">I", zlib.crc32(frame))
    return Raw(200, stream, {"content-type": "application/vnd.amazon.eventstream"})


def refusal(status, body):
    return Raw(status, json.dumps(body).encode(), {"content-type": "application/json"})


def test_bedrock_is_signed_for_and_tried_again_when_throttled(cloud):
    result = cloud("bedrock", "--model", PROFILE, script=[refusal(429, {"message": "Too many requests"})])
    assert len(result.json["claims"]) == 1
    _, request = cloud.received
    assert request.path == f"/model/{PROFILE}/invoke-with-response-stream"
    assert request.headers["authorization"].startswith("AWS4-HMAC-SHA256 Credential=dummy-id/")
    assert KEY not in str(request.headers)


def test_bedrock_takes_its_own_api_key_and_never_repeats_it(cloud, monkeypatch):
    monkeypatch.setenv("AWS_BEARER_TOKEN_BEDROCK", "dummy-bearer")
    result = cloud("bedrock", "--model", PROFILE, script=[refusal(403, {"message": "dummy-bearer has expired"})])
    assert cloud.received[0].headers["authorization"] == "Bearer dummy-bearer"
    assert "the key in AWS_BEARER_TOKEN_BEDROCK (403: [REDACTED] has expired)" in result.err


def test_vertex_uses_the_default_credentials_and_a_cache_of_its_own(cloud, google_login):
    denied = refusal(403, [{"error": {"message": "Permission denied"}}])
    assert "your vertex credentials (403: Permission denied)" in cloud("vertex", script=[denied]).err
    assert len(cloud("vertex").json["claims"]) == 1
    request = cloud.received[-1]
    models = "/v1/projects/shop/locations/europe-west1/publishers/anthropic/models"
    assert request.path == f"{models}/claude-sonnet-4-6:streamRawPredict"
    assert request.headers["authorization"] == "Bearer dummy-token"
    assert KEY not in str(request.headers)
    assert "1 answered from the cache" in cloud("vertex").err


@pytest.mark.parametrize(
    ("backend", "model", "unset", "words"),
    [
        ("bedrock", "claude-sonnet-4-6", (), "needs its own id as --model"),
        ("bedrock", PROFILE, ("AWS_REGION",), "AWS_REGION"),
        ("bedrock", PROFILE, ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"), "no credentials for"),
        ("vertex", "claude-sonnet-4-6", ("CLOUD_ML_REGION",), "needs CLOUD_ML_REGION"),
        ("vertex", "claude-sonnet-4-6", (), "no credentials for"),
        ("bedrok", PROFILE, (), "did you mean bedrock?"),
    ],
)
def test_what_is_missing_is_named_and_nothing_is_sent(cloud, monkeypatch, backend, model, unset, words):
    monkeypatch.setenv("AWS_REGION", "eu-north-1")  # the SDK keeps the credentials that it found for a region
    for name in unset:
        monkeypatch.delenv(name)
    result = cloud(backend, "--model", model)
    assert (result.code, cloud.received) == (2, [])
    assert words in result.err
    assert "tried" not in result.err
