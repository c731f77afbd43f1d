"""Where a command's result goes: stdout, or the file that `--output` names."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from slimemold_cli.files import cause_of, replace_file
from slimemold_cli.model import SettingsError


def check_destination(path: str | None, inputs: Iterable[str] = ()) -> None:
    """Before the work, so that none is wasted and no input is lost."""
    if not path or path == "-":
        return
    if os.path.isdir(path) or not os.path.isdir(os.path.dirname(path) or "."):
        raise SettingsError(
            f"{path}: cannot write here: {'it is a folder' if os.path.isdir(path) else 'no such folder'}"
        )
    if os.path.isfile(path) and any(os.path.exists(other) and os.path.samefile(path, other) for other in inputs):
        raise SettingsError(f"{path}: is also an input, and would be overwritten")


def write_output(chunks: Iterable[bytes], path: str | None) -> None:
    """A regular file is replaced whole or not at all."""
    if not path or path == "-":
        sys.stdout.flush()
        sys.stdout.buffer.writelines(chunks)
        sys.stdout.buffer.flush()
        return
    try:
        if os.path.islink(path) or (os.path.exists(path) and not os.path.isfile(path)):  # /dev/stdout, a named pipe
            with open(path, "wb") as file:
                file.writelines(chunks)
        else:
            replace_file(Path(path), chunks)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise SettingsError(f"{path}: cannot write here: {cause_of(error)}") from None
