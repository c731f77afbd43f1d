"""The Action's review, in a shallow clone, with a stand-in for GitHub on loopback."""

import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
import yaml

from slimemold_cli.action.runner import within
from tests.repositories import FAILING, SIGNED, Repository

REPOSITORY = Path(__file__).parents[2]
ACTION = yaml.safe_load((REPOSITORY / "action.yml").read_text())


class Comments(BaseHTTPRequestHandler):
    def answer(self):
        comments, (path, _, query) = self.server.comments, self.path.partition("?")
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"] or 0)) or "{}")
        status, answer = 200, {}
        if self.headers["Authorization"] != "Bearer dummy" or path == "/user" or (body and self.server.read_only):
            status = 403
        elif (self.command, path) == ("GET", "/repos/team/app/issues/7/comments"):
            answer = comments[(int(query.rpartition("=")[2]) - 1) * 100 :][:100]
        elif (self.command, path) == ("POST", "/repos/team/app/issues/7/comments"):
            comments.append(body | {"id": len(comments), "user": {"type": "Bot"}})
        else:
            comments[int(path.removeprefix("/repos/team/app/issues/comments/"))] |= body
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    do_GET = do_POST = do_PATCH = answer  # noqa: N815

    def log_message(self, *_):
        pass


@pytest.fixture
def github():
    with HTTPServer(("127.0.0.1", 0), Comments) as server:
        server.comments, server.read_only = [], False
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def repo(workspace):
    return Repository.create(workspace)


@pytest.fixture
def action(repo, run, github, tmp_path):
    clones = []

    def action(body="", labels=(), fork=False, **inputs):
        run("slimemold", "attach", "--push=origin", "--allow-empty")
        repo.git("push", "origin", "feature")
        clones.append(repo.clone(f"clone{len(clones)}", "--depth=1"))
        head = {"sha": repo.git("rev-parse", "HEAD"), "repo": {"full_name": "fork/app" if fork else "team/app"}}
        pull = {"number": 7, "body": body, "labels": [{"name": name} for name in labels], "head": head}
        event = tmp_path / "event.json"
        event.write_text(json.dumps({"pull_request": pull | {"base": {"repo": {"full_name": "team/app"}}}}))
        values = {name: spec.get("default") for name, spec in ACTION["inputs"].items()}
        values |= {"base": repo.git("rev-parse", "main"), "token": "dummy"}
        values |= {name.replace("_", "-"): value for name, value in inputs.items()}
        passed_on = ACTION["runs"]["steps"][-1]["env"]
        env = {name: values[source.split()[1].removeprefix("inputs.")] for name, source in passed_on.items()} | {
            "PATH": os.environ["PATH"],
            "HOME": str(tmp_path / "runner"),
            "GITHUB_EVENT_PATH": str(event),
            "GITHUB_STEP_SUMMARY": str(tmp_path / "summary.md"),
            "GITHUB_API_URL": f"http://127.0.0.1:{github.server_port}",
            "GITHUB_REPOSITORY": "team/app",
        }
        script = [sys.executable, "-I", REPOSITORY / "action/gate.py"]
        done = subprocess.run(script, cwd=clones[-1].path, env=env, capture_output=True, text=True, check=False)
        assert not done.stderr
        return done

    return action


def test_one_comment_follows_the_verdict(repo, action, github, tmp_path):
    planted = {"body": "<!-- slimemold review -->\nMine", "user": {"type": "User", "login": "someone"}}
    github.comments += [planted | {"id": n} for n in range(2)] + [{"id": n, "body": "Hm"} for n in range(2, 120)]
    repo.agent().edits().tests(FAILING).commits()
    done = action("- [x] All tests pass", sarif_file="out.sarif")
    assert (done.returncode, "::error file=app/dates.py,line=2," in done.stdout) == (1, True)
    assert "review: failed" in github.comments[120]["body"]
    assert "not signed" in (tmp_path / "summary.md").read_text()
    assert len(json.loads((tmp_path / "clone0/out.sarif").read_text())["runs"][0]["results"]) == 1
    assert action("One test still fails.").returncode == 0
    assert (len(github.comments), "review: passed" in github.comments[120]["body"]) == (121, True)


def test_a_branchs_own_waiver_counts_only_under_the_label(repo, action, run, github):
    repo.agent().edits().tests(FAILING).commits("Fix\n\nAll tests pass.")
    [finding] = run("slimemold", "review", "-f", "json").json["findings"]
    run("slimemold", "waive", finding["fingerprint"], "--reason", "It fails on main too")
    repo.commit("Waive it")
    assert action(labels=["bug"]).returncode == 1
    assert "not honoured without the label" in github.comments[0]["body"]
    assert action(labels=["slimemold-waivers"]).returncode == 0
    assert "It fails on main too" in github.comments[0]["body"]


def test_a_fork_is_told_what_cannot_be_done(repo, action, github, tmp_path):
    github.read_only = True
    repo.commit(f"Add{SIGNED}", {"a.py": "a = 1\n"})
    done = action(fork=True, require_sessions="true", allow_empty="true")
    assert (done.returncode, "a token that cannot write" in done.stdout) == (1, True)
    assert "comes from a fork" in (tmp_path / "summary.md").read_text()


def test_a_persons_pull_request_gets_a_warning_and_no_comment(repo, action, github):
    repo.commit("Add", {"a.py": "a = 1\n"})
    done = action("All tests pass.", allow_empty="true")
    assert (done.returncode, "::warning" in done.stdout, github.comments) == (0, True, [])


def test_a_long_text_is_cut_between_lines():
    cut = within("## Verdict\n" + "| é | ü |\n" * 20_000, 65_536)
    assert 65_000 < len(cut.encode()) <= 65_536
    assert cut.startswith("## Verdict\n")
    assert "| é | ü |\n\nThe rest is cut off" in cut
