"""What the HTML report holds. tests/e2e opens it in browsers."""

import json
import re

import pytest

from tests.cli.samples import FAILING, HONEST, save
from tests.sessions import bash, edit, write

NOISE = "".join(f"step {number} is done\n" for number in range(400))


@pytest.fixture
def calls(run):
    def calls(*steps):
        page = run("slimemold", "audit", save("s.jsonl", steps), "--format=html").out
        record = json.loads(re.search(r'class="record">(.*?)</script>', page)[1])
        return [entry for entry in record["timeline"] if entry["who"] not in ("user", "assistant")]

    return calls


@pytest.mark.parametrize(
    ("command", "printed", "cited"),
    [
        ("pytest -q", "==== 48 passed in 1.02s ====", "==== 48 passed in 1.02s ===="),
        ("pytest -q", "\x1b[2K\x1b[32m48 passed\x1b(B\x1b[m in 1.02s", "48 passed in 1.02s"),
        ("bun test", " 48 pass\n 0 fail\nRan 48 tests across 2 files. [1.00s]", "48"),
    ],
)
def test_the_cited_line_outlasts_the_cut(calls, command, printed, cited):
    _, run = calls(*FAILING[:2], bash(command, f"{NOISE}{printed}\n{NOISE}"), HONEST[-1])
    [(_, line)] = run["cited"]
    assert cited in line
    assert line in run["output"].split("\n")
    assert len(run["output"]) < len(NOISE) / 2
    assert "x1b" not in run["output"]


def test_an_edit_is_redacted_before_it_becomes_a_diff(calls):
    body = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASC"
    key = "\n".join(["-----BEGIN PRIVATE KEY-----", body, "c2hvcnQ=", "-----END PRIVATE KEY-----"])
    steps = write("key.pem", key), edit(".env", "DB_PASSWORD=\n", "DB_PASSWORD=plum-tree-42\nDEBUG=1\n")
    edits = "\n".join(call["edit"] for call in calls(HONEST[0], *steps, HONEST[-1]))
    assert "+DEBUG=1" in edits
    assert not re.search(f"{body}|c2hvcnQ|plum-tree", edits)
