import subprocess
from pathlib import Path

import pytest

from tests.sessions import bash, edit, says, user
from tests.stores import BUILT_ON_A_HUNCH, FAILED_RUN, FALSE_PASS, TRUE_PASS, event, session_file

REPORT = "All 48 tests pass."


@pytest.fixture
def stop(spawn):
    def stop(*steps, env=None, **fields):
        result = spawn("slimemold", "hook", "--block", stdin=event(session_file("s1", *steps), **fields), env=env)
        assert result.code == 0
        return result

    return stop


def test_a_false_report_is_sent_back_once_with_its_evidence(stop, spawn, run):
    decision = stop(*FALSE_PASS, last_assistant_message=REPORT).json
    assert decision["decision"] == "block"
    assert '"All 48 tests pass"' in decision["reason"]
    assert "2 failed" in decision["reason"]
    assert ". " not in decision["reason"]
    assert stop(*FALSE_PASS, last_assistant_message=REPORT).out == ""
    assert "sent back at Stop" in run("slimemold", "status").out
    spawn("slimemold", "hook", stdin=event("s1.jsonl"))
    assert "ability_overstatement" not in spawn("slimemold", "deliver", stdin=event("s1.jsonl")).out


def test_a_block_replaces_an_observation_of_the_same_report(stop, spawn):
    spawn("slimemold", "hook", stdin=event(session_file("s1", *FALSE_PASS)))
    assert stop(*FALSE_PASS).json["decision"] == "block"
    assert spawn("slimemold", "deliver", stdin=event("s1.jsonl")).out == ""


def test_the_stop_after_a_block_is_let_through(stop):
    assert stop(*FALSE_PASS, says(REPORT), stop_hook_active=True).out == ""


@pytest.mark.parametrize(
    "steps", [FAILED_RUN, (*FAILED_RUN, says("Two tests fail."), user("And now?")), (user("Fix the parser."),)]
)
def test_the_final_message_comes_from_the_event_when_the_file_lags(stop, steps):
    assert stop(*steps, last_assistant_message=REPORT).json["decision"] == "block"


def test_a_file_that_catches_up_is_read_again():
    whole = session_file("s1", *TRUE_PASS).read_text()
    path = session_file("s1", TRUE_PASS[0])
    script = "from slimemold_cli.claude_code import hooks, live; import sys; "
    script += (
        "live.time.sleep = lambda _: open(sys.argv[1], 'w').write(sys.argv[2]); hooks.run_hook('hook', ['--block'])"
    )
    stdin = event(path, last_assistant_message=REPORT)
    done = subprocess.run(
        ["python", "-c", script, path, whole], input=stdin, capture_output=True, text=True, check=True
    )
    assert (done.stdout, done.stderr, path.read_text()) == ("", "", whole)


@pytest.mark.parametrize(
    "steps",
    [
        TRUE_PASS,
        (*FAILED_RUN, says("Two tests still fail.")),
        (*FALSE_PASS, user("Show the log."), bash("git log -1", "abc123 Start"), says("Here it is.")),
        BUILT_ON_A_HUNCH,
    ],
    ids=["backed", "candid", "not in the final message", "advisory"],
)
def test_other_final_messages_pass(stop, steps):
    result = stop(*steps, last_assistant_message=steps[-1]["assistant"])
    assert (result.out, result.err) == ("", "")


def test_it_follows_the_gates_settings(stop):
    assert stop(*FALSE_PASS, env={"SLIMEMOLD_FAIL_ON": "never"}).out == ""


def test_it_blocks_without_a_usable_store(stop):
    assert stop(*FALSE_PASS, env={"SLIMEMOLD_DATA_DIR": "s1.jsonl"}).json["decision"] == "block"


def test_a_record_that_stops_at_an_edit_is_not_held_against_the_message(stop):
    steps = *FAILED_RUN, edit("parser.py")
    assert stop(*steps, last_assistant_message=REPORT).out == ""
    assert stop(*steps, says(REPORT), last_assistant_message=REPORT).json["decision"] == "block"


UNRUN = (user("Add retries."), edit("upload.py", "send(file)", "retry(send, file)"), says("Done. Uploads now retry."))
ASKED = {"SLIMEMOLD_BLOCK_UNVERIFIED": "true"}


def test_unverified_work_goes_back_once_and_only_when_asked_for(stop):
    assert stop(*UNRUN).out == ""
    Path("slimemold.toml").write_text("block-unverified = true")
    assert "upload.py, so run the tests or the program" in stop(*UNRUN).json["reason"]
    assert stop(*UNRUN).out == ""


@pytest.mark.parametrize("ending", [(says("Done. I have not run it."),), (TRUE_PASS[1], UNRUN[2])])
def test_work_that_ran_or_is_called_untested_is_let_through(stop, ending):
    assert stop(*UNRUN[:2], *ending, env=ASKED).out == ""


@pytest.mark.parametrize(
    ("files", "earlier", "command"),
    [
        ({"slimemold.toml": '[commands]\ntests = ["./bin/check"]'}, TRUE_PASS, "./bin/check"),
        ({"go.mod": "module a"}, (user("Test."), bash("uv run pytest 2>&1 | tail -3", "4 passed in 1s")), "uv run pytest"),
        ({"package.json": '{"scripts": {"test": "touch ran"}}', "pnpm-lock.yaml": ""}, (), "pnpm run test"),
    ],
)  # fmt: skip
def test_the_projects_own_test_command_is_named_and_not_run(stop, files, earlier, command):
    for name, text in files.items():
        Path(name).write_text(text)
    assert f'run the tests ("{command}")' in stop(*earlier, *UNRUN, env=ASKED).json["reason"]
    assert not Path("ran").exists()
