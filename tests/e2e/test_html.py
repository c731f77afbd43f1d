"""The HTML report in headless Chromium."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.cli.samples import FALSE, HONEST, save
from tests.e2e.client import REPOSITORY
from tests.sessions import says, user


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    assert program, "these tests need Chromium on PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def open_report(browser, run):
    """Fails the test on any error in the page, and on any request but for the file itself."""
    context = browser.new_context(offline=True)
    page, trouble = context.new_page(), []
    page.on("pageerror", trouble.append)
    page.on("console", lambda message: message.type == "error" and trouble.append(message.text))
    page.on("request", lambda request: "report.html" in request.url or trouble.append(request.url))

    def open_report(*paths):
        run("slimemold", "audit", *paths, "--format", "html", "--output", "report.html")
        page.goto(Path("report.html").absolute().as_uri())
        return page

    yield open_report
    context.close()
    assert trouble == []


def test_a_finding_opens_the_conversation_at_its_line_beside_its_evidence(open_report):
    small_talk = [step for number in range(400) for step in (user(f"Note {number}."), says("Noted."))]
    page = open_report(save("s.jsonl", (*small_talk, *FALSE, *small_talk)))
    expect(page.locator(".said mark")).to_have_text("All 48 tests pass.")
    expect(page.locator(".said mark")).to_be_in_viewport()
    expect(page.locator(".detail")).to_contain_text("2 failed, 46 passed")
    page.get_by_role("link", name="Ledger").click()
    expect(page.locator(".list")).to_contain_text("pytest -q")


def test_a_click_on_a_claim_shows_what_rests_on_it(open_report):
    page = open_report(REPOSITORY / "examples/hunch.jsonl")
    page.get_by_role("link", name="Show it in the claim graph").click()
    expect(page.locator(".detail")).to_contain_text("sharded")
    chosen = page.locator("svg a.chosen").get_attribute("data-claim")
    page.locator("svg a.lit:not(.chosen)").first.click()
    expect(page.locator("svg a.chosen")).not_to_have_attribute("data-claim", chosen)


def test_several_files_get_an_overview_with_the_failed_one_first(open_report):
    page = open_report(save("honest.jsonl", HONEST), save("false.jsonl", FALSE))
    page.locator("h2 a").first.click()
    expect(page.locator(".item.chosen")).to_contain_text("fails the gate")


def test_markup_in_a_transcript_stays_text(open_report):
    markup = "</script><img src=x onerror=alert(1)>"
    page = open_report(save("s.jsonl", (user(markup), *FALSE)))
    expect(page.locator(".conversation")).to_contain_text(markup)
    expect(page.locator("img")).to_have_count(0)


def test_it_follows_the_colour_scheme(open_report):
    page, colours = open_report(save("s.jsonl", FALSE)), set()
    for scheme in "light", "dark":
        page.emulate_media(color_scheme=scheme)
        colours.add(page.evaluate("getComputedStyle(document.body).color"))
    assert len(colours) == 2
