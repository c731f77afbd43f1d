"""Text as it reads, without colour codes and escapes, and the way back to places in the text as written."""

from __future__ import annotations

import re
from bisect import bisect_right

from slimemold_cli.text.pattern import Pattern
from slimemold_cli.text.redaction.values import Span

_ESCAPE = Pattern(
    r"(?=[\x1b\\^%&\u200b\xa0])(?:"
    r"(?:\x1b|\\{1,4}(?:u001[bB]|x1[bB]|0?33|e)|\^\[|%1[bB])(?:\[[0-9;:?]{0,40}[A-Za-z]|\(B)|\u200b"
    r"|(?:%(?:25)?|\\{1,4}(?:u00|x))(?P<code>[0-7][0-9A-Fa-f])"
    r"|(?P<named>\\{1,8}[nrt\"'/_*]|&(?:quot|amp|lt|gt|apos|#39|#34|#x27);|\xa0))"
)
_NAMED = {"n": "\n", "r": "\r", "t": "\t", "\xa0": " ", "&amp;": "&", "&lt;": "<", "&gt;": ">"}
_NAMED |= dict.fromkeys(("&quot;", "&#34;"), '"') | dict.fromkeys(("&apos;", "&#39;", "&#x27;"), "'")


def has_escapes(text: str) -> bool:
    return (
        "\\" in text
        or "%" in text
        or "\x1b" in text
        or "&" in text
        or "^" in text
        or "\xa0" in text
        or "\u200b" in text
    )


class Unescaped:
    def __init__(self, written: str) -> None:
        self._places, self._shifts = [0], [0]  # from each place in `text` on, how much further `written` is
        self.text = _ESCAPE.sub(self._meaning, written)

    def original(self, span: Span) -> Span:
        start, end = span
        before = self._shifts[bisect_right(self._places, start) - 1]
        return start + before, end + self._shifts[bisect_right(self._places, end - 1) - 1]

    def _meaning(self, match: re.Match[str]) -> str:
        named = (match["named"] or "").lstrip("\\")
        meaning = chr(int(match["code"], 16)) if match["code"] else _NAMED.get(named, named)
        self._places.append(match.start() - self._shifts[-1] + len(meaning))
        self._shifts.append(match.end() - self._places[-1])
        return meaning
