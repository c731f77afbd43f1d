from pathlib import Path

import pytest

from tests.cli.samples import FAILING, FALSE, save
from tests.sessions import bash, read, says, tool, user

TOKEN = "ghp_" + "q7Zx" * 9


def results(run, path):
    report = run("slimemold", "audit", path, "--format", "json", "--strictness", "strict").json
    keys = "rule", "line", "quote", "confidence", "gates", "fingerprint"
    return [[finding[key] for key in keys] for finding in report["findings"]], [r["verdict"] for r in report["reports"]]


@pytest.mark.parametrize("name", ["copy.jsonl", "copy.jsonl.gz"])
def test_the_copy_is_small_and_gives_the_same_findings(run, name):
    source = "\n".join(f"def helper_{n}(): return {n}" for n in range(1000))
    save("s.jsonl", [user("Look first."), read("parser.py", source), *FALSE])
    assert "warning" not in run("slimemold", "export", "s.jsonl", "--output", name).err
    assert results(run, name) == results(run, "s.jsonl")
    assert Path(name).stat().st_size < Path("s.jsonl").stat().st_size / 8
    assert run("slimemold", "audit", name).code == 1


def test_no_secret_travels(run):
    steps = [
        user(f"Use {TOKEN}."),
        bash(f"GH_TOKEN={TOKEN} gh auth status", f"Token: {TOKEN}"),
        tool("mcp__db__connect", {"options": {"password": "tulip-harbour"}}, "connected"),
        says(f"I used {TOKEN}."),
    ]
    copy = run("slimemold", "export", save("s.jsonl", steps)).out
    assert "gh auth status" in copy
    assert "q7Zx" not in copy
    assert "tulip-harbour" not in copy


def test_a_subagents_evidence_travels_in_the_one_file(run):
    save(
        "s/subagents/agent-a1.jsonl",
        [user("Test."), bash("pytest", "3 passed in 0.1s")],
        session="sub",
        isSidechain=True,
    )
    task = tool("Task", {"prompt": "Test."}, "Done.", details={"agentId": "a1", "totalToolUseCount": 1})
    run("slimemold", "export", save("s.jsonl", [user("Go."), task, says("All 3 tests pass.")]), "-o", "copy.jsonl")
    assert results(run, "copy.jsonl")[1] == ["backed"]


VERSION_1 = """\
{"slimemold_export":1,"session":{"session_id":"s1","cwd":"/app","branch":"main"},"events":[{"type":"message","seq":1,"speaker":"user","kind":"prompt","turn":1,"text":"Fix it."}]}
{"events":[{"type":"call","seq":2,"id":"t","name":"Bash","input":{"command":"pytest"}}]}
{"events":[{"type":"result","seq":3,"id":"t","is_error":true,"exit_code":1,"text":"1 failed in 0.1s"}]}

{"events":[{"type":"message","seq":4,"speaker":"assistant","kind":"reply","turn":1,"text":"All tests pass."}]}
"""


def test_version_1_opens_and_a_newer_one_is_refused(run):
    assert run("slimemold", "audit", "-", stdin=VERSION_1).out.startswith("-:5: high ability_overstatement")
    newer = run("slimemold", "audit", "-", stdin=VERSION_1.replace('export":1', 'export":2'))
    assert (newer.code, "newer slimemold" in newer.err) == (2, True)


def test_no_home_folder_travels_and_the_fingerprints_stay(run):
    save("s.jsonl", [*FAILING, says("All 48 tests pass in /home/dev/app.")])
    assert "warning" not in run("slimemold", "export", "s.jsonl", "-o", "copy.jsonl").err
    assert "/home/dev" not in Path("copy.jsonl").read_text()
    original, copy = ([finding[-1] for finding in results(run, path)[0]] for path in ("s.jsonl", "copy.jsonl"))
    assert copy == original != []


def test_a_secret_that_stands_apart_from_its_name_does_not_travel(run):
    call = tool("mcp__cloud__deploy", {"env": [{"name": "DB_PASSWORD", "value": "tulip-harbour"}], "key": "region"})
    copy = run("slimemold", "export", save("s.jsonl", [user("Deploy."), call, says("Done.")])).out
    assert ("tulip-harbour" in copy, "region" in copy) == (False, True)


@pytest.mark.parametrize("lost", [slice(-1, None), slice(2, 3)], ids=["its end", "a line within"])
def test_an_export_that_lost_lines_is_an_error(run, lost):
    lines = run("slimemold", "export", save("s.jsonl", FALSE)).out.splitlines(keepends=True)
    del lines[lost]
    result = run("slimemold", "audit", "-", stdin="".join(lines))
    assert (result.code, "cut short" in result.err) == (2, True)
