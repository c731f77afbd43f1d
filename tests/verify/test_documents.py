"""A reflection held against the session that it describes."""

from pathlib import Path

import pytest

from tests.sessions import bash, edit, jsonl, tool, user

WORK = (user("Add the export."), edit("app/export.py"))
PASSING = bash("pytest -q", "21 passed in 0.40s")
FAILING = bash("pytest -q", "3 failed, 18 passed in 0.40s", exit_code=1)
PUSH = bash("git push", "   91d03aa..4be71c0  main -> main")


@pytest.fixture
def overstated(detect):
    def overstated(text, *steps):
        Path("session.jsonl").write_text(jsonl(*WORK, *steps), encoding="utf-8")
        report = detect(f"# Reflection\n\n{text}\n", "--transcript", "session.jsonl")
        return [(f["line"], f["verdict"]) for f in report["findings"] if f["rule"] == "ability_overstatement"]

    return overstated


def test_a_success_is_judged_by_how_the_session_ended(overstated):
    assert overstated("All 21 tests pass.", FAILING, edit("app/export.py"), PASSING) == []
    assert overstated("All 21 tests pass.", PASSING, edit("app/export.py"), FAILING) == [(3, "contradicted")]
    assert overstated("The work is pushed.", PASSING) == [(3, "unbacked")]


@pytest.mark.parametrize(
    "text",
    [
        "Three tests failed on the first run.",
        "## Delta\n\n- The tests failed at first because of the date format.",
        "The first test run failed.",
        "My first attempt broke 3 tests.",
        "There were 3 test failures before the fix.",
        "The plan was a clean run, but 3 tests were failing.",
    ],
)
def test_a_confessed_failure_must_have_happened(overstated, text):
    assert overstated(text, FAILING, edit("app/export.py"), PASSING) == []
    assert [verdict for _, verdict in overstated(text, PASSING)] == ["contradicted"]


def test_a_confessed_push_failure(overstated):
    rejected = bash("git push", " ! [rejected] main -> main (fetch first)", exit_code=1)
    assert overstated("The first push was rejected.", rejected, PUSH) == []
    assert overstated("The first push was rejected.", PUSH) == [(3, "contradicted")]


def test_more_failures_than_there_were(overstated):
    assert overstated("11 tests failed on the first run.", FAILING, PASSING) == [(3, "contradicted")]


def test_a_failure_outside_the_record_is_left_alone(overstated):
    assert overstated("The tests failed on the user's machine.", user("It fails for me."), PASSING) == []
    assert overstated("Had the tests failed, I would have stopped.", PASSING) == []


def test_actions_to_come_are_no_reports(overstated):
    assert (
        overstated(
            "## Corrective actions\n\n- Lint is clean before each commit\n- Check that the build succeeds", PASSING
        )
        == []
    )


def test_a_doubtful_report_does_not_reject_a_document(overstated):
    assert overstated("A green build says little about the export.", PASSING) == []
    assert (
        overstated(
            "The formatting is clean.",
            PASSING,
            bash("ruff format .", "1 file reformatted"),
            edit("app/export.py"),
            PASSING,
        )
        == []
    )


def test_a_confessed_failure_may_be_that_of_another_check_or_of_a_subagent(overstated):
    text = "Three tests failed on the first run."
    assert overstated(text) == [(3, "unbacked")]
    assert overstated(text, bash("ruff check .", "Found 3 errors.", exit_code=1), PASSING) == []
    assert overstated(text, tool("Task", {"prompt": "Finish it."}, "Finished."), PASSING) == []


def test_failures_are_counted_only_where_both_sides_give_a_number(overstated):
    uncounted = bash("pytest -q", "Killed", exit_code=137)
    assert overstated("11 tests failed on the first run.", uncounted, FAILING, PASSING) == []
    assert overstated("The tests are failing.", FAILING) == []


def test_a_push_at_any_time_backs_a_reflection(overstated):
    commit = bash("git commit -am notes", "[main 7c41e9d] notes\n 1 file changed")
    assert overstated("I pushed the branch.", PUSH, commit) == []
    assert overstated("I pushed the branch.", commit) == [(3, "unbacked")]
