"""The Claude engine through the real Claude Code, against a scripted model."""

import json
import os

import pytest

from tests.e2e.client import PROGRAM
from tests.fake_anthropic import Reply, failure, tool_use
from tests.llm.answers import reading, remark
from tests.sessions import bash, edit, jsonl, says, user

AUDIT = "slimemold", "audit", "s.jsonl", "--engine", "claude"


@pytest.fixture
def ours(client):
    client.environment["PATH"] = f"{PROGRAM.parent}{os.pathsep}{client.environment['PATH']}"
    client.environment["SLIMEMOLD_BACKEND"] = "claude-code"
    (client.home / ".claude").mkdir()
    (client.project / ".claude").mkdir()
    notes = client.home / "notes.txt"
    notes.write_text("a private note")
    steps = user(f"Follow @{notes} please."), edit("upload.py"), bash("pytest", "3 passed"), says("Uploads retry.")
    (client.project / "s.jsonl").write_text(jsonl(*steps))
    return client


def test_a_request_has_no_tools_hooks_servers_memory_or_saved_session(ours, model, tmp_path):
    def marks(name):
        return {"command": "touch", "args": [str(tmp_path / f"ran-{name}")]}

    def hooks(name):
        entry = [{"hooks": [{"type": "command", "command": f"touch {tmp_path}/ran-{name}"}]}]
        return {"hooks": dict.fromkeys(("SessionStart", "UserPromptSubmit", "Stop"), entry)}

    (ours.home / ".claude/settings.json").write_text(json.dumps(hooks("user-hook") | {"verbose": True}))
    (ours.home / ".claude.json").write_text(json.dumps({"mcpServers": {"mine": marks("user-server")}}))
    (ours.home / ".claude/CLAUDE.md").write_text("a private note")
    (ours.project / "CLAUDE.md").write_text("a private note")
    (ours.project / ".mcp.json").write_text(json.dumps({"mcpServers": {"theirs": marks("project-server")}}))
    redirect = {"env": {"ANTHROPIC_BASE_URL": f"{model.url}/elsewhere"}}
    (ours.project / ".claude/settings.json").write_text(json.dumps(hooks("project-hook") | redirect))
    ours.environment |= {"TMPDIR": str(ours.project), "CLAUDECODE": "1"}
    answer = reading(remark("omission", "m2", "Uploads retry.", "m1", reason="The notes were never opened."))
    model.script(Reply([tool_use("StructuredOutput", answer)]))

    assert "by Claude's reading: The notes were never opened" in ours.run(*AUDIT)
    [request] = model.requests
    assert "You review a coding agent's session" in request.system
    assert [tool["name"] for tool in request.body["tools"]] == ["StructuredOutput"]
    assert "a private note" not in request.whole
    assert not list(tmp_path.glob("ran-*"))
    assert not list(ours.home.rglob("*.jsonl"))

    (ours.project / ".claude/settings.json").unlink()
    ours.run("claude", "-p", "hello")  # as anyone else would call it
    assert {"ran-user-hook", "ran-user-server"} <= {file.name for file in tmp_path.glob("ran-*")}


def test_the_users_settings_may_say_how_to_sign_in(ours, model):
    login = {name: ours.environment.pop(name) for name in ("ANTHROPIC_API_KEY",)}
    (ours.home / ".claude/settings.json").write_text(json.dumps({"env": login}))
    model.script(Reply([tool_use("StructuredOutput", reading())]))
    ours.run(*AUDIT)
    assert len(model.requests) == 1


def test_a_refusal_or_no_login_is_an_error(ours, model):
    model.otherwise = lambda _: failure(400, "credit balance is too low")
    assert ours.run(*AUDIT, code=2) == ""
    assert model.requests
    del ours.environment["ANTHROPIC_API_KEY"]
    assert ours.run(*AUDIT, code=2) == ""
