"""The hooks' log. A hook has nobody to tell, so its errors are kept for `slimemold status`."""

from __future__ import annotations

import os
import sys
import time
from contextlib import suppress

from slimemold_cli.files import data_folder, make_private_folder, private
from slimemold_cli.text import excerpt, printable

_LARGEST = 256 * 1024  # bytes, after which the log starts again beside the old one


def path() -> str:
    return os.path.join(data_folder(), "tmp", "hook.log")


def write(command: str, message: str) -> None:
    """Also to stderr, which Claude Code shows only when debugging. Never raises."""
    line = f"{command}: {printable(excerpt(message, 500))}"
    with suppress(OSError, ValueError):
        if sys.stderr:
            os.write(sys.stderr.fileno(), f"{line}\n".encode())
    with suppress(OSError, ValueError):
        make_private_folder(os.path.dirname(path()))
        if os.path.isfile(path()) and os.path.getsize(path()) > _LARGEST:
            os.replace(path(), path() + ".old")
        with open(path(), "a", encoding="utf-8", opener=private) as file:
            file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {line}\n")


def write_error(command: str, error: BaseException) -> None:
    from slimemold_cli.claude_code.event import EventError
    from slimemold_cli.model import SlimemoldError

    expected = isinstance(error, SlimemoldError | EventError | OSError)
    write(command, str(error) if expected else f"internal error: {error!r}")


def tail(most: int) -> list[str]:
    try:
        with open(path(), encoding="utf-8", errors="replace") as file:
            return file.read().splitlines()[-most:]
    except OSError:
        return []
