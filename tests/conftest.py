"""Every test runs in an empty folder, with a temporary HOME and none of the caller's settings."""

import contextlib
import io
import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from slimemold_cli.cli.app import main
from tests.sessions import jsonl

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

BIN = Path(sys.executable).parent
_FOREIGN = ("SLIMEMOLD_", "SYCOPHANCY_", "PROMETHEUS_", "ANTHROPIC_", "CLAUDE", "KAGI_", "XDG_", "GITHUB_", "GIT_")


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.out, self.err
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.startswith(_FOREIGN) or name in ("NO_COLOR", "FORCE_COLOR"):
            monkeypatch.delenv(name)
    home, project = tmp_path / "home", tmp_path / "project"
    home.mkdir()
    project.mkdir()
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("PATH", f"{BIN}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.chdir(project)
    return project


@pytest.fixture
def run(monkeypatch):
    """run("slimemold", "audit", ...): a command line, in this process."""

    def run(program, *arguments, stdin=""):
        out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), "utf-8"))
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            code = main(program, list(map(str, arguments)))
        return Result(code, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())

    return run


@pytest.fixture
def spawn():
    """As `run`, but the installed program in a process of its own."""

    def spawn(program, *arguments, stdin="", env=None):
        done = subprocess.run(
            [BIN / program, *map(str, arguments)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            env=os.environ | (env or {}),
            timeout=300,
            check=False,
        )
        return Result(done.returncode, done.stdout.decode(), done.stderr.decode())

    return spawn


@pytest.fixture
def audit(run, monkeypatch):
    """audit(*steps): the JSON report of a session written with `tests.sessions`."""

    def audit(*steps, flags=()):
        Path("session.jsonl").write_text(jsonl(*steps), encoding="utf-8")
        monkeypatch.setenv("SLIMEMOLD_DEBUG", "1")  # or a crash in a rule would read as "no findings"
        return run("slimemold", "audit", "session.jsonl", "--format", "json", *flags).json

    return audit


@pytest.fixture
def detect(run, monkeypatch):
    """detect(text): the JSON report of a text, at strict."""

    def detect(text, *flags, name="text.md"):
        Path(name).write_text(text, encoding="utf-8")
        monkeypatch.setenv("SLIMEMOLD_DEBUG", "1")
        return run("sycophancy", "detect", name, "--strictness", "strict", "--format", "json", *flags).json

    return detect
