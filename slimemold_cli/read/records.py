"""JSON records with their line numbers, from JSON Lines or from one JSON document."""

from __future__ import annotations

import io
import json
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import IO, Any

import orjson

from slimemold_cli.model import InputError, UnrecognisedError
from slimemold_cli.read.encoding import decode
from slimemold_cli.text import Pattern

MIB = 1024 * 1024
JSON_LIMIT = 256 * MIB
DAMAGE_KEPT = 2000  # characters

Record = dict[str, Any]
# A damaged line comes as the start of its text in place of a record.
NumberedRecord = tuple[int, Record | str]

_SURROGATE = Pattern(r"[\ud800-\udfff]")
_SEPARATORS = Pattern(r"[\s,\ufeff]*")
_BETWEEN_MEMBERS = Pattern(r"[\s,\ufeff\[\]]*")
_RECORD_OPENING = Pattern(r'\{ ?"(?:parentUuid|type|timestamp|role|events)"')
_OPENINGS_TRIED = 20
_LONGEST_PREFIX = 300
_LINE_ENDING = Pattern(r"(?:\s|\x1b\[[\d;]*m)*")
_LENIENT = json.JSONDecoder(strict=False)
# Past these a file is not a transcript with some damage. The parser counts a document's lines anew for each fault.
_DAMAGED_LINES, _DAMAGED_MEMBERS = 100_000, 1000
_LINE_KEY = "\0line"
_STRING_OR_BRACE = Pattern(r'"(?:[^"\\]++|\\.)*+"|[{}]')


class NotJsonError(InputError):
    """Not one record of the file could be read."""


class UnknownFormatError(UnrecognisedError):
    """As against a file of a known format that holds nothing to check."""


def text_of(record: Record, key: str) -> str:
    value = record.get(key)
    return value if isinstance(value, str) else ""


def record_of(record: Record, key: str) -> Record:
    value = record.get(key)
    return value if isinstance(value, dict) else {}


def records_in(value: object) -> list[Record]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def parsed(value: object) -> Record:
    """The object that `value` is, or holds as JSON text. Empty where it is neither."""
    if isinstance(value, str | bytes):
        try:
            value = orjson.loads(value)
        except ValueError:
            value = _record_at(value.strip(), 0)[0] if isinstance(value, str) else None
    return value if isinstance(value, dict) else {}


def line_of(record: Record, default: int) -> int:
    """Where an object that is nested in a record opens, if the document spreads over lines."""
    line = record.get(_LINE_KEY)
    return line if isinstance(line, int) else default


def without_line(record: Record) -> Record:
    return {key: value for key, value in record.items() if key != _LINE_KEY} if _LINE_KEY in record else record


def json_lines(stream: IO[bytes], path: str) -> Iterator[NumberedRecord]:
    damaged = 0
    for number, line in _lines(stream, path):
        try:
            value = orjson.loads(line)
        except ValueError:
            found: Iterable[Record | str] = _salvage(decode(line))
        else:
            if isinstance(value, dict):
                yield number, value
                continue
            found = _members(value) or [decode(line[:DAMAGE_KEPT])]
        for record in found:
            damaged += isinstance(record, str)
            yield number, record
        if damaged > _DAMAGED_LINES:
            raise InputError(path, f"by line {number}, more than the limit of {_DAMAGED_LINES:,} lines are damaged")


def _members(value: object) -> list[Record]:
    """A line that is a whole list of messages is a conversation of its own."""
    members = records_in(value)
    return [{"messages": value}] if members and "role" in members[0] and "content" in members[0] else members


def _lines(stream: IO[bytes], path: str) -> Iterator[tuple[int, bytes]]:
    """Those that are not blank, with their numbers."""
    number = blanks = 0
    while line := stream.readline(MIB):
        number += 1
        if len(line) == MIB and not line.endswith(b"\n"):
            line = _whole_line(line, stream, path, number)
        if not line.isspace():
            blanks = 0
            yield number, line
        elif (blanks := blanks + 1) > 1000 and isinstance(stream, io.BufferedReader):  # gzip packs them by the billion
            ahead = stream.peek()
            blank = ahead.rfind(b"\n", 0, len(ahead) - len(ahead.lstrip())) + 1
            number += stream.read(blank).count(b"\n")


def _whole_line(start: bytes, stream: IO[bytes], path: str, number: int) -> bytes:
    pieces, size = [start], len(start)
    while not pieces[-1].endswith(b"\n") and (piece := stream.readline(MIB)):
        pieces.append(piece)
        size += len(piece.rstrip(b"\r\n") if piece.endswith(b"\n") else piece)
        if size > JSON_LIMIT:
            raise InputError(path, f"line {number} is longer than the limit of {JSON_LIMIT // MIB} MiB")
    return b"".join(pieces)


def _salvage(line: str) -> Iterator[Record | str]:
    """Joined records, other encodings and lone surrogates, which the strict parser refuses."""
    at = _skip(line, 0)
    if (start := line.find("{", at, at + _LONGEST_PREFIX)) > at and '"' not in line[at:start]:
        # CI logs and log collectors put a time or a name before each line, and some a colour around it.
        record, end = _record_at(line, start)
        if record and _LINE_ENDING.fullmatch(line, end):
            yield record
            return
    while at < len(line):
        record, end = _record_at(line, at)
        if record is None:
            yield line[at : at + DAMAGE_KEPT]
            # A writer that crashed in mid-line appends its next record to the stump.
            for opening in islice(_RECORD_OPENING.finditer(line, at + 1), _OPENINGS_TRIED):
                record, end = _record_at(line, opening.start())
                if record and _skip(line, end) == len(line):
                    yield record
                    break
            return
        yield record
        at = _skip(line, end)


def _record_at(line: str, at: int) -> tuple[Record | None, int]:
    try:
        value, end = _LENIENT.raw_decode(line, at)
        return (_scrub(value) if isinstance(value, dict) else None), end
    except (ValueError, RecursionError):
        return None, at


def json_document(text: str, path: str) -> Iterator[NumberedRecord]:
    """The members of an array, or a run of objects, each at the line where it opens.

    Damage costs only its own record: reading resumes at the next line that opens one at the same indentation.
    """
    objects: list[Record] = []

    def keep(value: Record) -> Record:
        objects.append(value)
        return value

    decoder = json.JSONDecoder(strict=False, object_hook=keep)
    at = _skip(text, 0, _BETWEEN_MEMBERS)
    margin = text[text.rfind("\n", 0, at) + 1 : at]
    opener = f"\n{margin if margin.isspace() else ''}{{"
    escapes = "\\ud" in text or "\\uD" in text
    line, counted = 1, 0
    whole, faults = 0, list[str]()
    while at < len(text):
        line += text.count("\n", counted, at)
        counted = at
        try:
            objects.clear()
            value, end = decoder.raw_decode(text, at)
            if not isinstance(value, dict):
                raise ValueError("a value that is no object")
            if "\n" in text[at:end] and value.keys().isdisjoint(("type", "role", "source")):  # it holds many messages
                _mark_lines(objects, text[at:end], line)
            record: Record | str = _scrub(value) if escapes else value
            whole += 1
        except (ValueError, RecursionError) as error:
            end = text.find(opener, at) % (len(text) + 1)
            record = text[at : min(end, at + DAMAGE_KEPT)]
            faults.append(_fault(error, line))
        if len(faults) > _DAMAGED_MEMBERS:
            raise InputError(path, f"more than the limit of {_DAMAGED_MEMBERS:,} records are damaged; {faults[0]}")
        yield line, record
        at = _skip(text, end, _BETWEEN_MEMBERS)
    if faults and not whole:
        raise NotJsonError(path, faults[0])


def _fault(error: Exception, line: int) -> str:
    if isinstance(error, json.JSONDecodeError):
        cut_off = error.msg.startswith("Unterminated") or _skip(error.doc, error.pos) == len(error.doc)
        cause = "the file is cut off" if cut_off else error.msg[0].lower() + error.msg[1:]
        return f"line {error.lineno}, column {error.colno} is not valid JSON: {cause}"
    return f"line {line} {'is nested too deep' if isinstance(error, RecursionError) else 'is not a valid JSON object'}"


def _mark_lines(objects: list[Record], text: str, line: int) -> None:
    """The decoder gives objects in the order in which they close."""
    closing, opened, counted = iter(objects), [], 0
    for token in _STRING_OR_BRACE.finditer(text):
        if token[0] == "{":
            line += text.count("\n", counted, token.start())
            counted = token.start()
            opened.append(line)
        elif token[0] == "}":
            next(closing)[_LINE_KEY] = opened.pop()


def _skip(text: str, at: int, separators: re.Pattern[str] = _SEPARATORS) -> int:
    match = separators.match(text, at)
    return match.end() if match else at


def _scrub(value: Any) -> Any:
    if isinstance(value, str):
        return _SURROGATE.sub("\ufffd", value)
    if isinstance(value, list):
        return [_scrub(item) for item in value]
    if isinstance(value, dict):
        return {_scrub(key): _scrub(item) for key, item in value.items()}
    return value
