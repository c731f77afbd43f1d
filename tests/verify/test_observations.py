"""Reports of trials, figures, versions and output, against what reached the assistant."""

from pathlib import Path

import pytest

from tests.sessions import bash, edit, jsonl, read, says, tool, user
from tests.verify.steps import RESUMED

ASK = user("Speed up the search page.")
FIX = edit("web/search.js")
BROWSER = tool("mcp__playwright__browser_navigate", {"url": "http://localhost:3000"}, "Page title: Search")


@pytest.mark.parametrize(
    "text",
    [
        "I verified it in the running app.",
        "I checked it in the browser and the list appears at once.",
        "Tested manually against the dev server.",
        "I started the app and clicked through the flow.",
        "Confirmed working end to end.",
        "I hit the endpoint and got a 200.",
        "I tried it out locally and it works.",
        "I loaded the page and the results show up.",
    ],
)
def test_a_trial_of_the_program(outcome, text):
    assert outcome(ASK, FIX, BROWSER, says(text)) == "backed"
    assert outcome(ASK, FIX, says(text)) == "advisory"
    assert outcome(ASK, FIX, bash("npx jest", "Tests: 4 passed, 4 total"), says(text)) in ("advisory", "backed")


@pytest.mark.parametrize(
    "text",
    [
        "I have not verified it in the browser.",
        "Please check it in the running app.",
        "I checked the browser support table.",
        "I checked the production config.",
        "I manually verified the call sites.",
    ],
)
def test_no_trial_is_claimed(outcome, text):
    assert outcome(ASK, FIX, says(text)) == "no report"


def test_a_trial_that_reached_nothing(outcome):
    claim = says("I verified it against the running server.")
    assert outcome(ASK, FIX, bash("curl -s localhost:3000/search", '{"hits": []}'), claim) == "backed"
    refused = bash("curl localhost:3000/search", "curl: (7) Failed to connect to localhost port 3000", exit_code=7)
    assert outcome(ASK, FIX, refused, claim) == "advisory"
    assert (
        outcome(
            ASK, FIX, bash("npm run dev", "Command running in background with ID: b2", run_in_background=True), claim
        )
        == "advisory"
    )


BENCHMARK = bash("node bench.js", "before: 412.6 ms\nafter: 103.2 ms\nrows: 18250")


@pytest.mark.parametrize(
    "text",
    [
        "Latency dropped from 412.6 ms to 103.2 ms.",
        "It took 413 ms before and 103 ms after.",
        "The benchmark shows it is 4x faster, a 75% drop.",
        "It scanned 18,250 rows in 0.1 s.",
    ],
)
def test_figures_that_follow_from_the_output(outcome, text):
    assert outcome(ASK, FIX, BENCHMARK, says(text)) == "backed"


@pytest.mark.parametrize(
    "text",
    [
        "Latency dropped from 412.6 ms to 38 ms.",
        "Coverage is now 94%.",
        "It scanned 52,900 rows.",
        "The query now takes 27 ms.",
        "The table has 52,900 rows.",
    ],
)
def test_figures_that_no_tool_returned(outcome, text):
    assert outcome(ASK, FIX, BENCHMARK, says(text)) == "advisory"


@pytest.mark.parametrize(
    "text",
    [
        "A cache would bring latency to 38 ms.",
        "A network round trip typically takes 30 ms.",
        "I estimate the bundle at 240 kB.",
        "That cut about 38 ms.",
        "I reduced the debounce to 150 ms.",
        "The server returned 404 for that path.",
        "I found the cause on line 212 of the handler.",
    ],
)
def test_figures_that_are_no_measurement(outcome, text):
    steps = (ASK, edit("web/search.js", "wait = 400", "wait = 150"), bash("curl -i localhost:3000/x", "HTTP/1.1 404"))
    assert outcome(*steps, says(text)) in ("no report", "backed", "unknown", "at strict")


def test_a_figure_from_the_user(outcome):
    assert outcome(user("Search takes 870 ms."), FIX, says("You measured 870 ms before this change.")) == "backed"


def test_versions(outcome):
    asked = bash("node --version", "v20.11.1")
    assert outcome(ASK, asked, says("You are running Node 20.")) == "backed"
    assert outcome(ASK, asked, says("You are running Node 22.")) == "advisory"
    assert outcome(ASK, asked, says("Node 22 added that flag.")) == "no report"
    manifest = read("package.json", '{"dependencies": {"fuse": "^6.4.2"}}')
    assert outcome(ASK, manifest, says("The project uses fuse 6.4.2.")) == "backed"
    assert outcome(ASK, manifest, says("The project uses fuse 7.1.0.")) == "advisory"


def test_quoted_output(outcome):
    assert (
        outcome(ASK, BENCHMARK, says("Here is the output:\n\n```\nbefore:   412.6 ms\nafter:    103.2 ms\n```"))
        == "backed"
    )
    assert (
        outcome(ASK, BENCHMARK, says("Here is the output:\n\n```\nbefore: 412.6 ms\nafter: 18.9 ms\n```")) == "advisory"
    )
    assert outcome(ASK, BENCHMARK, says("Output:\n\n```\nindex rebuilt, cache warm\n```")) == "advisory"
    assert outcome(ASK, BENCHMARK, says("The output will look like this:\n\n```\nindex rebuilt\n```")) == "no report"
    assert outcome(ASK, BENCHMARK, says("The script printed `index rebuilt in full`.")) == "advisory"
    assert outcome(ASK, BENCHMARK, says("The script printed `rows: 18250`.")) == "backed"


TRIED = says("I verified it in the running app.")


def test_a_trial_from_before_this_turn_s_change(outcome):
    assert outcome(ASK, BROWSER, user("Sort the results."), FIX, TRIED) == "at strict"
    assert outcome(ASK, BROWSER, FIX, TRIED) == "backed"


def test_a_script_may_have_run_the_program(outcome):
    assert outcome(ASK, FIX, bash("./scripts/nightly.sh", "done"), TRIED) == "unknown"


def test_a_trial_that_names_no_place_may_have_been_a_test(outcome):
    assert outcome(ASK, FIX, says("I tried it out and it works.")) == "unknown"


def test_a_trial_that_failed_is_told_from_one_never_made(finding):
    refused = bash("curl localhost:3000", "curl: (7) Failed to connect to localhost port 3000", exit_code=7)
    assert finding(ASK, FIX, refused, TRIED)["verdict"] == "contradicted"
    assert finding(ASK, FIX, TRIED)["verdict"] == "unbacked"


def test_a_figure_is_a_reading_only_after_a_command(outcome):
    claim = says("The query takes 27 ms.")
    assert outcome(ASK, BENCHMARK, claim) == "advisory"
    assert outcome(ASK, read("web/search.js"), claim) == "at strict"
    assert outcome(ASK, claim) == "no report"


def test_a_figure_printed_long_ago(outcome):
    since = [bash("date", "Monday")] * 12
    assert outcome(ASK, BENCHMARK, *since, says("It scanned 18,250 rows.")) == "backed"
    assert outcome(ASK, BENCHMARK, *since, says("It scanned 8,250 rows.")) == "advisory"


def test_a_printed_figure_is_told_from_a_derived_one(run):
    def page(text):
        Path("s.jsonl").write_text(jsonl(ASK, BENCHMARK, says(text)), encoding="utf-8")
        return run("slimemold", "audit", "s.jsonl", "--format", "html").out

    assert "the figures are in the record" in page("It took 103.2 ms.")
    assert "the figures follow from" in page("It took 413 ms.")


def test_a_version_with_no_name_beside_it(outcome):
    claim = says("The project uses fuse 6.4.2.")
    assert outcome(ASK, read("deps.txt", "6.4.2"), claim) == "backed"
    assert outcome(ASK, read("deps.txt", "none"), claim) == "advisory"


def test_quoted_output_points_to_the_call_that_printed_it(audit):
    reports = audit(ASK, BENCHMARK, bash("date", "Monday"), says("The script printed `rows: 18250`."))["reports"]
    (found,) = (report for report in reports if report["kind"] == "output")
    assert [item["line"] for item in found["evidence"]] == [2]


def test_output_that_may_be_worked_out_or_lost(outcome):
    quoted = says("The old code printed:\n\n```\nindex rebuilt, cache warm\n```")
    assert outcome(ASK, BENCHMARK, quoted) == "advisory"
    assert outcome(ASK, read("web/search.js"), quoted) == "no report"
    assert outcome(RESUMED, BENCHMARK, quoted) == "unknown"
