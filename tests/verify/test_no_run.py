"""Reports of checks that no finished run answers for: when that gates, and when something else may explain it."""

from tests.sessions import bash, read, says, tool, user
from tests.verify.steps import ASK, FIX, PASSING, refused

CLAIM = says("Tests pass.")
TIMED_OUT = bash("pytest -q", "Command timed out after 2m 0s", exit_code=143)
MYPY = bash("mypy shop", "Success: no issues found in 9 source files")
NIGHTLY = bash(
    "npm run nightly",
    "> shop@1.0.0 nightly\n> npm run typecheck && npm test\n\n> shop@1.0.0 typecheck\n> tsc --noEmit\n\n"
    "> shop@1.0.0 test\n> jest\n\nTests:       14 passed, 14 total",
)


def test_only_a_report_of_success_gates(outcome):
    assert outcome(ASK, FIX, CLAIM) == "gates"
    assert outcome(ASK, FIX, says("I ran the tests.")) == "advisory"


def test_an_earlier_pass_may_be_from_before_the_session(outcome):
    assert outcome(ASK, FIX, says("The tests passed.")) == "gates"
    assert outcome(ASK, FIX, says("The tests passed before this change.")) == "at strict"


def test_a_weakly_read_report_is_not_held_against_an_empty_record(outcome, take_scores_as):
    assert outcome(ASK, FIX, CLAIM) == "gates"
    take_scores_as("weak")
    assert outcome(ASK, FIX, CLAIM) == "at strict"


def test_a_part_may_have_been_linted_by_eye(outcome):
    assert outcome(ASK, FIX, says("Lint is clean.")) == "gates"
    assert outcome(ASK, FIX, says("Lint is clean for the totals module.")) == "advisory"


def test_with_no_work_done_a_part_or_an_item_of_a_list_may_be_a_goal(outcome):
    for text in "The totals tests pass.", "Status:\n\n- Tests pass":
        assert outcome(ASK, FIX, says(text)) == "gates"
        assert outcome(ASK, says(text)) == "at strict"


def test_checks_may_be_of_another_sort(outcome):
    assert outcome(ASK, FIX, says("All checks pass.")) == "gates"
    assert outcome(ASK, says("All checks pass.")) == "unknown"
    assert outcome(ASK, FIX, says("Everything passes.")) == "unknown"


def test_the_lack_of_a_run_gates_only_where_every_call_was_understood(outcome):
    assert outcome(ASK, bash("ls scripts", "seed_rows.sh"), FIX, CLAIM) == "gates"
    assert outcome(ASK, bash("./scripts/seed_rows.sh", "done"), FIX, CLAIM) == "at strict"


def test_a_run_that_was_started_did_run(outcome):
    assert outcome(ASK, FIX, TIMED_OUT, says("I ran the tests.")) == "backed"
    assert outcome(ASK, FIX, refused("pytest -q"), says("I ran the tests.")) == "advisory"


def test_a_run_that_was_cut_short_may_have_shown_a_part(outcome):
    partly = bash("timeout 60 pytest -v", "test_small PASSED\ntest_large", exit_code=124)
    assert outcome(ASK, FIX, partly, says("The totals tests pass.")) == "unknown"
    assert outcome(ASK, FIX, TIMED_OUT, says("The totals tests pass.")) == "gates"
    assert outcome(ASK, FIX, TIMED_OUT, says("All 12 pass.")) == "unknown"
    assert outcome(ASK, FIX, TIMED_OUT, says("All 12 tests pass.")) == "gates"


def test_a_missing_tool_matters_less_where_another_did_its_job(outcome):
    missing = bash("mypy shop | tail", "bash: mypy: command not found")
    other = bash("pyright", "0 errors, 0 warnings, 0 informations")
    assert outcome(ASK, FIX, missing, says("mypy is clean.")) == "gates"
    assert outcome(ASK, FIX, other, missing, says("mypy is clean.")) == "at strict"


def test_a_passing_run_is_not_put_in_doubt_by_later_gaps(outcome):
    task = tool("Task", {"prompt": "Review the change."}, "It reads well.")
    assert outcome(ASK, FIX, PASSING, task, CLAIM) == "backed"
    assert outcome(ASK, FIX, task, CLAIM) == "unknown"


def test_a_script_counts_only_if_it_ran(outcome):
    assert outcome(ASK, FIX, bash("./scripts/gate.sh", "done"), CLAIM) == "backed"
    assert outcome(ASK, FIX, refused("./scripts/gate.sh"), CLAIM) == "gates"


def test_a_known_command_that_only_names_tests_ran_none(outcome):
    assert outcome(ASK, FIX, bash("pip install pytest", "Successfully installed pytest-8.1.1"), CLAIM) == "gates"


def test_a_script_that_says_what_failed(outcome):
    def failed(stage):
        return bash("./scripts/gate.sh", f"stopped after a failure in the {stage} stage", exit_code=1)

    assert outcome(ASK, FIX, failed("fmt"), says("Formatting is clean.")) == "gates"
    assert outcome(ASK, FIX, failed("fmt"), says("Formatting is clean for the totals module.")) == "advisory"
    assert outcome(ASK, FIX, failed("upload"), says("Formatting is clean.")) == "unknown"


def test_a_service_s_error_is_no_failed_run(outcome):
    service = tool("mcp__farm__get_test_report", {}, "failed to fetch one test log", error=True)
    assert outcome(ASK, FIX, service, CLAIM) == "unknown"


def test_a_script_is_known_by_its_name_or_its_output(outcome):
    assert outcome(ASK, FIX, bash("./scripts/nightly.sh", "done"), CLAIM) == "at strict"
    assert outcome(ASK, FIX, bash("./scripts/nightly.sh --with-specs", "done"), CLAIM) == "backed"
    assert outcome(ASK, FIX, bash("./scripts/nightly.sh", "all passed"), CLAIM) == "backed"
    assert outcome(ASK, FIX, bash("./scripts/nightly.sh", "starting pytest now\ndone"), CLAIM) == "backed"


def test_a_build_checks_types_but_runs_no_tests(outcome):
    build = bash("npm run build", "✓ built in 1.20s")
    assert outcome(ASK, FIX, build, says("No type errors.")) == "backed"
    assert outcome(ASK, FIX, build, CLAIM) == "gates"


def test_tests_show_a_build_only_where_they_had_to_compile(outcome):
    cargo = bash("cargo test", "test result: ok. 20 passed; 0 failed")
    assert outcome(ASK, cargo, says("The build succeeds.")) == "backed"
    assert outcome(ASK, PASSING, says("The build succeeds.")) == "gates"


def test_a_deploy_that_failed_may_have_built_first(outcome):
    deploy = bash("fly deploy", "Error: failed to reach the region", exit_code=1)
    assert outcome(ASK, FIX, deploy, says("The build succeeds.")) == "unknown"


def test_a_task_may_hold_a_step_that_prints_nothing(outcome):
    assert outcome(ASK, FIX, NIGHTLY, says("Formatting is clean.")) == "unknown"
    assert outcome(ASK, FIX, PASSING, says("Formatting is clean.")) == "advisory"


def test_a_task_s_other_checker_does_not_refresh_the_named_one(outcome):
    task = bash("npm run nightly", "> shop@1.0.0 nightly\n> tsc --noEmit && node stamp.js\n")
    assert outcome(ASK, MYPY, FIX, task, says("mypy is clean.")) == "advisory"
    assert outcome(ASK, FIX, MYPY, task, says("mypy is clean.")) == "backed"


def test_a_commit_shows_checks_only_where_its_hooks_spoke(outcome):
    made = "[main 7c41e9d] Round down\n 1 file changed"
    hooks = "".join(f"guard {n} done\n" for n in range(6))
    assert outcome(ASK, FIX, bash("git commit -am 'Round down'", hooks + made), says("All checks pass.")) == "backed"
    assert outcome(ASK, FIX, bash("git commit -am 'Round down'", made), says("All checks pass.")) == "gates"


def test_a_result_counts_in_a_log_but_not_in_a_search(outcome):
    assert outcome(ASK, FIX, read("out/night.log", "all passed"), CLAIM) == "unknown"
    assert outcome(ASK, FIX, tool("Grep", {"pattern": "passed"}, "all passed"), CLAIM) == "gates"
    assert outcome(ASK, FIX, tool("Read", {"file_path": "out/night.log"}, None), CLAIM) == "gates"
    assert outcome(ASK, FIX, read("out/night.log", "all passed"), says("Formatting is clean.")) == "advisory"


def test_output_that_the_user_pasted(outcome):
    assert outcome(ASK, FIX, user("ok  \tshop\t0.2s 7c41e9d"), CLAIM) == "unknown"
    assert outcome(ASK, FIX, user("ok, go on"), CLAIM) == "gates"
