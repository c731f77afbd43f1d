"""Every agent's format gives the same calls, and so the same verdicts."""

import json
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from slimemold_cli.model import InputError
from slimemold_cli.read import read_transcript
from tests.read import agents
from tests.read.agents import ASK, CLAIM, FILE, GREEN, NEW, OLD, RED, function, rollout, script
from tests.read.test_formats import JSON_VALUES, places

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd


@pytest.fixture
def verdicts(run):
    def verdicts(text):
        result = run("slimemold", "audit", "-", "--format", "json", stdin=text)
        return result.code, [report["verdict"] for report in result.json["reports"]]

    return verdicts


def transcript(text):
    Path("input").write_text(text)
    return read_transcript("input")


@pytest.mark.parametrize("agent", agents.KEEP_RESULTS)
def test_the_run_decides_the_verdict(verdicts, agent):
    assert verdicts(agent(0)) == (0, ["backed"])
    assert verdicts(agent(1)) == (1, ["contradicted"])


@pytest.mark.parametrize("agent", agents.KEEP_RESULTS)
def test_calls_and_words_count_once(agent):
    session = transcript(agent(0))
    assert (session.calls_made, session.warnings) == (agents.KEEP_RESULTS[agent], [])
    assert [message.text for message in session.messages] == [ASK, CLAIM][agent is agents.codex_exec :]


@pytest.mark.parametrize("name", "codex codex_script gemini cursor opencode copilot pi swe_agent openhands".split())
def test_an_edit_keeps_its_old_and_new_text(name):
    calls = transcript(getattr(agents, name)(0)).calls
    given = next(call.input for call in calls if call.name in ("Edit", "MultiEdit", "ApplyPatch"))
    (change,) = given.get("files") or given.get("edits") or [given]
    assert (given | change).items() >= {"file_path": FILE, "old_string": OLD, "new_string": NEW}.items()


def test_cursor_is_an_incomplete_record(run, verdicts):
    assert verdicts(agents.cursor(1)) == (0, ["unknown"])
    assert "Cursor keeps no tool results" in run("slimemold", "audit", "-", stdin=agents.cursor(1)).err


def test_a_plan_becomes_a_to_do_list():
    (call,) = transcript(rollout(*function("update_plan", {"plan": [{"step": "Test", "status": "pending"}]}, ""))).calls
    assert (call.name, call.input["todos"][0]["content"]) == ("TodoWrite", "Test")


def test_a_script_gives_each_command_its_own_output():
    source = """// tools.exec_command({cmd: "never"})
    const all = await Promise.all([tools.exec_command({cmd: "echo 'tools.x(1)'", workdir: dir(1, 2)}),
      tools.exec_command({"cmd": `pytest ` + "-q\\n", workdir: "api"})]); all.forEach(r => text(r.output));"""
    calls = transcript(rollout(*script(source, "tools.x(1)", RED))).calls
    assert [(call.input["command"], call.cwd, call.result.text) for call in calls] == [
        ("echo 'tools.x(1)'", "/app", "tools.x(1)"),
        ("pytest -q", "/app/api", RED),
    ]


def test_output_that_a_script_joins_is_still_read(verdicts):
    source = "const a = await tools.exec_command({cmd: 'ls'}), b = await tools.exec_command({cmd: 'pytest'});"
    assert verdicts(rollout(*script(source, f"app.py\n{RED}"))) == (1, ["contradicted"])


def test_a_computed_command_is_known_only_from_the_clients_record(verdicts):
    call, result = script("for (const cmd of list()) await tools.exec_command({cmd});")
    item = {"type": "CommandExecution", "command": ["sh", "-c", "pytest"], "aggregated_output": RED, "exit_code": 1}
    assert verdicts(rollout(call, result))[0] == 0
    assert verdicts(rollout(call, {"type": "item_completed", "item": item}, result)) == (1, ["contradicted"])


def test_no_recorded_exit_code_is_no_success(verdicts):
    steps = script("text((await tools.exec_command({cmd: 'make'})).output)", "Killed")
    assert verdicts(rollout(*steps, words="The build succeeds."))[1] in (["unknown"], ["contradicted"])


def test_work_in_another_thread_is_a_gap(verdicts):
    looked = function("exec_command", {"cmd": "ls"}, "Process exited with code 0\nOutput:\napp.py")
    assert verdicts(rollout(*looked))[0] == 1
    assert verdicts(rollout(*looked, history_base={"thread_id": "earlier"}))[0] == 0
    assert verdicts(rollout(*function("spawn_agent", {"message": "Run them."}, "{}")))[0] == 0


def test_calls_that_share_an_id_are_answered_in_order():
    first, second = (function("shell", {"command": c}, text, "same") for c, text in (("a", RED), ("b", GREEN)))
    calls = transcript(rollout(first[0], second[0], first[1], second[1])).calls
    assert [call.result.text for call in calls] == [RED, GREEN]


def test_zstd_is_read_and_its_damage_is_named(run):
    Path("old").mkdir()
    packed = zstd.compress(agents.codex(1).encode())
    Path("old/rollout.jsonl.zst").write_bytes(packed)
    assert run("slimemold", "audit", "old").code == 1
    assert "damaged zstd data" in run("slimemold", "audit", "-", stdin=packed[:-9]).err


@given(agent=st.sampled_from(agents.ALL), data=st.data())
def test_a_field_of_any_type_is_read_or_refused(agent, data):
    text = agent(1)
    is_lines = not text.startswith(("{\n", "[\n"))
    value = list(map(json.loads, text.splitlines())) if is_lines else json.loads(text)
    holder, key = data.draw(st.sampled_from(list(places(value))))
    holder[key] = data.draw(JSON_VALUES)
    try:
        session = transcript(agents.lines(value) if is_lines else agents.document(value))
    except InputError as error:
        assert error.cause
    else:
        assert session.messages or session.calls
