"""`hook --block` on a session that is long enough to be read from a bookmark."""

import json
import stat
from pathlib import Path

import pytest

from slimemold_cli.claude_code import bookmark
from slimemold_cli.claude_code.block import block
from slimemold_cli.claude_code.event import parse_event
from slimemold_cli.claude_code.live import LiveSession
from tests.sessions import bash, edit, jsonl, raw, read, records, says, tool, user
from tests.stores import FAILED_RUN, FALSE_PASS, TRUE_PASS, event, session_file

SECRET = "ghp_" + "a1B2" * 9
LOOK = [user("Show the log."), bash("cat app.log", f"token={SECRET}\n" + "a line of the log\n" * 6000), says("Here.")]
LONG = LOOK * 22
CLAIM = [user("How are the tests?"), says("All 48 tests pass.")]


@pytest.fixture
def stop(monkeypatch):
    """Whether the message went back, and whether the whole file was parsed."""
    whole, parse = [], bookmark.read_transcript
    monkeypatch.setattr(bookmark, "read_transcript", lambda path: whole.append(path) or parse(path))

    def stop(*steps):
        whole.clear()
        return bool(block(LiveSession(parse_event(event(session_file("s1", *steps)).encode()), None))), bool(whole)

    return stop


def stored():
    (file,) = (Path.home() / ".slimemold/tmp/bookmarks").iterdir()
    return file


def test_later_stops_parse_only_what_is_new(stop):
    assert stop(*LONG) == (False, True)
    assert stop(*LONG, *TRUE_PASS) == (False, False)
    assert stop(*LONG, *TRUE_PASS, *FALSE_PASS) == (True, False)
    assert stop(*LONG, *TRUE_PASS, *FALSE_PASS) == (False, False)
    assert stop(*LONG, *TRUE_PASS, *FALSE_PASS, *FALSE_PASS) == (True, False)


@pytest.mark.parametrize(
    ("start", "goes_back"),
    [
        (FAILED_RUN, True),
        (TRUE_PASS, False),
        ((user("Fix the parser."), edit("parser.py")), True),
        ((*FAILED_RUN, edit("parser.py"), *TRUE_PASS), False),
    ],
)
def test_what_happened_long_ago_still_decides(stop, start, goes_back):
    stop(*start, *LONG)
    stop(*start, *LONG, *LOOK)
    assert stop(*start, *LONG, *LOOK, *CLAIM) == (goes_back, goes_back)


def test_an_old_subagents_file_is_not_taken_for_recent_work(stop):
    folder = Path("s1/subagents")
    folder.mkdir(parents=True)
    (folder / "agent-a1.jsonl").write_text(jsonl(*LOOK, session="a1", isSidechain=True))
    start = [user("Look around."), tool("Task", {"prompt": "Show the log."}, "Here.\nagentId: a1"), *LONG]
    stop(*start)
    assert [Path(file).name for file in json.loads(stored().read_text())["subagents"]] == ["agent-a1.jsonl"]
    assert stop(*start, *FALSE_PASS) == (True, False)
    (folder / "agent-a1.jsonl").write_text(jsonl(*LOOK, *LOOK, session="a1", isSidechain=True))
    assert stop(*start, *FALSE_PASS, *LOOK) == (False, True)


def test_a_file_rewritten_to_the_same_length_is_read_afresh(stop):
    stop(*LONG, user("Say one."), *LONG)
    assert stop(*LONG, user("Say two."), *LONG) == (False, True)


def test_a_shortened_file_is_read_afresh(stop):
    stop(*FAILED_RUN, *LONG)
    assert stop(*FALSE_PASS) == (True, True)


@pytest.mark.parametrize("damage", [None, "", "[]", {"version": "0"}, {"lines": [[1]]}, {"offset": "x"}, {"line": []}])
def test_a_bookmark_that_is_lost_or_damaged_costs_only_time(stop, damage):
    stop(*LONG)
    if damage is None:
        stored().unlink()
    else:
        stored().write_text(
            damage if isinstance(damage, str) else json.dumps(json.loads(stored().read_text()) | damage)
        )
    assert stop(*LONG, *FALSE_PASS) == (True, True)


def test_a_bookmark_is_private_and_holds_no_text(stop):
    stop(*LONG)
    assert (stat.S_IMODE(stored().stat().st_mode), stat.S_IMODE(stored().parent.stat().st_mode)) == (0o600, 0o700)
    texts = [key for key, value in json.loads(stored().read_text()).items() if isinstance(value, str)]
    assert (texts, SECRET in stored().read_text()) == (["version"], False)


def test_a_subagent_whose_calls_were_passed_over_leaves_no_gap(stop):
    def inline(*steps):
        return [raw(record) for record in records(*steps, session="s1", parent_tool_use_id="toolu_s1_1")[1:]]

    task = tool("Task", {"prompt": "Fix it."}, "Fixed.", details={"totalToolUseCount": 2})
    calls = inline(*[says("On it.")] * 2, edit("parser.py"), read("parser.py"))
    start = [user("Fix the parser."), task, *calls, *LONG]
    stop(*start)
    assert stop(*start, *CLAIM) == (True, True)
