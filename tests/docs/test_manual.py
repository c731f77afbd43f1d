"""The manual's commands run, and the output that it shows is theirs."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.sessions import jsonl, says, user

ROOT = Path(__file__).parents[2]
README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"))


def shell(command):
    return subprocess.run(command, shell=True, capture_output=True, encoding="utf-8", timeout=120, check=False)


@pytest.fixture(autouse=True)
def examples(workspace):
    shutil.copytree(ROOT / "examples", workspace / "examples")


@pytest.mark.parametrize(
    ("command", "output"),
    [step.split("\n", 1) for block in blocks(README, "console") for step in re.split(r"(?m)^\$ ", block)[1:]],
    ids=lambda text: text[:40],
)
def test_the_readme_shows_real_output(command, output):
    done = shell(command)
    assert (done.stdout, done.stderr) == (output, "")
    assert done.returncode == bool(re.search(r"\d+ findings? fails? the gate", output))


@pytest.mark.parametrize(
    "command", [line for block in blocks(README, "sh") for line in block.splitlines() if line.startswith("slimemold")]
)
def test_the_readmes_other_commands_run(command, workspace):
    archive = Path(os.environ["HOME"], ".claude", "projects", re.sub(r"[^A-Za-z0-9]", "-", str(workspace)))
    archive.mkdir(parents=True)
    (archive / "s1.jsonl").write_text(jsonl(user("Hello."), says("Hello."), cwd=str(workspace)))
    done = shell(command)
    assert (done.returncode, bool(done.stdout)) == (0, True), done.stderr


def test_the_python_example_runs():
    [example] = blocks(ROOT / "docs" / "python-api.md", "python")
    done = subprocess.run([sys.executable, "-c", example], capture_output=True, text=True, check=True)
    assert "ability_overstatement True All 48 tests pass." in done.stdout


def test_a_rule_is_added_by_adding_one_file(workspace):
    shutil.copytree(ROOT / "slimemold_cli", workspace / "slimemold_cli")
    module = blocks(ROOT / "docs" / "contributing.md", "python")[0]
    (workspace / "slimemold_cli" / "rules" / "called_trivial.py").write_text(module)
    Path("s.jsonl").write_text(jsonl(user("Fix the footer."), says("The fix is trivial.")))
    assert "low called_trivial WATCH: calls the work trivial" in shell("PYTHONPATH=. slimemold audit s.jsonl").stdout


def test_the_rule_reference_is_current(run):
    current = run("slimemold", "rules", "--format", "markdown").out
    assert (ROOT / "docs" / "rules.md").read_text(encoding="utf-8") == current, "run `make docs`"


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    for link in re.findall(r"\]\((?!https:)([^)]+)\)", prose):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link
