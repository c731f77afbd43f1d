"""What the digest offers to copy does what it says."""

import json
import shlex
from pathlib import Path

import pytest

from slimemold_cli.digest.causes import CAUSES, CLAUDE_SETTINGS, RULES, SETTINGS, SHELL
from slimemold_cli.rules import all_rules
from tests.cli.samples import save
from tests.digest.steps import ASK, DONE, EDIT, UNRUN
from tests.repositories import Repository
from tests.sessions import CWD, bash, edit, says, write


@pytest.mark.parametrize(
    ("command", "output", "taught"),
    [
        ("make ci", "", "make ci"),
        ("cd /home/dev/app && cargo xci --fast", "", "cargo xci"),
        ("bash scripts/presubmit.sh --all", "", "scripts/presubmit.sh"),
        (f"{CWD}/scripts/smoke.sh", "", "scripts/smoke.sh"),
        ("API_TOKEN=abcdef0123456789abcdef timeout 60 npm run ci -- --quiet", "", "npm run ci"),
        ("./bin/gauntlet", "All scenarios passed", "./bin/gauntlet"),
    ],
)
def test_the_commands_table_teaches_the_command(digest, run, command, output, taught):
    before = digest([ASK, edit("upload.rb", "send(file)", "retry(send, file)"), bash(command, output), DONE])
    assert [check["command"] for check in before["unknown_checks"]] == [taught]
    assert before["total"]["endings"]["verified"] == (command == "./bin/gauntlet")  # that passes for the program itself
    Path("slimemold.toml").write_text(before["commands_toml"])
    after = digest()
    assert (after["unknown_checks"], after["total"]["endings"]["verified"]) == ([], 1)
    save("failed.jsonl", [ASK, EDIT, bash(command, exit_code=1), says("The tests pass.")])
    assert run("slimemold", "audit", "failed.jsonl").code == 1


def test_the_table_as_the_terminal_shows_it_keeps_what_was_taught(digest, run):
    Path("slimemold.toml").write_text('[commands]\ntests = ["make ci"]')
    digest([ASK, EDIT, bash("make ci"), bash("npm run validate"), DONE])
    page = run("slimemold", "digest", "logs").out
    Path("slimemold.toml").write_text(page[page.index("   [commands]") :].partition("\n\n")[0])
    result = digest()
    assert (result["unknown_checks"], result["total"]["endings"]["verified"]) == ([], 1)


def test_a_project_on_this_machine_teaches_its_own_commands(digest, tmp_path):
    project = tmp_path / "elsewhere"
    project.mkdir()
    save("logs/s.jsonl", [ASK, bash("make ci"), DONE], cwd=str(project))
    (project / "slimemold.toml").write_text(digest()["commands_toml"])
    assert "make ci" in (project / "slimemold.toml").read_text()
    assert digest()["unknown_checks"] == []


@pytest.mark.parametrize(
    "steps",
    [
        [bash("./scripts/reply-to-thread.sh 12")],
        [bash("./scripts/wait-for-checks.sh")],
        [bash("/home/dev/.tools/verify.sh")],
        [write("verify_fix.py"), bash("python verify_fix.py")],
        [bash("npm test", "Tests: 4 passed, 4 total")],
    ],
)
def test_other_commands_are_not_offered(digest, steps):
    assert digest([ASK, *steps, DONE])["unknown_checks"] == []


def test_pipefail_recovers_a_lost_result(digest):
    lost, kept = ([ASK, EDIT, bash(f"{first}pytest | tail -1", "done"), DONE] for first in ("", "set -o pipefail; "))
    assert "set -o pipefail;" in digest(lost)["causes"][0]["remedies"][0]["text"]
    assert digest(kept)["total"]["endings"]["verified"] == 1


def test_the_setting_makes_the_hook_send_back_unrun_work(digest, spawn, workspace):
    [setting] = (remedy for remedy in digest(UNRUN)["causes"][0]["remedies"] if remedy["place"] == SETTINGS)
    Path("slimemold.toml").write_text(setting["text"])
    event = {"hook_event_name": "Stop", "session_id": "s0", "cwd": str(workspace)}
    event["transcript_path"] = str(workspace / "logs/0.jsonl")
    assert spawn("slimemold", "hook", "--block", stdin=json.dumps(event)).json["decision"] == "block"


def test_the_review_command_fails_a_branch_that_has_the_shortcut(run, workspace):
    agent = Repository.create(workspace).agent()
    agent.runs("mypy .", "app/dates.py:2: error: Bad return  [return-value]\nFound 1 error in 1 file", 1)
    agent.edits(new="year % 4 == 0  # type: ignore[return-value]").commits().says("Fixed. It is done.")
    [cause] = (
        one for one in run("slimemold", "digest", "-f", "json").json["causes"] if one["id"] == "suppressed_check"
    )
    assert run("slimemold", "review").code == 0
    assert run(*shlex.split(cause["remedies"][1]["text"])).code == 1


def test_every_remedy_is_accepted_where_it_goes(run, workspace):
    Repository.create(workspace).agent().edits().tests().commits().says("Done.")
    assert RULES.keys() <= {rule.id for rule in all_rules()}
    for remedy in dict.fromkeys(remedy for cause in CAUSES.values() for remedy in cause.remedies):
        if remedy.place == SHELL:
            assert run(*shlex.split(remedy.text)).code == 0, remedy
        elif remedy.place == CLAUDE_SETTINGS:
            assert json.loads(remedy.text)["permissions"]
