"""Which project a folder belongs to, and where its store lies."""

from __future__ import annotations

import hashlib
import re
from pathlib import Path

from slimemold_cli.files import data_folder, folders_to_root
from slimemold_cli.store.errors import StoreError

MARKER = ".slimemold-project"
_PLAIN_NAME = re.compile(r"[A-Za-z0-9_-]{1,100}")


def project_name(given: str | None = None, directory: Path | None = None) -> str:
    """The given name, else that in the nearest marker file within the repository, else the directory's own."""
    if given is not None:
        if not given.strip():
            raise StoreError("the project's name is empty")
        return given.strip()
    directory = directory or Path.cwd()
    for folder in map(Path, folders_to_root(directory)):
        if (folder / MARKER).is_file() and (name := _first_line(folder / MARKER)):
            return name
    return directory.name or "default"


def store_path(project: str) -> Path:
    """A name that is no safe folder name gets a digest, so that `my.app` and `myapp` stay apart."""
    folder = project
    if not _PLAIN_NAME.fullmatch(project):
        digest = hashlib.sha256(project.encode(errors="backslashreplace")).hexdigest()[:12]
        folder = f"{''.join(_PLAIN_NAME.findall(project))[:60]}+{digest}"
    return Path(data_folder(), folder, "store.sqlite")


def _first_line(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(4096)
    text = data.decode("utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig", errors="replace")
    return next(iter(text.strip().splitlines()), "").strip()
