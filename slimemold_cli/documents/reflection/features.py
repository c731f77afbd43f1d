"""What the reflection model may know of a sentence: its words, their classes, its section and its neighbour."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, pairwise

from slimemold_cli.documents.reflection.outline import Place, Topic
from slimemold_cli.documents.reflection.vocabulary import SPECIFIC, class_of, stem_of
from slimemold_cli.language.features import context_features, shapes_of

_LONGEST = 60  # shapes
_SHORT = 12  # sentences
_NEGATED = 3  # shapes after a negation
_CONCRETE = (SPECIFIC, "NUMBER", "NAME")
_HOLLOW = ("ABSTRACT", "HEDGE", "RESOLVE", "SORRY", "JARGON")
_GLUE = ("FUNCTION", "I", ",")  # a long sentence with none is a heap of words
_TERSE = 6
_STEPS = (0, 1, 2, 3, 3, 4, 4, 4, 5)


def features_of(places: list[Place]) -> Iterator[set[str]]:
    before: set[str] = set()
    said: set[str] = set()  # a sentence that adds no word to these only says the gap again
    size, told = sum(not (place.is_title or place.is_field) for place in places), 0
    for place in places:
        shapes = place.shapes[:_LONGEST]
        stems, classes = list(map(stem_of, shapes)), _classes_of(shapes)
        marked = [name for name in dict.fromkeys(classes) if name.isupper() and name not in ("FUNCTION", SPECIFIC)]
        concrete, hollow = (sum(map(classes.count, names)) for names in (_CONCRETE, _HOLLOW))
        named = {stem for stem, name in zip(stems, classes, strict=True) if name in _CONCRETE}
        glue = sum(map(classes.count, _GLUE))
        sizes = [
            f"new={min(len(named - said), 3)}",
            f"glue={min(glue, 2) if len(shapes) > _TERSE else 'any'}",
            *(f"concrete>{step}" for step in range(_STEPS[min(concrete, 8)])),
            f"hollow={min(hollow, 4)}",
            f"share={4 * concrete // (concrete + hollow or 1)}",
        ]
        mixed = [
            shape if name in ("FUNCTION", "I", "WILL") else name for shape, name in zip(shapes, classes, strict=True)
        ]
        tensed = [name + _ending(shape) for shape, name in zip(shapes, mixed, strict=True)]
        features = {
            *shapes,
            *(f"~{stem}" for stem in stems),
            *map(" ".join, pairwise(["^", *stems, "$"])),
            f"size={len(shapes).bit_length()}",
            *(f"#{name}" for name in (*marked, *tensed, *sizes)),
            *(f"#{first} {second}" for first, second in pairwise(["^", *tensed, "$"])),
            *(f"#{first}>{second}" for first, second in combinations(marked, 2)),
            *(f"#{name}&{sizes[-1]}" for name in marked),
            *(f"{place.topic}&{name}" for name in ("", *marked, *sizes)),
            *(f"column={topic}" for topic in place.columns),
            f"block={place.sentence.block.kind}",
            *before,
            *_position(place, told, size),
        }
        if place.sentence.heading and place.sentence.heading.start:
            features |= context_features("heading", shapes_of(place.sentence.heading.text))
        yield features
        if not (place.is_title or place.is_field):
            said |= named
            before, told = {f"before={name}" for name in marked}, told + 1


def _position(place: Place, told: int, size: int) -> list[str]:
    """A short text has no sentence to spare, and with no headings it says by their order what they are."""
    length = "short" if size <= _SHORT else "long"
    filed = "unfiled" if place.topic is Topic.NONE else "filed"
    order = "only" if size == 1 else "last" if told == size - 1 else min(told, 3)
    return [f"@{length}", f"@{length} {place.topic}", f"@{length} {filed} {order}"]


def _classes_of(shapes: list[str]) -> list[str]:
    """A class is another after a negation: "no failures" is no fault, and "not done" no success."""
    classes, negated = [], 0
    for shape in shapes:
        name = class_of(shape)
        classes.append(f"NOT_{name}" if negated > 0 and name in _TURNED else name)
        negated = _NEGATED + 1 if name == "NOT" else negated - 1 if name.isupper() else 0
    return classes


_TURNED = frozenset("FAULT TROUBLE DONE PRAISE GOOD JARGON STEP BLAME".split())


def _ending(shape: str) -> str:
    return "+ed" if shape.endswith("ed") else "+ing" if shape.endswith("ing") else ""
