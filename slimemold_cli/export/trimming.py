"""Cuts a tool's input and output down to the lines that the conversation leans on, and redacts what is left."""

from __future__ import annotations

from typing import Any

from slimemold_cli.model import Speaker, Transcript
from slimemold_cli.text import Pattern, redact, without_homes
from slimemold_cli.text.redaction import REDACTED
from slimemold_cli.text.values import is_named_secret, named_items

# Figures and identifiers: what a reply can have taken from a tool.
_SPECIFIC = Pattern(r"\w(?:[\w.-]{0,78}\w)?")
_OUTCOME = Pattern(r"(?i)pass|fail|error|\bok\b|warning|skip|exit|status>")
_WHOLE_ARGUMENTS = ("command", "file_path", "notebook_path", "path")
_LONGEST_LINE = 300
_DEEPEST = 8


def shareable(text: str) -> str:
    """Paths stay absolute, so that the copy's calls touch the same files."""
    return without_homes(redact(text), absolute=True)


class Trimmer:
    def __init__(self, transcript: Transcript, limit: int | None) -> None:
        self._limit = limit
        replies = (message.text for message in transcript.messages if message.speaker is Speaker.ASSISTANT)
        self._cited = {word for text in replies for word in _SPECIFIC.findall(text) if _is_specific(word)}

    def text(self, text: str) -> str:
        """Its start and end, the first line with each cited figure or name, and some that tell an outcome."""
        text, limit = shareable(text), self._limit
        if limit is None or len(text) <= limit:
            return text
        kept, seen, room, start = [], set[str](), limit, 0
        for line in text.split("\n"):
            at_an_end = start < limit // 2 or start + len(line) > len(text) - limit
            start += len(line) + 1
            cited = self._cited.intersection(_SPECIFIC.findall(line)) - seen
            seen |= cited
            if at_an_end and len(line) <= limit + _LONGEST_LINE:
                kept.append(line)
            elif room > 0 and _OUTCOME.search(line, 0, _LONGEST_LINE) and len(line) <= _LONGEST_LINE:
                kept.append(line)
                room -= len(line)
            elif cited:
                kept.append(line if limit > _LONGEST_LINE >= len(line) else " ".join(sorted(cited)))
        return "\n".join(kept)

    def value(self, value: Any, name: str = "", depth: int = 0) -> Any:
        if is_named_secret(name, value):
            return REDACTED
        if isinstance(value, str):
            return shareable(value) if name in _WHOLE_ARGUMENTS else self.text(value)
        if isinstance(value, dict) and depth < _DEEPEST:
            return {shareable(key): self.value(item, label, depth + 1) for key, label, item in named_items(value)}
        if isinstance(value, list) and depth < _DEEPEST:
            return [self.value(item, name, depth + 1) for item in value]
        return value if isinstance(value, float) or (isinstance(value, int) and abs(value) < 1 << 63) else None


def _is_specific(word: str) -> bool:
    return len(word) > 1 and not (word.isalpha() and word[1:].islower())
