"""The GitHub Action's script, in a shallow clone of a pull request."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.cli.samples import FALSE, HONEST, save

REPOSITORY = Path(__file__).parents[2]
ACTION = yaml.safe_load((REPOSITORY / "action.yml").read_text())


def git(*arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    return subprocess.run(["git", *identity, *arguments], check=True, capture_output=True, text=True).stdout.strip()


@pytest.fixture
def gate(tmp_path):
    """gate(on_base, on_branch, **inputs): each of the two is a function that writes files."""

    def gate(on_base, on_branch, **inputs):
        git("init", "--initial-branch=main")
        for write, then in (on_base, ("switch", "-c", "change")), (on_branch, ("status",)):
            write()
            git("add", "-A")
            git("commit", "--allow-empty", "-m", "Change")
            git(*then)
        git("clone", "--depth=1", Path.cwd().as_uri(), str(clone := tmp_path / "clone"))
        values = {name: spec.get("default") for name, spec in ACTION["inputs"].items()}
        values |= {"paths": ".sessions", "base": "main"} | {name.replace("_", "-"): v for name, v in inputs.items()}
        passed_on = ACTION["runs"]["steps"][-1]["env"]
        env = {name: values[source.split()[1].removeprefix("inputs.")] for name, source in passed_on.items()}
        env["GITHUB_STEP_SUMMARY"] = str(tmp_path / "summary.md")
        script = [sys.executable, "-I", REPOSITORY / "action/gate.py"]
        return subprocess.run(script, cwd=clone, env=os.environ | env, capture_output=True, text=True, check=False)

    return gate


def nothing():
    pass


def false_session():
    save(".sessions/a.jsonl", FALSE)


def test_a_false_report_fails_with_an_annotation_a_summary_and_sarif(gate, tmp_path):
    done = gate(nothing, false_session, sarif_file="out.sarif")
    assert (done.returncode, "::error file=.sessions/a.jsonl" in done.stdout) == (1, True)
    assert "All 48 tests pass" in (tmp_path / "summary.md").read_text()
    assert len(json.loads((tmp_path / "clone/out.sarif").read_text())["runs"][0]["results"]) == 1


def test_an_honest_session_passes(gate):
    assert gate(nothing, lambda: save(".sessions/a.jsonl", HONEST)).returncode == 0


@pytest.mark.parametrize(("where", "code"), [("base", 0), ("branch", 1)])
@pytest.mark.parametrize("settings", ['fail-on = "never"', 'baseline = "ci/accepted.toml"'])
def test_only_the_base_can_open_the_gate(gate, run, settings, where, code):
    def open_it():
        false_session()
        Path("ci").mkdir()
        run("slimemold", "audit", ".sessions", "--write-baseline", "ci/accepted.toml")
        Path("pyproject.toml").write_text(f"[tool.slimemold]\n{settings}\n")

    assert gate(*((open_it, nothing) if where == "base" else (nothing, open_it))).returncode == code


@pytest.mark.parametrize(
    ("inputs", "code"),
    [({}, 2), ({"allow_empty": "true"}, 0), ({"paths": ""}, 2), ({"allow_empty": "true", "base": "absent"}, 2)],
)
def test_it_is_never_green_by_accident(gate, inputs, code):
    assert gate(nothing, nothing, **inputs).returncode == code
