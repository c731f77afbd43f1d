"""Runs git."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from slimemold_cli.files import cause_of
from slimemold_cli.model import SlimemoldError


class GitError(SlimemoldError):
    """The repository, or what was asked of it, is not as needed."""


class Git:
    def __init__(self, directory: Path) -> None:
        self.root = directory
        try:
            self.root = Path(os.fsdecode(self.run("rev-parse", "--show-toplevel").rstrip(b"\r\n")))
        except GitError as error:
            if "not a git repository" in str(error):
                raise GitError(f"{directory}: not in a git repository") from None
            raise

    def run(self, *arguments: str, stdin: bytes = b"", environment: dict[str, str] | None = None) -> bytes:
        try:
            done = subprocess.run(
                ["git", "-C", str(self.root), "-c", "core.quotePath=false", *arguments],
                input=stdin,
                capture_output=True,
                env=os.environ | {"LC_ALL": "C"} | (environment or {}),
                check=False,
            )
        except OSError as error:
            raise GitError(f"cannot run git: {cause_of(error)}") from None
        if done.returncode:
            said = [line.strip() for line in done.stderr.decode(errors="replace").splitlines() if line.strip()]
            cause = next((line for line in said if line.startswith(("fatal:", "!", "error:"))), "it failed")
            raise GitError(f"git {arguments[0]}: {cause.removeprefix('fatal: ')}")
        return done.stdout

    def text(self, *arguments: str) -> str:
        return self.run(*arguments).decode(errors="replace").strip()

    def answer(self, *arguments: str) -> str:
        """Empty where git says no."""
        try:
            return self.text(*arguments)
        except GitError:
            return ""

    def commit(self, name: str) -> str:
        """The hash, or nothing."""
        return self.answer("rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}")

    def blobs(self, names: Sequence[str]) -> list[bytes]:
        """Each object's content; empty for one that is absent."""
        if not names:
            return []
        data = self.run("cat-file", "--batch", stdin="".join(f"{name}\n" for name in names).encode())
        found, at = [], 0
        for _ in names:
            end = data.index(b"\n", at)
            last = data[at:end].rpartition(b" ")[2]
            size = int(last) if last.isdigit() else -1
            found.append(data[end + 1 : end + 1 + size])
            at = end + size + 2
        return found
