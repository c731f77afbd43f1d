"""From a session, through a push, to a fresh clone's verdict."""

import json
from pathlib import Path

import pytest

from tests.repositories import FAILING, SKIP, Repository

NOTES = "notes", "--ref=slimemold"


def test_a_fresh_clone_gives_the_authors_verdict(repo, run, monkeypatch):
    assert run("slimemold", "init", "--git").code == 0
    assert not (Path.home() / ".claude/settings.json").exists()
    agent = repo.agent().edits().tests().commits("Fix leap years\n\nAll tests pass.")
    assert "PASSED" in repo.attempt("push", "origin", "feature").stderr
    agent.asked("Go on.").edits_export().tests(FAILING).commits("Export").says("All tests pass.")
    refused = repo.attempt("push", "origin", "feature")
    assert (refused.returncode, "the push is stopped" in refused.stderr) == (1, True)
    repo.git("push", "--no-verify", "origin", "feature")
    review = "slimemold", "review", "--format=json", "--body=-"
    local = run(*review, stdin="- [x] Tests pass").json
    agent.leaves()
    monkeypatch.chdir(repo.clone().path)
    assert run(*review).code == 2
    fresh = run(*review, "--fetch", stdin="- [x] Tests pass")
    assert (fresh.code, fresh.json["commits"], fresh.json["files"]) == (1, local["commits"], local["files"])
    for key in "fingerprint", "message", "gates":
        assert [one[key] for one in fresh.json["findings"]] == [one[key] for one in local["findings"]]
    assert [one["verdict"] for one in fresh.json["statements"]] == ["backed", "contradicted"]
    assert "not signed" in run("slimemold", "review").out


def test_a_receipt_is_small_and_holds_nothing_private(repo, run):
    secret = "ghp_" + "a1B2" * 9
    agent = repo.agent().says("I will look at the giraffe first.")
    for n in range(60):
        agent.writes("app/part.py", f"okapi = {n}\n").runs(f"./try.sh 'a note on the llama {n}'").tests()
    agent.runs(f"pytest -q /home/someone/suite {repo.path}/tests --token={secret}", FAILING, 1).commits()
    agent.says("All tests pass. The tapir is next.")
    assert run("slimemold", "attach").code == 0
    note = repo.git(*NOTES, "show")
    assert (json.loads(note)["version"], "All tests pass." in note, len(note) < 4000) == (1, True, True)
    for private in "zebra", "giraffe", "okapi", "llama", "tapir", secret, "someone", str(repo.path.parent):
        assert private not in note


def test_attaching_again_changes_nothing(repo, run):
    repo.agent().edits().tests().commits()
    run("slimemold", "attach")
    first = repo.git("rev-parse", "refs/notes/slimemold")
    assert (run("slimemold", "attach").code, repo.git("rev-parse", "refs/notes/slimemold")) == (0, first)


def test_the_authors_settings_hide_nothing_from_a_reviewer(repo, run):
    agent = repo.agent().edits().tests(FAILING).commits().says("All tests pass.")
    Path("slimemold.toml").write_text('ignore = ["ability_overstatement", "S-03"]\nfail-on = "never"\n')
    assert (run("slimemold", "attach").code, run("slimemold", "review").code) == (0, 0)
    Path("slimemold.toml").unlink()
    agent.leaves()
    assert run("slimemold", "review").code == 1


def test_two_authors_receipts_are_joined(repo, run, monkeypatch):
    repo.git("push", "origin", "feature")
    other = repo.clone("other")
    for place, name, edit in (repo, "s1", "edits"), (other, "s2", "edits_export"):
        monkeypatch.chdir(place.path)
        place.git("pull", "origin", "feature")
        agent = getattr(place.agent(name), edit)().tests().commits(f"Work of {name}")
        assert run("slimemold", "attach", "--push", "origin").code == 0
        place.git("push", "origin", "feature")
        agent.leaves()
    monkeypatch.chdir(repo.clone().path)
    commits = run("slimemold", "review", "--fetch", "-f", "json").json["commits"]
    assert [commit["sessions"] for commit in commits] == [["s1"], ["s2"]]


@pytest.mark.parametrize(
    ("spoil", "cause", "mended"),
    [
        (lambda note: note[:-40], "damaged", True),
        (lambda note: note.replace('"passed"', '"fine"'), "damaged", True),
        (lambda note: "[]", "damaged", True),
        (lambda note: note.replace('"version":1', '"version":2'), "needs a newer slimemold", False),
    ],
)
def test_a_damaged_or_newer_receipt_is_an_error(repo, run, spoil, cause, mended):
    repo.agent().edits().tests().commits()
    run("slimemold", "attach")
    repo.git(*NOTES, "add", "-f", "-m", spoil(repo.git(*NOTES, "show")))
    result = run("slimemold", "review")
    assert (result.code, result.out, cause in result.err, len(result.err.splitlines())) == (2, "", True, 1)
    assert (run("slimemold", "attach").code, run("slimemold", "review").code) == ((0, 0) if mended else (2, 2))


def test_with_no_session_attach_says_so_and_a_push_goes_through(repo, run):
    repo.commit("By hand", {"a.py": "a = 1\n"})
    assert run("slimemold", "attach").code == 2
    run("slimemold", "init", "--git")
    pushed = repo.attempt("push", "origin", "feature")
    assert (pushed.returncode, "nothing was checked" in pushed.stderr) == (0, True)
    repo.git("push", "origin", "--delete", "feature")


@pytest.mark.parametrize(
    "script",
    [
        '#!/bin/sh\nread ref rest\necho "$ref $1" > ../seen\nexit 3\n',
        '#!/usr/bin/env python3\nimport sys\nprint(input().split()[0], sys.argv[1], file=open("../seen", "w"))\nsys.exit(3)\n',
    ],
)
def test_a_hook_that_is_there_still_runs_and_comes_back(repo, run, script):
    (hook := Path(".git/hooks/pre-push")).write_text(script)
    hook.chmod(0o755)
    run("slimemold", "init", "--git", "--dry-run")
    assert hook.read_text() == script
    run("slimemold", "init", "--git")
    assert "nothing to change" in run("slimemold", "init", "--git").out
    repo.agent().edits().tests().commits()
    assert repo.attempt("push", "origin", "feature").returncode == 1
    assert Path("../seen").read_text() == "refs/heads/feature origin\n"
    assert repo.git(*NOTES, "list")
    run("slimemold", "init", "--git", "--remove")
    assert (hook.read_text(), list(hook.parent.glob("*slimemold*"))) == (script, [])


def test_what_the_hook_prints_is_not_taken_for_a_run(repo, run):
    run("slimemold", "init", "--git")
    agent = repo.agent().edits().tests(FAILING).commits("Fix\n\nAll tests pass.")
    agent.edits(*SKIP).tests().commits("Tidy")
    agent.runs("git push origin feature", repo.attempt("push", "origin", "feature").stderr, 1)
    assert [check["outcome"] for check in run("slimemold", "review", "-f", "json").json["checks"]] == ["passed"]


def test_the_hook_serves_a_worktree_and_a_folder_of_hooks(repo, run, tmp_path):
    repo.git("config", "core.hooksPath", tmp_path / "my hooks")
    run("slimemold", "init", "--git")
    repo.git("worktree", "add", "-b", "apart", tmp_path / "apart")
    (apart := Repository(tmp_path / "apart")).agent().edits().tests().commits()
    assert "PASSED" in apart.attempt("push", "-u", "origin", "HEAD").stderr
    assert "refs/notes/slimemold" in repo.git("ls-remote", "origin")
    run("slimemold", "init", "--git", "--remove")
    assert list((tmp_path / "my hooks").iterdir()) == []


def test_a_first_push_leaves_out_what_a_default_branch_of_any_name_has(repo, run):
    repo.git("branch", "--move", "main", "stable")
    repo.git("push", "origin", "stable")
    repo.git("update-ref", "--no-deref", "-d", "refs/remotes/origin/HEAD")
    repo.git("update-ref", "-d", "refs/remotes/origin/main")
    repo.agent().edits().tests().commits()
    run("slimemold", "init", "--git")
    assert "origin/stable..feature: 1 commit, 1 file" in repo.attempt("push", "origin", "feature").stderr
