"""Prose in Markdown: blocks, sentences, code and quotations; redaction."""

from slimemold_cli.text.block import Block, BlockKind
from slimemold_cli.text.passages import Passage, passages_of
from slimemold_cli.text.pattern import Pattern
from slimemold_cli.text.prose import CODE, QUOTED, Prose, Sentence, parse
from slimemold_cli.text.redaction.homes import without_homes
from slimemold_cli.text.safety import excerpt, printable, redact, without_colour

__all__ = [
    "CODE",
    "QUOTED",
    "Block",
    "BlockKind",
    "Passage",
    "Pattern",
    "Prose",
    "Sentence",
    "excerpt",
    "parse",
    "passages_of",
    "printable",
    "redact",
    "without_colour",
    "without_homes",
]
