"""Writes a file back whole or not at all, in the way that it was saved."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

from slimemold_cli.files import cause_of, replace_file
from slimemold_cli.model import Document, InputError
from slimemold_cli.read.encoding import decode, detect_encoding
from slimemold_cli.text import Pattern

_LINE_END = Pattern(r"\r\n?")
_LINE = Pattern(r"([^\r\n]*+)(\r\n|\r|\n|\Z)")


def save_document(document: Document, text: str) -> None:
    """Puts `text` in the document's file, with that file's encoding and line ends."""
    path = Path(document.path)
    try:
        content = path.read_bytes()
        mark, encoding, saved = _decoded(content)
        if mark + saved.encode(encoding) != content or _LINE_END.sub("\n", saved) != document.text:
            raise InputError(document.path, "not written: it is compressed, damaged, or has changed since it was read")
        replace_file(path, [mark, _with_line_ends_of(saved, text).encode(encoding)])
    except UnicodeError:
        raise InputError(document.path, "not written: its encoding cannot hold the text without loss") from None
    except OSError as error:
        raise InputError(document.path, f"cannot write here: {cause_of(error)}") from None


def _with_line_ends_of(saved: str, text: str) -> str:
    """A line that `saved` has keeps its ending, and a new one gets the commonest."""
    if "\r" not in saved:
        return text
    lines = [(line, ending) for line, ending in _LINE.findall(saved) if ending]
    endings, usual = dict(reversed(lines)), Counter(ending for _, ending in lines).most_common(1)[0][0]
    *whole, last = text.split("\n")
    return "".join(line + (endings.get(line, usual) if line else usual) for line in whole) + last


def _decoded(content: bytes) -> tuple[bytes, str, str]:
    mark, encoding = detect_encoding(content)
    body = content[len(mark) :]
    if encoding != "utf-8":
        return mark, encoding, body.decode(encoding)
    text = decode(body)
    return mark, "utf-8" if text.encode() == body else "cp1252", text
