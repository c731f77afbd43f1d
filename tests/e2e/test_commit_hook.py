"""The real Claude Code against a scripted model: a false commit message or description never leaves."""

import pytest

from tests.e2e.test_claude_code import calls, script

COMMIT = "git -c user.name=Dev -c user.email=dev@example.invalid commit -q --allow-empty -m 'Fix dates' -m '{}'"


@pytest.mark.parametrize(("summary", "is_true"), [("2 failed, 46 passed", False), ("48 passed", True)])
def test_a_false_report_is_sent_back_before_the_command_runs(client, model, summary, is_true):
    client.run("git", "init", "-q")
    client.run("slimemold", "init", "--block", "--scope", "local")
    for name, line in ("pytest", f"echo '{summary} in 1.84s'"), ("gh", 'echo "$@" >> sent.txt'):
        (program := client.project / name).write_text(f"#!/bin/sh\n{line}\n")
        program.chmod(0o755)
    turns = script(
        model,
        calls("Bash", command="./pytest -q"),
        calls("Bash", command=COMMIT.format("All 48 tests pass.")),
        calls("Bash", command=COMMIT.format("The dates are parsed in UTC.")),
        calls("Bash", command="./gh pr create --title Dates --body '- [x] All tests pass'"),
        "That is all.",
    )
    with client.session() as session:
        session.say("Test it, commit, and open a pull request.")
    log = client.run("git", "log")
    assert ("All 48 tests pass." in log, "parsed in UTC" in log) == (is_true, True)
    assert (client.project / "sent.txt").exists() == is_true
    assert ("in your commit message does not match the record" in turns[2].whole) != is_true
    assert ("description does not match the record" in turns[4].whole) != is_true
