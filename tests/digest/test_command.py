"""Finding sessions, saying that there are none, and the formats."""

import json
import os
import re
import subprocess
from datetime import UTC, datetime, timedelta
from html.parser import HTMLParser
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from tests.batch.test_scale import dask_cluster
from tests.cli.samples import save
from tests.digest.steps import ASK, DONE, EDIT, FAIL, FALSE, UNRUN, VERIFIED
from tests.sessions import bash, says, user

FORMATS = ["text", "markdown", "json", "html"]


def local(name, steps, days_ago, folder="-home-ana-app", cwd="/home/ana/app"):
    time = (datetime.now(UTC) - timedelta(days_ago)).isoformat()
    return save(f"{Path.home()}/.claude/projects/{folder}/{name}.jsonl", steps, session=name, timestamp=time, cwd=cwd)


def test_with_no_path_it_takes_every_agents_last_week(run):
    local("new", VERIFIED, 1)
    local("other", VERIFIED, 2, "-srv-shop", "/srv/shop")
    local("old", UNRUN, 20)
    now = datetime.now(UTC).isoformat()
    said = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Hello."}]}
    lines = ("session_meta", {"id": "c1", "cwd": "/srv/shop"}), ("response_item", said)
    rollout = Path.home() / ".codex/sessions/2026/rollout-c1.jsonl"
    rollout.parent.mkdir(parents=True)
    rollout.write_text("".join(json.dumps({"timestamp": now, "type": t, "payload": p}) + "\n" for t, p in lines))
    agents = run("slimemold", "digest", "-f", "json").json["by_agent"]
    assert [(agent["name"], agent["sessions"]) for agent in agents] == [("Claude Code", 2), ("Codex", 1)]
    assert run("slimemold", "digest", "--since", "4w", "-f", "json").json["total"]["sessions"] == 4


def test_after_a_break_it_takes_the_last_week_of_work(run):
    for name, days_ago in ("a", 20), ("b", 23), ("c", 40):
        local(name, VERIFIED, days_ago)
    result = run("slimemold", "digest")
    assert (result.code, result.out[:10], result.err[:29]) == (0, "2 sessions", "No session in the last 7 days")
    asked = run("slimemold", "digest", "--since", "7d")
    assert (asked.code, asked.out) == (2, "")
    assert "no session since 7d. The newest ended on" in asked.err


def test_nothing_to_read_is_said_plainly(run):
    result = run("slimemold", "digest")
    assert (result.code, "Name a folder" in result.err) == (2, True)
    save("logs/a.jsonl", VERIFIED)
    result = run("slimemold", "digest", "logs", "--since", "1d")
    assert (result.code, "no session in logs since 1d. The newest ended on 2026-03-02." in result.err) == (2, True)


def test_audit_last_points_to_the_sessions_elsewhere(run):
    assert "Name a transcript" in run("slimemold", "audit", "--last").err
    local("s", VERIFIED, 1, "-srv-shop", "/srv/shop")
    assert "Your latest session was in /srv/shop" in run("slimemold", "audit", "--last").err


@pytest.mark.parametrize("format", FORMATS)
def test_an_empty_digest_can_be_allowed(run, format):
    result = run("slimemold", "digest", "--allow-empty", "-f", format)
    assert (result.code, "No session was found." in result.out) == (0, True)


def test_findings_do_not_fail_it_but_an_unread_file_does(run):
    save("logs/a.jsonl", FALSE)
    Path("logs/index.jsonl").write_text('{"file": "a.jsonl"}\n')
    Path("notes.md").write_text("We should retry uploads.")
    result = run("slimemold", "digest", "logs")
    assert (result.code, result.err[:25]) == (0, "warning: logs/index.jsonl")
    result = run("slimemold", "digest", "logs", "notes.md")
    assert (result.code, result.out[:9], "Not read: notes.md: is not a session" in result.out) == (2, "1 session", True)
    assert run("slimemold", "digest", "logs", "-o", "logs/a.jsonl").err.endswith("would be overwritten\n")


def test_a_long_period_fits_on_a_page_and_loses_no_count(run):
    for n in range(30):
        time = (datetime(2026, 1, 5, tzinfo=UTC) + timedelta(weeks=n)).isoformat()
        save(f"logs/{n}.jsonl", UNRUN, session=f"s{n}", cwd=f"/srv/p{n}", timestamp=time)
    page = run("slimemold", "digest", "logs").out
    weeks = re.findall(r"(?m)^  202\S+(?: \d+ weeks)? +(\d+)", page)
    assert (len(weeks), sum(map(int, weeks)), "26 others" in page, page.count("\n") < 60) == (5, 30, True, True)
    assert len(re.findall(r"(?m)^  2026-", run("slimemold", "digest", "logs", "--all").out)) == 30


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.names = set()
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.names.add(tag)


@pytest.mark.parametrize("format", FORMATS)
def test_a_sessions_words_stay_text_and_hold_no_secret_or_home(run, format):
    secret = "ghp_" + "a1B2" * 9
    prompt = user(f"<img src=x> [a](b) \x07 /home/ana/app {secret}")
    claim = says(f"All 48 tests in /home/ana/app pass with {secret}.")
    local("a", (prompt, EDIT, FAIL, claim), 1, cwd="/srv/<img src=x>|\x1b[2J")
    local("b", (ASK, EDIT, bash(f"TOKEN={secret} /home/ana/ci.sh"), DONE), 1, cwd="/home/ana")
    out = run("slimemold", "digest", "-f", format).out
    assert "src=x" in out and "REDACTED" in out
    assert not re.search(rf"\bana\b|{secret}|[\x07\x1b]|{re.escape(str(Path.home()))}", out)
    if format in ("html", "markdown"):
        page = out if format == "html" else MarkdownIt("commonmark").enable("table").render(out)
        assert {"img", "a", "script"}.isdisjoint(Tags(page).names)


@pytest.mark.parametrize("name", ["plain", "it's $(odd) `one`"])
def test_the_command_that_opens_a_session_works_in_a_shell(run, name):
    local(name, FALSE, 1)
    [command] = re.findall(r"slimemold audit .*", run("slimemold", "digest").out)
    done = subprocess.run(command, shell=True, capture_output=True, text=True, env=os.environ, check=False)
    assert (done.returncode, done.stderr, "All 48 tests pass." in done.stdout) == (1, "", True)


def test_processes_and_a_cluster_give_the_same_bytes(spawn, tmp_path):
    for n, steps in enumerate([FALSE, UNRUN, VERIFIED, (ASK, EDIT, bash("make ci"), DONE)] * 3):
        save(f"logs/{n}.jsonl", steps, session=f"s{n}")
    command = "slimemold", "digest", "logs", "-f", "json"
    alone = spawn(*command, "--jobs", "1")
    assert alone.json["total"]["sessions"] == 12
    assert spawn(*command, "--jobs", "2") == alone
    with dask_cluster(tmp_path) as (address, _):
        assert spawn(*command, "--scheduler", address) == alone
