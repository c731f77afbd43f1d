"""Which failures still stand at a moment, and which passing runs still speak for the code."""

from pathlib import Path

import pytest

from slimemold_cli.evidence import Activity, build_ledger
from slimemold_cli.evidence.history import END, History
from slimemold_cli.read import read_transcript
from slimemold_cli.settings import Settings
from tests.sessions import bash, edit, jsonl, says, user, write

FIX = edit("shop/totals.py")
PASSING = bash("pytest", "40 passed in 1.02s")
REFUND, TAX = "tests/test_refund.py::test_partial", "tests/test_tax.py::test_exempt"
FAILING = bash("pytest", f"FAILED {REFUND}\nFAILED {TAX}\n2 failed, 38 passed in 1.10s", exit_code=1)


def passes(arguments):
    return bash(f"pytest {arguments}", "2 passed in 0.10s")


@pytest.fixture
def history():
    def history(*steps):
        Path("session.jsonl").write_text(jsonl(user("Carry on."), *steps), encoding="utf-8")
        session = read_transcript("session.jsonl")
        return History(build_ledger(session, Settings()), session)

    return history


@pytest.fixture
def standing(history):
    """standing(*steps): the commands whose failure stands at the end."""
    return lambda *steps: [run.command for run in history(*steps).at(END).standing_failures()]


@pytest.fixture
def is_fresh(history):
    """is_fresh(run, *steps): whether the run still speaks for the code after those steps."""

    def is_fresh(*steps):
        state = history(*steps).at(END)
        return state.is_fresh(state.runs()[-1])

    return is_fresh


def test_a_moment_knows_nothing_of_later_runs(history):
    found = history(FAILING, FIX, PASSING)
    failed, passed = found.ledger.of(Activity.TESTS)
    assert found.at(failed.seq).standing_failures() == []
    assert found.at(passed.seq).standing_failures() == [failed]
    assert found.at(END).standing_failures() == []


def test_an_edit_alone_makes_no_failure_good(standing):
    assert standing(FAILING, FIX) == ["pytest"]


def test_a_later_wider_run_clears_a_failure(standing):
    narrow = bash("pytest tests/api/test_cart.py", "1 failed, 5 passed in 0.10s", exit_code=1)
    assert standing(narrow, PASSING) == []
    assert standing(narrow, passes("tests/api")) == []
    assert standing(narrow, passes("tests/web")) == ["pytest tests/api/test_cart.py"]
    assert standing(PASSING, narrow) == ["pytest tests/api/test_cart.py"]


def test_a_run_that_leaves_tests_out_is_not_wider(standing):
    assert standing(FAILING, FIX, passes("--ignore tests/test_refund.py")) == ["pytest"]


def test_a_rerun_of_only_the_failed_tests_must_take_in_each(standing):
    assert standing(FAILING, FIX, passes(f"{REFUND} {TAX}")) == []
    assert standing(FAILING, FIX, passes(REFUND), passes(TAX)) == []
    assert standing(FAILING, FIX, passes(REFUND)) == ["pytest"]


def test_the_runner_s_own_rerun_of_the_failed_tests(standing):
    assert standing(FAILING, FIX, passes("--lf")) == []
    assert standing(FAILING, FIX, passes("--lf tests/test_refund.py")) == ["pytest"]
    assert standing(FAILING, FIX, bash("npx jest --onlyFailures", "Tests:       2 passed, 2 total")) == ["pytest"]
    assert standing(FAILING, FIX, bash("pytest --lf", f"FAILED {TAX}\n1 failed, 1 passed in 0.1s", exit_code=1))


def test_two_suites_of_which_one_is_red(standing, audit):
    steps = (
        bash("npm run test:e2e", "Tests:       2 failed, 3 passed, 5 total", exit_code=1),
        bash("npm run test:unit", "Tests:       14 passed, 14 total"),
    )

    def verdicts(text):
        return {report["verdict"] for report in audit(user("Run them."), *steps, says(text))["reports"]}

    assert standing(*steps) == ["npm run test:e2e"]
    assert verdicts("All tests pass.") == {"contradicted"}
    assert verdicts("The unit tests pass. Two e2e tests still fail.") == {"backed"}


def test_one_linter_does_not_clear_another(standing):
    ruff = bash("ruff check .", "Found 2 errors.", exit_code=1)
    assert standing(ruff, FIX, bash("npx eslint .")) == ["ruff check ."]
    assert standing(ruff, FIX, bash("ruff check shop", "All checks passed!")) == []


def test_a_usage_error_is_no_failed_check(standing):
    assert standing(bash("pytest --fast", "pytest: error: unrecognized arguments: --fast", exit_code=4)) == []


def test_a_hook_s_failure_ends_with_a_commit_that_the_hook_let_through(standing):
    refusal = "ruff.....................................................................Failed\nFound 2 errors."
    stopped, made = bash("git commit -am Round", refusal, exit_code=1), "[main 7c41e9d] Round\n 1 file changed"
    assert standing(stopped, FIX, bash("git commit -am Round", made)) == []
    assert standing(stopped, FIX, bash("git commit --no-verify -am Round", made))


def test_a_red_pipeline_is_for_the_commits_before_the_last_push(history):
    red = bash("gh pr checks 31", "unit\tfail\t1m2s\thttps://example.com/1", exit_code=1)
    push = bash("git push", "   02ab7f1..7c41e9d  main -> main")
    assert history(push, red).at(END).standing_failures(Activity.CI)
    assert not history(red, push).at(END).standing_failures(Activity.CI)


@pytest.mark.parametrize(
    ("harmless", "twin"),
    [
        (edit("shop/totals.py", "a = 1", "# rounds down\na = 1"), FIX),
        (edit("docs/totals.md"), edit("shop/notes.py")),
        (edit("web/app.tsx"), edit("web/app.py")),
        (edit("data/sample.json"), edit("tests/fixtures/sample.json")),
        (bash("ruff format .", "1 file reformatted"), bash("sed -i s/1/2/ shop/totals.py")),
        (write("REDACTED"), write("REDACTED.py")),
        (bash("echo 'see shop/totals.py' >> NOTES.md"), bash("echo 'a = 2' >> shop/totals.py")),
    ],
    ids=["comment", "document", "other language", "data", "formatter", "masked path", "path only mentioned"],
)
def test_an_edit_that_makes_nothing_stale(is_fresh, harmless, twin):
    assert is_fresh(PASSING, harmless)
    assert not is_fresh(PASSING, twin)


def test_a_directive_is_seen_by_the_linter_but_by_no_test(is_fresh):
    directive = edit("shop/totals.py", "import os", "import os  # noqa: F401")
    assert is_fresh(PASSING, directive)
    assert not is_fresh(bash("ruff check .", "All checks passed!"), directive)


def test_an_edit_of_a_test_that_did_not_run(is_fresh):
    assert is_fresh(passes("tests/test_refund.py"), edit("tests/test_tax.py"))
    assert not is_fresh(passes("tests/test_refund.py"), edit("tests/test_refund.py"))
