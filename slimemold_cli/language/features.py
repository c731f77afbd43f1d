"""What a model may know of a clause: its words, and where its sentence stands."""

from __future__ import annotations

from itertools import combinations

from slimemold_cli.language.classes import CLASSES
from slimemold_cli.language.shapes import SHAPES
from slimemold_cli.language.tokens import pieces_of
from slimemold_cli.text import Sentence

_LONGEST = 60  # shapes of a clause that are read
_LONGEST_CONTEXT = 12
_SIZES = [f"size={size.bit_length()}" for size in range(_LONGEST + 1)]
_join = " ".join


def shapes_of(text: str) -> list[str]:
    return list(SHAPES.of(pieces_of(text)))


def word_features(shapes: list[str]) -> set[str]:
    """Words and neighbouring words, the same by class, and each ordered pair of classes."""
    words = ["^", *shapes[:_LONGEST], "$"]
    classed = list(map(CLASSES.get, words, words))
    classes = dict.fromkeys(filter(None, map(CLASSES.get, words)))
    return {
        _SIZES[len(words) - 2],
        *words,
        *classes,
        *map(_join, zip(words, words[1:], strict=False)),
        *map(_join, zip(classed, classed[1:], strict=False)),
        *map(">".join, combinations(classes, 2)),
    }


def context_features(name: str, shapes: list[str]) -> set[str]:
    """The words of something nearby, such as a heading, kept apart from the clause's own by `name`."""
    words = shapes[:_LONGEST_CONTEXT]
    return {f"{name}={word}" for word in (*words, *filter(None, map(CLASSES.get, words)))}


def place_features(sentence: Sentence) -> set[str]:
    """Its kind of block, its heading and what leads into it. All the sentences of a block share them."""
    features = {f"block={sentence.block.kind}"}
    if sentence.heading:
        features |= context_features("heading", shapes_of(sentence.heading.text))
    if sentence.lead_in:
        features |= context_features("lead", shapes_of(sentence.lead_in.text))
    return features


def sentence_features(sentence: Sentence) -> set[str]:
    """For a model that reads whole sentences."""
    return word_features(shapes_of(sentence.text)) | place_features(sentence)
