"""Making a transcript's text safe to show: secrets out, control characters inert."""

from __future__ import annotations

import functools

from slimemold_cli.text.pattern import Pattern
from slimemold_cli.text.redaction import REDACTED, redact

__all__ = ["REDACTED", "excerpt", "printable", "redact", "without_colour"]

_CONTROL = Pattern(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_COLOUR = Pattern(r"\x1b\[[0-9;]{0,30}m")


def printable(text: str) -> str:
    """The text with control characters, but for newline and tab, written out as escapes."""
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def without_colour(text: str) -> str:
    return _COLOUR.sub("", text) if "\x1b" in text else text


def excerpt(text: str, width: int = 120) -> str:
    """One short line. Redaction comes first, since a secret that is cut in half no longer looks like one."""
    line = _safe_line(text.lstrip()[: width + 2000])
    return line if len(line) <= width else line[: width - 1].rstrip() + "…"


@functools.lru_cache(maxsize=256)  # the same few commands and results are cited again and again
def _safe_line(text: str) -> str:
    return " ".join(redact(without_colour(text)).split())
