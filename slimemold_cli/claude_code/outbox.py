"""The one observation that waits for each session. It is a file, so that `deliver` never waits for the store."""

import os
import time

from slimemold_cli.files import data_folder, replace_private_file

LIFETIME = 12 * 3600
_WAITING = ".waiting"
_DELIVERED = ".delivered"


def may_be_waiting(mention: bytes) -> bool:
    """False where no session that `mention` could name has anything waiting. A name with `_` in it is escaped."""
    sessions = (name.removesuffix(_WAITING) for name in _names() if name.endswith(_WAITING))
    return any("_" in session or os.fsencode(session) in mention for session in sessions)


def is_waiting(session: str) -> bool:
    posted = _time(_path(session, _WAITING))
    return posted is not None and time.time() - posted < LIFETIME


def post(session: str, text: str) -> None:
    clear(session)
    replace_private_file(_path(session, _WAITING), text.encode(errors="replace"))


def take(session: str) -> str:
    """The waiting text, to one caller only. The file stays behind as a receipt."""
    if not is_waiting(session):
        return ""
    receipt = _path(session, _DELIVERED)
    try:
        os.replace(_path(session, _WAITING), receipt)
    except FileNotFoundError:
        return ""
    with open(receipt, encoding="utf-8", errors="replace") as file:
        text = file.read()
    os.utime(receipt, (time.time(), time.time()))
    return text


def delivered_at(session: str) -> float | None:
    return _time(_path(session, _DELIVERED))


def clear(session: str) -> None:
    _remove(_path(session, _WAITING))
    _remove(_path(session, _DELIVERED))


def prune() -> None:
    """Removes what ended sessions left behind."""
    for name in _names():
        path = os.path.join(_folder(), name)
        if time.time() - (_time(path) or 0) > (60 * LIFETIME if name.endswith(_DELIVERED) else LIFETIME):
            _remove(path)


def _folder() -> str:
    return os.path.join(data_folder(), "tmp", "outbox")


def _names() -> list[str]:
    return os.listdir(_folder()) if os.path.isdir(_folder()) else []


def _path(session: str, state: str) -> str:
    safe = "".join(c if c.isascii() and (c.isalnum() or c == "-") else f"_{ord(c):x}" for c in session)
    return os.path.join(_folder(), safe[-200:] + state)


def _time(path: str) -> float | None:
    try:
        return os.path.getmtime(path)
    except FileNotFoundError:
        return None


def _remove(path: str) -> None:
    try:  # noqa: SIM105 - contextlib is slow to import
        os.remove(path)
    except FileNotFoundError:
        pass
