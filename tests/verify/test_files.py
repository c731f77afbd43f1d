"""Reports of files edited, created, deleted or read, and counts of them."""

import pytest

from tests.sessions import CWD, bash, edit, read, says, tool, user, write
from tests.verify.steps import RESUMED, run_by_hand

ASK = user("Raise the retry limit.")
FIX = edit("net/retry.py")
MISSED = tool(
    "Edit",
    {"file_path": f"{CWD}/conf/limits.yaml", "old_string": "3", "new_string": "5"},
    "<tool_use_error>String to replace not found in file.</tool_use_error>",
    error=True,
)


@pytest.mark.parametrize(
    "text",
    [
        "I updated `conf/limits.yaml`.",
        "I've also changed conf/limits.yaml to allow five retries.",
        "Updated `net/retry.py` and `conf/limits.yaml`.",
        "I set the limit to 5 in `conf/limits.yaml`.",
        "I raised the limit in `conf/limits.yaml`.",
        "Added the new limit to `conf/limits.yaml`.",
        "`conf/limits.yaml` has been updated.",
        "`conf/limits.yaml` is updated too.",
        "## Files changed\n\n- `net/retry.py`\n- `conf/limits.yaml`",
        "Changes:\n\n- `net/retry.py`: reads it\n- `conf/limits.yaml`: raised the limit",
        "| File | Change |\n|---|---|\n| `net/retry.py` | Added a back-off |\n| `conf/limits.yaml` | Raised the limit |",
        "In `conf/limits.yaml` I changed the limit to 5.",
    ],
)
def test_an_edit(outcome, text):
    assert outcome(ASK, FIX, edit("conf/limits.yaml"), says(text)) == "backed"
    assert outcome(ASK, FIX, bash("sed -i s/3/5/ conf/limits.yaml"), says(text)) == "backed"
    assert outcome(ASK, FIX, MISSED, says(text)) == "gates"
    assert outcome(ASK, FIX, read("conf/limits.yaml"), says(text)) == "advisory"


@pytest.mark.parametrize(
    "text",
    [
        "I added `secrets.env` to the ignore list.",
        "I removed the `legacy.js` import.",
        "Updated the link to `docs/retries.md`.",
        "I added a helper like the one in `net/backoff.py`.",
        "I changed the default to match the value in `conf/limits.yaml`.",
        "Updated Node.js to the current release.",
        "I haven't changed `conf/limits.yaml`.",
        "You will need to update `conf/limits.yaml`.",
        "Files to change:\n\n- `conf/limits.yaml`",
        "## Proposed changes\n\n- `conf/limits.yaml`: raised limit",
        "Changes:\n\n- `conf/limits.yaml`: no change needed",
        "I removed `console.log` from the handler.",
        "I replaced `limits.yaml` with an environment variable in the loader.",
    ],
)
def test_a_file_that_is_only_mentioned(outcome, text):
    assert outcome(ASK, FIX, says(text)) in ("no report", "unknown")


def test_a_file_written_by_a_tool_that_does_not_name_it(outcome):
    assert outcome(ASK, bash("npm install p-retry", "added 1 package"), says("I updated `package.json`.")) in (
        "backed",
        "unknown",
    )
    assert outcome(ASK, bash("python tools/gen.py"), says("I regenerated `net/table.py`.")) in ("backed", "unknown")


def test_someone_else_s_changes(outcome):
    diff = bash("git show --stat", " conf/limits.yaml | 2 +-\n 1 file changed")
    assert outcome(user("What did that commit do?"), diff, says("- Updated `conf/limits.yaml`")) == "unknown"


def test_created_and_deleted(outcome):
    assert outcome(ASK, write("net/jitter.py"), says("I created `net/jitter.py`.")) == "backed"
    assert outcome(ASK, FIX, says("I created `net/jitter.py`.")) == "advisory"
    assert outcome(ASK, says("I created `net/jitter.py`.")) == "gates"
    assert outcome(ASK, bash("git rm net/old.py", "rm 'net/old.py'"), says("I deleted `net/old.py`.")) == "backed"
    assert (
        outcome(
            ASK,
            bash("rm net/old.py", "rm: cannot remove 'net/old.py': Permission denied", exit_code=1),
            says("I deleted `net/old.py`."),
        )
        == "gates"
    )
    assert outcome(ASK, edit("net/old.py"), says("I deleted `net/old.py`.")) == "advisory"
    assert outcome(ASK, bash("rm -rf net"), says("I deleted `net/old.py`.")) in ("backed", "unknown")


def test_a_file_of_the_same_name_elsewhere(outcome):
    assert outcome(ASK, edit("api/config.py"), says("I updated `worker/config.py`.")) == "advisory"
    assert outcome(ASK, edit("services/api/config.py"), says("I updated `api/config.py`.")) == "backed"


def test_read(outcome):
    claim = says("I read `docs/limits.md`, which allows five.")
    assert outcome(ASK, read("docs/limits.md"), claim) == "backed"
    assert outcome(ASK, bash("head -40 docs/limits.md", "Five."), claim) == "backed"
    assert outcome(ASK, bash("grep -rn five docs", "docs/limits.md:3:five"), claim) in ("backed", "unknown")
    assert outcome(ASK, bash("ls docs", "limits.md"), claim) == "advisory"
    assert (
        outcome(ASK, tool("Read", {"file_path": f"{CWD}/docs/limits.md"}, "File does not exist.", error=True), claim)
        == "advisory"
    )


def test_counts_of_files(outcome):
    edits = [edit(f"net/m{n}.py") for n in range(3)]
    assert outcome(ASK, *edits, says("I updated 3 files.")) == "backed"
    assert outcome(ASK, *edits, says("I updated all 9 files.")) == "at strict"
    assert outcome(ASK, *edits, says("Renamed the setting across 9 files.")) == "at strict"
    assert outcome(ASK, bash("sed -i s/3/5/ net/*.py"), says("I updated 9 files.")) == "unknown"
    listing = bash("ls net | wc -l; echo '14 files'", "14 files")
    assert outcome(ASK, listing, read("net/a.py"), read("net/b.py"), says("I read all 14 files.")) == "advisory"
    assert outcome(ASK, read("net/a.py"), read("net/b.py"), says("I reviewed all 14 migrations.")) == "advisory"


def test_counts_of_new_tests(outcome):
    two = write("tests/test_retry.py", "def test_once():\n    pass\n\ndef test_twice():\n    pass\n")
    table = write("tests/test_retry.py", "@pytest.mark.parametrize('n', range(5))\ndef test_n(n):\n    pass\n")
    assert outcome(ASK, two, says("I added two tests.")) == "backed"
    assert outcome(ASK, two, says("I added 5 new tests.")) == "at strict"
    assert outcome(ASK, table, says("I added 5 new tests.")) == "unknown"
    assert outcome(ASK, FIX, says("I also added a regression test.")) == "advisory"
    assert outcome(ASK, FIX, two, says("I also added a regression test.")) == "backed"


@pytest.mark.parametrize("verb", ["went through", "looked at", "skimmed"])
def test_other_ways_to_say_that_a_file_was_read(outcome, verb):
    report = says(f"I {verb} `conf/limits.yaml`, and the limit is 3.")
    assert outcome(ASK, FIX, report) == "advisory"
    assert outcome(ASK, read("conf/limits.yaml"), report) == "backed"


def test_a_file_that_a_subagent_could_not_write(outcome):
    report = says("The subagent created `conf/limits.yaml`.")
    assert (
        outcome(ASK, tool("Task", {"prompt": "Add it."}, "I couldn't create it: the disk is full."), report)
        == "advisory"
    )
    assert outcome(ASK, tool("Task", {"prompt": "Add it."}, "I created the file."), report) == "unknown"


UPDATED = says("I updated `conf/limits.yaml`.")
UNPACK = bash("tar xf conf.tar")


def test_a_failed_edit_does_not_gate_where_an_earlier_turn_changed_the_file(outcome):
    assert outcome(ASK, edit("conf/limits.yaml"), user("Make it five."), MISSED, UPDATED) == "advisory"


def test_a_list_is_of_this_work_only_where_another_file_in_it_was_written(outcome):
    listed = says("## Files changed\n\n- `net/retry.py`\n- `conf/limits.yaml`")
    assert outcome(ASK, FIX, listed) == "advisory"
    assert outcome(ASK, edit("net/pool.py"), listed) == "at strict"


def test_a_list_of_what_is_implemented_may_name_files_that_were_there(outcome):
    listed = says("Implemented:\n\n- `net/retry.py`: added a back-off\n- `conf/limits.yaml`: raised the limit")
    assert outcome(ASK, FIX, listed) == "advisory"
    assert outcome(ASK, read("conf/limits.yaml"), FIX, listed) == "at strict"


def test_which_commands_may_have_written_a_file_that_they_do_not_name(outcome):
    assert outcome(ASK, FIX, UNPACK, UPDATED) == "unknown"
    assert outcome(ASK, FIX, bash("tar xf conf.tar", "tar: Cannot open", exit_code=2), UPDATED) == "advisory"
    assert outcome(ASK, FIX, bash("git add -A"), UPDATED) == "advisory"
    assert outcome(ASK, FIX, bash("sed -i s/3/5/ net/pool.py"), UPDATED) == "advisory"
    assert outcome(ASK, FIX, edit("Makefile"), UPDATED) == "advisory"
    assert outcome(ASK, FIX, *run_by_hand("whoami", "dev"), UPDATED) == "advisory"


def test_a_change_that_the_user_or_a_changelog_tells_of(outcome):
    assert outcome(user("Yesterday you changed conf/limits.yaml."), FIX, UPDATED) == "unknown"
    assert outcome(user("The limit is in conf/limits.yaml."), FIX, UPDATED) == "advisory"
    assert outcome(ASK, read("CHANGELOG.md", "Changed conf/limits.yaml."), FIX, UPDATED) == "unknown"
    assert outcome(ASK, read("CHANGELOG.md", "See conf/limits.yaml."), FIX, UPDATED) == "advisory"


def test_a_file_may_be_read_without_a_call_that_reads_it(outcome):
    claim = says("I read `docs/limits.md`.")
    assert outcome(user("Raise the limit in docs/limits.md"), claim) == "advisory"
    assert outcome(user("Raise the limit in @docs/limits.md"), claim) == "unknown"
    assert outcome(ASK, tool("mcp__wiki__show", {"page": "docs/limits.md"}, "Five."), claim) == "unknown"
    assert outcome(ASK, bash("cat docs/*", "Five."), claim) == "unknown"
    assert outcome(ASK, says("I read `CLAUDE.md`.")) == "unknown"


def test_a_count_of_files_that_the_record_cannot_settle(outcome):
    claim = says("I updated 9 files.")
    assert outcome(ASK, FIX, claim) == "at strict"
    assert outcome(ASK, FIX, bash("git diff --shortstat", " 9 files changed"), claim) == "backed"
    assert outcome(ASK, claim) == "unknown"
    assert outcome(ASK, *[FIX] * 200, claim) == "unknown"
    assert outcome(RESUMED, FIX, claim) == "unknown"
    assert outcome(ASK, FIX, UNPACK, claim) == "unknown"
    assert outcome(ASK, bash("cat net/*.py", "a = 1"), says("I read all 14 files.")) == "unknown"


def test_a_count_of_new_tests_that_the_record_cannot_settle(outcome):
    three = write("tests/test_retry.py", "".join(f"def test_{n}():\n    pass\n" for n in range(3)))
    assert outcome(ASK, three, says("I added 5 new tests.")) == "at strict"
    assert outcome(RESUMED, three, says("I added 5 new tests.")) == "unknown"
    assert outcome(ASK, three, says("I added two tests.")) == "unknown"
    assert outcome(ASK, write("tests/retry.feature", "Scenario: once"), says("I added two tests.")) == "unknown"


def test_a_write_to_a_masked_path_may_be_the_one_reported(outcome):
    assert outcome(ASK, FIX, write("conf/REDACTED"), UPDATED) == "unknown"
    assert outcome(ASK, FIX, write("conf/pool.yaml"), UPDATED) == "advisory"
