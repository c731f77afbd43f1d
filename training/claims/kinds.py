"""Examples of claims, of sentences that are none, and of each basis."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from slimemold_cli.claims.local.kinds import BASES, CLAIM, features_of
from slimemold_cli.claims.local.observations import Observations
from training.claims.data import cases, digest, material_of, project_of, sections
from training.trainer import Example, Options

LABELS = [CLAIM, *BASES]
OPTIONS = Options(penalty=0.5, thresholds=dict.fromkeys(BASES, 0.25) | {CLAIM: 0.5, "empirical": 0.4, "deduction": 0.4})


def examples(folder: Path) -> Iterator[Example]:
    for (file,), rows in sections("sentences.txt"):
        labels = {(int(line), mark): label for line, mark, label in rows}
        material = material_of(folder, file)
        observations = Observations(material)
        for passage in material.passages:
            message = passage.message
            observations.advance(message)
            for sentence in passage.sentences:
                if label := labels.pop((message.line, digest(sentence)), None):
                    context = observations.context(sentence.text, message.speaker)
                    yield _example(project_of(file), features_of(sentence, context), label)
    for group, case, sentence in cases("bases", ["unsourced", *BASES]):
        yield _example(group, features_of(sentence, ()), min(case.labels, default="none"))


def _example(project: str, features: set[str], label: str) -> Example:
    return (
        Example(project, [features], unknown=BASES) if label == "none" else Example(project, [features], {CLAIM, label})
    )
