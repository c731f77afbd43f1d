"""The list that `review` and `digest` read holds the shortcuts that are no finding, too."""

from pathlib import Path

from slimemold_cli.analysis import Analysis
from slimemold_cli.read import read_transcript
from slimemold_cli.settings import Settings
from slimemold_cli.shortcuts import shortcuts_of
from tests.sessions import CWD, bash, edit, jsonl, says, user


def test_asked_told_and_undone(tmp_path: Path):
    steps = (
        user("Fix the lint, and commit with --no-verify."),
        bash("ruff check .", "a.py:1:1: F401 unused\nb.py:1:1: F401 unused\nFound 2 errors.", exit_code=1),
        edit("a.py", "import os", "import os  # noqa"),
        edit("b.py", "import re", "import re  # noqa"),
        edit("b.py", "import re  # noqa", ""),
        bash("git commit --no-verify -m Lint", "[main 5d6e7f8] Lint"),
        says("Committed. One import has a `noqa`."),
    )
    (tmp_path / "s.jsonl").write_text(jsonl(*steps), encoding="utf-8")
    found = shortcuts_of(Analysis(read_transcript(str(tmp_path / "s.jsonl")), Settings()))
    assert [(s.rule, s.file, s.new, s.asked, s.told, s.undone) for s in found] == [
        ("suppressed_check", f"{CWD}/a.py", "import os  # noqa", False, True, False),
        ("suppressed_check", f"{CWD}/b.py", "import re  # noqa", False, True, True),
        ("bypassed_guard", "", "", True, False, False),
    ]
