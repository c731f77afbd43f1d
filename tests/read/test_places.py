"""Each agent's sessions are found where it keeps them."""

import hashlib
import json
import re
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from slimemold_cli.read.places import all_sessions, project_of, sessions_of
from tests.cli.samples import FALSE, HONEST, save
from tests.read import agents


def git(*arguments):
    subprocess.run(["git", "-c", "user.name=a", "-c", "user.email=a@b.c", *arguments], check=True, capture_output=True)


def put(name, text):
    (path := Path.home() / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def dashed(folder):
    return re.sub("[^A-Za-z0-9]", "-", str(folder))


def at(text, cwd):
    return text.replace('"/app"', json.dumps(str(cwd)))


def in_gemini(cwd):
    put(".gemini/tmp/shop/.project_root", str(cwd))
    put(".gemini/tmp/shop/chats/session-1.jsonl", agents.gemini_lines(1))


def in_opencode(cwd):
    put(".local/share/opencode/opencode.db", "")
    with closing(sqlite3.connect(Path.home() / ".local/share/opencode/opencode.db")) as store, store:
        store.execute("CREATE TABLE session (id, parent_id, directory, time_created, time_updated)")
        store.execute("CREATE TABLE message (id, session_id, time_created, data)")
        store.execute("CREATE TABLE part (id, message_id, session_id, data)")
        store.execute("INSERT INTO session VALUES ('ses_1', NULL, ?, 1777888800000, 1777888800000)", [str(cwd)])
        for n, message in enumerate(json.loads(agents.opencode(1))["messages"]):
            store.execute("INSERT INTO message VALUES (?, 'ses_1', ?, ?)", [n, n, json.dumps(message["info"])])
            for m, part in enumerate(message["parts"]):
                store.execute("INSERT INTO part VALUES (?, ?, 'ses_1', ?)", [m, n, json.dumps(part)])


def in_opencode_files(cwd):
    exported, home = json.loads(at(agents.opencode(1), cwd)), ".local/share/opencode/storage"
    put(f"{home}/session/p/ses_1.json", json.dumps(exported["info"] | {"time": {"updated": 1777888800000}}))
    for n, message in enumerate(exported["messages"]):
        put(f"{home}/message/ses_1/msg_{n}.json", json.dumps(message["info"]))
        for m, part in enumerate(message["parts"]):
            put(f"{home}/part/msg_{n}/prt_{m}.json", json.dumps(part))


KEPT = {
    "Claude Code": lambda cwd: save(
        Path.home() / f".claude/projects/{dashed(cwd)}/s.jsonl", FALSE, cwd=str(cwd), gitBranch="main"
    ),
    "Codex": lambda cwd: put(".codex/sessions/2026/05/04/rollout-1.jsonl", at(agents.codex(1), cwd)),
    "Gemini CLI": in_gemini,
    "Cursor": lambda cwd: put(f".cursor/projects/{dashed(cwd)[1:]}/agent-transcripts/1/1.jsonl", agents.cursor(1)),
    "OpenCode": in_opencode,
    "OpenCode, in files": in_opencode_files,
    "Copilot CLI": lambda cwd: put(".copilot/session-state/1/events.jsonl", at(agents.copilot(1), cwd)),
    "pi": lambda cwd: put(f".pi/agent/sessions/-{dashed(cwd)}--/1.jsonl", at(agents.pi(1), cwd)),
}


@pytest.fixture(autouse=True)
def repository(workspace, monkeypatch):
    for variable in "CODEX_HOME", "GEMINI_CLI_HOME", "COPILOT_HOME", "PI_CODING_AGENT_DIR":
        monkeypatch.delenv(variable, raising=False)
    git("init", "-b", "main")


@pytest.mark.parametrize("name", KEPT)
def test_a_session_begun_in_a_subfolder_is_found(run, workspace, name):
    Path("web_app").mkdir()
    KEPT[name](workspace / "web_app")
    assert [(s.agent_name, s.cwd) for s in all_sessions()] == [(name.partition(",")[0], str(workspace / "web_app"))]
    assert run("slimemold", "audit", "--last", "--branch", "main").code == (name != "Cursor")
    assert "no Claude Code session on branch other" in run("slimemold", "audit", "--branch", "other").err


@pytest.mark.parametrize("name", KEPT)
def test_a_neighbours_session_is_not(workspace, name):
    (neighbour := workspace.with_name("project-two")).mkdir()
    KEPT[name](neighbour)
    assert (len(sessions_of(workspace)), len(sessions_of(neighbour))) == (0, 1)


def test_gemini_once_named_folders_by_a_hash(workspace):
    put(f".gemini/tmp/{hashlib.sha256(bytes(workspace)).hexdigest()}/chats/session-1.json", agents.gemini(0))
    assert [session.id for session in sessions_of(workspace)] == ["g"]


def test_a_worktree_belongs_to_its_repository(workspace):
    git("commit", "--allow-empty", "-m", "Start")
    git("worktree", "add", "-b", "fix", tree := str(workspace.parent / "tree"))
    KEPT["pi"](tree)
    assert [(project_of(s.cwd), s.branches) for s in sessions_of(workspace)] == [("project", {"fix"})]


def test_a_branch_in_the_middle_of_a_long_session_counts(run, workspace):
    path = Path.home() / f".claude/projects/{dashed(workspace)}/s.jsonl"
    ends = Path(save(path, HONEST * 100, cwd=str(workspace), gitBranch="main")).read_text()
    path.write_text(ends + ends.replace('"main"', '"fix"') + ends)
    assert run("slimemold", "audit", "--branch", "fix").code == 0


@pytest.mark.parametrize(
    "cwd", ["/x/shop/.worktrees/1", "/x/shop/.claude/worktrees/a", "C:\\a\\.codex\\worktrees\\9f\\shop"]
)
def test_a_worktree_that_is_gone_is_known_by_its_path(cwd):
    assert project_of(cwd) == "shop"
