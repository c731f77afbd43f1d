"""Audits the files that the input `paths` names."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

from slimemold_cli.action.base import fetched, settings_file
from slimemold_cli.action.runner import given, is_on, write_summary
from slimemold_cli.model import SettingsError
from slimemold_cli.review.git import Git


def audit_paths(git: Git, folder: Path) -> int:
    config = settings_file(git, fetched(git, given("base")), folder / "base")
    paths = [line.strip() for line in given("paths").splitlines() if line.strip()]
    command = [str(Path(sys.executable).with_name("slimemold")), "audit", f"--config={config}"]
    command += [f"--{name}={given(name)}" for name in ("strictness", "fail-on") if given(name)]
    if is_on("allow-empty"):
        command.append("--allow-empty")
        if not (paths := list(filter(os.path.lexists, paths))):  # git keeps no empty folder
            print("Nothing to audit.")
            return 0
    code = subprocess.run([*command, "--format=github", "--", *paths], check=False).returncode
    summary = folder / "summary.md"
    for format, file in {"markdown": str(summary), "sarif": given("sarif-file"), "html": given("html-file")}.items():
        if file:
            line = [*command, f"--format={format}", f"--output={file}", "--", *paths]
            done = subprocess.run(line, capture_output=True, text=True, check=False)
            if done.returncode > max(code, 1):
                raise SettingsError(done.stderr)
    if summary.exists():
        write_summary(summary.read_text(encoding="utf-8"))
    return code
