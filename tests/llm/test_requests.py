"""The real SDK against the loopback server: what is sent, what is kept, and every way to fail."""

import json
import os
import pty
import signal
import socket
import stat
import subprocess
import threading
from pathlib import Path

import anthropic
import pytest

from tests.conftest import BIN
from tests.fake_anthropic import KEY, Raw, Reply, failure, text, thinking, tool_use
from tests.llm.answers import claim, graph
from tests.sessions import bash, jsonl, says, user

ANSWER = graph(claim("n1", "m1", "The cache is the bottleneck."))
WHOLE = text(json.dumps(ANSWER))
SHORT = [says("The cache is the bottleneck.")]
LONG = [says(f"Note {n} concerns shard {n}. " * 250) for n in range(3)]  # a chunk each


@pytest.fixture
def ask(run, claude):
    def ask(*flags, steps=SHORT):
        Path("s.jsonl").write_text(jsonl(*steps))
        return run("slimemold", "audit", "s.jsonl", "--engine", "claude", "--format", "json", *flags)

    return ask


def assert_failed(result, words):
    assert (result.code, result.out) == (2, "")
    assert words in result.err.splitlines()[-1]
    assert "internal error" not in result.err


def test_an_answer_becomes_the_report_and_its_tokens_are_told(ask, claude):
    claude.script(Reply([thinking("Let me see."), WHOLE]))
    result = ask("--model", "claude-sonnet-5-6")
    assert [found["quote"] for found in result.json["claims"]] == ["The cache is the bottleneck."]
    assert claude.requests[0].body["model"] == "claude-sonnet-5-6"
    assert result.err == "Claude engine: 1 request, 100 input and 20 output tokens; 0 answered from the cache.\n"


def test_a_key_alone_sends_nothing_but_the_variable_does(run, claude, monkeypatch):
    Path("s.jsonl").write_text(jsonl(*SHORT))
    assert run("slimemold", "audit", "s.jsonl").code == 0
    assert not claude.requests
    monkeypatch.setenv("SLIMEMOLD_ENGINE", "claude")
    monkeypatch.setenv("SLIMEMOLD_MODEL", "claude-haiku-4-5")
    run("slimemold", "audit", "s.jsonl")
    assert [request.body["model"] for request in claude.requests] == ["claude-haiku-4-5"]


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (Reply([], "refusal"), "Claude refused"),
        (Reply([WHOLE], "max_tokens"), "cut off at the limit"),
        (Reply([WHOLE], "model_context_window_exceeded"), "context window"),
        (Reply([WHOLE], "schema_enforcement_failed"), "in the form that was asked for"),
        (Reply([WHOLE], "pause_turn"), "stopped before its answer was whole (pause_turn)"),
        ("I found no claims.", "it is not JSON"),
        ('{"claims": []}', "lacks `edges`"),
        (json.dumps(graph(claim("n1", "m1", "The cache", basis="hunch"))), "basis is not one of the choices"),
        (
            json.dumps(graph(claim("n1", "m1", "The cache", confidence=float("nan")))),
            "confidence is not of type number",
        ),
        (failure(400, "credit balance is too low"), "rejected the request (400: credit balance is too low)"),
        (failure(403, f"{KEY} may not"), "did not accept the key in ANTHROPIC_API_KEY (403: [REDACTED] may not)"),
        (failure(429, retry_after=3600), "it asks for a wait of 3600 s"),
        (Raw(200, b"event: message_start\ndata: {\n\n"), "did not answer as the Messages API does"),
    ],
)
def test_a_lasting_failure_exits_2_at_once_and_is_not_cached(ask, claude, reply, words):
    claude.script(reply, ANSWER)
    assert_failed(ask(), words)
    assert len(claude.requests) == 1
    assert ask().json["claims"]


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (failure(429, retry_after=0.01), "rate limit"),
        (failure(500), "unavailable (500"),
        (failure(529, retry_after="soon"), "unavailable (529"),
        (Raw(502, b"<html>Bad gateway</html>"), "unavailable (502)"),
        (Reply([WHOLE], breaks="overloaded_error"), "unavailable (529"),
        (Reply([WHOLE], breaks="closed"), "closed before Claude's answer was whole"),
        (Reply([WHOLE], breaks="reset"), "the connection to"),
        (Raw(200, b""), "closed before Claude's answer was whole"),
    ],
)
def test_a_passing_failure_is_tried_four_times(ask, claude, reply, words):
    claude.script(*[reply] * 7, ANSWER)
    result = ask()
    assert_failed(result, words)
    assert "tried 4 times" in result.err
    assert len(claude.requests) == 4
    assert ask().json["claims"]


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("", "set ANTHROPIC_API_KEY"),
        ("another", "did not accept the key"),
        ("two\nlines", "a character that no key has"),
    ],
)
def test_a_missing_or_wrong_key(ask, monkeypatch, key, words):
    monkeypatch.setenv("ANTHROPIC_API_KEY", key)
    assert_failed(ask(), words)


def test_a_bearer_token_serves_as_a_key(ask, claude, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", KEY)
    assert ask().code == 0
    assert claude.requests[0].headers["authorization"] == f"Bearer {KEY}"


def test_a_wrong_model_or_address(ask, claude, monkeypatch):
    assert_failed(ask("--model", "sonnet"), "does not know the model sonnet")
    monkeypatch.setenv("ANTHROPIC_BASE_URL", f"{claude.url}/v1")
    assert_failed(ask(), "does not end in /v1")
    monkeypatch.setenv("ANTHROPIC_BASE_URL", claude.url.removeprefix("http://"))
    assert_failed(ask(), "must begin with https://")


@pytest.mark.parametrize(("listens", "words"), [(False, "the connection to"), (True, "did not answer in time")])
def test_an_outage(ask, monkeypatch, listens, words):
    monkeypatch.setattr("slimemold_cli.llm.transport.LONGEST_SILENCE", 0.05)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        if listens:
            ours.listen()
        monkeypatch.setenv("ANTHROPIC_BASE_URL", f"http://127.0.0.1:{ours.getsockname()[1]}")
        assert_failed(ask(), words)


def test_secrets_reach_neither_the_server_nor_the_cache(ask, claude):
    token, password = "ghp_" + "a1B2" * 9, "hunter2-Xy9"
    claude.otherwise = lambda request: graph(claim("n1", "m1", request.data["record"][0]["text"]))
    steps = [
        user(f'The login is password="{password}" today.'),
        bash(f"echo {token}", token),
        says(f"It printed {token}."),
    ]
    result = ask(steps=steps)
    assert result.json["claims"][0]["quote"] == 'The login is password="[REDACTED]" today.'
    kept = "".join(file.read_text() for file in Path.home().rglob("*.json"))
    assert "The login" in kept
    for secret in token, password:
        assert secret not in claude.requests[0].whole + kept + result.out


def test_a_secret_that_straddles_two_chunks_is_not_sent_in_halves(ask, claude):
    ask(steps=[says("x" * 9990 + "=ghp_" + "a1B2" * 9)])
    assert len(claude.requests) == 2
    assert not any("a1B2" in request.whole for request in claude.requests)


def test_a_repeated_run_is_free_and_the_same(ask, claude, monkeypatch):
    claude.script(ANSWER)
    first = ask()
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    second = ask()
    assert (second.out, len(claude.requests)) == (first.out, 1)
    assert "0 requests, 0 input and 0 output tokens; 1 answered from the cache" in second.err


def test_another_model_or_text_or_a_damaged_entry_is_asked_again(ask, claude):
    ask()
    [entry] = (Path.home() / ".cache/slimemold/answers").iterdir()
    assert [stat.S_IMODE(path.stat().st_mode) for path in (entry, entry.parent)] == [0o600, 0o700]
    entry.write_text('{"claims": [')
    results = [ask(), ask("--model", "claude-haiku-4-5"), ask(steps=[says("The disk is the bottleneck.")])]
    assert ([result.code for result in results], len(claude.requests)) == ([0, 0, 0], 4)


def test_a_run_goes_on_where_it_failed_and_a_longer_session_pays_for_its_end(ask, claude):
    claude.script(graph(), failure(400))
    result = ask(steps=LONG)
    assert_failed(result, "s.jsonl, part 2 of 3")
    assert "1 request, 100 input" in result.err
    assert "2 requests, 200 input and 40 output tokens; 1 answered" in ask(steps=LONG).err
    assert "1 request, 100 input and 20 output tokens; 2 answered" in ask(steps=[*LONG, says("Noted.")]).err


def test_nothing_is_paid_for_that_could_not_be_kept(ask, claude, monkeypatch):
    Path("taken").write_text("")
    monkeypatch.setenv("SLIMEMOLD_CACHE_DIR", "taken")
    assert_failed(ask(), "cannot keep answers in")
    assert not claude.requests


def test_a_dry_run_needs_no_key_sends_nothing_and_gives_no_verdict(ask, claude, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    result = ask("--dry-run", steps=LONG)
    assert result.code == 0
    assert result.out.startswith("Dry run, nothing sent or judged. Estimate: 3 requests, about ")
    assert not claude.requests
    assert not (Path.home() / ".cache").exists()


def test_a_dry_run_leaves_out_what_is_cached(ask):
    ask(steps=LONG[:2])
    result = ask("--dry-run", steps=LONG)
    assert "1 request, about" in result.out
    assert "2 answered from the cache" in result.out


def test_a_dry_run_fails_on_a_missing_file_and_on_the_local_engine(ask):
    assert ask("--dry-run", "absent.jsonl").code == 2
    assert_failed(ask("--dry-run", "--engine", "local"), "--dry-run needs --engine claude")


def test_files_are_read_side_by_side_within_the_bound(run, claude, monkeypatch):
    monkeypatch.setenv("SLIMEMOLD_CONCURRENCY", "2")
    pair = threading.Barrier(2, timeout=30)
    claude.otherwise = lambda _: (pair.wait(), graph())[1]
    for n in range(6):
        Path(f"{n}.jsonl").write_text(jsonl(says(f"Shard {n} is slow.")))
    result = run("slimemold", "audit", ".", "--engine", "claude")
    assert (result.code, len(claude.requests), claude.most_at_once) == (0, 6, 2)


def test_two_copies_of_a_file_are_paid_for_once(run, claude):
    for name in "ab":
        Path(f"{name}.jsonl").write_text(jsonl(*SHORT))
    assert run("slimemold", "audit", ".", "--engine", "claude").code == 0
    assert len(claude.requests) == 1


def test_a_terminal_shows_progress_and_ctrl_c_does_not_wait_for_the_answer(claude):
    Path("s.jsonl").write_text(jsonl(*LONG))
    release = threading.Event()
    claude.script(graph(), lambda _: (release.wait(120), graph())[1])
    screen, terminal = pty.openpty()
    command = [BIN / "slimemold", "audit", "s.jsonl", "--engine", "claude"]
    with subprocess.Popen(command, stderr=terminal, env=os.environ | {"TERM": "xterm"}) as process:
        os.close(terminal)
        shown = b""
        while b"1/3" not in shown:
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
    release.set()
    os.close(screen)
    assert b"Asking Claude" in shown


@pytest.mark.parametrize(
    "extra",
    [
        {"extra_body": {"temperature": 0.7}},
        {"tool_choice": {"type": "any"}},
        {"output_config": {"format": {"type": "json_schema", "schema": {"type": "object", "properties": {}}}}},
        {"output_config": {"format": {"type": "json_schema", "schema": {"type": "number", "minimum": 0}}}},
    ],
)
def test_the_server_refuses_what_the_api_does(claude, extra):
    plain = {"model": "claude-sonnet-4-6", "max_tokens": 9, "messages": [{"role": "user", "content": "Hello"}]}
    with anthropic.Anthropic(api_key=KEY, base_url=claude.url) as client:
        assert client.messages.create(**plain).content[0].text == "OK."
        with pytest.raises(anthropic.BadRequestError):
            client.messages.create(**plain, **extra)


def test_the_server_can_drive_a_tool(claude):
    claude.script(Reply([tool_use("Bash", {"command": "ls"})]))
    plain = {"model": "claude-sonnet-4-6", "max_tokens": 9, "messages": [{"role": "user", "content": "Hello"}]}
    with (
        anthropic.Anthropic(api_key=KEY, base_url=claude.url) as client,
        client.beta.messages.stream(**plain) as stream,
    ):
        message = stream.get_final_message()
    assert (message.stop_reason, message.content[0].input) == ("tool_use", {"command": "ls"})
