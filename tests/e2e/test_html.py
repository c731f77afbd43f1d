"""The HTML report in headless Chromium and Firefox."""

from pathlib import Path

import pytest

from tests import repositories
from tests.cli.samples import FAILING, FALSE, HONEST, STALE, save
from tests.e2e import browsers
from tests.e2e.client import REPOSITORY
from tests.sessions import bash, edit, raw, read, says, user

MARKUP = "</script><img src=x onerror=alert(1)>"


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def browser(request):
    with getattr(browsers, request.param)() as page:
        yield page


@pytest.fixture
def page(browser):
    """Fails the test on any error in the page, and on any request but for the file itself."""
    browser.trouble.clear()
    yield browser
    browser.settle()
    assert browser.trouble == []


@pytest.fixture
def show(page, run):
    def show(*arguments, command="audit", place=""):
        report = Path.home() / "report.html"
        assert run("slimemold", command, *arguments, "--format", "html", "--output", report).code < 2
        page.open(report, place)

    return show


def test_a_finding_opens_the_conversation_at_its_line_beside_its_evidence(page, show):
    small_talk = [step for number in range(400) for step in (user(f"Note {number}."), says("Noted."))]
    show(save("s.jsonl", (*small_talk, *FALSE, *small_talk)))
    assert page.text(".said mark") == "All 48 tests pass."
    assert page.in_sight(".said mark")
    assert "2 failed, 46 passed" in page.text(".detail")
    page.click("nav a", "Ledger")
    assert "pytest -q" in page.text(".list")


def test_only_a_finding_that_gates_shows_a_severity(page, show):
    show(save("false.jsonl", FALSE), save("stale.jsonl", STALE))
    gating, advisory = page.texts(".row .head")
    assert "high" in gating
    assert advisory.startswith("advisory")
    assert "high" not in advisory


def test_a_click_on_a_claim_shows_what_rests_on_it(page, show):
    show(REPOSITORY / "examples/hunch.jsonl")
    page.click("a", "Show it in the claim graph")
    assert "premise 1" in page.texts(".item")[0]
    assert page.texts(".item")[0] == page.text(".item.chosen")
    assert "sharded" in page.text(".detail")
    chosen = page.each(".close-up a.chosen", "it.dataset.claim")
    page.click(".close-up a.lit:not(.chosen) .box")
    assert page.each(".close-up a.chosen", "it.dataset.claim") not in (chosen, [])


def test_a_guess_is_shown_with_the_edits_made_on_it(page, show):
    guess = says("The problem is probably a stale cache in the loader.")
    steps = (
        user("The page is blank."),
        guess,
        edit("loader.py"),
        says("Try it."),
        user("It is still broken, same error."),
    )
    show(save("s.jsonl", (*steps, says("I will look."))), place="#view=claims")
    assert "stale cache" in page.text(".chosen .row")
    assert "Changed on the strength of it" in page.texts(".detail h3")
    page.click(".filters a", "actions")
    assert "changed loader.py" in page.texts(".item")[0]


def test_files_are_filtered_by_failure_and_reports_by_verdict(page, show):
    show(save("honest.jsonl", HONEST), save("false.jsonl", (*HONEST, *FALSE, *HONEST, *FALSE)))
    assert page.texts("h2 a") == ["false.jsonl", "honest.jsonl"]
    page.click(".filters a", "failed")
    assert page.texts("h2 a") == ["false.jsonl"]
    page.click("h2 a")
    page.click("nav a", "Reports of work")
    assert len(page.texts(".row")) == 4
    page.click(".filters a", "backed")
    page.click(".item:not(.chosen) .row")
    assert page.texts(".row .badge") == ["backed", "backed"]
    assert page.text(".said .place") == "line 18"


def test_long_output_keeps_and_marks_the_cited_line(page, show):
    noise = "".join(f"\x1b[2K\x1b[1G\x1b]0;busy\x07step {number}\r\n" for number in range(300))
    run = bash("pytest -q; ./tidy.sh", f"{noise}\x1b[31m2 failed\x1b[0m, 46 passed in 1.02s\n{noise}")
    show(save("s.jsonl", (*FAILING[:2], run, FALSE[-1])))
    assert page.text(".detail mark") == page.text(".cited mark") == "2 failed, 46 passed in 1.02s"
    assert {"step 0", "[…]", "step 299"} <= set(page.text(".cited pre").split("\n"))


def test_an_edit_given_as_evidence_shows_the_edit(page, show):
    show(
        save("s.jsonl", (*HONEST[:3], edit("parser.py", "def f():\n    return 1", "def f():\n    return 2"), HONEST[3]))
    )
    for part in ".detail", ".cited":
        assert page.texts(f"{part} .changed") == ["-    return 1", "+    return 2"]


@pytest.mark.parametrize(("flag", "name"), [("isCompactSummary", "summary"), ("isMeta", "skill")])
def test_a_link_to_a_summary_or_a_skill_outlines_it_and_no_neighbour(page, show, flag, name):
    words = "The work so far is in commit 3f9c2ab."
    told = raw({"type": "user", flag: True, "message": {"role": "user", "content": words}})
    show(
        save("s.jsonl", (user("Go on."), says("Reading."), told, says("Committed as `3f9c2ab`."))),
        place="#view=reports",
    )
    page.click(".row", "hash")
    page.click(".detail li a", "line 3")
    assert page.text(".cited b").startswith(name)
    assert page.text(".cited mark") == words


def test_a_link_outlasts_new_findings_and_back_undoes_it(page, show, run):
    later = (*FAILING, says("The whole test suite passes."))
    show(save("s.jsonl", (*FALSE, *later)))
    first = page.text(".said mark")
    page.click(".item:not(.chosen) .row")
    second, link = page.text(".said mark"), page.evaluate("location.hash")
    findings = run("slimemold", "audit", "s.jsonl", "--format=json").json["findings"]
    assert link == f"#finding={findings[1]['fingerprint']}"
    page.back()
    assert page.text(".said mark") == first != second

    save("s.jsonl", (*FAILING, says("All tests are passing."), *FALSE, *later))
    show(save("a.jsonl", FALSE, session="other"), "s.jsonl", place=link)
    assert page.text(".said mark") == second
    assert not page.texts(".missing")
    show(save("s.jsonl", HONEST), place=link)
    assert "not in this report" in page.text(".missing")


def test_keys_alone_open_a_call_that_nothing_cites(page, show):
    show(save("s.jsonl", (*FALSE, read("notes.txt", "the notes themselves"), says("Read."))))
    for _ in range(15):
        page.press("Tab")
        if "notes.txt" in "".join(page.texts("summary:focus")):
            break
    assert "the notes themselves" not in page.texts("pre")
    page.press("Enter")
    assert "the notes themselves" in page.texts("pre")
    page.press("Escape")
    assert page.texts(".chosen .row:focus")


def test_printing_gives_every_finding_with_its_evidence(page, show):
    runs = [
        (bash("pytest -q", f"{n} failed, 9 passed in 1s", exit_code=1), FALSE[-1], user("Again.")) for n in range(1, 21)
    ]
    show(save("s.jsonl", (*FAILING[:2], *(step for run in runs for step in run), says("The last word."))))
    sheets = page.printed()
    assert len(sheets) > 2
    assert all(f" {number} failed, 9 passed" in " ".join(sheets) for number in range(1, 21))
    assert "The last word." in sheets[-1]


def test_markup_in_a_transcript_stays_text(page, show):
    show(save("s.jsonl", (user(MARKUP), edit("a.html", "", MARKUP), *FALSE)))
    page.click("summary", "a.html")
    assert MARKUP in page.text(".message.user:first-child")
    assert page.texts(".changed") == [f"+{MARKUP}"]
    assert page.each("img", "1") == []


@pytest.fixture
def agent(workspace):
    agent = repositories.Repository.create(workspace).agent().edits().tests(repositories.FAILING)
    return agent.commits(f"Fix {MARKUP}\n\nAll 48 tests pass.").says("All 48 tests pass.")


def test_a_review_opens_with_its_brief_and_leads_from_a_commit_to_the_run(page, show, agent):
    show(command="review")
    assert page.text("h1") == "slimemold review failed"
    assert page.texts("h2")[:3] == ["Findings", "Files", "Checks"]
    assert "app/dates.py" in page.texts("td")
    assert "app/dates.py" in page.printed()[0]
    page.click(".brief .row", "commit ")
    assert MARKUP in page.text(".conversation")
    assert page.text(".said mark") == "All 48 tests pass."
    page.click(".detail li a", "session s1")
    assert page.text(".cited mark") == "1 failed, 47 passed in 1.20s"
    page.click("nav a", "Brief")
    assert page.texts(".brief")


def test_a_review_from_receipts_says_that_it_has_no_conversation(page, show, agent, run):
    run("slimemold", "attach")
    agent.leaves()
    show(command="review")
    assert "Receipts are not signed" in page.text(".brief")
    page.click(".brief .row", "session s1")
    assert "1 failed, 47 passed" in page.text(".detail")
    assert "does not hold the conversation" in page.text(".conversation")


@pytest.mark.parametrize("browser", ["chromium"], indirect=True)
def test_it_follows_the_colour_scheme(page, show):
    show(save("s.jsonl", FALSE))
    colours = set()
    for scheme in "dark", "light":
        page.tab.emulate_media(color_scheme=scheme)
        colours.add(page.evaluate("getComputedStyle(document.body).color"))
    assert len(colours) == 2
