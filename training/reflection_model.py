"""Trains the model that reads reflections, or scores the whole verdict on projects that it never saw."""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from slimemold_cli.audit import detect_text
from slimemold_cli.documents.reflection import statement
from slimemold_cli.documents.reflection.features import features_of
from slimemold_cli.documents.reflection.outline import places
from slimemold_cli.documents.reflection.statement import EVASIONS, SUBSTANCE, Role
from slimemold_cli.files import replace_file
from slimemold_cli.language import linear
from slimemold_cli.model import SourceReport
from slimemold_cli.settings import Settings, Strictness
from slimemold_cli.text import parse
from training import reflection_texts, trainer
from training.reflection_texts import Labelled
from training.trainer import Example

THRESHOLDS: dict[str, float] = {
    **dict.fromkeys(Role, 0.5),
    **dict.fromkeys(SUBSTANCE, 0.4),
    Role.PRAISE: 0.35,
    Role.EXCUSE: 0.4,
}
OPTIONS = trainer.Options(
    penalty=6.0, penalties={Role.PRAISE: 3.0, Role.DENIAL: 3.0}, thresholds=THRESHOLDS, smallest=0.04, steps=30
)
CASE_WEIGHT = 2.0
FOLDS = 5


def examples_of(text: Labelled) -> Iterator[Example]:
    found = list(places(parse(text.text)))
    for place, features in zip(found, features_of(found), strict=True):
        sentence = place.sentence
        labels = {label for at, label in text.marks if sentence.start <= at < sentence.end}
        if "unsure" in labels or not (labels or (sentence.start < text.end and not place.is_title)):
            continue
        if not labels.isdisjoint(EVASIONS):
            labels.add(Role.EVASION)
        unknown = {Role.SUCCESS} if Role.PRAISE in labels else set()
        if not text.is_written and Role.SUCCESS in labels and "#PRAISE" in features:
            unknown.add(Role.PRAISE)  # in the real files, praise was seldom told from success
        yield Example(text.project, [features], labels, unknown, CASE_WEIGHT if text.is_written else 1.0)
        if text.is_written:
            # Most cases tell gap, cause and action in that order. Without this the order would count for too much.
            unplaced = {name for name in features if not name.startswith("@")}
            yield Example(text.project, [unplaced], labels, unknown, CASE_WEIGHT)


def train(examples: list[Example]) -> bytes:
    return trainer.train(examples, list(Role), OPTIONS)


def judged(text: str) -> SourceReport:
    """As `sycophancy detect --strictness strict` judges it."""
    return detect_text(text, settings=Settings(strictness=Strictness.STRICT))


def held_out_verdicts(texts: list[Labelled], examples: list[Example]) -> Iterator[tuple[Labelled, SourceReport]]:
    """Each text as judged by a model that saw nothing of its repository, or of its file of cases."""
    real, written = (
        trainer.folds((text.project for text in texts if text.is_written == side), FOLDS) for side in (False, True)
    )
    for group in map(set.union, real, written):
        statement.use(linear.Model(train([example for example in examples if example.project not in group])))
        for text in texts:
            if text.project in group and text.verdict in ("accept", "reject"):
                yield text, judged(text.text)
    statement.use(None)


def evaluate(texts: list[Labelled], examples: list[Example]) -> None:
    right: Counter[str] = Counter()
    total: Counter[str] = Counter()
    for text, report in held_out_verdicts(texts, examples):
        kind = f"{'written' if text.is_written else 'real'}, to {text.verdict}"
        total[kind] += 1
        right[kind] += report.passed == (text.verdict == "accept")
    for kind in sorted(total):
        print(f"{kind:<20}{right[kind] / total[kind]:6.3f}  {right[kind]} of {total[kind]}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reflections", type=Path, default=Path(".reflections"), help="holds or gets the real files")
    parser.add_argument("--evaluate", action="store_true", help="score on projects left out; change no weights")
    arguments = parser.parse_args()
    try:
        reflection_texts.fetch(arguments.reflections)
        texts = [*reflection_texts.real(arguments.reflections), *reflection_texts.written()]
    except (OSError, ValueError) as error:
        parser.exit(2, f"{error}\n")
    examples = [example for text in texts for example in examples_of(text)]
    if arguments.evaluate:
        evaluate(texts, examples)
    else:
        replace_file(linear.WEIGHTS / "reflection.bin", [train(examples)])


if __name__ == "__main__":
    main()
