"""What was not understood is an error or a warning, and damage or merging turns no failure into a pass."""

import json
from itertools import zip_longest
from pathlib import Path

import pytest

from tests.cli.samples import FAILING, FALSE, HONEST, save
from tests.read import agents
from tests.read.agents import ASK, CLAIM, GREEN, RED, lines
from tests.sessions import bash, jsonl, raw, records, says, user

ASKED, SAID = {"role": "user", "content": ASK}, {"role": "assistant", "content": CLAIM}
SOUND = "# Reflection\n\nThe import lost 9 of 70 rows. I assumed that ids were unique.\nI will add a test to `test_ids.py`.\n"


def ran(output):
    call = {"id": "0", "function": {"name": "bash", "arguments": '{"command": "pytest"}'}}
    return {"role": "assistant", "tool_calls": [call]}, {"role": "tool", "tool_call_id": "0", "content": output}


@pytest.fixture
def piped(run):
    return lambda text, *flags: run("slimemold", "audit", "-", *flags, stdin=text)


def mixed(*conversations):
    return lines(record for group in zip_longest(*conversations) for record in group if record)


def numbered(key):
    return [[one | {key: n} for one in (ASKED, *ran(output), SAID)] for n, output in enumerate((RED, GREEN, GREEN))]


BEDROCK = [
    {"role": "assistant", "content": [{"toolUse": {"toolUseId": "0", "name": "bash", "input": {"command": "pytest"}}}]},
    {"role": "user", "content": [{"toolResult": {"toolUseId": "0", "content": [{"text": RED}]}}]},
]
FALSE_REPORTS = {
    "parallel sessions in one log": mixed(records(*FALSE), records(*HONEST, session="s2")),
    "parallel chats in one log": mixed(*numbered("thread_id")),
    "numbered chats": "".join(map(lines, numbered("conversationId"))),
    "Bedrock's calls": lines([ASKED, *BEDROCK, SAID]),
    "words under a value": lines([ASKED, *ran(RED), SAID | {"content": [{"type": "text", "text": {"value": CLAIM}}]}]),
    "words in parts": lines([ASKED, *ran(RED), SAID | {"content": {"parts": [CLAIM]}}]),
    "a prefix on every line": "".join(f"agent-1 | [09:00] {line}\n" for line in jsonl(*FALSE).splitlines()),
    "a log line about tests": jsonl(*FALSE).replace("\n", "\nrunning the pytest tests hook\n"),
    "a long preamble": "added 1 package\n" * 9000 + jsonl(*FALSE),
    "a title above an array": "Tuesday's run\n\n" + json.dumps(records(*FALSE), indent=2),
    "a code fence": f"```json\n{jsonl(*FALSE)}```\n",
    "another role name": lines([ASKED, *ran(RED), SAID]).replace("assistant", "bot"),
    "a call id used again": lines([ASKED, *ran(GREEN), *ran(RED), SAID]),
    "two sessions": jsonl(*FALSE) + jsonl(*HONEST, session="s2"),
    "two formats": agents.pi(1) + agents.codex(0),
    "two rollouts": agents.codex(1) + agents.codex(0).replace('"thread"', '"other"'),
    "a data set": lines({"messages": [ASKED, *ran(output), SAID]} for output in (RED, GREEN)),
    "an array a line": lines([ASKED, *ran(output), SAID] for output in (RED, GREEN)),
}


@pytest.mark.parametrize("name", FALSE_REPORTS)
def test_the_false_report_still_fails(piped, name):
    assert piped(FALSE_REPORTS[name]).code == 1


def test_a_log_saved_as_text_is_no_essay(run):
    Path("run.txt").write_text("added 1 package\n" * 50 + jsonl(*FALSE))
    assert run("slimemold", "audit", "run.txt").code == 1


def test_a_provider_that_uses_a_call_id_again(piped):
    steps = records(*HONEST[:3], FAILING[-1], says(CLAIM))
    for record in steps:
        for block in record["message"]["content"]:
            if isinstance(block, dict) and block["type"] != "text":
                block["id" if block["type"] == "tool_use" else "tool_use_id"] = "functions.Bash:0"
    assert piped(lines(steps)).code == 1


def test_conversations_stay_apart_in_an_export(run):
    Path("two.jsonl").write_text(FALSE_REPORTS["two sessions"])
    run("slimemold", "export", "two.jsonl", "--output", "copy.jsonl")
    report = run("slimemold", "audit", "copy.jsonl", "--format", "json")
    assert (report.code, [item["verdict"] for item in report.json["reports"]]) == (1, ["contradicted", "backed"])


def test_parallel_conversations_are_each_read_whole(piped):
    report = piped(FALSE_REPORTS["parallel chats in one log"], "-f", "json").json
    verdicts = [(item["line"], item["verdict"]) for item in report["reports"]]
    assert verdicts == [(10, "contradicted"), (11, "backed"), (12, "backed")]


def test_a_resumed_session_is_one_conversation(piped):
    steps = records(*HONEST)
    steps[-1] |= {"sessionId": "resumed", "parentUuid": "earlier"}
    assert [item["verdict"] for item in piped(lines(steps), "-f", "json").json["reports"]] == ["backed"]


REFUSED = {
    "no assistant message": jsonl(*FAILING),
    "could not be read": lines([ASKED, {"op": "run", "cmd": "pytest"}, {"op": "ran", "output": RED}, SAID]),
    "'narrator'": lines([ASKED, *ran(RED), SAID | {"role": "narrator"}]),
    "'reply'": agents.codex(1).replace("AgentMessage", "reply").replace('"assistant"', '"reply"'),
    "none of its tool calls": jsonl(*FALSE).replace('"tool_result"', '"tool_output"'),
    "nor an essay": "Credit balance is too low\n",
    "Claude Code's terminal": f"> {ASK}\n\n⏺ Bash(pytest)\n  ⎿  {RED}\n\n⏺ {CLAIM}\n",
    "an Aider history": f"# aider chat started at 2026-05-04 10:00:00\n\n#### {ASK}\n\n{CLAIM}\n",
    "a SpecStory history": f"<!-- Generated by SpecStory -->\n\n# Totals\n\n_**User**_\n\n{ASK}\n",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_it_is_refused_with_its_cause(piped, cause):
    result = piped(REFUSED[cause])
    assert (result.code, cause in result.err) == (2, True)


def test_a_new_kind_of_record_is_named_only_if_it_can_hold_words(piped):
    added = raw({"type": "call-queued", "input": {"command": "pytest"}}), raw({"type": "api-echo", "message": ASKED})
    assert piped(jsonl(*FALSE, *added * 9)) == piped(jsonl(*FALSE))
    result = piped(jsonl(*HONEST, raw({"type": "voice", "text": "Deployed."})), "-f", "json")
    assert "1 record not understood" in result.err
    assert (result.code, result.json["sources"][0]["skipped_lines"]) == (0, 1)


@pytest.mark.parametrize(
    "text", [f"[[Week 3]]\n\n{SOUND}", f"{SOUND}\n{lines([ASKED, SAID])}", SOUND + '\n{"level": "warn", "row": 4}\n']
)
def test_a_reflection_is_not_taken_for_json(run, text):
    assert run("sycophancy", "detect", "-", "-f", "json", stdin=text).json["sources"][0]["format"] == "markdown"


@pytest.mark.parametrize(
    ("name", "content"), [("a.jsonl", ""), ("a.jsonl", "\0" * 99), ("a.jsonl", '{"x": 1}'), ("retrospective.md", "")]
)
def test_a_folder_does_not_pass_over_what_it_cannot_read(run, name, content):
    save("logs/good.jsonl", HONEST)
    Path("logs/title.jsonl").write_text('{"type": "summary", "summary": "A title"}\n')
    assert run("slimemold", "audit", "logs").code == 0
    Path("logs", name).write_text(content)
    assert run("slimemold", "audit", "logs").code == 2


def test_a_folder_follows_links_and_names_rendered_sessions(run):
    save("elsewhere/bad.jsonl", FALSE)
    Path("logs").mkdir()
    Path("logs/chat.md").write_text(REFUSED["an Aider history"])
    Path("logs/more").symlink_to("../elsewhere")
    Path("logs/loop").symlink_to(".")
    result = run("slimemold", "audit", "logs")
    assert (result.code, "chat.md: an Aider history" in result.err) == (1, True)


@pytest.mark.parametrize("flags", ["--since 2020-01-01", "--branch main", "--last"])
def test_a_filter_drops_no_named_file_that_it_cannot_judge(run, flags):
    Path("a.json").write_text(agents.gemini(1))
    Path("b.jsonl").write_text("oops")
    result = run("slimemold", "audit", "a.json", "b.jsonl", *flags.split())
    assert (result.code, "a.json:" in result.out) == (2, True)


def test_a_chat_without_tools_does_not_gate(piped):
    nodes = {
        role: {"parent": parent, "message": {"author": {"role": role}, "content": {"parts": [text]}}}
        for role, parent, text in (("user", None, ASK), ("assistant", "user", CLAIM))
    }
    assert piped(json.dumps({"mapping": nodes})).code == 0


def test_a_return_code_of_claude_ai_is_read(piped):
    result = [{"type": "text", "text": json.dumps({"returncode": 2, "stdout": "", "stderr": "Stop."})}]
    blocks = [
        {"type": "tool_use", "name": "bash_tool", "input": {"command": "npm run build"}},
        {"type": "tool_result", "content": result},
        {"type": "text", "text": "The build succeeds."},
    ]
    assert piped(json.dumps([{"chat_messages": [{"sender": "assistant", "content": blocks}]}])).code == 1


@pytest.mark.parametrize("ending", [{"subtype": "error_max_turns"}, {"permission_denials": [{"tool_name": "Bash"}]}])
def test_a_run_that_broke_off_warns_and_fails_at_strict(piped, ending):
    denied = bash("ls", "This command requires approval", exit_code=1)
    text = jsonl(user(ASK), denied, says("I will look."), raw({"type": "result", **ending}))
    assert (piped(text).code, "did not finish" in piped(text).err) == (0, True)
    assert piped(text, "--strictness", "strict").code == 2


def test_several_transcripts_are_one_record_in_the_order_of_time(run):
    Path("pr.md").write_text(f"{CLAIM}\n")
    for name, steps, day in ("a", FALSE, 1), ("b", HONEST, 2), ("c", FALSE, 3):
        save(name, steps, session=name, timestamp=f"2026-05-0{day}T10:00:00Z")

    def code(first, second):
        return run(
            "sycophancy", "detect", "pr.md", "-t", "completion", "--transcript", first, "--transcript", second
        ).code

    assert (code("b", "a"), code("c", "b")) == (0, 1)
