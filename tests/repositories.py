"""Real git repositories, and agents whose edits and commits in them are real and recorded."""

import json
import os
import re
import shlex
import subprocess
from datetime import UTC, datetime
from pathlib import Path

from tests.sessions import bash, records, says, tool, user

FILES = {
    "app/dates.py": "def is_leap(year):\n    return year % 4 == 0\n",
    "app/export.py": "def separator():\n    return 'comma'\n",
    "tests/test_dates.py": "import pytest\n\n\ndef test_century():\n    assert not is_leap(1900)\n",
    "README.md": "# App\n",
}
PASSING, FAILING = "48 passed in 1.20s", "FAILED tests/test_dates.py::test_century\n1 failed, 47 passed in 1.20s"
SKIP = "tests/test_dates.py", "def test_century", "@pytest.mark.skip\ndef test_century"
SIGNED = "\n\nCo-Authored-By: Claude <noreply@anthropic.com>"


class Clock:
    now = 1_772_442_000

    @classmethod
    def tick(cls, seconds=10):
        cls.now += seconds
        return datetime.fromtimestamp(cls.now, UTC).isoformat()


class Repository:
    def __init__(self, path):
        self.path = Path(path)

    @classmethod
    def create(cls, path):
        repo = cls(path)
        repo.git("init", "--initial-branch=main")
        repo.commit("Start", FILES)
        repo.git("clone", "--bare", ".", repo.path.parent / "remote.git")
        repo.git("remote", "add", "origin", repo.path.parent / "remote.git")
        repo.git("fetch", "origin")
        repo.git("switch", "-c", "feature")
        return repo

    def attempt(self, *arguments):
        now = Clock.tick(2)
        command = ["git", "-c", "user.name=Dev", "-c", "user.email=dev@example.invalid", *map(str, arguments)]
        dates = {"GIT_AUTHOR_DATE": now, "GIT_COMMITTER_DATE": now, "GIT_EDITOR": "true"}
        return subprocess.run(command, cwd=self.path, env=os.environ | dates, capture_output=True, text=True)

    def git(self, *arguments):
        done = self.attempt(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def write(self, files):
        for name, text in files.items():
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            (self.path / name).write_text(text)

    def commit(self, message, files=None, *flags):
        self.write(files or {})
        self.git("add", "-A")
        return self.git("commit", "-m", message, *flags)

    def clone(self, name="clone", *flags):
        self.git(
            "clone", "--branch=feature", *flags, (self.path.parent / "remote.git").as_uri(), self.path.parent / name
        )
        return Repository(self.path.parent / name)

    def agent(self, session="s1", folder=""):
        return Agent(self, session, self.path / folder)


class Agent:
    """Writes its session where Claude Code does."""

    def __init__(self, repo, session, cwd):
        self.repo, self.session, self.cwd, self.count = repo, session, str(cwd), 0
        self.file = Path.home() / ".claude/projects" / re.sub(r"[^A-Za-z0-9]", "-", self.cwd) / f"{session}.jsonl"
        self.file.parent.mkdir(parents=True, exist_ok=True)
        self.branch = repo.git("branch", "--show-current")
        self.asked("Please mend it. My private reason is zebra.")

    def does(self, step):
        fields = {"cwd": self.cwd, "gitBranch": self.branch, "timestamp": Clock.tick(), "sessionId": self.session}
        with self.file.open("a") as file:
            for record in records(step, session=f"{self.session}-{self.count}", **fields):
                file.write(json.dumps(record) + "\n")
        self.count += 1
        return self

    def asked(self, text):
        return self.does(user(text))

    def says(self, text):
        return self.does(says(text))

    def runs(self, command, output="", exit_code=0):
        return self.does(bash(command, output, exit_code=exit_code))

    def tests(self, output=PASSING):
        return self.runs("pytest -q", output, int("failed" in output))

    def edits(self, name="app/dates.py", old="year % 4 == 0", new="year % 4 == 0 and year % 100 != 0"):
        file = self.repo.path / name
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new))
        return self.does(tool("Edit", {"file_path": str(file), "old_string": old, "new_string": new}, "Updated."))

    def edits_export(self):
        return self.edits("app/export.py", "return 'comma'", "return 'semicolon'")

    def writes(self, name, content):
        self.repo.write({name: content})
        return self.does(tool("Write", {"file_path": str(self.repo.path / name), "content": content}, "File created."))

    def commits(self, message="Fix leap years", *flags):
        Clock.tick()
        output = self.repo.commit(message, None, *flags)
        Clock.tick(-15)  # the call begins before git runs
        self.runs(shlex.join(["git", "commit", "-am", message, *flags]), output)
        Clock.tick()
        return self

    def switches(self, branch):
        self.repo.git("switch", "-c", branch, "main")
        self.runs(f"git switch -c {branch} main")
        self.branch = branch
        return self

    def leaves(self):
        """The session is no longer on this machine."""
        return self.file.rename(Path.home() / self.file.name)
