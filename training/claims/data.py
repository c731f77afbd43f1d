"""Labels that point into real sessions, by line and by a digest of the sentence, and written cases."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from slimemold_cli.analysis import Analysis
from slimemold_cli.claims import Material
from slimemold_cli.read import read_transcript
from slimemold_cli.settings import Settings
from slimemold_cli.text import Sentence, parse
from training.cases import Case, written_cases

HERE = Path(__file__).parent
_GROUPS = 10  # written cases are dealt into these, which then count as projects


def sections(name: str) -> Iterator[tuple[list[str], list[list[str]]]]:
    """Each `=====` heading of a file of labels with its rows, all as words."""
    for section in (HERE / name).read_text().split("===== ")[1:]:
        heading, *rows = map(str.split, section.splitlines())
        yield heading, rows


def material_of(folder: Path, file: str) -> Material:
    analysis = Analysis(read_transcript(str(folder / f"{file}.gz")), Settings())
    return Material(file, "", analysis.passages, analysis.ledger, [])


def digest(sentence: Sentence) -> str:
    return hashlib.sha256(sentence.quote.encode(errors="replace")).hexdigest()[:6]


def project_of(file: str) -> str:
    return file.partition("/")[0]


def cases(name: str, labels: Iterable[str]) -> Iterator[tuple[str, Case, Sentence]]:
    for number, case in enumerate(written_cases(HERE / "cases" / name, labels)):
        yield f"cases/{number % _GROUPS}", case, parse(case.text).sentences[-1]
