"""What a model may know of a clause: its words, and where its sentence stands."""

from __future__ import annotations

from itertools import combinations, pairwise

from slimemold_cli.language.classes import CLASSES, MOODS
from slimemold_cli.language.shapes import SHAPES
from slimemold_cli.language.tokens import pieces_of
from slimemold_cli.text import Sentence

_LONGEST = 80  # shapes of a clause that are read
_LONGEST_CONTEXT = 12
_SIZES = [f"size={size.bit_length()}" for size in range(_LONGEST + 1)]
_SCOPING = MOODS | {"NOT"}
_PAUSES = frozenset(",():—|")
_join = " ".join


def shapes_of(text: str) -> list[str]:
    return list(SHAPES.of(pieces_of(text)))


def word_features(shapes: list[str]) -> set[str]:
    """Words and pairs of neighbours; the same by class, and in threes; and each ordered pair of classes."""
    words = ["^", *shapes[:_LONGEST], "$"]
    classes = list(map(CLASSES.get, words))
    if not _SCOPING.isdisjoint(classes):
        _mark_scopes(words, classes)
    classed = [name or word for name, word in zip(classes, words, strict=True)]
    present = dict.fromkeys(filter(None, classes))
    return {
        _SIZES[len(words) - 2],
        *words,
        *present,
        *map(_join, pairwise(words)),
        *map(_join, pairwise(classed)),
        *map(_join, zip(classed, classed[1:], classed[2:], strict=False)),
        *map(">".join, combinations(present, 2)),
    }


def _mark_scopes(words: list[str], classes: list[str | None]) -> None:
    """After "I wish" or "not", "pass" is another word, and gets none of the weight of the plain one."""
    mark = ""
    for at, name in enumerate(classes):
        if name is None:
            if mark == "!" and words[at] in _PAUSES:
                mark = ""
        elif mark:
            words[at], classes[at] = mark + words[at], mark + name
        elif name in _SCOPING:
            mark = "!" if name == "NOT" else "~"


def context_features(name: str, shapes: list[str]) -> set[str]:
    """The words of something nearby, such as a heading, kept apart from the clause's own by `name`."""
    words = shapes[:_LONGEST_CONTEXT]
    return {f"{name}={word}" for word in (*words, *filter(None, map(CLASSES.get, words)))}


def place_features(sentence: Sentence) -> set[str]:
    """Its kind of block, its heading and what leads into it. All the sentences of a block share them."""
    features = {f"block={sentence.block.kind}"}
    if sentence.heading:
        features |= {f"heading={CLASSES[word]}" for word in sentence.heading.words if word in CLASSES}
    if sentence.lead_in:
        features |= context_features("lead", shapes_of(sentence.lead_in.text))
    return features
