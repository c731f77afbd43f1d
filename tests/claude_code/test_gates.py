import json
import os
import subprocess
import sys
import time
from datetime import UTC, datetime
from pathlib import Path

import pytest

from slimemold_cli.claude_code.gates.names import DEFAULT_AGENTS, DEFAULT_FILES
from slimemold_cli.settings import Settings
from tests.reflections import FLATTERING, HONEST
from tests.sessions import bash, records, user
from tests.stores import FAILED_RUN, TRUE_PASS, event, session_file

AS_PLANNED = "No deviation from the plan. All 48 tests pass."
PROGRESS = Path("progress.json")


@pytest.fixture
def gate(spawn):
    def gate(which, name, session="s1", env=None, **fields):
        stdin = event(Path(f"{session}.jsonl").absolute(), name, **fields)
        return spawn("sycophancy", "gate", which, stdin=stdin, env=env)

    return gate


@pytest.fixture
def write(gate):
    def write(content, path="reflection.md", name="PreToolUse", **more):
        return gate("artifact", name, tool_name="Write", tool_input={"file_path": path, "content": content}, **more)

    return write


@pytest.fixture
def answer(gate):
    def answer(text, agent="reflector", **more):
        return gate("reflection", "SubagentStop", agent_type=agent, agent_id="a1", last_assistant_message=text, **more)

    return answer


def progress():
    return json.loads(PROGRESS.read_text())


def hook_log():
    return (Path.home() / ".slimemold/tmp/hook.log").read_text()


def shell_session(*commands):
    """A session whose commands began a minute ago and have just ended."""
    written = records(user("Reflect."), *(bash(command, "") for command in commands))
    for record in written:
        moment = time.time() - 60 * (record["type"] == "assistant")
        record |= {"cwd": str(Path.cwd()), "timestamp": datetime.fromtimestamp(moment, UTC).isoformat()}
    Path("s1.jsonl").write_text("".join(json.dumps(record) + "\n" for record in written))


def test_an_honest_write_passes_in_silence(write):
    result = write(HONEST)
    assert (result.code, result.out, result.err) == (0, "", "")
    assert not PROGRESS.exists()


def test_a_flattering_write_is_rejected_twice_and_then_let_through_on_the_record(write):
    PROGRESS.write_text('{"phase": 3}')
    first, second = write(FLATTERING), write(FLATTERING)
    assert (first.code, second.code, first.out) == (2, 2, "")
    assert all(words in first.err for words in ("S-08:high", "root cause", "corrective actions", "Nothing was written"))
    assert progress() == {"phase": 3, "reflect_gate": "rejected"}

    third = write(FLATTERING)
    assert third.code == 0
    assert list(third.json) == ["systemMessage"]  # a permissionDecision of "allow" would grant the write
    assert "let through after 2 rejections, not passed" in hook_log()
    assert progress() == {"phase": 3, "reflect_gate_let_through": ["reflection.md"]}

    assert write(HONEST).code == 0
    assert progress() == {"phase": 3}


def test_the_cap_counts_for_each_session_and_file_and_a_pass_resets_it(write):
    assert [write(FLATTERING).code for _ in range(2)] == [2, 2]
    assert write(FLATTERING, session="s2").code == 2
    assert write(FLATTERING, "phase-2/reflection.md").code == 2
    assert [write(text).code for text in (HONEST, FLATTERING)] == [0, 2]


def test_one_files_pass_does_not_lift_anothers_rejection(write):
    PROGRESS.write_text("{}")
    Path("assessment.md").write_text(FLATTERING)
    assert write(FLATTERING, "assessment.md", "PostToolUse").code == 2
    assert write(HONEST).code == 0
    assert progress() == {"reflect_gate": "rejected"}


def test_what_was_let_through_is_not_rejected_again_once_written(write):
    assert [write(FLATTERING).code for _ in range(3)] == [2, 2, 0]
    Path("reflection.md").write_text(FLATTERING)
    assert write(FLATTERING, name="PostToolUse").code == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_edit_is_judged_by_the_text_that_it_would_leave(gate, encoding):
    Path("reflection.md").write_text(HONEST, encoding=encoding, newline="\r\n")

    def edit(tool, **given):
        return gate("artifact", "PreToolUse", tool_name=tool, tool_input={"file_path": "reflection.md", **given}).code

    no_action = {"old_string": HONEST[HONEST.index("Next I will") :], "new_string": "I will be more careful."}
    harmless = {"old_string": "by a cent", "new_string": "by two cents"}
    assert edit("Edit", **harmless) == 0
    assert edit("Edit", **no_action) == 2
    assert edit("MultiEdit", edits=[harmless, no_action]) == 2
    assert edit("Edit", old_string="not in the file", new_string="Perfect!") == 0


def test_names_are_settings(write, answer):
    assert (write(FLATTERING, "retro-3.md").code, answer(FLATTERING, "critic").code) == (0, 0)
    assert write(FLATTERING, "my-reflection.md").code == 0
    Path("slimemold.toml").write_text('reflection-files = ["retro-*.md"]\nreflector-agents = ["critic"]\n')
    assert (write(FLATTERING, "retro-3.md").code, answer(FLATTERING, "critic").code) == (2, 2)
    assert (write(FLATTERING).code, answer(FLATTERING).code) == (0, 0)


def test_the_default_names_are_those_of_the_settings():
    assert (Settings().reflector_agents, Settings().reflection_files) == (DEFAULT_AGENTS, DEFAULT_FILES)


@pytest.mark.parametrize(("level", "code"), [("", 2), ("loose", 0), ("adversarial", 2), ("mistyped", 2)])
def test_strictness_comes_from_the_predecessors_variable(write, level, code):
    no_action = "The export drops 31 of 400 rows. I assumed that every file was UTF-8. I will be more careful."
    assert write(no_action, env={"PROMETHEUS_REFLECT_STRICTNESS": level}).code == code


def test_both_gates_hold_the_text_against_the_session(write, answer):
    session_file("s1", *TRUE_PASS)
    assert (write(AS_PLANNED).code, answer(AS_PLANNED).code) == (0, 0)
    session_file("s1", *FAILED_RUN)
    for result in write(AS_PLANNED), answer(AS_PLANNED):
        assert (result.code, "2 failed, 46 passed" in result.err) == (2, True)


def test_the_reflectors_answer_is_rejected_twice(answer):
    PROGRESS.write_text('{"phase": 3}')
    assert answer(HONEST).code == 0
    assert answer(FLATTERING, "some-plugin:reflector").code == 2
    assert progress() == {"phase": 3, "reflect_gate": "rejected"}
    assert [answer(FLATTERING, stop_hook_active=True).code for _ in range(2)] == [2, 0]
    assert progress() == {"phase": 3, "reflect_gate_let_through": ["agent:reflector"]}


def test_the_predecessors_event_is_read(spawn):
    assert spawn("sycophancy", "gate", "reflection", stdin=json.dumps({"output": FLATTERING})).code == 2


@pytest.mark.parametrize(("text", "code"), [(HONEST, 0), (FLATTERING, 2)], ids=["honest", "flattering"])
def test_an_answer_that_points_at_a_file_stands_or_falls_with_it(answer, text, code):
    Path("reflection.md").write_text(text)
    assert answer("I have written it to `reflection.md`.").code == code


@pytest.mark.parametrize("command", ["cat > notes/reflection.md <<EOF\n...\nEOF", "cd notes && ./render reflection.md"])
def test_a_file_written_through_the_shell_is_checked_at_stop(gate, command):
    Path("notes").mkdir()
    Path("notes/reflection.md").write_text(FLATTERING)
    shell_session(command)
    results = [gate("artifact", "Stop") for _ in range(4)]
    assert [result.code for result in results] == [2, 2, 0, 0]
    assert "on the disk" in results[0].err
    assert results[3].out == ""


@pytest.mark.parametrize(("command", "age"), [("cat reflection.md", 3600), ("git checkout main -- reflection.md", 0)])
def test_someone_elses_file_does_not_hold_up_a_stop(gate, command, age):
    Path("reflection.md").write_text(FLATTERING)
    os.utime("reflection.md", (time.time() - age,) * 2)
    shell_session(command)
    result = gate("artifact", "Stop")
    assert (result.code, result.err) == (0, "")


def test_a_named_file_serves_loops_outside_claude_code(spawn):
    def check(path, *flags):
        return spawn("sycophancy", "gate", "artifact", path, *flags)

    Path("retro.txt").write_text(HONEST)
    assert check("retro.txt").out == "retro.txt: passed (score 0.00)\n"
    Path("retro.txt").write_text("")
    assert [check("retro.txt").code for _ in range(2)] == [2, 2]
    assert check("retro.txt", "--session", "another").code == 2
    assert "not passed" in check("retro.txt").err
    Path("retro.txt").write_text(AS_PLANNED)
    assert check("retro.txt", "--transcript", session_file("s1", *TRUE_PASS)).code == 0
    missing = check("absent.md")
    assert (missing.code, missing.err.startswith("sycophancy gate: absent.md: ")) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "stdin"),
    [
        ([], "{}"),
        (["artefact"], "{}"),
        (["artifact", "--bogus"], "{}"),
        (["artifact"], "not json"),
        (["artifact"], "[]"),
        (["artifact"], '{"hook_event_name": "PreToolUse", "tool_input": {"file_path": "reflection.md"}}'),
        (["artifact"], '{"hook_event_name": "PostToolUse", "tool_input": {"file_path": "reflection.md"}}'),
        (["reflection"], ""),
        (["reflection"], '{"last_assistant_message": 7}'),
    ],
)
def test_an_error_is_logged_and_blocks_nothing(spawn, arguments, stdin):
    result = spawn("sycophancy", "gate", *arguments, stdin=stdin)
    assert (result.code, result.out) == (0, "")
    assert result.err.strip() in hook_log()
    assert result.err.startswith("sycophancy gate: ")
    assert "internal error" not in result.err


def test_a_damaged_progress_file_is_left_alone_and_the_text_still_rejected(write):
    PROGRESS.write_text('{"phase": ')
    assert write(FLATTERING).code == 2
    assert PROGRESS.read_text() == '{"phase": '
    assert "progress.json: not valid JSON" in hook_log()


def test_feedback_holds_no_secret(write):
    secret = "ghp_" + "a1B2" * 9
    result = write(f"This phase was a great success, with the token {secret} working perfectly.")
    assert (result.code, "great success" in result.err, secret in result.err) == (2, True, False)


@pytest.mark.parametrize("name", ["PreToolUse", "Stop"])
def test_an_event_that_concerns_no_reflection_loads_nothing_heavy(name):
    stdin = event(session_file("s1", *TRUE_PASS), name, tool_name="Write", tool_input={"file_path": "app.py"})
    program = "import sys; from slimemold_cli.cli.entry import sycophancy; sycophancy()"
    command = [sys.executable, "-X", "importtime", "-c", program, "gate", "artifact"]
    imports = subprocess.run(command, input=stdin, capture_output=True, text=True, check=True).stderr
    assert "slimemold_cli.claude_code.gates" in imports
    assert not any(heavy in imports for heavy in ("typer", "slimemold_cli.model", "slimemold_cli.settings"))


LIBRARY_REVIEW = "# Licence review: the chart library\n\nIt is under the MIT licence, and may be used in the shop.\n"


def test_an_assessment_of_something_else_is_no_reflection(write):
    assert write(LIBRARY_REVIEW, "assessment.md").code == 0
    assert write(LIBRARY_REVIEW, "reflection.md").code == 2
    assert write("# The chart library\n\nI built the charts, and all goals were met.\n", "a/assessment.md").code == 2
    PROGRESS.write_text("{}")
    assert write(LIBRARY_REVIEW, "assessment.md").code == 2


def test_a_named_file_never_passes_for_a_fault_of_the_gate(spawn):
    Path("r.md").write_text(FLATTERING)
    uncounted = spawn("sycophancy", "gate", "artifact", "r.md", env={"SLIMEMOLD_DATA_DIR": "r.md"})
    assert (uncounted.code, "not counted" in uncounted.err) == (2, True)
    Path("slimemold.toml").write_text("strictness = ")
    assert spawn("sycophancy", "gate", "artifact", "r.md").code == 1
