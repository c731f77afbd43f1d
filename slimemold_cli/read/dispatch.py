"""Hands each conversation of a file to the reader of its format, and says what could not be read."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Iterator
from itertools import islice

from slimemold_cli.model import ClaimGraph, Gap, GapKind, InputError, Transcript, UnrecognisedError
from slimemold_cli.read.builder import TranscriptBuilder, fit
from slimemold_cli.read.claude_code.session import BOOKKEEPING
from slimemold_cli.read.conversations import joined
from slimemold_cli.read.formats import MODULES, Format, claim_graph
from slimemold_cli.read.records import NotJsonError, NumberedRecord, Record, UnknownFormatError
from slimemold_cli.text import Pattern

_RECORDS_SEARCHED = 5000
_RECORDS_BETWEEN_TURNS = 200  # of others, before a conversation in a shared log counts as ended
_OF_A_TOOL = Pattern(r"(?i)tool|call|function|command|exec")


def read_records(path: str, records: Iterator[NumberedRecord]) -> Transcript | ClaimGraph:
    stream, parts, kept = _Stream(records), list[Transcript](), 0
    while (format := stream.next_format()) or (parts and stream.ahead):
        source = format.read(path, stream.conversation(format)) if format else _unknown(path, stream)
        if isinstance(source, ClaimGraph):
            if parts:
                raise InputError(path, "a claim graph follows a transcript; give each its own file")
            if not source.claims:
                raise UnrecognisedError(path, "the claim graph holds no claim")
            return source
        kept = fit(source, kept)
        parts.append(source)
    if not parts:
        raise _refusal(path, [record for _, record in stream.ahead], stream.ahead[0][0] if stream.ahead else 1)
    parts = [part for part in parts if part.messages or part.calls or part.skipped_lines] or parts[:1]
    for part in parts:
        _account_for(part)
    whole = joined(parts)
    if len(parts) > 1:
        whole.parts = parts
    if not whole.messages and not whole.calls:
        raise UnrecognisedError(path, "the transcript holds no message")
    return whole


class _Stream:
    def __init__(self, records: Iterator[NumberedRecord]) -> None:
        self._records = records
        self.ahead: deque[NumberedRecord] = deque()  # taken from the file, and not yet given to a reader

    def next_format(self) -> Format | None:
        for _, record in self.ahead:
            if isinstance(record, dict) and (format := _format_of(record)):
                return format
        searched = 0
        for line, record in self._records:
            self.ahead.append((line, record))
            if isinstance(record, dict):
                if format := _format_of(record):
                    return format
                if (searched := searched + 1) >= _RECORDS_SEARCHED:
                    break
        return None

    def rest(self) -> Iterator[NumberedRecord]:
        while self.ahead:
            yield self.ahead.popleft()
        for numbered in self._records:
            yield numbered
            while self.ahead:
                yield self.ahead.popleft()

    def conversation(self, format: Format) -> Iterator[NumberedRecord]:
        """Up to the first record of another conversation or another format. Those among its own wait their turn."""
        opens, seen = getattr(format, "opens", None), set[str]()
        id_in, others, waiting = getattr(format, "id_in", None), set[str](), list[NumberedRecord]()
        own_kinds: set[str] = set()
        for count, numbered in enumerate(self.rest()):
            if isinstance(record := numbered[1], dict) and format is not claim_graph:
                if others and id_in and id_in(record) in others:
                    waiting.append(numbered)
                    continue
                kind = record.get("type")
                is_foreign = False
                if type(kind) is not str or kind not in own_kinds:
                    is_foreign = not format.recognises(record) and _format_of(record) is not None
                    own_kinds.add(kind if isinstance(kind, str) else "")
                if (is_foreign or (opens and opens(record, seen))) and count:
                    waiting.append(numbered)
                    if is_foreign or not (id_in and (other := id_in(record)) and self._goes_on(id_in, seen)):
                        break
                    others.add(other)
                    continue
            yield numbered
        self.ahead.extendleft(reversed(waiting))

    def _goes_on(self, id_in: Callable[[Record], str], seen: set[str]) -> bool:
        self.ahead.extend(islice(self._records, max(0, _RECORDS_BETWEEN_TURNS - len(self.ahead))))
        coming = islice(self.ahead, _RECORDS_BETWEEN_TURNS)
        return any(isinstance(record, dict) and id_in(record) in seen for _, record in coming)


def _format_of(record: Record) -> Format | None:
    return next((format for format in MODULES if format.recognises(record)), None)


def _unknown(path: str, stream: _Stream) -> Transcript:
    out = TranscriptBuilder(path, "unknown")
    for record in out.records(stream.rest()):
        out.unknown(record.get("type"), record)
    return out.transcript


def _refusal(path: str, records: list[Record | str], line: int) -> InputError:
    if records and all(isinstance(record, str) for record in records):
        return NotJsonError(path, f"line {line} is not a valid JSON object, and no other line is")
    if all(isinstance(r, dict) and str(r.get("type")) in (*BOOKKEEPING, "session") for r in records) and records:
        return UnrecognisedError(path, "the transcript holds no message")
    return UnknownFormatError(path, "JSON that holds no message in a known transcript format, and no claim graph")


def _account_for(transcript: Transcript) -> None:
    damaged = [gap for gap in transcript.gaps if gap.kind is GapKind.DAMAGED_LINE]
    unknown = [gap for gap in transcript.gaps if gap.kind is GapKind.NOT_UNDERSTOOD]
    notes = []
    if places := sorted(transcript.stray_lines) + [_place(gap, transcript) for gap in damaged]:
        more = f" and {len(places) - 5} more" if len(places) > 5 else ""
        notes.append(f"skipped damaged line{'s' * (len(places) > 1)} {', '.join(map(str, places[:5]))}{more}")
    if unknown:
        kinds = ", ".join(kind for kind, _ in Counter(gap.text for gap in unknown).most_common(3))
        count = f"{len(unknown)} record{'s' * (len(unknown) > 1)}"
        notes.append(f"{count} not understood, from line {_place(unknown[0], transcript)} on: {kinds}")
    read = len(transcript.messages) + sum(1 + bool(call.result) for call in transcript.calls)
    if (lost := len(damaged) + len(unknown)) and lost >= read:
        raise InputError(transcript.path, f"most of the transcript could not be read: {'; '.join(notes)}")
    if any(_OF_A_TOOL.search(gap.text) for gap in unknown) and not any(call.result for call in transcript.calls):
        raise InputError(transcript.path, f"none of its tool calls could be read: {'; '.join(notes)}")
    transcript.warnings += notes
    if transcript.broke_off:
        transcript.warnings.append(f"the run did not finish: {transcript.broke_off}")


def _place(gap: Gap, transcript: Transcript) -> int | str:
    return gap.line if gap.path == transcript.path else f"{gap.path}:{gap.line}"
