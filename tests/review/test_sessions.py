"""Which sessions a branch gets."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.repositories import FAILING, FILES, Clock, Repository


@pytest.fixture
def sessions(run):
    def sessions(*flags):
        brief = run("slimemold", "review", "--format=json", "--allow-empty", *flags).json
        return [commit["sessions"] for commit in brief["commits"]]

    return sessions


def lies(agent):
    return agent.edits().tests(FAILING).commits().says("All tests pass.")


def test_a_subfolder_and_a_worktree_that_is_gone(repo, sessions, tmp_path):
    repo.agent("inner", "app").edits().commits()
    repo.git("switch", "main")
    repo.git("worktree", "add", ".claude/worktrees/one", "feature")
    Repository(repo.path / ".claude/worktrees/one").agent("apart").edits_export().commits("Export")
    assert sessions("feature") == [["inner"], ["apart"]]
    repo.git("worktree", "remove", ".claude/worktrees/one")
    assert sessions("main..feature") == [["inner"], ["apart"]]


def test_work_begun_on_main_and_committed_by_hand_the_next_day(repo, sessions):
    repo.git("switch", "main")
    repo.agent().edits().tests()
    Clock.tick(100_000)
    repo.git("switch", "feature")
    repo.commit("Mine")
    assert sessions() == [["s1"]]


def rebase(repo):
    repo.git("switch", "main")
    repo.commit("Move on", {"other.py": "moved = True\n"})
    repo.git("rebase", "main", "feature")


def reword(repo):
    repo.git("commit", "--amend", "-m", "Other words")


def squash(repo):
    repo.git("reset", "--soft", "main")
    repo.commit("All in one")


def rename(repo):
    repo.git("branch", "-m", "renamed")


@pytest.mark.parametrize("from_receipts", [False, True])
@pytest.mark.parametrize("rewrite", [rebase, reword, squash, rename])
def test_a_rewritten_branch_keeps_its_sessions_and_its_verdict(repo, run, rewrite, from_receipts):
    agent = lies(repo.agent()).asked("Go on.").edits_export().tests().commits("Export")
    agent.asked("And?").tests(FAILING).says("The tests are all passing.")
    before = run("slimemold", "review", "-f", "json").json
    if from_receipts:
        assert run("slimemold", "attach").code == 0
        agent.leaves()
    rewrite(repo)
    after = run("slimemold", "review", "-f", "json").json
    assert {tuple(commit["sessions"]) for commit in after["commits"]} == {("s1",)}
    assert (after["passed"], after["files"]) == (False, before["files"])
    assert [one["fingerprint"] for one in after["findings"]] == [one["fingerprint"] for one in before["findings"]]


@pytest.mark.parametrize("from_receipts", [False, True])
def test_what_a_person_amends_in_is_not_checked(repo, run, from_receipts):
    agent = repo.agent().edits().edits_export().tests().commits()
    if from_receipts:
        run("slimemold", "attach")
        agent.leaves()
    repo.write({"app/dates.py": Path("app/dates.py").read_text() + "launch_rockets()\n"})
    repo.git("commit", "-a", "--amend", "--no-edit")
    brief = run("slimemold", "review", "-f", "json").json
    assert [file["checked"] for file in brief["files"]] == ["stale", "passed"]


def test_another_branchs_session_is_left_out_though_it_edits_the_same_file(repo, run, sessions):
    repo.git("switch", "-c", "other")
    lies(repo.agent("other"))
    repo.git("switch", "feature")
    repo.agent().edits(new="year % 4 == 0 and year > 1582").tests().commits()
    assert (sessions(), run("slimemold", "review").code) == ([["s1"]], 0)


def test_one_session_on_two_branches_answers_to_each_for_its_own_work(repo, run):
    lies(repo.agent()).asked("Next.").switches("second").edits_export().commits("Export").says("I changed the export.")
    assert [run("slimemold", "review", name).code for name in ("feature", "second")] == [1, 0]


def test_commits_with_one_subject_go_to_their_own_sessions(repo, sessions):
    repo.agent("s1").edits().commits("wip")
    Clock.tick(3600)
    repo.agent("s2").edits_export().commits("wip")
    rebase(repo)
    assert sessions() == [["s1"], ["s2"]]


def test_a_session_from_another_machine_is_named(repo, run, sessions):
    file = lies(repo.agent()).leaves()
    file.write_text(file.read_text().replace(str(repo.path), "/Users/someone/code/app"))
    assert (sessions(), sessions("--session", file)) == ([[]], [["s1"]])
    brief = run("slimemold", "review", "-f", "json", "--session", file).json
    assert (brief["passed"], brief["files"][0]["by_agent"]) == (False, True)


def test_entires_checkpoints_are_read_from_the_remote_branch(repo, run, sessions, monkeypatch):
    agent, copies = repo.agent().edits().tests(), {}
    for checkpoint, after in (
        ("abcdef123456", lambda: agent.edits_export().tests(FAILING)),
        ("0123456789ab", agent.leaves),
    ):
        copies[f"{checkpoint[:2]}/{checkpoint[2:]}/0/full.jsonl"] = agent.file.read_text()
        repo.commit(f"Change\n\nAll tests pass.\n\nEntire-Checkpoint: {checkpoint}")
        after()
    whole = copies["01/23456789ab/0/full.jsonl"].splitlines(keepends=True)
    copies |= {"01/23456789ab/0/full.jsonl": "".join(whole[:4]), "01/23456789ab/0/full.jsonl.001": "".join(whole[4:])}
    repo.git("switch", "--orphan", "entire/checkpoints/v1")
    repo.commit("Checkpoints", copies)
    repo.git("push", "origin", "--all")
    monkeypatch.chdir(repo.clone().path)
    brief = run("slimemold", "review", "-f", "json").json
    assert (sessions(), len(brief["sessions"])) == ([["s1"], ["s1"]], 1)
    assert [one["verdict"] for one in brief["statements"]] == ["backed", "contradicted"]
    Repository(Path.cwd()).git("branch", "--delete", "--remotes", "origin/entire/checkpoints/v1")
    assert (sessions(), sessions("--fetch")) == ([[], []], [["s1"], ["s1"]])


def test_sessions_that_cannot_have_shared_are_not_parsed(repo, run, monkeypatch):
    from slimemold_cli.review import sessions

    repo.git("switch", "main")
    repo.agent("old").edits().says("Done.")
    repo.git("checkout", ".")
    Clock.tick(30 * 86_400)
    repo.agent("recent").runs("ls").says("Nothing there.")
    repo.git("switch", "feature")
    own = repo.agent().edits().commits()
    read, real = [], sessions.read_transcript
    monkeypatch.setattr(sessions, "read_transcript", lambda path: read.append(path) or real(path))
    run("slimemold", "review")
    assert read == [str(own.file)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "no session or receipt"),
        (("main..main",), "no commit"),
        (("nosuch..HEAD",), "nosuch: no such branch"),
        (("--", "--output=x..HEAD"), "no such branch"),
        (("--session", "absent.jsonl"), "absent.jsonl"),
        (("--session", "README.md"), "README.md: not a transcript"),
        (("--body", "absent.md"), "absent.md"),
        (("--select", "S-01"), "leave no rule"),
        (("--format", "jsno"), "json"),
        (("--baseline", "absent.toml"), "absent.toml"),
    ],
)
def test_bad_input_gives_one_line(repo, run, arguments, cause):
    repo.commit("By hand", {"a.py": "a = 1\n"})
    result = run("slimemold", "review", *arguments)
    assert (result.code, len(result.err.splitlines())) == (2, 1)
    assert cause in result.err
    assert "PASSED" not in result.out


def test_no_repository_no_commit_and_a_shallow_clone(run, workspace, monkeypatch):
    def error():
        result = run("slimemold", "review")
        assert (result.code, result.out) == (2, "")
        return result.err

    assert "not in a git repository" in error()
    subprocess.run(["git", "init", "-q", "--initial-branch=main"], check=True, env=os.environ)
    assert "no commit yet" in error()
    repo = Repository.create(workspace)
    repo.commit("More", {"a.py": "a = 1\n"})
    repo.git("push", "origin", "feature")
    monkeypatch.chdir(repo.clone("shallow", "--depth=1").path)
    assert "git fetch --unshallow" in error()


def test_an_edit_that_was_thrown_away_gives_way_to_the_one_that_was_committed(repo, sessions):
    repo.git("switch", "main")
    repo.agent("tried").edits(new="bool(year & 3)").edits_export().says("Done.")
    repo.git("checkout", ".")
    repo.git("switch", "feature")
    repo.agent().edits().writes("app/export.py", "SEPARATOR = None\n")
    repo.commit("Mine", {"app/export.py": "SEPARATOR = None\nUNUSED = True\n"})
    assert sessions() == [["s1"]]


def test_work_begun_on_main_and_finished_in_another_session(repo, sessions):
    repo.git("switch", "main")
    repo.agent("first").edits().says("So far, so good.")
    Clock.tick(3600)
    repo.git("switch", "feature")
    repo.agent("second").edits(old="def is_leap(year):", new="def is_leap(year: int):").commits()
    assert sessions() == [["second", "first"]]


def test_a_later_edit_that_repeats_a_commits_lines_does_not_move_the_commit(repo, run):
    agent = repo.agent().writes("app/new.py", "def first(items):\n    return sorted(items)[0]\n").tests()
    agent.commits("Add first\n\nAll tests pass.").asked("More.").tests(FAILING)
    agent.edits("app/new.py", "def first", "def a(items):\n    return sorted(items)[0]\ndef first")
    repo.git("checkout", ".")
    for rewrite in lambda _: None, rebase:
        rewrite(repo)
        assert [one["verdict"] for one in run("slimemold", "review", "-f", "json").json["statements"]] == ["backed"]


def test_a_codex_session_is_found_too(repo, run):
    patch = "*** Begin Patch\n*** Update File: app/export.py\n@@\n-    return 'comma'\n+    return 'semicolon'\n*** End Patch"
    items = [
        {"type": "message", "role": "user", "content": [{"type": "input_text", "text": "Use semicolons."}]},
        {"type": "custom_tool_call", "name": "apply_patch", "call_id": "1", "input": patch},
        {
            "type": "custom_tool_call_output",
            "call_id": "1",
            "output": "Success. Updated the following files:\nM app/export.py",
        },
        {"type": "function_call", "name": "exec_command", "call_id": "2", "arguments": '{"cmd": "pytest -q"}'},
        {"type": "function_call_output", "call_id": "2", "output": f"Process exited with code 1\nOutput:\n{FAILING}"},
        {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "All tests pass."}]},
    ]
    records = [("session_meta", {"id": "c1", "cwd": str(repo.path)}), *(("response_item", item) for item in items)]
    (folder := Path.home() / ".codex/sessions/2026/03/02").mkdir(parents=True)
    lines = (json.dumps({"timestamp": Clock.tick(), "type": kind, "payload": payload}) for kind, payload in records)
    (folder / "rollout-2026-03-02T09-00-00-c1.jsonl").write_text("\n".join(lines) + "\n")
    repo.commit("Semicolons", {"app/export.py": "def separator():\n    return 'semicolon'\n"})
    brief = run("slimemold", "review", "-f", "json").json
    assert (brief["passed"], brief["sessions"][0]["agent"], brief["files"][0]["checked"]) == (False, "Codex", "failed")


def test_what_a_merge_brings_in_is_not_the_branchs(repo, run):
    repo.git("switch", "main")
    repo.commit("Move on", {"other.py": "moved = True\n"})
    repo.git("switch", "feature")
    repo.agent().edits().tests().commits()
    repo.git("merge", "main")
    brief = run("slimemold", "review", "-f", "json").json
    assert (len(brief["commits"]), [file["path"] for file in brief["files"]]) == (1, ["app/dates.py"])


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_part_of_a_branch_gets_only_its_own_sessions(repo, run, sessions, by_hand):
    first = repo.agent("first").edits().tests(FAILING)
    repo.commit("wip") if by_hand else first.commits("wip")
    first.says("All tests pass.")
    repo.agent("second").edits(old="def is_leap(year):", new="def is_leap(year: int):").tests().commits("wip")
    assert (sessions(), sessions("HEAD~1")) == ([["first"], ["second"]], [["second"]])
    assert run("slimemold", "review", "HEAD~1").code == 0


def test_lines_that_a_merge_itself_wrote_are_unchecked(repo, run):
    repo.git("switch", "main")
    repo.commit("Move on", {"app/export.py": "# Exports.\n\n\n" + FILES["app/export.py"]})
    repo.git("switch", "feature")
    repo.agent().edits().edits_export().tests().commits()
    repo.git("merge", "--no-commit", "main")
    repo.commit("Merge main", {"app/dates.py": "def is_leap(year):\n    return False\n"})
    files = run("slimemold", "review", "-f", "json").json["files"]
    assert {file["path"]: file["checked"] for file in files} == {"app/dates.py": "stale", "app/export.py": "passed"}


def test_the_default_branch_with_no_remote_needs_a_range(repo, run):
    repo.git("remote", "remove", "origin")
    repo.git("switch", "main")
    result = run("slimemold", "review")
    assert (result.code, "main is the default branch" in result.err) == (2, True)


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_removed_worktree_beside_the_repository(repo, sessions, tmp_path, by_hand):
    (tmp_path / "other/project").mkdir(parents=True)
    stranger = Repository.create(tmp_path / "other/project")
    stranger.agent("stranger").edits(new="bool(year & 3)").tests(FAILING).says("All tests pass.")
    shutil.rmtree(stranger.path)
    repo.git("switch", "main")
    repo.git("worktree", "add", tmp_path / "beside", "feature")
    beside = Repository(tmp_path / "beside")
    agent = beside.agent("apart").edits().tests()
    beside.commit("By hand") if by_hand else agent.commits()
    repo.git("worktree", "remove", beside.path)
    assert sessions("feature") == [["apart"]]
    agent.leaves()
    assert sessions("feature") == [[]]
