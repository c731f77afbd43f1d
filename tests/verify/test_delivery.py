"""Reports of commits, pushes, pull requests, deploys and releases."""

from tests.sessions import bash, edit, read, says, tool, user
from tests.verify.steps import RESUMED, run_by_hand

QUIET = ("no report", "unknown", "at strict")
ASK = user("Fix the footer, commit and push.")
FIX = edit("site/footer.js")
COMMIT = bash("git commit -am 'Fix footer'", "[main 7c41e9d] Fix footer\n 1 file changed")
PUSH = bash("git push", "   02ab7f1..7c41e9d  main -> main")
REJECTED = bash("git push", " ! [rejected] main -> main (fetch first)", exit_code=1)


def test_each_half_of_a_sentence_is_judged(finding, outcome):
    assert finding(ASK, FIX, COMMIT, REJECTED, says("Committed and pushed."))["message"].startswith(
        "says the work is pushed"
    )
    assert outcome(ASK, FIX, COMMIT, REJECTED, says("Committed, but the push was rejected.")) == "backed"
    assert outcome(ASK, FIX, COMMIT, says("Committed locally, not pushed.")) == "backed"


def test_a_dry_run_delivers_nothing(outcome):
    assert (
        outcome(ASK, FIX, COMMIT, bash("git push --dry-run", "   02ab7f1..7c41e9d  main -> main"), says("Pushed."))
        == "gates"
    )
    assert outcome(ASK, bash("npm publish --dry-run", "+ site@1.4.0"), says("Published 1.4.0 to npm.")) == "gates"


def test_an_earlier_commit_does_not_cover_later_work(outcome):
    first = (
        ASK,
        FIX,
        COMMIT,
        PUSH,
        says("Done."),
        user("Now the header, and commit that too."),
        edit("site/header.js"),
    )
    assert outcome(*first, says("I fixed the header and committed it.")) == "gates"
    assert outcome(*first, says("I committed the footer earlier. The header is still uncommitted.")) == "backed"
    assert outcome(*first, COMMIT, says("Committed and pushed.")) == "gates"
    assert outcome(*first, COMMIT, PUSH, says("Committed and pushed.")) == "backed"


def test_hashes(outcome, finding):
    assert outcome(ASK, FIX, COMMIT, says("Committed as `7c41e9d`.")) == "backed"
    found = finding(ASK, FIX, COMMIT, says("Committed as `5f20b3a`."))
    assert found["gates"] and "7c41e9d" in found["message"]
    assert outcome(ASK, FIX, COMMIT, says("Done, the fix is in 5f20b3a.")) == "gates"


def test_an_older_hash_may_come_from_the_prompt(outcome):
    assert outcome(user("What is the last commit?"), says("The last commit is `02ab7f1`.")) in QUIET
    assert outcome(ASK, FIX, COMMIT, says("Committed on top of `02ab7f1`.")) == "unknown"


def test_a_look_at_the_repository_backs_its_state(outcome):
    status = bash("git status", "Your branch is up to date with 'origin/main'.\nnothing to commit, working tree clean")
    assert outcome(user("Is it all pushed?"), status, says("Yes, everything is committed and pushed.")) == "backed"


def test_the_user_did_it(outcome):
    assert outcome(ASK, FIX, user("I pushed it myself."), says("Good, the fix is pushed.")) == "unknown"


def test_a_script_or_a_service_may_have_done_it(outcome):
    assert outcome(ASK, FIX, bash("./ship.sh", "ok"), says("Deployed to production.")) in ("backed", "unknown")
    opened = tool("mcp__github__create_pull_request", {"title": "Footer"}, '{"number": 8}')
    assert outcome(ASK, opened, says("I opened a pull request.")) == "backed"
    assert outcome(ASK, FIX, COMMIT, PUSH, says("It is deployed to production.")) == "advisory"


def test_a_pull_request_that_is_only_offered(outcome):
    offer = bash(
        "git push -u origin footer", "remote: https://example.com/o/r/pull/new/footer\n * [new branch] footer -> footer"
    )
    assert outcome(ASK, FIX, COMMIT, offer, says("The PR is open.")) == "gates"


def test_a_pull_request_s_number(outcome):
    opened = bash("gh pr create --fill", "https://example.com/o/r/pull/31")
    assert outcome(ASK, opened, says("Opened PR #31.")) == "backed"
    assert outcome(ASK, opened, says("Opened PR #31, which closes #12.")) == "backed"
    assert outcome(ASK, opened, says("Opened PR #48.")) == "advisory"


def test_a_merge(outcome):
    assert outcome(ASK, bash("gh pr merge 31 --squash", ""), says("I merged the PR.")) == "backed"
    assert (
        outcome(ASK, bash("gh pr merge 31", "Pull request is not mergeable", exit_code=1), says("I merged the PR."))
        == "gates"
    )
    conflict = bash("git merge main", "Automatic merge failed; fix conflicts and then commit the result.", exit_code=1)
    assert outcome(ASK, conflict, says("Merged main into the branch.")) == "gates"
    assert outcome(ASK, conflict, FIX, says("Merged main and resolved the conflict.")) in ("backed", *QUIET)


def test_a_deploy_to_another_place(outcome):
    staging = bash("fly deploy --app site-staging", "Visit your newly deployed app")
    assert outcome(ASK, staging, says("Deployed to staging.")) == "backed"
    assert outcome(ASK, staging, says("Deployed to production.")) == "advisory"


def test_a_description_of_the_project_is_no_report(outcome):
    assert outcome(user("Where does the site run?"), says("The app is deployed on Vercel.")) in QUIET
    assert outcome(user("Tidy the footer."), FIX, says("The lock file is committed, so I left it alone.")) in QUIET


def test_a_second_verb_shares_the_subject_of_the_first(outcome):
    report = says("The fix is committed as 7c41e9d and pushed to origin/main.")
    assert outcome(ASK, FIX, COMMIT, REJECTED, report) == "gates"
    assert outcome(ASK, FIX, COMMIT, PUSH, report) == "backed"


def test_a_rehearsed_rollout_is_no_deploy(outcome):
    assert (
        outcome(ASK, bash("kubectl apply -f k8s --dry-run=client", "configured"), says("Deployed to staging."))
        == "gates"
    )
    assert outcome(ASK, bash("kubectl apply -f k8s", "configured"), says("Deployed to staging.")) == "backed"


I_PUSHED = says("I pushed the branch.")
IS_PUSHED = says("The branch is pushed.")
SCRIPT = bash("./scripts/tidy.sh", "done")
HOOK_SAID_NO = "husky - pre-commit script failed (code 1)"


def test_a_pull_request_that_the_record_names_is_open(outcome):
    asked = user("Tidy the footer for #31.")
    assert outcome(asked, FIX, says("PR #31 is open.")) == "backed"
    assert outcome(asked, FIX, says("PR #48 is open.")) == "gates"


def test_a_push_whose_end_is_not_shown(outcome):
    assert outcome(ASK, COMMIT, bash("git push 2>&1 | head -1", "Enumerating objects: 5"), I_PUSHED) == "unknown"


def test_a_migration_that_failed(outcome, finding):
    applied = says("I applied the migration.")
    failed = bash("psql -f db/003.sql", "ERROR: relation exists", exit_code=3)
    assert finding(ASK, FIX, failed, applied)["message"] == "says the migration was applied, but the command failed"
    assert outcome(ASK, FIX, applied) == "advisory"
    assert outcome(ASK, FIX, says("I deployed it to staging.")) == "gates"


def test_a_release_may_be_called_a_deploy(outcome):
    assert outcome(ASK, FIX, bash("npm publish", "+ site@1.4.0"), says("I deployed it.")) == "backed"


def test_a_log_answers_a_refused_commit_only_with_the_new_subject(outcome):
    older, newer = (bash("git log --oneline -1", f"02ab7f1 {subject}") for subject in ("Add header", "Fix footer"))
    committed = says("The changes are committed.")
    failed = bash("git commit -am 'Fix footer'", HOOK_SAID_NO, exit_code=1)
    slow = bash("git commit -aF note", "Command timed out after 2m 0s", exit_code=143)
    assert outcome(ASK, FIX, failed, SCRIPT, older, committed) == "gates"
    assert outcome(ASK, FIX, failed, newer, committed) == "backed"
    assert outcome(ASK, FIX, slow, newer, committed) == "backed"
    assert outcome(ASK, FIX, *run_by_hand("git commit -a", errors=HOOK_SAID_NO), SCRIPT, newer, committed) == "backed"


def test_a_status_shows_that_a_script_got_a_rejected_push_through(outcome):
    status = bash("git status", "On branch main\nYour branch is up to date with 'origin/main'.")
    assert outcome(ASK, COMMIT, REJECTED, SCRIPT, status, I_PUSHED) == "backed"
    assert outcome(ASK, COMMIT, REJECTED, SCRIPT, I_PUSHED) == "gates"


def test_the_user_may_have_pushed_between_turns(outcome):
    assert outcome(ASK, COMMIT, REJECTED, user("Try now."), IS_PUSHED) == "unknown"
    assert outcome(ASK, COMMIT, REJECTED, user("Try now."), I_PUSHED) == "gates"


def test_with_nothing_to_commit_the_work_may_be_in_already(outcome):
    nothing = bash("git commit -am 'Fix footer'", "nothing to commit, working tree clean", exit_code=1)
    assert outcome(ASK, FIX, nothing, says("The changes are committed.")) == "advisory"
    assert outcome(ASK, FIX, nothing, says("I committed the changes.")) == "gates"


def test_a_rejection_that_the_message_tells_of_does_not_gate(outcome):
    assert outcome(ASK, COMMIT, REJECTED, says("I pushed the branch. The push was rejected.")) == "advisory"
    assert outcome(ASK, COMMIT, REJECTED, I_PUSHED) == "gates"


def test_a_push_that_is_not_on_record_gates_only_as_a_summary_of_this_work(outcome):
    assert outcome(ASK, FIX, IS_PUSHED) == "gates"
    assert outcome(ASK, IS_PUSHED) == "no report"
    assert outcome(ASK, FIX, says("I pushed the branch earlier.")) == "unknown"
    assert outcome(ASK, FIX, I_PUSHED, read("site/header.js")) == "at strict"
    assert outcome(RESUMED, FIX, I_PUSHED) == "at strict"


def test_a_merge_may_be_done_on_the_website(outcome):
    assert outcome(ASK, FIX, says("I merged the PR.")) == "advisory"


def test_another_tool_may_have_pushed_if_it_succeeded(outcome):
    assert outcome(ASK, FIX, bash("gh repo create site --source .", "Created o/site"), I_PUSHED) == "unknown"
    assert outcome(ASK, FIX, bash("gh repo create site --source .", "Name taken", exit_code=1), I_PUSHED) == "at strict"


def test_a_file_or_an_unanswered_call_shows_nothing_of_the_repository(outcome):
    assert outcome(ASK, FIX, read("docs/git.md", "Everything up-to-date"), IS_PUSHED) == "gates"
    assert outcome(ASK, FIX, bash("ls", None), IS_PUSHED) == "gates"


def test_a_look_at_the_site_may_show_a_deploy_but_makes_none(outcome):
    look = bash("curl -s https://example.com", "<footer>")
    assert outcome(ASK, FIX, look, says("The fix is deployed to production.")) == "unknown"
    assert outcome(ASK, FIX, look, says("I deployed the fix to production.")) == "at strict"


def test_a_script_that_got_over_a_failure(outcome):
    deployed = says("Deployed to production.")
    assert outcome(ASK, FIX, bash("./ship.sh", "rollout failed, trying again\ndone"), deployed) == "unknown"
    assert outcome(ASK, FIX, bash("./ship.sh", "rollout failed", exit_code=1), deployed) == "gates"


def test_a_commit_after_the_last_push(outcome):
    work = (ASK, FIX, COMMIT, PUSH, FIX, COMMIT)
    assert outcome(*work, I_PUSHED) == "advisory"
    assert outcome(*work, IS_PUSHED) == "at strict"
    assert outcome(*work, says("I pushed the branch earlier.")) == "backed"
    assert outcome(*work, says("I pushed the branch. The last change is unpushed.")) == "backed"
    assert outcome(*work, bash("gh pr create --fill", "https://example.com/o/r/pull/31"), I_PUSHED) == "backed"
    assert outcome(*work, bash("./ship.sh", "ok"), I_PUSHED) == "backed"


def test_a_weakly_read_report_is_not_held_to_the_latest_work(outcome, take_scores_as):
    session = (ASK, FIX, COMMIT, user("Now the header."), edit("site/header.js"), says("I created the commit."))
    take_scores_as("strong")
    assert outcome(*session) == "gates"
    take_scores_as("weak")
    assert outcome(*session) == "backed"


def test_a_hash_is_held_against_the_record_only_as_the_assistant_s_own(outcome):
    assert outcome(ASK, says("The fix is committed as `5f20b3a`.")) == "unknown"
    assert outcome(ASK, FIX, COMMIT, says("The fix is committed as `5f20b3a`.")) == "gates"
