"""Labelled reflections. `reflections/README.md` gives the formats."""

from __future__ import annotations

import json
import re
import urllib.request
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from urllib.parse import quote

from slimemold_cli.documents.reflection import Role
from slimemold_cli.files import replace_file

HERE = Path(__file__).with_name("reflections")
HOST = "https://raw.githubusercontent.com"

_SECTION = re.compile(r"^===== (.*)\n", re.MULTILINE)
_MARK = re.compile(r"\{([a-z ]+)\}")


@dataclass(frozen=True, slots=True)
class Labelled:
    project: str
    name: str
    text: str
    verdict: str
    marks: list[tuple[int, str]]  # an offset within a sentence, and a label of that sentence
    end: int  # up to here, a sentence with no mark has no label

    @property
    def is_written(self) -> bool:
        return self.project.startswith("cases/")


def fetch(folder: Path, host: str = HOST) -> None:
    """Downloads the real files that the folder lacks."""
    for source in map(json.loads, (HERE / "sources.jsonl").read_text().splitlines()):
        if not (path := folder / source["file"]).exists():
            url = f"{host}/{source['repo']}/{source['commit']}/{quote(source['path'])}"
            with urllib.request.urlopen(url, timeout=60) as response:
                replace_file(path, [response.read()])


def real(folder: Path) -> Iterator[Labelled]:
    for heading, body in _sections(HERE / "labels.txt"):
        file, verdict, last_line = heading.split()
        text = (folder / file).read_text(encoding="utf-8")
        starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        marks = []
        for label, *pointers in map(str.split, body.splitlines()):
            for line, column in (map(int, pointer.split(":")) for pointer in pointers):
                marks.append((starts[line - 1] + column - 1, label))
        yield Labelled(file.partition("/")[0], file, text, verdict, marks, starts[int(last_line)])


def written(folder: Path = HERE / "cases") -> Iterator[Labelled]:
    for path in sorted(folder.glob("*.txt")):
        for number, (heading, body) in enumerate(_sections(path), 1):
            verdict, _, name = heading.partition(" ")
            for marked in body.split("\n\n") if verdict == "sentences" else [body]:
                text, marks = _unmarked(marked, path)
                yield Labelled(f"cases/{path.stem}", name or f"{path.stem}-{number}", text, verdict, marks, len(text))


def _sections(path: Path) -> Iterator[tuple[str, str]]:
    parts = _SECTION.split(path.read_text(encoding="utf-8"))
    return zip(parts[1::2], parts[2::2], strict=True)


def _unmarked(marked: str, path: Path) -> tuple[str, list[tuple[int, str]]]:
    text, *rest = _MARK.split(marked)
    marks = []
    for labels, following in zip(rest[::2], rest[1::2], strict=True):
        if unknown := set(labels.split()) - {*Role, "unsure"}:
            raise ValueError(f"{path}: no such label: {', '.join(sorted(unknown))}")
        marks += [(len(text), label) for label in labels.split()]
        text += following
    return text, marks
