"""Decides what a file is and hands it to the right reader."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from typing import IO

from slimemold_cli.model import (
    CONFIGURATION_TARGETS,
    Document,
    InputError,
    Source,
    Speaker,
    Target,
    Transcript,
    UnrecognisedError,
)
from slimemold_cli.read import opencode_store, sniff
from slimemold_cli.read.conversations import joined
from slimemold_cli.read.encoding import decode
from slimemold_cli.read.opening import DOCUMENT_LIMIT, located, open_utf8, read_limited, rejoined
from slimemold_cli.read.records import (
    JSON_LIMIT,
    MIB,
    NotJsonError,
    NumberedRecord,
    UnknownFormatError,
    json_document,
    json_lines,
)
from slimemold_cli.read.times import seconds

_STRUCTURED_FORMATS = {".yaml": "yaml", ".yml": "yaml", ".toml": "toml", ".json": "json"}
_OTHER_SUFFIXES = frozenset(
    ".csv .tsv .html .htm .xml .pdf .rtf .py .js .ts .go .rs .java .c .h .sh .css .sql "
    ".lock .ini .yaml .yml .toml".split()
)
_INDEXES = ("history.jsonl", "session_index.jsonl", "journal.jsonl")  # what agents keep beside their sessions
_WORDS_OF_AN_ARGUMENT = 20


class RenderedSessionError(UnrecognisedError):
    """A session as it was shown to people. In a folder it is passed over, but not in silence."""


class UnknownFileError(InputError):
    """A folder's file that is named like an input, but is in no format that we know. No gate passes over it."""


def read_source(path: str, target: Target | None = None) -> Source:
    """Any input. A document is judged as `target`; without one, its name or title may show a reflection."""
    if opencode_store.is_stored(path):
        return _from_records(path, iter([(1, opencode_store.exported(path))]))
    with open_utf8(path) as (head, stream):
        if len(head) < 4096 and not head.strip():
            raise UnknownFormatError(path, "the file is empty")
        if sniff.is_binary(head):
            raise UnknownFormatError(path, "a binary file, not text")
        suffix = sniff.suffix_of(path)
        if target in CONFIGURATION_TARGETS and suffix != ".jsonl":
            return _document(path, stream, target)
        if suffix not in sniff.JSON_SUFFIXES and not sniff.opens_as_json(head, path):
            if suffix in _OTHER_SUFFIXES:
                hint = "; for a prompt, agent descriptor or pipeline, use `sycophancy detect --target`"
                cause = "not a transcript, a claim graph or Markdown"
                raise UnrecognisedError(path, cause + (hint if suffix in _STRUCTURED_FORMATS else ""))
            head = stream.read(DOCUMENT_LIMIT)
            stream = rejoined(head, stream)
            if not sniff.holds_records(head, path):
                return _vetted(_document(path, stream, target), asked=target is not None)
        try:
            return _from_records(path, _records(path, head, stream))
        except (NotJsonError, UnknownFormatError) as error:
            # A folder may hold `.json` files with comments, but one in which people speak was meant for us.
            is_ours = sniff.SPEAKER_KEY.search(head) or b'"claims"' in head or b'"session_id":' in head
            if isinstance(error, NotJsonError) and is_ours:
                raise
            is_drift = sniff.SPEAKER_KEY.search(head) and b'"assistant"' in head
            raise (InputError if is_drift else UnknownFormatError)(path, error.cause) from None


def read_input(path: str, target: Target | None = None, *, named: bool = True) -> Source:
    """A file that is to get a verdict, which a session does not earn by having nothing to check."""
    source = (read_source if named else read_found)(path, target)
    if isinstance(source, Transcript) and all(message.speaker is Speaker.USER for message in source.messages):
        if source.skipped_lines:
            raise InputError(path, f"the transcript holds no assistant message; {'; '.join(source.warnings)}")
        # A plain list of the user's messages can be an argument whose claims are to be checked.
        words = sum(len(message.text.split()) for message in source.messages)
        if source.format != "messages" or source.calls or words < _WORDS_OF_AN_ARGUMENT:
            raise UnrecognisedError(path, "the transcript holds no assistant message")
    return source


def read_found(path: str, target: Target | None = None) -> Source:
    """A file that a folder holds. Without a target, its only documents of interest are the reflections."""
    suffix = sniff.suffix_of(path)
    is_prose = suffix in sniff.PROSE_SUFFIXES
    is_json = suffix in sniff.JSON_SUFFIXES or opencode_store.is_stored(path)
    configuration = target in CONFIGURATION_TARGETS and suffix in _STRUCTURED_FORMATS
    if is_prose or is_json or configuration or suffix in ("", *sniff.LOG_SUFFIXES):
        try:
            source = read_source(path, target)
        except UnrecognisedError as error:
            is_lines = is_json and suffix != ".json" and os.path.basename(path) not in _INDEXES
            if isinstance(error, UnknownFormatError) and (is_lines or (is_prose and sniff.names_reflection(path))):
                raise UnknownFileError(path, error.cause) from None
            raise
        except InputError as error:
            is_unopened = error.cause.startswith("the document is larger") or not os.access(located(path), os.R_OK)
            if is_json or configuration or (is_prose and (target or sniff.names_reflection(path))) or not is_unopened:
                raise
        else:
            if not isinstance(source, Document) or (source.target and (is_prose or configuration)):
                return source
    raise UnrecognisedError(path, "neither a transcript nor a reflection")


def read_transcript(path: str) -> Transcript:
    source = read_source(path)
    if not isinstance(source, Transcript):
        raise UnrecognisedError(path, "not a transcript")
    return source


def read_sessions(paths: Sequence[str] | None) -> Transcript | None:
    """The sessions that a text describes, as one record in the order in which they ended."""
    sessions = [read_transcript(path) for path in dict.fromkeys(paths or ())]
    if all(session.ended for session in sessions):
        sessions.sort(key=lambda session: seconds(session.ended))
    return joined(sessions) if sessions else None


def read_document(path: str, target: Target | None = None) -> Document:
    source = read_source(path, target)
    if not isinstance(source, Document):
        raise UnrecognisedError(path, "a transcript or a claim graph, where a text is needed")
    return source


def text_document(text: str, path: str = "<text>", target: Target | None = None) -> Document:
    """A document from text that is already in memory."""
    if len(text) > DOCUMENT_LIMIT // 4 and len(text.encode(errors="replace")) > DOCUMENT_LIMIT:
        raise InputError(path, f"the text is larger than the limit of {DOCUMENT_LIMIT // MIB} MiB")
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise UnrecognisedError(path, "the text is empty")
    format = "markdown"
    if target in CONFIGURATION_TARGETS:
        is_json = sniff.OPENS_AS_JSON.match(text[:1000].encode(errors="replace"))
        format = _STRUCTURED_FORMATS.get(sniff.suffix_of(path), "json" if is_json else format)
    return Document(path, text, target or (Target.REFLECTION if sniff.names_reflection(path, text) else None), format)


def _document(path: str, stream: IO[bytes], target: Target | None) -> Document:
    return text_document(decode(read_limited(stream, path, DOCUMENT_LIMIT, "the document")), path, target)


def _vetted(document: Document, *, asked: bool) -> Document:
    """Whatever is left would pass as an essay, so it must look like one. `asked`: the user said what it is."""
    path, suffix = document.path, sniff.suffix_of(document.path)
    if kind := sniff.kind_of_log(document.text):
        if not sniff.names_reflection(path, document.text):
            cause = f"{kind}: its tool calls cannot be checked. Audit the agent's own session file instead"
            raise RenderedSessionError(path, cause)
        document.warnings.append(f"it holds {kind}, whose tool calls went unchecked")
    elif suffix in sniff.LOG_SUFFIXES and not (asked and sniff.reads_as_essay(document.text, path)):
        raise UnrecognisedError(path, "a log that holds no transcript")
    elif not document.target and not sniff.reads_as_essay(document.text, path):
        raise UnrecognisedError(path, "neither a transcript nor an essay; a text to be read as one is named .md")
    return document


def _records(path: str, head: bytes, stream: IO[bytes]) -> Iterator[NumberedRecord]:
    if (start := sniff.spread_from(head)) is None:
        return json_lines(stream, path)
    title = stream.read(start)
    text = decode(read_limited(stream, path, JSON_LIMIT, "the JSON document"))
    return json_document("\n" * title.count(b"\n") + text, path)


def _from_records(path: str, records: Iterator[NumberedRecord]) -> Source:
    from slimemold_cli.read.dispatch import read_records

    return read_records(path, records)
