"""Takes out the headings whose sections a correction has emptied."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import zip_longest

from slimemold_cli.correct.draft import Change, Draft, Edit
from slimemold_cli.correct.facts import facts_of
from slimemold_cli.documents.reflection import statements_of
from slimemold_cli.documents.reflection.outline import PART_TOPICS
from slimemold_cli.text import Block, BlockKind, parse, redact


def drop_emptied_headings(draft: Draft) -> bool:
    facts = facts_of(draft.text)
    return bool(draft.changes) and draft.apply(_edits(draft), lambda text: facts_of(text) == facts)


def _edits(draft: Draft) -> Iterator[Edit]:
    """The title stays, and so does the heading of a missing part, which is then asked for."""
    text, original = draft.text, draft.original.text
    were_empty = {original[block.start : block.end] for block in _empty_headings(original)}
    topics = {each.sentence.start: each.topic for each in statements_of(parse(text))}
    for heading in _empty_headings(text):
        name, start = text[heading.start : heading.end], text.rfind("\n", 0, heading.start) + 1
        is_title = heading.depth == 1 and not start
        if name in were_empty or is_title or topics.get(heading.start) in PART_TOPICS:
            continue
        end = text.find("\n", heading.end) % (len(text) + 1)
        if text[start] != "#":  # underlined
            end = text.find("\n", end + 1) % (len(text) + 1)
        end = len(text) - len(text[end:].lstrip("\n"))
        line = original.count("\n", 0, max(original.find(name), 0)) + 1
        change = Change(line, draft.changes[0].rule, "removed", redact(name), "", "nothing is left under this heading")
        is_last = end == len(text) and text.endswith("\n\n", 0, start)
        yield Edit(start - is_last, end, "", (change,))


def _empty_headings(text: str) -> Iterator[Block]:
    blocks = parse(text).blocks
    for block, following in zip_longest(blocks, blocks[1:]):
        ends_here = not following or (following.kind is BlockKind.HEADING and following.depth <= block.depth)
        if block.kind is BlockKind.HEADING and ends_here:
            yield block
