"""Adds one entry to a repository's baseline, and sets a baseline up where there is none."""

from __future__ import annotations

import re
import tomllib
from pathlib import Path

from slimemold_cli.audit.baseline import Entry, baseline_text, entry_text, is_same_finding, read_baseline
from slimemold_cli.files import cause_of, replace_file
from slimemold_cli.model import SettingsError
from slimemold_cli.read.encoding import detect_encoding
from slimemold_cli.settings import repository_root
from slimemold_cli.settings.load import project_file

BASELINE_NAME = "slimemold-baseline.toml"
_OUR_TABLE = r"(?m)^[ \t]*\[[ \t]*tool\.slimemold[ \t]*\].*$\n?"


def add_waiver(path: Path, entry: Entry) -> None:
    """A new entry goes at the end, which keeps the comments. One for the same finding is replaced."""
    text = _text_of(path)
    entries = read_baseline(str(path)) if text.strip() else []
    others = [other for other in entries if not is_same_finding(entry, other)]
    longer = text + "\n" * (not text.endswith("\n")) + entry_text(entry)
    can_append = entries == others and _parsed(longer).keys() >= {"version", "findings"}
    _save(path, longer if can_append else baseline_text([*others, entry], []))


def settings_file(directory: Path) -> Path:
    return project_file(directory) or repository_root(directory) / "slimemold.toml"


def _with_baseline_named(settings: Path) -> str:
    """The text of a settings file, with one line more."""
    text, line = _text_of(settings), f'baseline = "{BASELINE_NAME}"\n'
    if header := re.search(_OUR_TABLE, text):
        text = f"{text[: header.end()].removesuffix(chr(10))}\n{line}{text[header.end() :]}"
    elif settings.name == "pyproject.toml" or "tool" in _parsed(text):
        text += f"\n[tool.slimemold]\n{line}"
    else:
        text = line + text
    if not _parsed(text):
        raise SettingsError(f"{settings}: add `{line.strip()}` to it, and try again")
    return text


def set_up_baseline(settings: Path, entry: Entry) -> Path:
    """The baseline lies beside the settings file, and is written first, since the settings cannot do without it."""
    text, path = _with_baseline_named(settings), settings.with_name(BASELINE_NAME)
    add_waiver(path, entry)
    _save(settings, text)
    return path


def _parsed(text: str) -> dict[str, object]:
    try:
        return tomllib.loads(text.encode(errors="replace").decode())
    except tomllib.TOMLDecodeError:
        return {}


def _text_of(path: Path) -> str:
    mark, encoding = detect_encoding(content := _content(path))
    return content[len(mark) :].decode(encoding, "surrogateescape").replace("\r\n", "\n")


def _save(path: Path, text: str) -> None:
    """In the encoding and with the line ends that the file has."""
    mark, encoding = detect_encoding(content := _content(path))
    text = text.replace("\n", "\r\n") if "\r\n".encode(encoding) in content else text
    try:
        replace_file(path, [mark, text.encode(encoding, "surrogateescape")])
    except OSError as error:
        raise SettingsError(f"{path}: cannot write here: {cause_of(error)}") from None


def _content(path: Path) -> bytes:
    return path.read_bytes() if path.exists() else b""
