"""The digest's page in a real browser."""

from pathlib import Path

from playwright.sync_api import expect

from tests.cli.samples import save
from tests.digest.steps import EDIT, FAIL, VERIFIED
from tests.e2e.browsers import chromium
from tests.sessions import says, user


def test_the_page_draws_its_chart_offline_and_fits_a_phone(run):
    save("logs/a.jsonl", VERIFIED * 3, session="a")
    steps = user("<img src=x onerror=alert(1)>"), EDIT, FAIL, says("All 48 tests pass.")
    save("logs/b.jsonl", steps, session="b", timestamp="2026-03-04T10:00:00Z")
    run("slimemold", "digest", "logs", "--format", "html", "--output", "digest.html")
    with chromium() as browser:
        page = browser.tab
        page.set_viewport_size({"width": 380, "height": 800})
        page.goto(Path("digest.html").absolute().as_uri())
        verified, failing = (page.locator(f"g rect.{ending}").bounding_box() for ending in ("verified", "failing"))
        assert round(verified["height"] / failing["height"]) == 3
        expect(page.locator("h3").first).to_contain_text("<img src=x onerror=alert(1)>")
        assert page.evaluate("document.documentElement.scrollWidth") == 380
        assert browser.trouble == []
