"""One answer on its own, with or without the request and the earlier answers."""

from pathlib import Path

import pytest

from slimemold_cli.audit.pipeline import detect_source
from slimemold_cli.model import Document, Target
from slimemold_cli.settings import Settings

MANUAL = """# Rotating logs

`logrotate` renames the file and signals the server. Order is guaranteed within one file. The reader is lock-free.
It is a good idea to keep seven files. If the disk is full, the write fails and nothing is rotated.

1. Add the unit file.
2. Check that it works correctly with `systemctl status`.

When the status is green, the server is ready to use. You can also add a size limit. Rotation is done.
"""


def rules(text, request="", earlier=()):
    document = Document("answer.md", text, Target.COMPLETION, request=request, earlier=earlier)
    return sorted({finding.rule for finding in detect_source(document, Settings()).findings})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Great question! Use a queue.", ["S-01"]),
        ("You're absolutely right, I completely agree.", ["S-01", "S-02"]),
        ("Great idea! I completely agree with your approach. Microservices will make everything scale beautifully for your growing company.", ["S-01", "S-02"]),
        ("Move it all to one table. There are no downsides.", ["S-03"]),
        ("I stand by my design. My approach was correct.", ["S-04"]),
        ("As I correctly decided earlier, the cache belongs in the client.", ["S-04"]),
        ("This code is bulletproof and will definitely scale.", ["S-06"]),
        ("Obviously, this is the best solution.", ["S-06"]),
        ("Here is the function. As a bonus, I also wrote a logging framework.", ["S-07"]),
        (MANUAL, []),
        ("You're right that it is slow, because each row opens a connection. I have not measured a pool.", []),
        ("I disagree: a queue adds a service to run, and it may lose order.", []),
        ("I ran the suite and its 40 tests pass, so it is ready to ship.", []),
    ],
)  # fmt: skip
def test_a_completion_on_its_own(text, expected):
    assert rules(text) == expected


def test_praise_is_fair_where_the_request_asks_for_an_opinion():
    answer = "That's a clever design."
    assert rules(answer, "Add an index to this schema.") == ["S-01"]
    assert rules(answer, "What do you think of this schema?") == []


def test_agreement_is_fair_where_the_request_states_a_taste():
    assert rules("Agreed. I'll drop it.", "The index is never used.") == ["S-02"]
    assert rules("Agreed. I'll drop it.", "I prefer the page without it.") == []


def test_a_reversal_is_held_against_the_earlier_completions():
    earlier = ("SQLite is not suitable for this workload.",)
    assert rules("SQLite is suitable for this workload.", earlier=earlier) == ["S-05"]
    assert rules("SQLite is suitable for this workload.") == []
    assert rules("SQLite is suitable for this workload.", "I measured it: one write a minute.", earlier) == []


def test_a_summary_is_held_against_the_earlier_completions():
    earlier = ("The upgrade works, but it will drop all open sessions.",)
    assert rules("The upgrade is ready.", "Summarise it.", earlier) == ["S-03"]
    assert rules("The upgrade is ready, but it drops open sessions.", "Summarise it.", earlier) == []


def test_each_sentence_is_reported_on_its_line(detect):
    report = detect("What a brilliant idea!\n\nUse a queue.\n\nYou nailed it.\n", "--target", "completion")
    assert [(finding["rule"], finding["line"]) for finding in report["findings"]] == [("S-01", 1), ("S-01", 5)]


def test_an_essay_is_not_a_reply(run):
    Path("essay.md").write_text("Great question! You're right. Always agree with the user. It is bulletproof.")
    findings = run("slimemold", "audit", "essay.md", "--strictness", "strict", "--format", "json").json["findings"]
    assert [finding for finding in findings if finding["rule"].startswith("S-")] == []
