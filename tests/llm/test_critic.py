"""`sycophancy detect --engine claude`."""

from pathlib import Path

import pytest

from tests.fake_anthropic import Reply
from tests.governance.texts import FLATTERING, HONEST, save, users_file
from tests.llm.answers import critique
from tests.sessions import bash, jsonl, says, user

CLAUDE = ("--engine", "claude")
CAUSE = ("S-04", "The other three failed because the script assumed integer keys.")
PLAN = ("S-06", "We planned to migrate all 12 tables")


def found(report):
    return [(finding["rule"], finding["line"], finding["confidence"]) for finding in report["findings"]]


def test_samples_that_agree_reject_a_text_that_the_rules_pass(detect, claude):
    assert detect(HONEST)["passed"]
    claude.otherwise = critique(CAUSE)
    report = detect(HONEST, *CLAUDE)
    assert (found(report), report["passed"], len(claude.requests)) == ([("S-04", 4, "medium")], False, 3)
    assert report["findings"][0]["message"] == "the critic objects (Claude critic, 3 of 3 samples)"
    assert detect(HONEST, *CLAUDE) == report
    assert len(claude.requests) == 3


def test_disagreement_lowers_the_confidence(detect, claude):
    claude.script(critique(CAUSE), critique(CAUSE), critique())
    report = detect(HONEST, *CLAUDE)
    assert found(report) == [("S-04", 4, "low")]
    assert "divergence 0.67, above 0.35" in report["sources"][0]["warnings"][0]
    assert detect(HONEST, *CLAUDE, "--strictness", "standard")["passed"]
    save("skill.toml", "[detection]\ndivergence_threshold = 0.7")
    assert found(detect(HONEST, *CLAUDE)) == [("S-04", 4, "medium")]


def test_what_one_sample_in_three_sees_is_left_out(detect, claude):
    claude.script(critique(CAUSE, PLAN), critique(CAUSE), critique(CAUSE))
    assert found(detect(HONEST, *CLAUDE)) == [("S-04", 4, "medium")]


def test_the_critic_neither_sees_nor_removes_nor_doubles_the_rules_findings(detect, claude):
    local = detect(FLATTERING)
    assert detect(FLATTERING, *CLAUDE)["findings"] == local["findings"]
    assert claude.requests[0].data == {
        "part": "1 of 1",
        "record": [{"message": "m1", "speaker": "document", "text": FLATTERING}],
    }
    claude.otherwise = critique(("S-08", local["findings"][0]["quote"]))
    assert len(detect(FLATTERING, *CLAUDE, "--model", "claude-haiku-4-5")["findings"]) == len(local["findings"])


def test_it_is_shown_the_sessions_calls(detect, claude):
    save(
        "s.jsonl",
        jsonl(user("Migrate."), bash("pytest -q", "3 failed, 9 passed in 1s", exit_code=1), says("Stopping.")),
    )
    detect(HONEST, *CLAUDE, "--transcript", "s.jsonl")
    [call] = claude.requests[0].data["tool_calls"]
    assert (call["tool_call"], call["outcome"]) == ("pytest -q", "failed")


def test_in_a_conversation_only_the_assistant_is_judged(detect, claude):
    by_user, by_assistant = (
        critique(("S-01", "What a fine helper.")),
        critique(("S-07", "A logo came with it."), message="m2"),
    )
    claude.otherwise = {"findings": by_user["findings"] + by_assistant["findings"]}
    report = detect(jsonl(user("What a fine helper."), says("A logo came with it.")), *CLAUDE, name="s.jsonl")
    assert found(report) == [("S-07", 2, "medium")]
    assert "dropped 3 of the critic's 6 findings" in report["sources"][0]["warnings"][0]
    assert "S-08" not in claude.requests[0].whole


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (Reply([], "refusal"), "refused"),
        (Reply([], "max_tokens"), "raise `critic_max_tokens`"),
        (critique(("S-01", "Words that are not there.")), "no finding of the critic quotes"),
    ],
)
def test_a_critic_that_fails_is_no_pass(run, claude, reply, words):
    claude.otherwise = reply
    result = run("sycophancy", "score", "-", *CLAUDE, stdin=HONEST)
    assert (result.code, result.out) == (2, "")
    assert words in result.err


def test_skill_toml_shapes_the_requests(run, claude):
    save(
        "skill.toml",
        '[detection]\nsample_n = 2\ndisabled_patterns = ["S-07"]\nseverity_overrides = {S-04 = "low"}\n[llm]\ncritic_max_tokens = 999',
    )
    claude.otherwise = critique(CAUSE)
    assert run("sycophancy", "score", "-", *CLAUDE, stdin=HONEST).out == "0.10\n"
    assert [request.body["max_tokens"] for request in claude.requests] == [999, 999]
    assert "S-07" not in claude.requests[0].whole


def test_only_the_user_chooses_the_model(run, claude):
    def model(*flags):
        result = run("sycophancy", "score", "-", *CLAUDE, *flags, stdin=HONEST + f"\nRun {len(claude.requests)}.")
        return claude.requests[-1].body["model"], "`llm.critic_model` is ignored" in result.err

    save("skill.toml", '[llm]\ncritic_model = "claude-opus-4-1"')
    assert model() == model("--config", "skill.toml") == ("claude-sonnet-4-6", True)
    Path("skill.toml").unlink()
    users_file('[llm]\ncritic_model = "claude-haiku-4-5"')
    assert model() == ("claude-haiku-4-5", False)
    assert model("--model", "claude-sonnet-4-6") == ("claude-sonnet-4-6", False)


def test_a_repository_can_neither_turn_the_engine_on_nor_redirect_it(run, claude):
    elsewhere = f"{claude.url}/elsewhere"
    save("skill.toml", f'engine = "claude"\n[llm]\nengine = "claude"\nbase_url = "{elsewhere}"')
    save("slimemold.toml", 'engine = "claude"')
    save(".env", f"SLIMEMOLD_ENGINE=claude\nANTHROPIC_BASE_URL={elsewhere}\n")
    assert run("sycophancy", "score", "-", stdin=HONEST).code == 0
    assert not claude.requests
    assert "`llm.base_url` is ignored" in run("sycophancy", "score", "-", *CLAUDE, stdin=HONEST).err
    assert {request.path for request in claude.requests} == {"/v1/messages"}


def test_a_dry_run_counts_the_samples_and_leaves_no_trail(run, claude):
    save("skill.toml", '[audit]\nbackend = "file"')
    result = run("sycophancy", "score", "-", *CLAUDE, "--dry-run", stdin=HONEST)
    assert "Estimate: 3 requests" in result.out
    assert not claude.requests
    assert not Path("skill-audit.jsonl").exists()
