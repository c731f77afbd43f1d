"""Where the gates keep what they must remember: one folder for each session, with small tables in it."""

import os
import time

from slimemold_cli.files import data_folder, replace_private_file

_LIFETIME = 30 * 24 * 3600


def state_folder(owner: str) -> str:
    return os.path.join(_root(), file_name(owner))


def file_name(text: str) -> str:
    """Safe on any system, and as good as unique."""
    if 0 < len(text) <= 64 and text.isascii() and text.replace("-", "").isalnum():
        return text
    return f"_{int.from_bytes(os.fsencode(text)) % (2**127 - 1):x}"  # hashlib is slow to import


def read_note(path: str) -> list[list[str]]:
    try:
        with open(path, "rb") as file:
            return [row.split("\0")[:-1] for row in os.fsdecode(file.read()).split("\1")]
    except OSError:
        return []


def write_note(path: str, rows: list[list[str]]) -> None:
    is_new = not os.path.isdir(os.path.dirname(path))
    replace_private_file(path, os.fsencode("\1".join("".join(f"{cell}\0" for cell in row) for row in rows)))
    if is_new:
        _prune()


def _root() -> str:
    return os.path.join(data_folder(), "tmp", "gates")


def _prune() -> None:
    """Removes what sessions of long ago left behind."""
    for name in os.listdir(_root()):
        try:
            if time.time() - os.path.getmtime(folder := os.path.join(_root(), name)) > _LIFETIME:
                for note in os.listdir(folder):
                    os.remove(os.path.join(folder, note))
                os.rmdir(folder)
        except OSError:
            continue  # another gate was quicker
