"""Holds a report's sections as the files' parts arrive, on disk once they are large."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import IO

Parts = Mapping[str, bytes | list[bytes]]  # one file's share of each section, whole or in pieces
_IN_MEMORY = 1 << 20


class Spool:
    def __init__(self, separator: bytes) -> None:
        self._separator = separator
        self._recent: dict[str, bytearray] = {}
        self._files: dict[str, IO[bytes]] = {}

    def add(self, parts: Parts) -> None:
        for section, share in parts.items():
            for piece in filter(None, share if isinstance(share, list) else [share]):
                self._append(section, piece)

    def _append(self, section: str, piece: bytes) -> None:
        if section in self._recent:
            self._recent[section] += self._separator
        recent = self._recent.setdefault(section, bytearray())
        if len(recent) + len(piece) <= _IN_MEMORY:
            recent += piece
            return
        if section not in self._files:
            import tempfile

            self._files[section] = tempfile.TemporaryFile()  # noqa: SIM115 (closed by `take`)
        self._files[section].writelines((recent, piece))
        recent.clear()

    def has(self, section: str) -> bool:
        return section in self._recent

    def take(self, section: str) -> Iterator[bytes]:
        """The section's parts in order, joined by the separator. A section can be taken once."""
        if file := self._files.pop(section, None):
            with file:
                file.seek(0)
                while chunk := file.read(_IN_MEMORY):
                    yield chunk
        yield bytes(self._recent.pop(section, b""))
