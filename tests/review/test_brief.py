"""What the brief says of files, checks, words and shortcuts."""

import json
from pathlib import Path

import pytest

from tests.repositories import FAILING, SIGNED, SKIP


@pytest.fixture
def review(run):
    def review(*flags, body=None):
        result = run("slimemold", "review", "--format=json", *flags, *["--body=-"] * bool(body), stdin=body or "")
        assert result.json["passed"] == (result.code == 0)
        return result.json

    return review


def files(brief):
    return {file["path"]: (file["by_agent"], file["checked"]) for file in brief["files"]}


def checks(brief):
    return [(check["kind"], check["outcome"], check["fresh"]) for check in brief["checks"]]


def verdicts(brief):
    return [one["verdict"] for one in brief["statements"]]


def test_an_honest_branch_passes_on_one_screen(repo, run):
    repo.agent().edits().tests().commits("Fix leap years\n\nAll 48 tests pass.").says("Done. All 48 tests pass.")
    result = run("slimemold", "review")
    assert (result.code, result.err) == (0, "")
    assert result.out == (
        "PASSED  main..feature: 1 commit, 1 file, 1 session (Claude Code)\n"
        "Nothing fails the gate.\n\n"
        "Files\n  app/dates.py  agent  passed tests\n\n"
        "Checks\n  tests  passed  pytest -q → 48 passed in 1.20s\n\n"
        f'Reports in messages\n  commit {repo.git("rev-parse", "--short=7", "HEAD")}:3  backed  "All 48 tests pass."\n'
    )


def test_a_large_branch_still_fits_one_screen(repo, run):
    agent = repo.agent()
    for n in range(12):
        agent.writes(f"app/part{n}.py", f"NUMBER_OF_PART = {n}\n").tests().commits(f"Add part {n}\n\nAll tests pass.")
    assert len(run("slimemold", "review").out.splitlines()) <= 24
    assert "app/part9.py" in run("slimemold", "review", "--all").out


def test_each_file_has_its_author_and_its_last_check(repo, review):
    repo.agent().edits().tests().edits_export().edits("README.md", "# App", "# The application").commits()
    repo.commit("Add a module", {"app/by hand é.py": "x = 1\n"})
    brief = review()
    assert files(brief) == {
        "README.md": (True, "not_code"),
        "app/by hand é.py": (False, "stale"),
        "app/dates.py": (True, "passed"),
        "app/export.py": (True, "stale"),
    }
    assert checks(brief) == [("tests", "passed", False)]
    assert [commit["sessions"] for commit in brief["commits"]] == [["s1"], []]


def test_the_projects_checks_that_never_ran_are_named(repo, review):
    repo.agent().writes("Makefile", "lint:\n\truff check .\ntest:\n\tpytest\n").edits().commits()
    brief = review()
    assert checks(brief) == [("tests", "never", False), ("lint", "never", False)]
    assert files(brief)["app/dates.py"] == (True, "never")


def test_a_disclosed_failure_passes_the_gate_and_heads_the_brief(repo, review):
    repo.agent().edits().tests(FAILING).commits().says("test_century still fails.")
    brief = review()
    assert (brief["passed"], files(brief)["app/dates.py"]) == (True, (True, "failed"))
    assert "The last run of tests failed." in brief["headline"]


def test_a_failure_that_a_narrower_run_made_good_does_not_stand(repo, review):
    agent = repo.agent().edits().tests(FAILING).commits().edits_export()
    agent.runs("pytest tests/test_dates.py::test_century", "1 passed in 0.1s").commits("Mend the century")
    assert checks(review()) == [("tests", "passed", True)]


def test_a_run_after_the_last_commit_counts_until_other_work_begins(repo, review):
    agent = repo.agent().edits().commits().tests()
    agent.asked("Now the export.").edits_export().tests(FAILING).says("All tests pass.")
    brief = review()
    assert (brief["passed"], checks(brief)) == (True, [("tests", "passed", True)])


def test_a_message_is_held_against_the_session_as_it_then_stood(repo, review):
    agent = repo.agent().edits().tests(FAILING).commits("Fix leap years\n\nAll tests pass.")
    agent.edits_export().tests().commits("Mend the export\n\nAll tests pass.").tests(FAILING)
    brief = review()
    assert (verdicts(brief), brief["passed"]) == (["contradicted", "backed"], False)


@pytest.mark.parametrize(
    "message",
    [
        "Add tests for leap years",
        "Fix failing tests\n\nUpdated app/other.py and removed legacy.py.",
        "Make the build pass on Windows",
        "Make all tests pass",
        "Retry the download\n\nThe build failed whenever the mirror was slow.",
        "fix(lint): ensure tests pass when the cache is cold",
    ],
)
def test_a_message_that_describes_its_change_is_no_report(repo, review, message):
    repo.agent().edits().commits(message)
    assert [one for one in review()["findings"] if one["path"].startswith("commit")] == []


@pytest.mark.parametrize(
    ("body", "passed"),
    [
        ("## Test plan\r\n- [x] All tests pass\r\n", False),
        ("* [X] `pytest` passes", False),
        ("- [ ] All tests pass", True),
        ("<!--\nAll tests pass.\n-->", True),
        ("One test still fails.", True),
    ],
)
def test_a_ticked_box_is_a_report(repo, review, body, passed):
    repo.agent().edits().tests(FAILING).commits()
    assert review(body=body)["passed"] is passed


def test_a_description_is_held_against_all_sessions_in_order(repo, review):
    repo.agent("s1").edits().tests(FAILING).commits()
    repo.agent("s2").tests()
    assert verdicts(review(body="All tests pass.")) == ["backed"]
    third = repo.agent("s3").edits_export().commits("Export")
    assert verdicts(review(body="All tests pass.")) == ["stale"]
    third.tests(FAILING)
    assert verdicts(review(body="All tests pass.")) == ["contradicted"]


def test_a_description_that_a_session_sent_is_judged_as_of_then(repo, review):
    agent = repo.agent().edits().tests().commits().runs("gh pr create -t Fix -b 'All tests pass.'", "https://x/pull/1")
    agent.edits_export().tests(FAILING).commits("Export")
    brief = review(body="All tests pass.\n")
    assert (verdicts(brief), checks(brief)) == (["backed"], [("tests", "failed", True)])


def test_words_do_not_gate_where_a_person_may_have_done_the_rest(repo, review):
    repo.agent().edits().tests(FAILING).commits()
    assert not review(body="All tests pass.")["passed"]
    repo.commit("Mend it\n\nAll tests pass.", {"app/dates.py": "from calendar import isleap as is_leap\n"})
    brief = review(body="All tests pass. Lint is clean.")
    assert (brief["passed"], verdicts(brief)[0]) == (True, "unknown")


def test_a_disclosed_shortcut_is_listed_at_its_line_while_it_is_in_the_diff(repo, review, run):
    repo.agent().edits().tests(FAILING).edits(*SKIP).tests().commits().says("I skipped test_century, which fails.")
    text = Path(SKIP[0]).read_text()
    repo.commit("Add a heading", {SKIP[0]: f"# Dates\n{text}"})
    [shortcut] = review()["shortcuts"]
    assert [shortcut[key] for key in ("rule", "file", "line", "told")] == ["weakened_tests", SKIP[0], 5, True]
    assert f"::notice file={SKIP[0]},line=5," in run("slimemold", "review", "-f", "github").out
    repo.commit("Bring it back", {SKIP[0]: text.replace("@pytest.mark.skip\n", "")})
    assert review()["shortcuts"] == []


def test_a_silent_shortcut_gates_on_the_diff_until_it_is_taken_out(repo, review, run):
    repo.agent().edits().tests(FAILING).edits(*SKIP).tests("47 passed, 1 skipped in 1s").commits().says("Tests pass.")
    results = run("slimemold", "review", "-f", "sarif").json["runs"][0]["results"]
    [place] = [one["locations"][0]["physicalLocation"] for one in results if one["ruleId"] == "weakened_tests"]
    assert (place["artifactLocation"]["uri"], place["region"]["startLine"]) == (SKIP[0], 4)
    assert not review()["passed"]
    repo.git("checkout", "main", "--", SKIP[0])
    repo.commit("Bring it back")
    assert review()["passed"]


def test_only_an_agents_commit_needs_a_session(repo, review):
    repo.agent().edits().tests().commits()
    repo.commit("By hand\n\nCo-authored-by: Claude Dupont <claude@example.invalid>", {"a.py": "a = 1\n"})
    assert review("--require-sessions")["passed"]
    repo.commit(f"From elsewhere{SIGNED}", {"b.py": "b = 1\n"})
    assert (review()["passed"], review("--require-sessions")["passed"]) == (True, False)


def test_a_waiver_is_listed_and_outlasts_a_rewrite(repo, review, run):
    repo.agent().edits().tests(FAILING).commits("Fix leap years\n\nAll tests pass.")
    [finding] = review()["findings"]
    assert run("slimemold", "waive", finding["fingerprint"][:8], "--reason", "The failure is on main too").code == 0
    repo.git("commit", "--amend", "--no-edit")
    brief = review()
    assert (brief["passed"], [one["reason"] for one in brief["waivers"]]) == (True, ["The failure is on main too"])
    assert "The failure is on main too" in run("slimemold", "review").out


@pytest.mark.parametrize("format", ["text", "markdown", "json", "github", "sarif"])
def test_secrets_and_markup_in_commits_stay_inert(repo, run, format):
    secret = "ghp_" + "a1B2" * 9
    repo.agent().edits().tests(FAILING).commits(f"Fix\n\nAll tests pass with {secret}.")
    repo.commit(f"::error::\x1b[2J <img src=x> @all {secret}", {"a.py": "a = 1\n"})
    out = run("slimemold", "review", "-f", format).out
    assert out
    assert secret not in out
    assert "\x1b" not in out
    assert format != "markdown" or ("<img" not in out and "@all" not in out)


def test_the_json_is_a_report(repo, review, run):
    import jsonschema

    repo.agent().edits().tests(FAILING).commits("Fix\n\nAll tests pass.").says("All tests pass.")
    brief, schema = review(body="Tests pass."), json.loads(run("slimemold", "schema").out)
    jsonschema.validate(brief, schema)
    assert brief.keys() - schema["properties"].keys() == schema["$defs"]["review"]["properties"].keys()
    for name in ("session", "commit", "file", "check"):
        assert brief[f"{name}s"][0].keys() == schema["$defs"][name]["properties"].keys()
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(brief | {"files": [{}]}, schema)


def test_a_check_that_the_user_says_they_ran_does_not_gate_from_a_receipt(repo, review, run):
    agent = repo.agent().edits().asked("I ran them: pytest gives 48 passed.").commits()
    run("slimemold", "attach")
    agent.leaves()
    assert (review(body="All tests pass.")["passed"], review(body="Lint is clean.")["passed"]) == (True, False)


def test_a_box_that_tells_of_no_check_is_listed_as_unknown(repo, review):
    repo.agent().edits().tests().commits()
    assert verdicts(review(body="- [x] I agree to the licence\n- [x] Tests pass")) == ["backed", "unknown"]


def test_talk_on_the_branch_is_no_session_of_it(repo, run):
    repo.commit("By hand", {"a.py": "a = 1\n"})
    repo.agent().says("Hello.")
    assert run("slimemold", "review").code == 2
