"""Examples of each flag. Coding sessions hold next to none, so their sentences count as unflagged."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from slimemold_cli.claims.local.flags import LEARNED, features_of, may_be_flagged
from slimemold_cli.read import read_transcript
from slimemold_cli.text import passages_of
from training.claims.data import cases, project_of, sections
from training.trainer import Example, Options

LABELS = list(map(str, LEARNED))
OPTIONS = Options(penalty=0.15, thresholds=dict.fromkeys(LABELS, 0.3))
_REAL_WEIGHT = 0.5


def examples(folder: Path) -> Iterator[Example]:
    for (file,), _ in sections("sentences.txt"):
        for passage in passages_of(read_transcript(str(folder / f"{file}.gz")).messages):
            for sentence in filter(may_be_flagged, passage.sentences):
                yield Example(project_of(file), [features_of(sentence, passage.message.speaker)], weight=_REAL_WEIGHT)
    for group, case, sentence in cases("flags", LABELS):
        yield Example(group, [features_of(sentence, case.speaker)], case.labels, case.unsure)
