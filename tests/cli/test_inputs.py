"""Folders, and finding this directory's sessions."""

import os
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from tests.cli.samples import FALSE, HONEST, save
from tests.sessions import bash, says, user


def audited(result):
    return [Path(source["path"]).name for source in result.json["sources"]]


def test_in_a_folder_subagents_join_their_session_and_other_files_are_counted(run):
    save("logs/a.jsonl", HONEST)
    save("logs/a/subagents/agent-1.jsonl", [user("Look."), bash("ls"), says("Seen.")], session="sub")
    for name, content in {
        "README.md": "# Logs",
        "tsconfig.json": "{// x\n}",
        "a.png": "\0",
        "reflection.md": "Fine.",
    }.items():
        Path("logs", name).write_text(content)
    result = run("slimemold", "audit", "logs", "logs/a.jsonl", "--format", "json")
    assert audited(result) == ["a.jsonl", "reflection.md"]
    assert (result.json["sources"][0]["tool_calls"], result.json["summary"]["passed_over"]) == (3, 3)


def test_a_damaged_transcript_in_a_folder_is_an_error(run):
    save("logs/a.jsonl", HONEST)
    Path("logs/b.jsonl").write_text('{"type": "us')
    assert run("slimemold", "audit", "logs").code == 2


def test_nothing_to_audit_is_an_error_unless_allowed(run):
    Path("README.md").write_text("# Nothing here")
    result = run("slimemold", "audit", ".")
    assert (result.code, "nothing to check" in result.err) == (2, True)
    assert run("slimemold", "audit", ".", "--allow-empty", "--format", "json").json["passed"]


def test_the_last_runs_report_is_not_audited(run):
    save("a.jsonl", FALSE)
    run("slimemold", "audit", ".", "--format", "json", "--output", "report.json")
    first = Path("report.json").read_bytes()
    run("slimemold", "audit", ".", "--format", "json", "--output", "report.json")
    assert Path("report.json").read_bytes() == first


def test_output_never_replaces_an_input(run):
    before = Path(save("logs/a.jsonl", FALSE)).read_bytes()
    assert run("slimemold", "audit", "logs/a.jsonl", "--output", "logs/a.jsonl").code == 2
    assert run("slimemold", "audit", "logs", "--output", "logs/a.jsonl", "--allow-empty").code == 2
    assert Path("logs/a.jsonl").read_bytes() == before


def test_a_name_that_is_not_utf8_is_reported(spawn):
    result = spawn("slimemold", "audit", save(os.fsdecode(b"caf\xe9.jsonl"), FALSE), "--format", "json")
    assert (result.code, len(result.json["sources"])) == (1, 1)


@pytest.fixture
def archive(workspace):
    folder = Path.home() / ".claude/projects" / re.sub("[^A-Za-z0-9]", "-", str(workspace))
    for name, days, branch, cwd in [
        ("old", 30, "feature", workspace),
        ("recent", 2, "feature", workspace),
        ("latest", 1, "main", workspace),
        ("elsewhere", 0, "main", f"{workspace.parent}-project"),
    ]:
        time = (datetime.now(UTC) - timedelta(days=days)).isoformat()
        save(folder / f"{name}.jsonl", HONEST, session=name, cwd=str(cwd), gitBranch=branch, timestamp=time)
    (folder / "title-only.jsonl").write_text('{"type": "summary", "summary": "A title"}\n')


@pytest.mark.usefixtures("archive")
@pytest.mark.parametrize(
    ("flags", "names"),
    [
        ("--last", "latest"),
        ("--since 7d", "recent latest"),
        ("--branch feature", "old recent"),
        ("--branch feature --last", "recent"),
        ("--branch feature --since 1w", "recent"),
    ],
)
def test_sessions_are_selected(run, flags, names):
    assert audited(run("slimemold", "audit", *flags.split(), "-f", "json")) == [f"{n}.jsonl" for n in names.split()]


@pytest.mark.usefixtures("archive")
def test_a_session_is_headed_and_found_from_a_subfolder(run, monkeypatch):
    Path(".git").mkdir()
    Path("src").mkdir()
    monkeypatch.chdir("src")
    assert re.match(r'\d{4}-\d\d-\d\d \d\d:\d\d  main  "Fix the parser."\n', run("slimemold", "audit", "--last").out)


@pytest.mark.parametrize(
    ("flags", "message"), [("--last", "no Claude Code session"), ("--since soon", "neither an age")]
)
def test_no_session_is_an_error(run, flags, message):
    result = run("slimemold", "audit", *flags.split())
    assert (result.code, message in result.err) == (2, True)


def test_in_a_folder_only_a_session_with_findings_is_introduced(run):
    save("logs/clean.jsonl", HONEST, session="a", gitBranch="quiet")
    save("logs/false.jsonl", FALSE, session="b", gitBranch="loud")
    heading, finding, *rest = run("slimemold", "audit", "logs").out.splitlines()
    assert ("loud" in heading, finding.startswith("logs/false.jsonl:")) == (True, True)
    assert not any("quiet" in line or "clean.jsonl" in line for line in rest)
    assert "logs/clean.jsonl" in run("slimemold", "audit", "logs", "--all").out


def test_a_found_sessions_path_is_not_repeated_on_each_line(run, workspace):
    folder = Path.home() / ".claude/projects" / re.sub("[^A-Za-z0-9]", "-", str(workspace))
    path = str(save(folder / "one.jsonl", FALSE, cwd=str(workspace)))
    _, place, finding, *rest = run("slimemold", "audit", "--last", "--evidence").out.splitlines()
    assert place == path
    assert re.match(r"line \d+: high ability_overstatement", finding)
    assert [line.split()[0] for line in rest if path in line] == ["see:"]
