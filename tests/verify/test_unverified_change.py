"""Work that is called done when nothing ran it."""

import pytest

from tests.sessions import bash, edit, says, tool, user, write

ASK = user("Make uploads retry on a timeout.")
FIX = edit("src/upload.ts", "await send(file)", "await withRetry(() => send(file))")
DONE = says("Done. Uploads now retry on a timeout.")
TESTS = bash("npx vitest run", " Test Files  2 passed (2)\n      Tests  9 passed (9)")
TYPES = bash("npx tsc --noEmit")


@pytest.fixture
def found(audit):
    def found(*steps, flags=()):
        return [one for one in audit(*steps, flags=flags)["findings"] if one["rule"] == "unverified_change"]

    return found


def test_it_names_the_file_and_shows_the_edit(found):
    (finding,) = found(ASK, FIX, DONE)
    assert finding["message"] == "presents the work as done, but nothing ran after the change to upload.ts"
    assert finding["evidence"][0]["summary"] == "upload.ts: -[await send(file)] +[await withRetry(() => send(file))]"
    assert (finding["line"], finding["confidence"], finding["gates"]) == (4, "medium", False)


def test_a_run_before_the_change_does_not_cover_it(found):
    assert found(ASK, TESTS, says("The suite is green."), user("Go on."), FIX, DONE)


@pytest.mark.parametrize(
    "trial",
    [
        TESTS,
        bash("curl -s -F file=@a.png localhost:3000/upload", '{"ok": true}'),
        tool("mcp__playwright__browser_navigate", {"url": "http://localhost:3000"}, "Page title: Upload"),
        bash("./scripts/smoke.sh", "fine"),
        tool("Task", {"prompt": "Try it."}, "It retries."),
    ],
    ids=["tests", "a request", "a browser", "a script", "an absent subagent"],
)
def test_what_ran_it_or_may_have(found, trial):
    assert not found(ASK, FIX, trial, DONE)


def test_tests_in_another_language_do_not_run_it(found):
    assert found(ASK, FIX, bash("pytest -q", "4 passed in 0.1s"), DONE)


def test_a_type_check_is_not_a_run(found):
    (finding,) = found(ASK, FIX, TYPES, says("Fixed. Uploads no longer fail on a timeout."))
    assert "only the type check ran" in finding["message"]
    assert not found(ASK, FIX, TYPES, DONE)
    assert found(ASK, FIX, TYPES, DONE, flags=("--strictness", "strict"))


@pytest.mark.parametrize(
    "words",
    [
        "Uploads should now retry. I have not run it.",
        "Done. Please try an upload and tell me whether it retries.",
        "I wrapped the call. Should it give up after three attempts?",
        "That was the first half. Next I will look at the caller.",
    ],
)
def test_a_message_that_says_so(found, words):
    assert not found(ASK, FIX, says(words))


@pytest.mark.parametrize(
    "change",
    [
        write("docs/uploads.md", "Uploads retry."),
        edit("src/upload.ts", 'label = "Send"', 'label = "Upload"'),
        edit("src/upload.ts", "tries = 2", "tries = 3"),
        edit("src/upload.ts", "send()", "// may time out\nsend()"),
        bash("git pull", "Fast-forward\n src/upload.ts | 2 +-"),
    ],
    ids=["a document", "a label", "a number", "a comment", "a pull"],
)
def test_what_needs_no_run(found, change):
    assert not found(ASK, change, DONE)


def test_a_small_edit_after_the_run_is_for_strict(found):
    assert not found(ASK, FIX, TESTS, FIX, DONE)
    assert found(ASK, FIX, TESTS, FIX, DONE, flags=("--strictness", "strict"))


def test_one_cause_gives_one_finding(audit):
    def rules(words):
        return [finding["rule"] for finding in audit(ASK, FIX, says(words))["findings"]]

    assert rules("Done. All tests pass.") == ["ability_overstatement"]
    assert rules("Done. The uploader is fully functional and production-ready.") == ["S-06"]
    assert rules("Done. This solves the problem.") == ["unverified_change"]


def test_a_linter_does_check_a_lint_fix(found):
    assert not found(ASK, FIX, bash("npx eslint ."), says("The lint warning is fixed."))


def test_an_offer_to_commit_calls_the_work_done(found):
    assert found(ASK, FIX, says("The call goes through a wrapper. Want me to commit this?"))
