"""Messages as the model is shown them, and the way back from its quotations to the file."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from slimemold_cli.model import Message
from slimemold_cli.text import redact
from slimemold_cli.text.safety import REDACTED

_SHORTEST_QUOTE = 6  # characters; a word or two would be found in any text
# A model that copies a sentence may drop its markup, straighten its quotation marks and join its lines.
_MARKS = "*_`"
_PLAIN = str.maketrans("‘’“”–—", "''\"\"--", _MARKS)


class Quotation(NamedTuple):
    text: str  # as it stands in the message
    line: int
    start: int  # within its piece


@dataclass(eq=False)
class Piece:
    """A message, or part of a long one. It is redacted before it is cut, since half a secret is not recognised."""

    message: Message
    text: str
    lines: list[int]  # the file's line for each line of the text

    def shown(self, number: int) -> dict[str, object]:
        subagent = {"subagent": True} if self.message.agent else {}
        return {"message": f"m{number}", "speaker": self.message.speaker, **subagent, "text": self.text}

    def find(self, quote: str, after: int = 0) -> Quotation | None:
        """The quote's first place from `after` on, or else its first place at all."""
        wanted, _ = _folded(quote)
        folded, places = self._folded
        if not wanted or len(wanted) < min(_SHORTEST_QUOTE, len(folded)):
            return None
        at = folded.find(wanted, bisect_right(places, after - 1))
        if at < 0 and (at := folded.find(wanted)) < 0:
            return None
        start, end = places[at], places[at + len(wanted) - 1] + 1
        start = len(self.text[:start].rstrip(_MARKS))  # the markup that opens and closes it
        end = len(self.text) - len(self.text[end:].lstrip(_MARKS))
        return Quotation(self.text[start:end], self.lines[self.text.count("\n", 0, start)], start)

    @cached_property
    def _folded(self) -> tuple[str, list[int]]:
        return _folded(self.text)


def chunks_of(messages: Iterable[Message], size: int) -> list[list[Piece]]:
    """All the text, in runs of about `size` characters. Adding messages changes only the last run."""
    chunks: list[list[Piece]] = []
    room = 0
    for message in messages:
        for piece in _pieces(message, size):
            if len(piece.text) > room:
                chunks.append([])
                room = size
            chunks[-1].append(piece)
            room -= len(piece.text) + 50  # for its number and speaker
    return chunks


def _pieces(message: Message, size: int) -> Iterator[Piece]:
    text = redact(message.text)
    lines = [message.line + offset * message.multiline for offset in _line_offsets(message.text, text)]
    start = line = 0
    while start < len(text):
        end = _cut(text, start, start + size)
        breaks = text.count("\n", start, end)
        if text[start:end].strip():
            yield Piece(message, text[start:end], lines[line : line + breaks + 1])
        start, line = end, line + breaks


def _cut(text: str, start: int, limit: int) -> int:
    if limit < len(text):
        for boundary in "\n\n", "\n", ". ", " ":
            if (at := text.rfind(boundary, (start + limit) // 2, limit)) >= 0:
                return at + len(boundary)
    return limit


def _line_offsets(original: str, redacted: str) -> Iterator[int]:
    """Where each redacted line stood: a private key's many lines become one."""
    before, after = original.split("\n"), redacted.split("\n")
    lost, shift = len(before) - len(after), 0
    for number, line in enumerate(after):
        while shift < lost and REDACTED not in line and before[number + shift] != line:
            shift += 1
        yield number + shift


def _folded(text: str) -> tuple[str, list[int]]:
    """The characters that count in a comparison, and the place of each."""
    kept = [(c, at) for at, raw in enumerate(text) if not raw.isspace() for c in raw.translate(_PLAIN).lower()]
    return "".join(c for c, _ in kept), [at for _, at in kept]
