"""Tells logs, stack traces and source code that stand outside any fence from the writer's own prose."""

from __future__ import annotations

from itertools import groupby

from slimemold_cli.claims.terms import FUNCTION_WORDS
from slimemold_cli.text import BlockKind, Pattern, Sentence

_MACHINE_OPENING = Pattern(
    r"\[?(?:\d{4}-\d\d-\d\d[T ]\d|\d\d:\d\d:\d\d|(?:ERROR|WARN|WARNING|INFO|DEBUG|FAIL|FAILED|PASS)\b)|[$>#+{}<│├└⎿]"
    r"|\[[\w :.-]{2,30}\] |at \S+ ?[(a]|File \"|Traceback|\w*(?:Error|Exception): |npm ERR|---|===|@@|//"
    r"|(?:error|warning|fatal|panic)\S{0,9}: |[\w./-]+\.\w+:\d+[:\s]*(?:\d|$)|\"\w+\": "
)
_MACHINE_WORDING = Pattern(r"://|\w[/\\]\w|\w:\d|\w=|=[=>]|->|[{}✓✗]|\w\(|\w_\w|: \S+$|[0-9a-f]{7}")
_CODE_ENDINGS = ("{", "};", ");", "}")
_FEWEST_LINES = 3
_MACHINE_SHARE = 0.5  # of a block's lines
_PROSE_SHARE = 0.3  # of a line's words, that are small words such as "the" and "is"


def is_pasted(sentence: Sentence) -> bool:
    return sentence.text.endswith(_CODE_ENDINGS) or bool(_MACHINE_OPENING.match(sentence.text))


def without_pastes(sentences: list[Sentence]) -> list[Sentence]:
    """A person's sentences, less the runs of program output among them."""
    kept = []
    for block, group in groupby(sentences, key=lambda sentence: sentence.block):
        lines = list(group)
        if block.kind is not BlockKind.PARAGRAPH:
            kept += lines
        elif len(lines) < _FEWEST_LINES or sum(map(_looks_printed, lines)) < _MACHINE_SHARE * len(lines):
            kept += [line for line in lines if _is_prose(line) or not _looks_printed(line)]
        else:
            # What the person says of a paste stands before or after it.
            ends = lines[0], lines[-1]
            kept += [line for line in ends if _is_prose(line) and not _looks_printed(line)]
    return kept


def _looks_printed(line: Sentence) -> bool:
    return is_pasted(line) or (
        not line.text.endswith((".", "?", "!"))
        and bool(_MACHINE_WORDING.search(line.own.replace("_code_", "").replace("_quoted_", "")))
    )


def _is_prose(line: Sentence) -> bool:
    return len(line.words & FUNCTION_WORDS) >= _PROSE_SHARE * len(line.words)
