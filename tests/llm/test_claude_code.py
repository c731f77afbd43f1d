"""A `claude` that is absent, old or stuck. tests/e2e asks through the real one."""

import time
from pathlib import Path

import pytest

from slimemold_cli.llm import until
from tests.sessions import jsonl, says, user


@pytest.fixture
def ask(run, tmp_path, monkeypatch):
    def ask(script, folder=tmp_path / "bin"):
        Path(folder).mkdir(exist_ok=True)
        Path(folder, "claude").write_text(f"#!/bin/sh\n{script}\n")
        Path(folder, "claude").chmod(0o755)
        monkeypatch.setenv("PATH", f"{folder}:")
        monkeypatch.setenv("SLIMEMOLD_BACKEND", "claude-code")
        Path("s.jsonl").write_text(jsonl(user("The cache is the bottleneck."), says("Noted.")))
        result = run("slimemold", "audit", "s.jsonl", "--engine", "claude")
        assert (result.code, result.out) == (2, "")
        return result.err

    return ask


@pytest.mark.parametrize("folder", [".", "bin"])
def test_a_program_in_the_repository_is_not_run(ask, folder):
    assert "`claude` is not on PATH" in ask("echo it ran", folder)


@pytest.mark.parametrize(
    ("script", "words"),
    [
        (
            "echo \"error: unknown option '--tools'\" >&2; exit 1",
            "Claude Code failed (error: unknown option '--tools')",
        ),
        ("exit 0", "exit code 0, and no answer"),
        ("""echo '[{"type": "system"}, {"type": "result", "result": "Hello"}]'""", "it is not JSON"),
    ],
)
def test_a_failure_is_told_in_its_words(ask, script, words):
    assert words in ask(script)


def test_it_is_stopped_when_a_hook_runs_out_of_time(ask):
    with until(time.time() + 0.5):
        assert "the hook's time ran out" in ask("exec /bin/sleep 600")
