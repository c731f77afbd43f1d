"""Outcomes that arrive after the call, or without one."""

import pytest

from slimemold_cli.evidence import Activity
from tests.sessions import bash, raw, tool, user

LOG = "/tmp/claude/tasks/b7.output"
RED = "1 failed, 11 passed in 0.35s"


def launch(command):
    return bash(command, f"Command running in background with ID: b7. Output is being written to: {LOG}")


def notification(status, code):
    summary = f'Background command "Run tests" {status} (exit code {code})'
    return user(
        f"<task-notification>\n<task-id>b7</task-id>\n<status>{status}</status>\n<summary>{summary}</summary>\n</task-notification>"
    )


def poll(status, output):
    return tool(
        "TaskOutput",
        {"task_id": "b7"},
        f"<task_id>b7</task_id>\n<status>{status}</status>\n<output>\n{output}\n</output>",
    )


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ([launch("pytest")], "pending"),
        ([launch("pytest"), poll("running", "....")], "pending"),
        ([launch("pytest"), notification("completed", 0)], "passed"),
        ([launch("pytest"), notification("failed", 1)], "failed"),
        ([launch("pytest | tail"), notification("completed", 0)], "unknown"),
        ([launch("pytest | tail"), poll("completed", RED)], "failed"),
        (
            [launch("pytest | tail"), notification("completed", 0), tool("Read", {"file_path": LOG}, f"     1→{RED}")],
            "failed",
        ),
        ([launch("pytest"), bash(f"sleep 9; tail {LOG}", RED)], "failed"),
        ([launch("pytest"), tool("KillShell", {"shell_id": "b7"}, "Killed")], "interrupted"),
        ([bash("pytest > /tmp/run.log 2>&1 &"), bash("tail -1 /tmp/run.log", RED)], "failed"),
        ([bash("pytest > /tmp/run.log; echo done", "done"), bash("cat /tmp/other.log", RED)], "unknown"),
        (
            [
                bash(
                    "pytest | cat",
                    "<persisted-output>\nOutput too large. Full output saved to: /r/a1.txt\n</persisted-output>",
                ),
                bash("tail /r/a1.txt", RED),
            ],
            "failed",
        ),
        ([poll("completed", RED)], "failed"),
        ([bash('npm test > /tmp/t.log; echo "exit $?"', "exit 0"), bash("tail /tmp/t.log", "done")], "passed"),
        (
            [
                user("<bash-input>pytest</bash-input>"),
                user(f"<bash-stdout>{RED}</bash-stdout><bash-stderr></bash-stderr>"),
            ],
            "failed",
        ),
        (
            [raw({"type": "attachment", "attachment": {"type": "hook_success", "stdout": "12 passed in 0.3s"}})],
            "passed",
        ),
    ],
)
def test_outcome(ledger, steps, expected):
    assert [run.outcome for run in ledger(*steps).of(Activity.TESTS)] == [expected]


def test_a_background_run_ends_when_its_outcome_is_known(ledger):
    found = ledger(
        launch("pytest"), bash("ls"), notification("completed", 0), tool("Read", {"file_path": LOG}, "3 passed in 1s")
    )
    [run], (_, listing, reading) = found.of(Activity.TESTS), found.calls
    assert listing.seq < run.end_seq < reading.seq
    assert run.counts.passed == 3
