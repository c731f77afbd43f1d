"""The manual's pages and code blocks. `python -m tests.docs.manual` writes today's output into its console blocks."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]
_SHOWN = re.compile(r"(?ms)^```console\n\$ ([^\n]*)\n(.*?)^```")


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"))


def shown(page):
    """Each console block's command and output."""
    return _SHOWN.findall(page.read_text(encoding="utf-8"))


def shell(command, **options):
    return subprocess.run(
        command, shell=True, capture_output=True, encoding="utf-8", timeout=120, check=False, **options
    )


def refresh(home):
    environment = {"HOME": home, "PATH": os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])}

    def block(match):
        return f"```console\n$ {match[1]}\n{shell(match[1], cwd=ROOT, env=environment).stdout}```"

    for page in PAGES:
        page.write_text(_SHOWN.sub(block, page.read_text(encoding="utf-8")), encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        refresh(folder)
