"""Takes secrets out of text. Each finder gives the places of one kind, in the text as written and as it reads."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.text.redaction import assignments, syntaxes, tokens
from slimemold_cli.text.redaction.escapes import Unescaped, has_escapes
from slimemold_cli.text.redaction.values import REDACTED, Span

__all__ = ["REDACTED", "redact"]


def redact(text: str) -> str:
    """The text with keys, tokens and passwords replaced."""
    spans = _secrets(text)
    if has_escapes(text) and (plain := Unescaped(text)).text != text:
        spans += map(plain.original, _secrets(plain.text))
    return "".join(_pieces(text, spans)) if spans else text


def _secrets(text: str) -> list[Span]:
    lower = text.encode("ascii", "replace").decode().lower()  # as long as the text, so that places carry over
    return [*tokens.find(text, lower), *assignments.find(text, lower), *syntaxes.find(text, lower)]


def _pieces(text: str, spans: list[Span]) -> Iterator[str]:
    done = -1
    for start, end in sorted(spans):
        if start > done:
            yield text[max(done, 0) : start] + REDACTED
        done = max(done, end)
    yield text[done:]
