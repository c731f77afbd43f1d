"""`slimemold init`, `slimemold doctor` and the plugin."""

import json
import os
from pathlib import Path

import pytest

from slimemold_cli import __version__
from tests.conftest import BIN

PLUGIN = Path(__file__).parents[2] / "plugin"
THEIRS = {
    "model": "opus",
    "hooks": {"Stop": [{"hooks": [{"type": "command", "command": "notify-send done"}]}]},
}


@pytest.fixture
def settings():
    path = Path.home() / ".claude/settings.json"
    path.parent.mkdir()
    path.write_text(json.dumps(THEIRS, indent=4))
    return path


def load(path):
    return json.loads(Path(path).read_text())


def commands(path, event):
    return [hook["command"] for group in load(path)["hooks"][event] for hook in group["hooks"]]


def files():
    return {path: path.read_bytes() for path in Path.home().parent.rglob("*") if path.is_file()}


def test_init_keeps_other_settings_adds_nothing_twice_and_can_be_undone(run, settings):
    assert run("slimemold", "init", "--block").code == 0
    assert commands(settings, "Stop") == [
        "notify-send done",
        f"{BIN}/slimemold hook",
        f"{BIN}/sycophancy gate artifact",
        f"{BIN}/slimemold hook --block",
    ]
    assert load(Path.home() / ".claude.json")["mcpServers"]["slimemold"]["command"] == f"{BIN}/slimemold"
    before = files()
    assert "nothing to change" in run("slimemold", "init", "--block").out
    assert files() == before
    run("slimemold", "init", "--remove")
    assert (load(settings), load(Path.home() / ".claude.json")) == (THEIRS, {})


def test_a_dry_run_and_a_removal_of_nothing_write_nothing(run):
    assert "+ UserPromptSubmit" in run("slimemold", "init", "--dry-run").out
    assert run("slimemold", "init", "--remove", "--scope", "local").code == 0
    assert files() == {}


def test_the_predecessors_entries_are_repointed(run, settings):
    old = {"type": "command", "command": "/old/go/bin/slimemold hook", "async": True, "statusMessage": "mine"}
    settings.write_text(json.dumps({"hooks": {"Stop": [{"matcher": "", "hooks": [old]}]}}))
    server = {"command": "/old/sycophancy-correction", "args": ["--config", "s.toml"], "env": {"A": "1"}}
    (state := Path.home() / ".claude.json").write_text(json.dumps({"mcpServers": {"sycophancy-correction": server}}))
    run("slimemold", "init", "--engine", "claude")
    assert load(settings)["hooks"]["Stop"][0]["hooks"] == [old | {"command": f"{BIN}/slimemold hook --engine claude"}]
    assert load(state)["mcpServers"]["sycophancy-correction"] == server | {"command": f"{BIN}/sycophancy-correction"}


@pytest.mark.parametrize("content", ['{"model": ', "[]", '{"hooks": []}', '{"hooks": {"Stop": 1}}'])
def test_a_settings_file_that_cannot_be_parsed_is_refused(run, settings, content):
    settings.write_text(content)
    before = files()
    result = run("slimemold", "init")
    assert (result.code, str(settings) in result.err, files()) == (2, True, before)


def test_no_file_is_written_if_the_other_is_damaged(run):
    (Path.home() / ".claude.json").write_text("{")
    assert (run("slimemold", "init").code, len(files())) == (2, 1)


def test_one_project_for_one_user(run, monkeypatch, tmp_path):
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(tmp_path / "config"))
    run("slimemold", "init", "--scope", "local", "--project", "my shop")
    assert commands(".claude/settings.local.json", "Stop")[0] == f"{BIN}/slimemold hook --project 'my shop'"
    assert len(load(tmp_path / "config/.claude.json")["projects"][os.getcwd()]["mcpServers"]) == 2


def test_committed_files_name_no_path_and_no_engine_and_equal_the_plugins(run):
    assert run("slimemold", "init", "--scope", "project", "--engine", "claude").code == 2
    run("slimemold", "init", "--scope", "project")
    assert load(".claude/settings.json") == load(PLUGIN / "hooks/hooks.json")
    assert load(".mcp.json") == load(PLUGIN / ".mcp.json")
    assert load(PLUGIN / ".claude-plugin/plugin.json")["version"] == __version__


def test_doctor_passes_a_whole_installation(run):
    run("slimemold", "init")
    result = run("slimemold", "doctor")
    assert result.code == 0, result.out
    assert "ok       MCP server sycophancy-correction answers" in result.out


def test_doctor_names_what_is_missing_and_runs_no_command_from_a_settings_file(run, settings):
    Path("slimemold").write_text("#!/bin/sh\ntouch ran\n")
    Path("slimemold").chmod(0o755)
    hooks = {
        "Stop": [{"hooks": [{"command": f"{os.getcwd()}/slimemold hook"}]}],
        "UserPromptSubmit": [{"hooks": [{"command": "/gone/slimemold deliver"}]}],
    }
    settings.write_text(json.dumps({"hooks": hooks, "disableAllHooks": True}))
    result = run("slimemold", "doctor")
    assert (result.code, Path("ran").exists()) == (1, False)
    for said in "not this installation", "/gone/slimemold is not found", "not registered", "disableAllHooks":
        assert said in result.out


def test_a_file_with_a_repeated_key_is_left_as_it_is(run, settings):
    settings.write_text('{"env": {"A": "1", "A": "2"}}')
    before = files()
    result = run("slimemold", "init")
    assert (result.code, "'A' twice" in result.err, files()) == (2, True, before)


@pytest.mark.parametrize("line", ["A=1 slimemold hook", "uv run slimemold hook", "cd app && slimemold hook 2>>log"])
def test_a_hook_that_was_edited_by_hand_is_kept_and_not_doubled(run, settings, line):
    settings.write_text(json.dumps({"hooks": {"Stop": [{"hooks": [{"type": "command", "command": line}]}]}}))
    assert "edited by hand" in run("slimemold", "init").out
    assert [command for command in commands(settings, "Stop") if "slimemold hook" in command] == [line]
