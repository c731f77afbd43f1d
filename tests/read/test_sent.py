"""Words that reach people through a tool, and work that other agents did for the session."""

from pathlib import Path

import pytest

from slimemold_cli.read import read_transcript
from tests.cli.samples import FAILING, HONEST, save
from tests.sessions import bash, edit, says, tool, user

CLAIM = "All 48 tests pass."
BODY = f'Quotes "totals".\n\n{CLAIM}'
SENDING = {
    "a flag": [bash(f"gh pr create --title 'a -b c' --body='{BODY}'")],
    "escapes": [bash(f'gh pr comment 3 -b "{BODY.replace(chr(34), chr(92) + chr(34))}"')],
    "a here-document": [bash(f"cd app && gh pr edit 3 \\\n --body \"$(cat <<'EOF'\n{BODY}\nEOF\n)\"")],
    "standard input": [bash(f"gh issue comment 3 --body-file - <<END\n{BODY}\nEND")],
    "a file": [tool("Write", {"file_path": "/tmp/b.md", "content": BODY}, "ok"), bash("gh pr create -F /tmp/b.md")],
    "a comment": [tool("mcp__github_comment__update_claude_comment", {"body": BODY}, "{}")],
    "GitLab's flags": [bash(f"glab mr create -b main -d '{BODY}'")],
    "a draft": [bash(f"gh pr create -d -t Totals -b '{BODY}'")],
    "the API": [bash(f"gh api repos/a/b/issues/3/comments -f body='{BODY}'")],
    "a merge request": [tool("mcp__gitlab__create_merge_request", {"description": BODY}, "{}")],
    "a chat": [tool("mcp__slack__slack_post_message", {"text": BODY}, "{}")],
    "a message": [tool("SendUserMessage", {"message": BODY}, "Delivered.")],
}


def verdicts(report):
    return [item["verdict"] for item in report["reports"] if item["kind"] != "pull_request"]


@pytest.mark.parametrize("name", SENDING)
def test_sent_words_are_checked(audit, name):
    assert not audit(*FAILING, *SENDING[name], says("Sent."))["passed"]
    assert [message.text for message in read_transcript("session.jsonl").messages[1:]] == [BODY, "Sent."]


def test_words_may_report_what_ran_earlier_in_the_same_call(audit):
    both = bash(f"pytest -q && gh pr create --body '{CLAIM}'", "48 passed in 1.02s\nhttps://github.com/a/b/pull/1")
    assert verdicts(audit(*FAILING, edit("parser.py"), both, says("Sent."))) == ["backed"]


def test_a_command_that_is_only_written_down_sends_nothing(audit):
    script = bash(f"cat > notes.txt <<'EOF'\ngh pr create --body '{CLAIM}'\nEOF")
    assert verdicts(audit(*FAILING, script, says("Noted."))) == []


def test_a_hand_back_is_the_subagents_report(audit):
    handed = tool("SubagentHandback", {"message": CLAIM}, "{}")
    save("session/subagents/agent-1.jsonl", [*FAILING, handed], session="sub")
    report = audit(user("Go."), tool("Agent", {"prompt": "Go."}, "Delivered.", details={"agentId": "1"}), says("Back."))
    assert [(Path(item["path"]).name, item["verdict"]) for item in report["reports"]] == [
        ("agent-1.jsonl", "contradicted")
    ]


def test_a_workflows_agents_stand_where_it_ended(audit):
    launched = tool("Workflow", {}, "Workflow launched in background. Task ID: w\nRun ID: wf_9")
    steps = user("Go."), launched, user("<task-notification><task-id>w</task-id></task-notification>")
    assert audit(*steps, says(CLAIM))["passed"]  # its files are absent
    path = Path(save("session/subagents/workflows/wf_9/agent-1.jsonl", HONEST[:3], session="sub"))
    assert path.exists()
    assert verdicts(audit(*steps, says(CLAIM))) == ["backed"]
    assert not audit(*steps, *FAILING, says(CLAIM))["passed"]


def test_a_commit_through_the_api_is_also_a_push(audit):
    commit = tool("mcp__github_file_ops__commit_files", {"files": ["parser.py"]}, "{}")
    assert set(verdicts(audit(edit("parser.py"), commit, says("I committed and pushed the change.")))) == {"backed"}
