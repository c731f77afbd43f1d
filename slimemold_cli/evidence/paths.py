"""Paths as a transcript spells them, on any system. The disk is never consulted."""

from __future__ import annotations

import posixpath
from functools import lru_cache

from slimemold_cli.text import Pattern

_TEST_FILE = Pattern(
    r"(?:^|/)(?:tests?|specs?|__tests__|e2e|androidTest|[\w.]{1,80}Tests?)/"
    r"|(?:^|/)(?:test_[^/]{1,200}|conftest\.py|tests?\.\w{1,5})$|(?:[._-](?:tests?|spec|cy)|Tests?|Spec|IT)\.\w{1,5}$"
)


def resolve(path: str, cwd: str) -> str:
    """Absolute where `cwd` is known, with forward slashes."""
    path = path.replace("\\", "/")
    if cwd and not is_absolute(path):
        path = f"{cwd}/{path}".replace("\\", "/")
    return posixpath.normpath(path) if path else ""


def is_masked(path: str) -> bool:
    """Whether redaction took the file's name, so that it could be any file."""
    return "REDACTED" in path[path.rfind("/") + 1 :]


def is_absolute(path: str) -> bool:
    return path.startswith(("/", "~", "$")) or path[1:3] == ":/"


def relative_to(path: str, root: str) -> str | None:
    """None where the path lies outside the root."""
    if not is_absolute(path):
        return path
    return path[len(root) + 1 :] if f"{comparable(path)}/".startswith(f"{comparable(root)}/") else None


@lru_cache(maxsize=1024)
def is_test_file(path: str) -> bool:
    """`path` is relative to the project, since a folder above it may be called `tests` too."""
    return bool(_TEST_FILE.search(path[-400:]))


def comparable(path: str) -> str:
    """In lower case, and with `C:/app` spelt as Git Bash does."""
    return (f"/{path[0]}{path[2:]}" if path[1:2] == ":" else path).lower().rstrip("/")
