"""A JSON object in someone else's file, changed with its other keys, its encoding and its layout kept."""

from __future__ import annotations

import codecs
import copy
import json
import re
from pathlib import Path
from typing import Any

from slimemold_cli.files import cause_of, replace_file
from slimemold_cli.model import SettingsError
from slimemold_cli.read.encoding import detect_encoding

_INDENT = re.compile(r'\{[ \t]*\r?\n([ \t]+)"')


class JsonFile:
    """Change `data`, then `save`. An absent or empty file reads as an empty object."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            content = path.read_bytes()
        except FileNotFoundError:
            content = b""
        except OSError as error:
            raise SettingsError(f"{path}: {cause_of(error)}") from None
        self._mark, self._encoding = detect_encoding(content)
        try:
            self._text = content[len(self._mark) :].decode(self._encoding)
        except UnicodeDecodeError:
            self._text, self._encoding = content.decode("latin-1"), "latin-1"  # gives every byte back as it was
        self._repeated: list[str] = []
        self.data = self._parse()
        self._original = copy.deepcopy(self.data)

    def _parse(self) -> dict[str, Any]:
        try:
            data = json.loads(self._text, object_pairs_hook=self._table) if self._text.strip() else {}
            json.dumps(data, allow_nan=False, indent=1)  # what cannot be written back must not be touched
        except (ValueError, RecursionError) as error:
            raise SettingsError(f"{self.path}: not valid JSON, and left as it is: {error}") from None
        if not isinstance(data, dict):
            raise SettingsError(f"{self.path}: not a JSON object, and left as it is")
        return data

    def _table(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        table = dict(pairs)
        self._repeated += [key for key, value in pairs if table[key] != value]
        return table

    def check(self) -> None:
        """Raises where saving would lose something."""
        if self._repeated and self.changed:
            raise SettingsError(f"{self.path}: left as it is, since it has the key {self._repeated[0]!r} twice")

    @property
    def changed(self) -> bool:
        return self.data != self._original

    def save(self, mode: int = 0o666) -> None:
        """`mode` is for a new file."""
        if not self.changed:
            return
        self.check()
        indent = _INDENT.search(self._text)
        text = json.dumps(self.data, indent=indent[1] if indent else 2, ensure_ascii=False) + "\n"
        text = text.replace("\n", "\r\n") if "\r\n" in self._text else text
        try:
            replace_file(self.path, [self._mark, text.encode(self._encoding, _ESCAPED)], mode)
        except OSError as error:
            raise SettingsError(f"{self.path}: cannot write here: {cause_of(error)}") from None


def _as_json_escapes(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return json.dumps(error.object[error.start : error.end])[1:-1], error.end


_ESCAPED = "slimemold-json-escapes"
codecs.register_error(_ESCAPED, _as_json_escapes)
