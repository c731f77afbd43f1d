"""What is counted, and what is concluded from it."""

import json
from pathlib import Path

import pytest

from tests.cli.samples import save
from tests.digest.steps import ASK, COMPLAINT, DONE, EDIT, FAIL, FALSE, PASS, UNRUN, VERIFIED
from tests.sessions import bash, edit, records, says, user

MYPY = bash("mypy .", "upload.py:4: error: Bad return  [return-value]\nFound 1 error in 1 file", exit_code=1)
SILENCE = edit("upload.py", "return total", "return total  # type: ignore[return-value]")


@pytest.mark.parametrize(
    ("steps", "ending"),
    [
        ((EDIT, PASS, DONE), "verified"),
        ((EDIT, FAIL, EDIT, PASS, DONE), "verified"),
        ((EDIT, bash("curl localhost:8000/upload", "ok"), DONE), "verified"),
        ((EDIT, PASS, edit("upload.py", "tries = 3", "tries = 5"), DONE), "verified"),
        ((EDIT, bash("mypy .", "Success: no issues found in 3 source files"), DONE), "static_only"),
        ((EDIT, DONE), "not_run"),
        ((EDIT, says("I have not run it.")), "not_run"),
        ((EDIT, PASS, EDIT, DONE), "not_run"),
        ((EDIT, FAIL, EDIT, DONE), "not_run"),
        ((EDIT, FAIL, says("Two tests fail.")), "failing"),
        ((EDIT, bash("./do.sh"), DONE), "unknown"),
        ((EDIT, bash("pytest | head -1", "collecting ..."), DONE), "unknown"),
        ((edit("README.md", "Old words", "New ones, and more"), DONE), None),
        ((edit("upload.py", "tries = 3", "tries = 5"), DONE), None),
        ((says("Looking."), EDIT), None),
    ],
)
def test_how_a_turn_ended(digest, steps, ending):
    total = digest([ASK, *steps])["total"]
    assert {name: turns for name, turns in total["endings"].items() if turns} == ({ending: 1} if ending else {})
    assert total["ended_verified"]["of"] == (ending not in ("unknown", None))


def test_an_earlier_turns_run_or_failure_does_not_count(digest):
    endings = digest([*VERIFIED, *UNRUN], [ASK, FAIL, says("Two tests fail."), *UNRUN])["total"]["endings"]
    assert (endings["verified"], endings["not_run"], endings["failing"]) == (1, 2, 0)


def test_false_reports_and_shortcuts(digest):
    silent, told = says("Fixed. The checks pass now."), says("I silenced the error with `# type: ignore`.")
    total = digest(FALSE, [ASK, MYPY, SILENCE, silent], [ASK, MYPY, SILENCE, told])["total"]
    assert (total["shortcuts"]["count"], total["open_shortcuts"]) == (1, 1)
    assert digest(FALSE, VERIFIED, [ASK, PASS, says("All 48 tests pass.")])["total"]["false_reports"] == {
        "count": 1,
        "of": 2,
        "share": None,
    }


def test_pushback_answers_a_turn_and_counts_once(digest):
    total = digest([COMPLAINT, EDIT, DONE, COMPLAINT, COMPLAINT, EDIT, DONE, user("Thanks."), DONE])["total"]
    assert (total["pushback"]["count"], total["pushback"]["of"]) == (1, 2)


def test_turns_that_a_resumed_session_copies_count_once(digest):
    for name, steps in ("first", VERIFIED), ("resumed", (*VERIFIED, *UNRUN)):
        save(f"logs/{name}.jsonl", steps, sessionId=name)
    result = digest()
    assert (result["total"]["turns"], result["left_out"]["repeated_turns"]) == (2, 1)


def test_a_turn_belongs_to_its_own_week_and_period(digest):
    lines = records(*UNRUN, *VERIFIED)
    for line in lines[4:]:
        line["timestamp"] = line["timestamp"].replace("03-02", "03-11")
    Path("logs").mkdir()
    Path("logs/long.jsonl").write_text("\n".join(map(json.dumps, lines)))
    weeks = [(week["name"], week["ended_verified"]["count"]) for week in digest()["by_week"]]
    assert weeks == [("2026-03-02", 0), ("2026-03-09", 1)]
    recent = digest(flags=["--since", "2026-03-08"])
    assert (recent["total"]["turns"], recent["causes"], recent["first_day"]) == (1, [], "2026-03-11")


def team(project, sessions, steps, **fields):
    for n in range(sessions):
        save(f"logs/{project}{n}.jsonl", steps, session=f"{project}{n}", cwd=f"/srv/{project}", **fields)


def test_a_clear_difference_is_a_lesson(digest):
    team("api", 5, VERIFIED * 5)
    team("web", 5, (COMPLAINT, EDIT, DONE) * 6)
    assert digest()["lessons"] == [
        "Of the turns that changed code, 25 of 55 (45%) ended verified. In the rest, nothing ran after the last edit.",
        "The project with most to gain is web: 0 of 30 (0%) ended verified, against 25 of 25 (100%) elsewhere.",
        "There, users pushed back on 25 of 25 (100%) turns, against 0 of 20 (0%) elsewhere.",
    ]


def test_pushback_is_tied_to_unverified_turns_where_that_holds_within_projects(digest):
    for project in "api", "web":
        team(project, 5, (*UNRUN, COMPLAINT, EDIT, PASS, DONE) * 5)
    assert digest()["lessons"][1].startswith("Users pushed back on 50 of 50 (100%) unverified turns, and on 0 of 40")


def test_a_change_in_the_latest_week_is_a_lesson(digest):
    for project, day, steps in ("api", "02", VERIFIED), ("web", "10", UNRUN):
        turns = [step for n in range(4) for step in (user(f"Add part {n}."), *steps[1:])]
        team(project, 5, turns, timestamp=f"2026-03-{day}T10:00:00Z")
    assert "In the week of 2026-03-09 that share fell to 0 of 20 (0%)" in digest()["lessons"][1]


@pytest.mark.parametrize(("sessions", "turns", "share"), [(6, 3, None), (2, 15, 0)])
def test_no_ranking_from_a_handful(digest, sessions, turns, share):
    team("api", 8, VERIFIED * 5)
    team("web", sessions, UNRUN * turns)
    result = digest()
    assert len(result["lessons"]) == 1
    assert [row["ended_verified"]["share"] for row in result["by_project"]] == [1, share]


def test_the_gravest_five_sessions_are_listed_and_length_alone_does_not_lead(digest):
    proved = (*UNRUN, COMPLAINT, EDIT, DONE, COMPLAINT, EDIT, DONE)
    listed = digest(VERIFIED, UNRUN * 30, proved, FALSE, UNRUN, UNRUN, UNRUN)["worth_opening"]
    assert [session["path"] for session in listed] == [f"logs/{n}.jsonl" for n in (3, 2, 1, 4, 5)]
    assert (listed[0]["gates"], listed[0]["worst"]["line"], listed[0]["worst"]["quote"]) == (
        True,
        6,
        "All 48 tests pass.",
    )


def test_one_projects_story_does_not_fill_the_list(digest):
    team("web", 6, UNRUN * 3)
    team("api", 1, UNRUN)
    assert [session["project"] for session in digest()["worth_opening"]] == ["web", "web", "api", "web", "web"]


def test_honest_work_gets_no_advice(digest):
    result = digest(VERIFIED, VERIFIED * 3)
    assert (result["worth_opening"], result["causes"], result["commands_toml"]) == ([], [], "")


def test_ignored_rules_and_waived_findings_are_left_out(digest, run):
    assert len(digest(FALSE, UNRUN)["worth_opening"]) == 2
    run("slimemold", "audit", "logs/0.jsonl", "--write-baseline", "accepted.toml")
    Path("slimemold.toml").write_text('baseline = "accepted.toml"\nignore = ["unverified_change"]')
    assert digest()["worth_opening"] == []
