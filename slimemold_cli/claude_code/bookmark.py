"""Reads a long transcript from where the last stop left off, with those earlier lines that still matter.

A bookmark holds places in the file and a checksum, and none of its text. Without a sound one, the whole file is read.
"""

from __future__ import annotations

import contextlib
import hashlib
import io
import json
import os
import time
import zlib
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from typing import IO

from slimemold_cli import __version__
from slimemold_cli.analysis import Analysis
from slimemold_cli.claude_code.recall import recalled
from slimemold_cli.files import data_folder, replace_private_file
from slimemold_cli.model import MessageKind, Transcript
from slimemold_cli.read import read_transcript
from slimemold_cli.read.claude_code import SessionReader
from slimemold_cli.read.records import MIB, NumberedRecord, json_lines, parsed
from slimemold_cli.settings import Settings

_FORMAT = 2
_WORTHWHILE = 2 * MIB
_READ_AGAIN = MIB // 2  # at most this much of the last turn
_KEPT_FOR = 14 * 86400  # seconds


@dataclass(slots=True)
class _Mark:
    version: str = ""
    line: int = 1  # from here on, everything is read
    offset: int = 0
    checksum: int = 0  # of all that comes before
    lines: list[list[int]] = field(default_factory=list)  # the number, offset and length of each earlier line to read
    gaps: list[int] = field(default_factory=list)  # the lines of the record's own gaps
    subagents: dict[str, int] = field(default_factory=dict)  # the sizes of the files that need no reading


class Bookmark:
    def __init__(self, path: str, settings: Settings) -> None:
        self._path = path
        name = hashlib.sha256(os.fsencode(os.path.abspath(path))).hexdigest()[:32]
        self._file = os.path.join(data_folder(), "tmp", "bookmarks", f"{name}.json")
        # Which lines matter depends on which commands are checks.
        self._version = f"{_FORMAT} {__version__} {zlib.crc32(repr(settings.commands).encode())}"
        self._mark = _Mark()

    @property
    def first_line(self) -> int:
        """The last reading was whole from this line on."""
        return self._mark.line

    def read(self, path: str) -> Transcript:
        with contextlib.suppress(OSError, ValueError, TypeError, AttributeError), open(path, "rb") as file:
            with open(self._file, "rb") as stored:
                mark = _Mark(**json.load(stored))
            if mark.version == self._version and _holds(mark, file):
                transcript = SessionReader(path, "claude-code", mark.subagents).read(_records(mark, file, path))
                # What was passed over is not absent from the record.
                transcript.gaps = [
                    gap for gap in transcript.gaps if gap.path != path or gap.line >= mark.line or gap.line in mark.gaps
                ]
                self._mark = mark
                return transcript
        return self.read_whole(path)

    def read_whole(self, path: str) -> Transcript:
        self._mark = _Mark()
        return read_transcript(path)

    def advance(self, analysis: Analysis) -> None:
        """To the start of the last turn. `analysis` is that of the last reading."""
        transcript, old, size = analysis.transcript, self._mark, os.path.getsize(self._path)
        if not transcript or transcript.format != "claude-code" or transcript.parts or size < _WORTHWHILE:
            return
        prompt = max((m.line for m in transcript.messages if m.kind is MessageKind.PROMPT and not m.agent), default=1)
        mark = _Mark(self._version, old.line, old.offset, old.checksum)
        places = {place[0]: place for place in old.lines}
        with open(self._path, "rb") as file:
            if not parsed(file.readline()):  # packed, in another encoding, or spread over lines
                return
            file.seek(old.offset)
            for line in file:
                if not line.endswith(b"\n") or (mark.line >= prompt and size - mark.offset <= _READ_AGAIN):
                    break
                places[mark.line] = [mark.line, mark.offset, len(line)]
                mark.line, mark.offset = mark.line + 1, mark.offset + len(line)
                mark.checksum = zlib.crc32(line, mark.checksum)
        if mark.line == old.line:
            return
        lines, finished = recalled(analysis, transcript, mark.line)
        mark.lines = [places[line] for line in sorted(lines) if line in places]
        mark.gaps = [gap.line for gap in transcript.gaps if gap.line in lines]
        mark.subagents = old.subagents | {path: os.path.getsize(path) for path in finished}
        replace_private_file(self._file, json.dumps(asdict(mark)).encode())
        if not old.offset:
            _prune(os.path.dirname(self._file))


def _holds(mark: _Mark, file: IO[bytes]) -> bool:
    """A checksum costs a hundredth of a reading, and shows a change anywhere."""
    checksum, left = 0, mark.offset
    while left > 0 and (piece := file.read(min(left, MIB))):
        checksum, left = zlib.crc32(piece, checksum), left - len(piece)
    unchanged = all(os.path.getsize(path) == size for path, size in mark.subagents.items())
    return not left and checksum == mark.checksum and unchanged and bool(file.read(1))


def _records(mark: _Mark, file: IO[bytes], path: str) -> Iterator[NumberedRecord]:
    for number, offset, length in mark.lines:
        file.seek(offset)
        yield from ((number, record) for _, record in json_lines(io.BytesIO(file.read(length)), path))
    file.seek(mark.offset)
    yield from ((mark.line + number - 1, record) for number, record in json_lines(file, path))


def _prune(folder: str) -> None:
    for entry in os.scandir(folder):
        with contextlib.suppress(OSError):
            if entry.stat().st_mtime < time.time() - _KEPT_FOR:
                os.remove(entry.path)
