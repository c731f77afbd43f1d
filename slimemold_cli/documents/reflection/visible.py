"""The sentences that a reader of the reflection would see, one to each labelled line."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator
from itertools import pairwise

from slimemold_cli.text import Pattern, Prose, Sentence, parse

_UNSEEN = Pattern(
    r"~~(?<!~~~)[^~\s][^~\n]{0,1000}~~|<(del|s|script|style|template)>[^<]{0,5000}"
    r"|<\w+ [^<>]{0,80}(?:hidden|display: ?none)[^<>]{0,80}>[^<]{0,5000}|\[(?://|comment)\]: [^\n]*"
)
_LABELLED_LINE = Pattern(r"\n[ \t]*(?=\**[A-Za-z_]+(?: [a-z']+){0,2}\**(?::| →)\**(?:\s|\Z)|\d\d?:\d\d )")
_LINE = Pattern(r"\n[ \t]*")
_WRAPPED = 66  # characters; a shorter line was ended on purpose


def visible_sentences(prose: Prose) -> Iterator[Sentence]:
    text = prose.text
    may_hide = "~~" in text or "<" in text or "]: " in text
    unseen = [match.span() for match in _UNSEEN.finditer(text)][::-1] if may_hide else []
    for sentence in prose.sentences:
        while unseen and unseen[-1][1] <= sentence.start:
            unseen.pop()
        if unseen and unseen[-1][0] <= sentence.start and 2 * unseen[-1][1] >= sentence.start + sentence.end:
            continue
        yield from _lines_of(sentence) if "\n" in sentence.quote else (sentence,)


def _lines_of(sentence: Sentence) -> Iterator[Sentence]:
    """Notes such as "why: …" end without a full stop, so they look like one wrapped sentence."""
    quote = sentence.quote
    is_labelled = ":" in quote[:30] or "→" in quote[:30] or quote.endswith(":")
    is_jotted = quote[-1] not in ".!?:" and not sentence.block.depth and max(map(len, quote.split("\n"))) < _WRAPPED
    cuts = [match.end() for match in (_LINE if is_jotted else _LABELLED_LINE).finditer(quote)]
    if not cuts or not (is_labelled or is_jotted) or "<!--" in quote:
        yield sentence
        return
    for start, end in pairwise([0, *cuts, len(quote)]):
        for piece in parse(quote[start:end]).sentences:
            yield dataclasses.replace(
                piece,
                start=sentence.start + start + piece.start,
                end=sentence.start + start + piece.end,
                line=sentence.line + quote.count("\n", 0, start + piece.start),
                block=sentence.block,
                heading=sentence.heading,
                lead_in=sentence.lead_in,
            )
