"""Examples of linked and unlinked pairs of claims within a message."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from slimemold_cli.claims.local.links.layout import AGAINST, FORWARD, LINKED, candidates, heads_of
from slimemold_cli.claims.local.observations import Observations
from slimemold_cli.claims.local.reader import Reader
from training.claims.data import digest, material_of, project_of, sections
from training.trainer import Example, Options

LABELS = [LINKED, FORWARD, AGAINST]
OPTIONS = Options(penalty=2.0, thresholds={LINKED: 0.15, FORWARD: 0.35, AGAINST: 0.4})


def examples(folder: Path) -> Iterator[Example]:
    for (file, first, last), rows in sections("links.txt"):
        relations = {((int(row[0]), row[1]), (int(row[3]), row[4])): row[2] for row in rows}
        material = material_of(folder, file)
        observations = Observations(material)
        reader = Reader(material, observations)
        for passage in material.passages:
            observations.advance(passage.message)
            if int(first) <= (line := passage.message.line) <= int(last):
                heads = heads_of(reader.read(passage, is_reply=False).said)
                for at, later in enumerate(heads):
                    for earlier, groups in candidates(heads, at):
                        features = [feature for group in groups for feature in group]
                        pair = (line, digest(earlier.sentence)), (line, digest(later.sentence))
                        yield _example(project_of(file), features, relations.get(pair), relations.get(pair[::-1]))


def _example(project: str, features: list[str], forward: str | None, backward: str | None) -> Example:
    if not (forward or backward):
        return Example(project, [features], unknown=(FORWARD, AGAINST))
    if backward == "questions":
        return Example(project, [features], {LINKED, AGAINST}, unknown=(FORWARD,))
    return Example(project, [features], {LINKED, FORWARD} if forward else {LINKED})
