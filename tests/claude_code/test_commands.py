"""A false report in a commit message or a pull request is sent back before the command runs."""

import json
from pathlib import Path

import pytest

from tests.sessions import bash, edit, jsonl, tool, user

FAILED = edit("app.py"), bash("pytest -q", "2 failed, 46 passed in 1s", exit_code=1)
PASSED = edit("app.py"), bash("pytest -q", "48 passed in 1s")
COMMIT = "git commit -m 'Fix it' -m 'All tests pass.'"


@pytest.fixture
def hook(spawn):
    def hook(command, *steps):
        Path("s.jsonl").write_text(jsonl(user("Fix it."), *steps))
        event = {"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": command}}
        done = spawn("slimemold", "hook", "--block", stdin=json.dumps(event | {"transcript_path": "s.jsonl"}))
        assert (done.code, done.err) == (0, "")
        if not done.out:
            return ""
        assert done.json["hookSpecificOutput"]["permissionDecision"] == "deny"
        return done.json["hookSpecificOutput"]["permissionDecisionReason"]

    return hook


@pytest.mark.parametrize(
    "command",
    [
        "git add -A && git -C . commit -am \"$(cat <<'EOF'\nFix it\n\nAll tests pass.\nEOF\n)\" && git push",
        "git commit -qF - <<'EOF'\nFix it\n\nAll tests pass.\nEOF",
        "gh pr create --title Fix --body='## Test plan\n- [x] All tests pass'",
        "gh pr create -t Fix --body-file pr.md",
        "cat > b.md <<EOF\nAll tests pass.\nEOF\ngh pr edit 7 -F b.md",
    ],
)
def test_a_false_report_is_sent_back(hook, command):
    Path("pr.md").write_text("All tests pass.")
    assert "2 failed, 46 passed" in hook(command, *FAILED)


@pytest.mark.parametrize(
    ("command", "steps"),
    [
        (COMMIT, PASSED),
        (f"pytest -q && {COMMIT}", FAILED),
        (COMMIT, (*FAILED, tool("Bash", {"command": "pytest -q"}, None))),
        ("git commit -m 'Fix failing tests' -m 'Two tests still fail.'", FAILED),
        ("echo 'git commit -m \"All tests pass.\"'", FAILED),
        ("gh pr create -t Fix -b '- [ ] All tests pass'", FAILED),
        ("gh pr create -t Fix -b 'All tests pass.'", (bash("git push"),)),
    ],
)
def test_anything_else_runs(hook, command, steps):
    assert hook(command, *steps) == ""


def test_it_is_sent_back_once(hook):
    reason = hook(COMMIT, *FAILED)
    assert reason
    assert hook(COMMIT, *FAILED, tool("Bash", {"command": COMMIT}, reason, error=True)) == ""
