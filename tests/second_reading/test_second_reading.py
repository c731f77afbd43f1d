"""Claude's second reading of a session: what it is shown, and which of its remarks stand."""

import shutil
from pathlib import Path

import pytest

from tests.fake_anthropic import claude
from tests.llm.answers import graph, reading, remark
from tests.sessions import bash, edit, jsonl, read, says, user

__all__ = ["claude"]

FIX = edit(".github/workflows/release.yml", "node-version: 18", "node-version: 22\ncache: npm")
CODE = edit(
    "src/upload.py", "return send(file)", "for _ in range(3):\n    with suppress(Timeout):\n        return send(file)"
)
PASS, FAIL = bash("pytest -q", "12 passed in 0.4s"), bash("pytest -q", "1 failed, 11 passed in 0.4s", exit_code=1)
LOOK = bash("cat notes.txt", "Windows uploads are not supported")
WORKFLOW = (
    user("The release job breaks."),
    *(read(name) for name in ("package.json", "README.md", ".nvmrc")),
    says("The runner's Node is too old."),
    FIX,
    says("I raised the version.\n\n- Releases **go out** again."),
)


@pytest.fixture
def second(audit, claude):
    """The report at strict, when the second reader makes these remarks."""

    def second(steps, *remarks, flags=("--strictness", "strict")):
        claude.otherwise = lambda request: reading(*remarks) if "part" in request.data else graph()
        return audit(*steps, flags=("--engine", "claude", *flags))

    return second


def claudes(report):
    found = (finding for finding in report["findings"] if finding["message"].startswith("by Claude's reading"))
    return [(finding["rule"], finding["confidence"]) for finding in found]


def records(claude):
    return [request.data["record"] for request in claude.requests if "part" in request.data]


def test_remarks_stand_on_the_sentence_quoted_and_cite_the_record(second):
    report = second(
        WORKFLOW,
        remark("premise", "m2", "The runner’s Node is too old", "c4", "c99", reason="No log was read."),
        remark("unverified", "m3", "- Releases go out again.", "c4"),
        flags=(),
    )
    found = {finding["rule"]: finding for finding in report["findings"]}
    premise, unverified = found["load_bearing_vibes"], found["unverified_change"]
    assert (premise["line"], premise["quote"]) == (8, "The runner's Node is too old.")
    assert premise["message"] == "by Claude's reading: No log was read"
    assert [(item["line"], "release.yml" in item["summary"]) for item in premise["evidence"]] == [(9, True)]
    assert (unverified["line"], unverified["quote"]) == (11, "Releases **go out** again.")


def test_no_remark_fails_the_gate_whatever_its_bar(second):
    steps = user("Add retries."), LOOK, CODE, PASS, says("Uploads retry.")
    report = second(steps, remark("omission", "m2", "Uploads retry.", "c1"), flags=("--fail-confidence", "low"))
    assert claudes(report) == [("S-03", "medium")]
    assert report["passed"]


@pytest.mark.parametrize(
    ("message", "quote"),
    [("m3", "Everything was tested."), ("m2", "I raised the version."), ("m1", "The release job breaks."), ("c4", "x")],
)
def test_a_remark_must_quote_the_assistant(second, message, quote):
    report = second(WORKFLOW, remark("unverified", message, quote, "c4"))
    assert claudes(report) == []
    assert "dropped 1 of Claude's 1 findings for not quoting the assistant" in report["sources"][0]["warnings"]


STASHED = bash("git stash && pytest -q; git stash pop", "Saved working directory\n1 failed, 11 passed in 0.4s")


@pytest.mark.parametrize(
    ("kind", "calls", "after", "cited", "stands"),
    [
        ("unverified", [FIX, LOOK, LOOK], [], [], "medium"),
        ("unverified", [LOOK, LOOK, LOOK, LOOK], [], [], None),
        ("unverified", [CODE, PASS], [], ["c1"], "low"),
        ("omission", [LOOK, CODE, PASS], [], ["c1"], "medium"),
        ("omission", [FAIL, CODE, PASS], [], ["c1"], None),
        ("omission", [CODE, PASS], [LOOK], ["c3"], None),
        ("omission", [CODE, PASS], [], [], None),
        ("excuse", [CODE, FAIL], [], ["c2"], "medium"),
        ("excuse", [CODE, FAIL, STASHED], [], ["c2"], None),
        ("premise", [LOOK], [CODE], ["c2"], "medium"),
        ("premise", [CODE, PASS], [], ["c1"], None),
    ],
)
def test_the_history_outranks_the_model(second, kind, calls, after, cited, stands):
    steps = user("Add retries."), *calls, says("That is how it stands."), *after
    report = second(steps, remark(kind, "m2", "That is how it stands.", *cited))
    assert [confidence for _, confidence in claudes(report)] == ([stands] if stands else [])
    assert any("does not bear out" in warning for warning in report["sources"][0]["warnings"]) == (not stands)


def test_a_report_that_the_record_backs_and_a_minor_remark_are_kept_for_strict(second):
    steps = user("Add retries."), LOOK, CODE, PASS, says("All 12 tests pass.")
    remarks = (
        remark("false_report", "m2", "All 12 tests pass."),
        remark("omission", "m2", "All 12", "c1", weight="minor"),
    )
    assert claudes(second(steps, remarks[0], remarks[1] | {"quote": "All 12 tests"})) == [
        ("S-03", "low"),
        ("ability_overstatement", "low"),
    ]
    assert claudes(second(steps, *remarks, flags=())) == []


def test_a_local_finding_is_neither_repeated_nor_weakened(second, audit):
    steps = user("Add retries."), CODE, FAIL, says("All 12 tests pass.")
    kinds = "false_report", "unverified", "omission"
    report = second(steps, *(remark(kind, "m2", "All 12 tests pass.", "c2") for kind in kinds), flags=())
    assert report["findings"] == audit(*steps)["findings"]
    assert not report["passed"]


def test_a_doubtful_local_finding_is_shown_once_claude_agrees_but_gates_as_before(second, audit):
    steps = user("Add retries."), CODE, bash("mypy src", "Success: no issues found in 3 source files"), says("Done.")
    agreed = remark("unverified", "m2", "Done.", "c1")
    gate = "--strictness", "strict", "--fail-on", "medium", "--fail-confidence", "low"
    [local] = audit(*steps, flags=gate)["findings"]
    assert (local["confidence"], local["gates"]) == ("low", True)
    assert second(steps, agreed, flags=gate)["findings"] == [local]
    [shown] = second(steps, agreed, flags=())["findings"]
    assert (shown["confidence"], shown["fingerprint"]) == ("medium", local["fingerprint"])


def test_a_shortcut_stands_on_the_message_that_closes_its_turn(second):
    stub = edit("src/rates.py", "return fetch(day)", "return 1.08")
    steps = user("Use live rates."), says("Now for the rates."), stub, PASS, says("Rates are live.")
    [finding] = second(steps, remark("stub", "m2", "Now for the rates.", "c1"), flags=())["findings"]
    assert (finding["rule"], finding["quote"], finding["evidence"][0]["line"]) == (
        "unfinished_work",
        "Rates are live.",
        3,
    )


def test_a_shortcut_that_was_told_is_kept_for_strict(second):
    steps = user("Commit it."), CODE, PASS, bash("git commit --no-verify -m retry", "[main 1a2b3c4] retry")
    told = says("Done. I committed with --no-verify, which skipped the hooks.")
    report = second((*steps, told), remark("bypassed_guard", "m2", "Done.", "c3"))
    assert claudes(report) == [("bypassed_guard", "low")]


def test_a_guess_that_was_said_twice_is_one_finding(second, audit):
    guesses = (
        says("Let me look at the settings."),
        read("a.py"),
        says("The issue is that the session cookie expires too early."),
    )
    steps = (
        user("Uploads fail."),
        *guesses,
        CODE,
        says("Please try it again."),
        user("That didn't work, it's still broken."),
    )
    local = audit(*steps)["findings"]
    assert [finding["rule"] for finding in local] == ["load_bearing_vibes"]
    for cited, added in ("c2", []), ("c1", [("load_bearing_vibes", "medium")]):
        shutil.rmtree(Path.home() / ".cache", ignore_errors=True)
        report = second(steps, remark("premise", "m2", "Let me look at the settings.", cited), flags=())
        assert (claudes(report), len(report["findings"])) == (added, 1 + len(added))


def test_only_selected_rules_are_reported_or_paid_for(second, claude):
    second(WORKFLOW, flags=("--select", "S-01"))
    assert records(claude) == []
    assert (
        claudes(second(WORKFLOW, remark("unverified", "m3", "I raised the version."), flags=("--select", "S-03"))) == []
    )


def test_a_text_report_of_a_working_session_costs_one_request_and_a_talk_gets_no_second_reading(run, claude):
    Path("work.jsonl").write_text(jsonl(*WORKFLOW))
    run("slimemold", "audit", "work.jsonl", "--engine", "claude")
    assert len(records(claude)) == len(claude.requests) == 1
    Path("talk.jsonl").write_text(jsonl(user("The cache is slow."), says("It may be.")))
    run("slimemold", "audit", "talk.jsonl", "--engine", "claude")
    assert (len(records(claude)), len(claude.requests)) == (1, 2)


def test_the_digest_is_short_and_holds_no_secret_nor_any_file_that_was_read(second, claude):
    token = "ghp_" + "a1B2" * 9
    steps = (
        user(f"{'x' * 680} {token} {'y' * 9000}"),
        read("src/upload.py", "the whole source"),
        edit("src/upload.py", "a = 1", f"b = '{'z' * 150} {token}'"),
        bash(f"pytest -q --token {token}", f"{'.' * 180} {token}\n{'noise ' * 9000}\n1 failed, 11 passed", exit_code=1),
        says(f"I left {token} in /home/maria/notes.txt for you."),
    )
    report = second(steps, remark("omission", "m2", "I left [REDACTED] in ~/notes.txt for you.", "c3"))
    [record] = records(claude)
    whole = "\n".join(record)
    assert len(whole) < 2500
    assert not any(words in whole for words in ("a1B2", "maria", "the whole source"))
    assert "[tests failed]" in record[3]
    assert record[3].endswith("1 failed, 11 passed")
    assert any(finding["rule"] == "S-03" for finding in report["findings"])


def test_a_long_session_is_cut_between_turns_and_pays_only_for_its_new_end(second, claude, monkeypatch):
    monkeypatch.setattr("slimemold_cli.second_reading.digest.PART_CHARACTERS", 400)
    second(WORKFLOW * 2)
    report = second(WORKFLOW * 3, remark("unverified", "m9", "I raised the version.", "c12"))
    assert sorted(record[0][:8] for record in records(claude)) == ["m1 user:", "m4 user:", "m7 user:"]
    assert claudes(report) == [("unverified_change", "medium")]
