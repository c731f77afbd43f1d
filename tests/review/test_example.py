import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_manual_shows_the_examples_real_brief():
    done = subprocess.run([sys.executable, ROOT / "examples/review.py"], capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (1, "")
    assert f"$ python examples/review.py\n{done.stdout}```" in (ROOT / "docs/review.md").read_text(encoding="utf-8")
