"""Sentences written for training, in `cases/`. README.md gives the format."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from slimemold_cli.language import Tag
from slimemold_cli.model import Speaker

FOLDER = Path(__file__).with_name("cases")


@dataclass(frozen=True, slots=True)
class Case:
    source: str
    text: str
    speaker: Speaker
    labels: frozenset[str]
    unsure: frozenset[str]
    weight: float = 1.0


def written_cases(folder: Path = FOLDER, tags: Iterable[str] = Tag) -> Iterator[Case]:
    for path in sorted(folder.glob("*.txt")):
        words: list[str] | None = None
        for number, row in enumerate(path.read_text().splitlines(), 1):
            if row.startswith("@"):
                words = row[1:].split()
                if unknown := {word.rstrip("?") for word in words} - {*tags, "user", "none"}:
                    raise ValueError(f"{path}:{number}: no such tag: {', '.join(sorted(unknown))}")
            elif row.strip() and not row.startswith("//"):
                if words is None:
                    raise ValueError(f"{path}:{number}: a line such as `@tests` must come first")
                speaker = Speaker.USER if "user" in words else Speaker.ASSISTANT
                unsure = frozenset(word[:-1] for word in words if word.endswith("?"))
                yield Case(path.stem, row.replace("\\n", "\n"), speaker, frozenset(words) & {*tags}, unsure)
