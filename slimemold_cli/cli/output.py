"""Where a command's result goes: stdout, or the file that `--output` names."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from slimemold_cli.files import cause_of, replace_file
from slimemold_cli.model import InputError, SettingsError, Transcript, UnrecognisedError
from slimemold_cli.text import Pattern

_OWN_REPORT = Pattern(rb'\{\s*"schema_version": ?\d')


def check_destination(path: str | None, inputs: Iterable[str] = (), *, replaces: str = "") -> None:
    """Before the work, so that none is wasted and no input is lost. `replaces` is a transcript format that may go."""
    if not path or path == "-":
        return
    if os.path.isdir(path) or not os.path.isdir(os.path.dirname(path) or "."):
        raise SettingsError(
            f"{path}: cannot write here: {'it is a folder' if os.path.isdir(path) else 'no such folder'}"
        )
    if os.path.isfile(path) and os.path.getsize(path) and (loss := _loss(path, list(inputs), replaces)):
        raise SettingsError(f"{path}: {loss}, and would be overwritten")


def _loss(path: str, inputs: list[str], replaces: str) -> str:
    """A folder may hold the report of the run before, which is no loss. A transcript is one wherever it lies."""
    from slimemold_cli.read import read_found, read_source

    if any(_is_same_file(path, other) for other in inputs):
        return "is also an input"
    if path.startswith(("/dev/std", "/dev/fd/")):  # the shell has opened it
        return ""
    with open(path, "rb") as file:
        if _OWN_REPORT.match(file.read(200)):
            return ""
    places = Path(path).resolve(), Path(path).absolute().parent.resolve()
    is_searched = any(place.is_relative_to(Path(other).resolve()) for other in inputs for place in places)
    try:
        source = (read_found if is_searched else read_source)(path)
    except InputError as error:
        return "is also an input" if is_searched and not isinstance(error, UnrecognisedError) else ""
    if isinstance(source, Transcript):
        return "" if source.format == replaces else "is a transcript"
    return "is also an input" if is_searched else ""


def _is_same_file(path: str, other: str) -> bool:
    try:
        return os.path.samestat(os.stat(path), os.fstat(sys.stdin.fileno()) if other == "-" else os.stat(other))
    except (OSError, ValueError, AttributeError):  # it is absent, or stdin is closed
        return False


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
