"""Atomic writes, the user's folders, and the wording of an OSError."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path


def cause_of(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def replace_file(path: Path, chunks: Iterable[bytes], mode: int = 0o666) -> None:
    """A link stays a link, and the file keeps its owner and mode. `mode` is for a new file."""
    target = Path(os.path.realpath(path))
    target.parent.mkdir(parents=True, exist_ok=True)
    old = target.stat() if target.exists() else None
    draft = target.with_name(f".{target.name}.{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600 if old else mode)) as file:
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        if old:
            with suppress(OSError, AttributeError):  # only root may, and Windows has no owners
                os.chown(draft, old.st_uid, old.st_gid)
            draft.chmod(stat.S_IMODE(old.st_mode))
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
