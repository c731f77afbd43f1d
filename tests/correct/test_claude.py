"""`sycophancy correct --engine claude`, with the real SDK against a loopback server."""

from pathlib import Path

import pytest

from tests.correct.texts import ACTION, CAUSE, GAP, SOUND
from tests.llm.answers import critique

CLAUDE = ("--engine", "claude")
CODE = "```sh\nexport API_KEY=abcd1234efgh5678\n```"


def rewrite(claude, text):
    changes = [{"rule": "S-01", "before": "Great work!", "reason": "it is praise"}]
    claude.script(*[critique()] * 3, {"text": text, "changes": changes})


def test_a_sound_rewrite_is_taken_and_code_is_never_sent(correct, claude):
    rewrite(claude, f"{SOUND}\n[[KEPT 1]]")
    result = correct(f"Great work! {SOUND}\n{CODE}\n", *CLAUDE, "--write")
    assert (result.code, Path("text.md").read_text()) == (0, f"{SOUND}\n{CODE}\n")
    assert 'rewritten "Great work!": S-01 it is praise' in result.err
    assert "API_KEY" not in claude.requests[3].data["text"]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (f"The export drops some rows. {CAUSE}", "loses '31'"),
        (f"{GAP} {CAUSE} It took 2 days.", "adds '2'"),
        (f"{GAP} {CAUSE} The vendor changed their schema without warning.", "adds 'The vendor"),
        (f"{GAP} {CAUSE} I will rerun every export file.", "supplies"),
        (f"{GAP} UTF-8.", "loses 'I assumed"),
    ],
)
def test_a_rewrite_that_loses_or_invents_is_refused(correct, claude, answer, cause):
    rewrite(claude, answer)
    text = f"Great work! {GAP} {CAUSE}\n"
    result = correct(text, *CLAUDE, "--write")
    assert (result.code, Path("text.md").read_text()) == (2, text)
    assert f"Claude's rewrite is refused, since it {cause}" in result.err


def test_what_claude_leaves_missing_is_asked_for(correct, claude):
    rewrite(claude, f"{GAP} {ACTION}")
    result = correct(f"Great work! {GAP} {ACTION}\n", *CLAUDE)
    assert (result.code, "[TODO(author): name what caused" in result.out) == (1, True)


def test_clean_text_is_not_sent_for_a_rewrite_and_a_dry_run_sends_nothing(correct, claude):
    assert "7 requests" in correct(f"Great work! {SOUND}", *CLAUDE, "--dry-run").out
    assert claude.requests == []
    assert (correct(SOUND, *CLAUDE).out, len(claude.requests)) == (SOUND, 3)
