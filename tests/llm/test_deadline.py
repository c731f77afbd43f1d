"""A gate that is killed at its time-out lets everything through, so it gives up on Claude first."""

import json
import threading
from pathlib import Path

import pytest

from slimemold_cli.claude_code.gates import REJECTED, run_gate
from slimemold_cli.claude_code.gates.gate import PATIENCE
from slimemold_cli.claude_code.setup.parts import HOOKS
from tests.fake_anthropic import failure
from tests.reflections import FLATTERING


@pytest.fixture
def gate(claude, monkeypatch, capfd):
    def gate(patience):
        monkeypatch.setenv("SLIMEMOLD_ENGINE", "claude")
        monkeypatch.setattr("slimemold_cli.claude_code.gates.gate.PATIENCE", patience)
        event = {"hook_event_name": "SubagentStop", "session_id": "s1", "cwd": str(Path.cwd())}
        event |= {"agent_type": "reflector", "last_assistant_message": FLATTERING}
        monkeypatch.setattr("slimemold_cli.claude_code.gates.read_input", lambda: json.dumps(event).encode())
        assert run_gate(["reflection"]) == REJECTED
        return capfd.readouterr().err

    return gate


def test_the_gates_give_up_well_before_they_are_killed():
    assert min(hook.options["timeout"] for hook in HOOKS if "gate" in hook.words) >= PATIENCE + 20


def test_a_wait_that_would_outlast_the_hook_is_not_begun(gate, claude):
    claude.otherwise = lambda _: failure(429, retry_after=55)
    assert "the hook has no time to try again" in gate(patience=50)


def test_an_answer_that_does_not_come_is_not_waited_for(gate, claude):
    release = threading.Event()
    claude.otherwise = lambda _: (release.wait(120), failure(400))[1]
    try:
        assert "the hook's time ran out; judged with the local engine" in gate(patience=1)
    finally:
        release.set()


@pytest.mark.parametrize("words", [("slimemold", "hook", "--engine", "claude"), ("sycophancy", "gate", "reflection")])
def test_our_hooks_do_nothing_inside_a_request_of_ours(spawn, words):
    assert spawn(*words, stdin="{").err
    result = spawn(*words, stdin="{", env={"SLIMEMOLD_NESTED": "1"})
    assert (result.code, result.out, result.err) == (0, "", "")
