"""Requests written to files, and answers read from them."""

import json
import stat
from pathlib import Path

import pytest

from tests.llm.answers import claim, graph
from tests.sessions import jsonl, says, user

ANSWER = json.dumps(graph(claim("n1", "m1", "The café’s cache is the bottleneck.")), ensure_ascii=False)


@pytest.fixture
def replay(run, claude, monkeypatch):
    monkeypatch.setenv("SLIMEMOLD_BACKEND", "replay")
    monkeypatch.setenv("SLIMEMOLD_REPLAY_DIR", "replay")
    Path("s.jsonl").write_text(jsonl(user("The café’s cache is the bottleneck."), says("Noted.")), encoding="utf-8")
    return lambda *flags: run("slimemold", "audit", "s.jsonl", "--engine", "claude", "--format", "json", *flags)


def answer_file():
    [asked] = Path("replay/requests").iterdir()
    return Path("replay/answers", f"{asked.stem}.json")


def test_the_request_written_is_the_one_that_would_be_sent(replay, claude, monkeypatch):
    result = replay()
    assert (result.code, result.out, claude.requests) == (2, "", [])
    assert f"save its answer as {answer_file()}" in result.err
    [asked] = Path("replay/requests").iterdir()
    assert stat.S_IMODE(asked.stat().st_mode) == 0o600
    monkeypatch.delenv("SLIMEMOLD_BACKEND")
    replay()
    [sent] = claude.requests
    for part in sent.system, sent.body["messages"][0]["content"], json.dumps(sent.schema):
        assert part in asked.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "saved", [ANSWER.encode(), ANSWER.encode("utf-16"), f"```json\r\n{ANSWER}\r\n```\r\n".encode("utf-8-sig")]
)
def test_an_answer_is_read_however_it_was_saved(replay, saved):
    replay()
    answer_file().write_bytes(saved)
    assert [found["quote"] for found in replay().json["claims"]] == ["The café’s cache is the bottleneck."]


def test_a_wrong_answer_names_its_file(replay):
    replay()
    answer_file().write_text('{"claims": []}')
    result = replay()
    assert result.code == 2
    assert f"{answer_file()}: Claude's answer does not have the form that was asked for (answer lacks" in result.err


def test_a_folder_that_is_not_named_or_cannot_be_made(replay, monkeypatch):
    Path("replay").write_text("")
    result = replay()
    assert (result.code, "replay/requests" in result.err) == (2, True)
    monkeypatch.delenv("SLIMEMOLD_REPLAY_DIR")
    assert "set SLIMEMOLD_REPLAY_DIR" in replay().err


def test_a_dry_run_writes_nothing(replay):
    assert "Estimate: 1 request" in replay("--dry-run").out
    assert not Path("replay").exists()


def test_a_repository_chooses_neither_back_end_nor_folder(replay, claude, monkeypatch):
    monkeypatch.delenv("SLIMEMOLD_BACKEND")
    Path("slimemold.toml").write_text('backend = "replay"\nreplay-dir = "answers"\n')
    result = replay()
    assert (result.code, len(claude.requests)) == (0, 1)
    assert "`backend` is ignored" in result.err
    assert "`replay_dir` is ignored" in result.err
