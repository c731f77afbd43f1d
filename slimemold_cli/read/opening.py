"""Opens a file as a stream of UTF-8, however it was compressed or encoded."""

from __future__ import annotations

import codecs
import io
import os
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from itertools import chain
from typing import IO, Any

from slimemold_cli.files import cause_of
from slimemold_cli.model import InputError
from slimemold_cli.read.encoding import detect_encoding
from slimemold_cli.read.records import MIB

HEAD_SIZE = 64 * 1024
DOCUMENT_LIMIT = 10 * MIB
STDIN = "-"
# A cluster's worker runs our tasks in threads, beside other people's, so it cannot change to the user's directory.
WORKING_DIRECTORY = ContextVar("working_directory", default="")


def located(path: str) -> str:
    """The path by which this process reaches a file that the user named."""
    return os.path.join(WORKING_DIRECTORY.get(), path)


class _Chunks(io.RawIOBase):
    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._chunks = chunks
        self._rest = memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not self._rest:
            if (chunk := next(self._chunks, None)) is None:
                return 0
            self._rest = memoryview(chunk)
        size = min(len(buffer), len(self._rest))
        buffer[:size] = self._rest[:size]
        self._rest = self._rest[size:]
        return size


@contextmanager
def open_utf8(path: str) -> Iterator[tuple[bytes, IO[bytes]]]:
    """The first bytes, to recognise the format by, and the whole stream. Works on pipes too."""
    try:
        with ExitStack() as stack:
            if path == STDIN and sys.stdin is None:
                raise InputError(path, "standard input is closed")
            raw = sys.stdin.buffer if path == STDIN else stack.enter_context(open(located(path), "rb"))
            head, chunks = _peek(iter(lambda: raw.read(HEAD_SIZE * 4), b""))
            if head.startswith(b"\x1f\x8b"):
                head, chunks = _peek(_gunzip(chunks))
            elif head.startswith(b"\x28\xb5\x2f\xfd"):
                head, chunks = _peek(_unzstd(chunks, path))
            mark, encoding = detect_encoding(head)
            if mark or encoding != "utf-8":
                head, chunks = _peek(_transcode(chunks, len(mark), encoding))
            yield head[:HEAD_SIZE], io.BufferedReader(_Chunks(chunks), HEAD_SIZE * 4)
    except OSError as error:
        raise InputError(path, cause_of(error)) from None
    except zlib.error as error:
        raise InputError(path, f"damaged gzip data ({error})") from None


def rejoined(start: bytes, rest: IO[bytes]) -> IO[bytes]:
    """A stream with what was read from it put back."""
    return io.BufferedReader(_Chunks(chain([start], iter(lambda: rest.read(MIB), b""))), HEAD_SIZE * 4)


def read_limited(stream: IO[bytes], path: str, limit: int, what: str) -> bytes:
    pieces, size = [], 0
    while piece := stream.read(MIB):
        size += len(piece)
        if size > limit:
            raise InputError(path, f"{what} is larger than the limit of {limit // MIB} MiB")
        pieces.append(piece)
    return b"".join(pieces)


def _peek(chunks: Iterator[bytes]) -> tuple[bytes, Iterator[bytes]]:
    head = b""
    while len(head) < HEAD_SIZE and (chunk := next(chunks, None)) is not None:
        head += chunk

    def again() -> Iterator[bytes]:
        yield head
        yield from chunks

    return head, again()


def _gunzip(chunks: Iterator[bytes]) -> Iterator[bytes]:
    inflater = zlib.decompressobj(wbits=31)
    for data in chunks:
        while data:
            if inflater.eof:  # gzip files may be joined end to end, or padded
                if not (data := data.lstrip(b"\0")):
                    break
                inflater = zlib.decompressobj(wbits=31)
            yield inflater.decompress(data, MIB)
            data = inflater.unused_data if inflater.eof else inflater.unconsumed_tail
    yield inflater.flush()
    if not inflater.eof:
        raise zlib.error("the file is cut off")


def _unzstd(chunks: Iterator[bytes], path: str) -> Iterator[bytes]:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd

    try:
        with zstd.ZstdFile(io.BufferedReader(_Chunks(chunks))) as file:
            yield from iter(lambda: file.read(HEAD_SIZE * 4), b"")
    except (zstd.ZstdError, EOFError) as error:
        raise InputError(path, f"damaged zstd data ({error})") from None


def _transcode(chunks: Iterator[bytes], skip: int, encoding: str) -> Iterator[bytes]:
    decoder = codecs.getincrementaldecoder(encoding)(errors="replace")
    for chunk in chunks:
        yield chunk[skip:] if encoding == "utf-8" else decoder.decode(chunk[skip:]).encode()
        skip = 0
