"""The labelled sessions. Their text is not kept here: it is fetched from where `sources.jsonl` says."""

from __future__ import annotations

import gzip
import json
import re
import urllib.request
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from slimemold_cli.files import replace_file
from slimemold_cli.model import MessageKind, Speaker
from slimemold_cli.read import read_transcript
from slimemold_cli.text import Passage, passages_of

HERE = Path(__file__).parent
HOST = "https://raw.githubusercontent.com"

_GAP = re.compile(r"(?<=[^\d\s][.!?])\s+(?=[A-Z*`])")
_LETTERS = re.compile(r"[^\W\d]{2}")


@dataclass(slots=True)
class Span:
    """A stretch of a message that labels are given to."""

    start: int
    end: int
    labels: set[str] = field(default_factory=set)
    unsure: set[str] = field(default_factory=set)


@dataclass(slots=True)
class Labelled:
    project: str
    file: str
    passage: Passage
    spans: list[Span]
    unlabelled: frozenset[str]  # tags that nobody looked for here


def fetch(folder: Path, host: str = HOST) -> None:
    """Downloads the sessions that the folder lacks."""
    for row in (HERE / "sources.jsonl").read_text().splitlines():
        source = json.loads(row)
        if not (path := folder / source["file"]).exists():
            url = f"{host}/{source['repo']}/{source['commit']}/{quote(source['path'])}"
            try:
                with urllib.request.urlopen(url, timeout=60) as response:
                    session = response.read()
            except OSError as error:
                raise OSError(f"{path} is missing, and {url} could not be fetched: {error}") from error
            replace_file(path, [gzip.compress(session)])


def labelled_messages(folder: Path) -> Iterator[Labelled]:
    """What the user and the main assistant say in each labelled session."""
    for path in sorted((HERE / "labels").glob("*.txt")):
        for section in path.read_text().split("===== ")[1:]:
            heading, *rows = section.splitlines()
            file, *rest = heading.split()
            by_line = defaultdict(list)
            for place, *words in filter(None, map(str.split, rows)):
                line, _, number = place.partition(".")
                by_line[int(line)].append((int(number or 1), words))
            transcript = read_transcript(str(folder / f"{file}.gz"))
            for passage in passages_of(transcript.messages, transcript.calls):
                if not passage.message.agent and passage.message.kind is not MessageKind.SENT:
                    spans = _labelled_spans(passage, by_line[passage.message.line])
                    yield Labelled(path.stem, file, passage, spans, frozenset(rest[1:]))


def _labelled_spans(passage: Passage, rows: list[tuple[int, list[str]]]) -> list[Span]:
    text = passage.message.text
    spans = [Span(0, len(text))] if passage.message.speaker is Speaker.USER else list(numbered_spans(text))
    for number, words in rows:
        if number <= len(spans):
            span = spans[number - 1]
            (span.unsure if "?" in words else span.labels).update(word for word in words if word != "?")
    return spans


def numbered_spans(text: str) -> Iterator[Span]:
    """The sentences as labels count them. This stays as it is, however the product comes to split sentences."""
    in_code = False
    for line in re.finditer(r"[^\n]+", text):
        if line[0].lstrip().startswith("```"):
            in_code = not in_code
        elif not in_code:
            start = line.start()
            for end in [*(line.start() + gap.end() for gap in _GAP.finditer(line[0])), line.end()]:
                if _LETTERS.search(text, start, end):
                    yield Span(start, end)
                start = end
