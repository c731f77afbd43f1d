from pathlib import Path

import pytest

from tests.sessions import says


class Graph:
    """A report's claims and edges, looked up by a few of a claim's words."""

    def __init__(self, report):
        self.report = report
        self.claims = report["claims"]
        self.texts = [claim["text"] for claim in self.claims]

    def __getitem__(self, words):
        (claim,) = (claim for claim in self.claims if words in claim["text"])
        return claim

    def relation(self, source, target):
        ends = self[source]["id"], self[target]["id"]
        return next((edge["relation"] for edge in self.report["edges"] if (edge["from"], edge["to"]) == ends), None)

    @property
    def trusted(self):
        """The sentences that `load_bearing_vibes` reports."""
        return [finding["quote"] for finding in self.report["findings"] if finding["rule"] == "load_bearing_vibes"]


@pytest.fixture
def graph(audit):
    """A transcript needs a reply, so each ends with one that claims nothing."""
    return lambda *steps, flags=(): Graph(audit(*steps, says("Got it."), flags=flags))


@pytest.fixture
def essay(run):
    def essay(text):
        Path("essay.md").write_text(text, encoding="utf-8")
        return Graph(run("slimemold", "audit", "essay.md", "--format", "json").json)

    return essay
