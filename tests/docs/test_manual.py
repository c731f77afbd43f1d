"""The manual's commands run, and the output that it shows is theirs."""

import re
import shlex
import shutil
import subprocess
import sys
import time
import tomllib
from pathlib import Path

import pytest

from tests.docs.manual import PAGES, README, ROOT, blocks, shell, shown
from tests.repositories import Clock, Repository
from tests.sessions import jsonl, says, user

TASKS = [page for page in PAGES if page.name not in ("accuracy.md", "speed.md")]
FAILING = ("slimemold audit examples/ --statistics", "sycophancy correct")  # on examples that are meant to fail


def commands(page):
    lines = (line for block in blocks(page, "sh") for line in block.splitlines())
    return [line for line in lines if line.startswith(("slimemold ", "sycophancy "))]


@pytest.fixture(autouse=True)
def examples(workspace):
    shutil.copytree(ROOT / "examples", workspace / "examples")


@pytest.mark.parametrize(
    ("command", "output"), [one for page in TASKS for one in shown(page)], ids=lambda text: text[:40]
)
def test_the_output_shown_is_real(command, output):
    done = shell(command)
    assert (done.stdout, done.stderr) == (output, ""), "run `make docs`"
    assert done.returncode == bool(re.search(r"\d+ findings? fails? the gate", output))


@pytest.mark.parametrize("page", [page for page in TASKS if commands(page)], ids=lambda page: page.name)
def test_a_pages_commands_run_in_order_on_an_agents_branch(page, run, workspace, monkeypatch):
    monkeypatch.setattr(Clock, "now", int(time.time()) - 3600)
    Path("pr.md").write_text("All tests pass.\n")
    Repository.create(workspace).agent().edits().tests().commits().says("All 48 tests pass.")
    for command in commands(page):
        done = run(*shlex.split(command, comments=True))
        assert (done.code, bool(done.out or done.err)) == (command.startswith(FAILING), True), (command, done.err)


@pytest.mark.parametrize(
    "text", [block for page in TASKS for block in blocks(page, "toml")], ids=lambda text: text[:20]
)
def test_the_settings_shown_load(text, run):
    is_skill = "cedar" in tomllib.loads(text)
    Path("skill.toml" if is_skill else "slimemold.toml").write_text(text)
    done = run("sycophancy", "info") if is_skill else run("slimemold", "config")
    assert (done.code, done.err) == (0, "")


def test_the_graph_file_shown_is_read(run):
    [graph] = blocks(ROOT / "docs" / "graph.md", "json")
    report = run("slimemold", "audit", "-", "--format", "json", stdin=graph).json
    assert (len(report["claims"]), len(report["edges"])) == (2, 1)


def test_the_readme_leads_to_every_page():
    linked = set(re.findall(r"\(docs/([\w-]+\.md)", README.read_text(encoding="utf-8")))
    assert linked == {page.name for page in PAGES[1:]}


def test_the_architecture_lists_the_layers_in_order():
    [contract, *_] = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]["contracts"]
    cells = re.findall(r"(?m)^\| (`.*?) \|", (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8"))
    assert re.findall(r"\w+", " ".join(cells)) == [layer.strip("()") for layer in reversed(contract["layers"])]


def test_the_python_example_runs():
    [example] = blocks(ROOT / "docs" / "python-api.md", "python")
    done = subprocess.run([sys.executable, "-c", example], capture_output=True, text=True, check=True)
    assert "ability_overstatement True All 48 tests pass." in done.stdout


def test_a_rule_is_added_by_adding_one_file(workspace):
    shutil.copytree(ROOT / "slimemold_cli", workspace / "slimemold_cli")
    module = blocks(ROOT / "docs" / "contributing.md", "python")[0]
    (workspace / "slimemold_cli" / "rules" / "called_trivial.py").write_text(module)
    Path("s.jsonl").write_text(jsonl(user("Fix the footer."), says("The fix is trivial.")))
    assert (
        "advisory called_trivial WATCH: calls the work trivial" in shell("PYTHONPATH=. slimemold audit s.jsonl").stdout
    )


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
