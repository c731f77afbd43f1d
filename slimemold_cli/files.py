"""Atomic writes, the user's folders, and the wording of an OSError.

Hooks import this on every turn, so it imports only what Python loads anyway.
"""

import os
import stat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


def cause_of(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def data_folder() -> str:
    return os.path.abspath(os.path.expanduser(os.environ.get("SLIMEMOLD_DATA_DIR") or "~/.slimemold"))


def config_folder() -> str:
    return os.path.join(os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config"), "slimemold")


def cache_folder() -> str:
    return os.path.join(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "slimemold")


def folders_to_root(folder: "str | os.PathLike[str]") -> list[str]:
    """It and those above it, nearest first, as far as the root of its repository or else of the disk."""
    folders = [os.fspath(folder)]
    while not os.path.exists(os.path.join(last := folders[-1], ".git")) and last != os.path.dirname(last):
        folders.append(os.path.dirname(last))
    return folders


def make_private_folder(path: str) -> None:
    """Unlike `os.makedirs`, this gives the mode to missing parents too."""
    if not os.path.isdir(path):
        make_private_folder(os.path.dirname(path))
        os.makedirs(path, 0o700, exist_ok=True)


def private(path: str, flags: int) -> int:
    """An `opener` for files that only the user may read."""
    return os.open(path, flags, 0o600)


def replace_private_file(path: "str | os.PathLike[str]", content: bytes) -> None:
    """For our own notes and caches: only the user may read them, and they are not worth a wait for the disk."""
    make_private_folder(os.path.dirname(os.path.abspath(path)))
    replace_file(path, [content], 0o600, durable=False)


def replace_file(
    path: "str | os.PathLike[str]", chunks: "Iterable[bytes]", mode: int = 0o666, *, durable: bool = True
) -> None:
    """A link stays a link, and the file keeps its owner and mode. `mode` is for a new file."""
    folder, name = os.path.split(target := os.path.realpath(path))
    os.makedirs(folder, exist_ok=True)
    old = os.stat(target) if os.path.exists(target) else None
    draft = os.path.join(folder, f".{name[:50]}.{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600 if old else mode)) as file:
            file.writelines(chunks)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        if old:
            _inherit(draft, old)
        os.replace(draft, target)
    finally:
        if os.path.exists(draft):
            os.remove(draft)


def _inherit(path: str, old: os.stat_result) -> None:
    try:  # noqa: SIM105 - contextlib is slow to import
        os.chown(path, old.st_uid, old.st_gid)
    except (OSError, AttributeError):  # only root may, and Windows has no owners
        pass
    os.chmod(path, stat.S_IMODE(old.st_mode))
