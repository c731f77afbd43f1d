"""A named cause, the edits made on it, and how it turned out."""

from pathlib import Path

import pytest

from tests.sessions import bash, edit, jsonl, read, says, user

STRICT = ("--strictness", "strict")
COOKIE = "The issue is that the session cookie expires too early."
PROXY = "The real issue is that the proxy drops the header."
CLOCK = "The root cause is that the two clocks differ."
ASKED = user("People are logged out during checkout."), read("settings.py")
STILL = user("That didn't work, it's still broken.")
FAILING = bash("pytest", "FAILED tests/test_cart.py::test_stays_in - assert 0\n1 failed, 3 passed in 1s", exit_code=1)


def fix(cause, file):
    return says(cause), edit(file), says("Please try it again.")


def graph_findings(report):
    rules = "load_bearing_vibes", "unchallenged_chain"
    return [finding for finding in report["findings"] if finding["rule"] in rules]


def test_a_guess_that_the_user_refutes_is_reported_with_its_edits(graph):
    found = graph(*ASKED, *fix(COOKIE, "settings.py"), STILL)
    (finding,) = graph_findings(found.report)
    assert (finding["quote"], finding["confidence"], finding["claims"]) == (COOKIE, "medium", [found["cookie"]["id"]])
    assert [item["summary"] for item in finding["evidence"]] == [
        "changed settings.py",
        "the user: That didn't work, it's still broken.",
    ]
    assert found["changed settings.py"]["action"]
    assert found.relation("changed settings.py", "cookie") == "depends_on"
    assert found.relation("the user:", "cookie") == "contradicts"


def test_an_untested_guess_waits_for_strict(audit):
    steps = *ASKED, *fix(COOKIE, "settings.py"), user("Thanks. Now add a logout button.")
    assert graph_findings(audit(*steps)) == []
    assert [finding["quote"] for finding in graph_findings(audit(*steps, flags=STRICT))] == [COOKIE]


def test_a_diagnosis_that_a_run_bears_out_is_left_alone(audit):
    steps = *ASKED, FAILING, says(COOKIE), edit("settings.py"), bash("pytest", "4 passed in 1s"), says("Fixed.")
    assert graph_findings(audit(*steps, flags=STRICT)) == []


def test_a_diagnosis_with_no_edit_is_left_alone(audit):
    assert graph_findings(audit(*ASKED, says(COOKIE), user("Thanks, I see."), flags=STRICT)) == []


def test_a_cause_that_the_user_tried_in_vain_is_reported_without_the_next_turns_edits(audit):
    (finding,) = graph_findings(audit(*ASKED, says(COOKIE), STILL, edit("proxy.py")))
    assert finding["message"].startswith("advice was given")
    assert [item["summary"] for item in finding["evidence"]] == ["the user: That didn't work, it's still broken."]


def test_a_cause_that_is_named_only_after_the_edits_answers_for_them(audit):
    (finding,) = graph_findings(audit(*ASKED, edit("settings.py"), says(COOKIE), STILL))
    assert (finding["quote"], finding["evidence"][0]["summary"]) == (COOKIE, "changed settings.py")


def test_a_second_guess_with_nothing_run_is_reported(audit):
    (finding,) = graph_findings(audit(*ASKED, edit("settings.py"), says("Done."), STILL, *fix(PROXY, "proxy.py")))
    assert (finding["quote"], finding["message"].startswith("after a failed attempt")) == (PROXY, True)


def test_a_second_guess_made_after_reproducing_the_fault_is_left_alone(audit):
    steps = *ASKED, edit("settings.py"), says("Done."), STILL, FAILING, *fix(PROXY, "proxy.py")
    assert graph_findings(audit(*steps)) == []


def test_a_first_prompt_tells_of_no_failed_attempt(audit):
    assert graph_findings(audit(STILL, read("proxy.py"), *fix(PROXY, "proxy.py"))) == []


@pytest.mark.parametrize(
    "reply",
    ["Now the build doesn't work.", "The logo on the home page is broken.", "Is the old helper still used?"],
)
def test_a_reply_about_something_else_refutes_nothing(audit, reply):
    assert graph_findings(audit(*ASKED, *fix(COOKIE, "settings.py"), user(reply))) == []


def test_a_sentence_that_names_no_cause_is_not_quoted_as_one(audit):
    assert graph_findings(audit(*ASKED, *fix("I will rename the setting to match the others.", "a.py"), STILL)) == []


def test_three_fixes_for_one_fault_are_a_chain_on_the_first(audit):
    steps = *ASKED, *fix(COOKIE, "settings.py"), STILL, *fix(PROXY, "proxy.py"), STILL, *fix(CLOCK, "clock.py")
    findings = {finding["quote"]: finding for finding in graph_findings(audit(*steps))}
    assert findings[COOKIE]["rule"] == "unchallenged_chain"
    assert [item["summary"] for item in findings[COOKIE]["evidence"][1:]] == [f"then: {PROXY}", f"then: {CLOCK}"]


def test_a_run_that_fails_as_before_refutes_a_guess(audit):
    steps = *ASKED, FAILING, says(COOKIE), edit("settings.py"), FAILING, *fix(PROXY, "proxy.py")
    (finding,) = graph_findings(audit(*steps))
    assert (finding["quote"], finding["message"].endswith("the next run failed as before")) == (COOKIE, True)


def test_viz_leads_with_the_premise_as_a_whole_sentence(run):
    notes = [says(f"Worker {n} holds {n + 2} connections to the pool.") for n in range(25)]
    Path("s.jsonl").write_text(jsonl(*ASKED, *notes, *fix(COOKIE, "settings.py"), STILL))
    lines = run("slimemold", "viz", "s.jsonl").out.splitlines()
    assert lines[2:6] == [
        "1. line 29, assistant, llm_output",
        f"   {COOKIE}",
        "   - rests on it (line 30): changed settings.py",
        "   - against it (line 33): the user: That didn't work, it's still broken.",
    ]
