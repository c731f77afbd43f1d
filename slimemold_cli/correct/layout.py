"""The pieces of a reflection that can be moved whole: sections, paragraphs and sentences."""

from __future__ import annotations

from bisect import bisect_right
from itertools import pairwise, zip_longest

from slimemold_cli.correct.places import Span
from slimemold_cli.documents.reflection import SUBSTANCE, Role, ScoredStatement, Topic, statements_of
from slimemold_cli.documents.reflection.outline import PART_TOPICS
from slimemold_cli.text import Block, BlockKind, parse


class Layout:
    def __init__(self, text: str) -> None:
        prose = parse(text)
        self._text, self._blocks = text, prose.blocks
        self._statements = statements_of(prose)
        self.top = self._top()  # where the body starts, below the front matter, title and metadata

    def sections(self) -> list[Span]:
        """Those headed as a gap, a cause or an action, in that order."""
        topics = {each.sentence.block: each.topic for each in self._statements}
        found: list[tuple[int, int, int]] = []
        depth = 0  # of the section that is being taken
        for heading in (block for block in self._blocks if block.kind is BlockKind.HEADING):
            if (start := self._line_start(heading)) < self.top or 0 < depth < heading.depth:
                continue
            if depth:
                found[-1], depth = (*found[-1][:2], start), 0
            if (topic := topics.get(heading)) in PART_TOPICS:
                found.append((PART_TOPICS.index(topic), start, len(self._text)))
                depth = heading.depth
        return [(start, end) for _, start, end in sorted(found)]

    def under_heading_of(self, part: Role) -> int:
        """Where the section that is headed as this part begins, below its heading; 0 if there is none."""
        topics = {each.sentence.block: each.topic for each in self._statements}
        for block, following in zip_longest(self._blocks, self._blocks[1:]):
            if block.kind is BlockKind.HEADING and topics.get(block) is Topic(part):
                return self._line_start(following) if following else len(self._text)
        return 0

    def paragraphs(self) -> list[Span]:
        """Those that open with a part, each with the lists, tables and code that follow it."""
        starts = [
            self._line_start(block)
            for number, block in enumerate(self._blocks)
            if block.kind is BlockKind.HEADING or (block.kind is BlockKind.PARAGRAPH and not block.depth) or not number
        ]
        openings: dict[int, ScoredStatement] = {}
        for each in self._statements:
            if each.is_body:
                openings.setdefault(bisect_right(starts, each.sentence.start) - 1, each)
        spans = list(pairwise([*starts, len(self._text)]))
        return [spans[at] for at, each in openings.items() if _is_a_part(each) and spans[at][0] >= self.top]

    def sentences(self) -> list[Span]:
        """The parts, each with the plain sentences that follow it in its paragraph."""
        spans: list[Span] = []
        taking: Block | None = None
        for each in self._statements:
            sentence = each.sentence
            if taking is sentence.block and not each.flatters:
                spans[-1] = spans[-1][0], sentence.end
            elif _is_a_part(each) and sentence.block.kind in (BlockKind.PARAGRAPH, BlockKind.ITEM):
                spans.append((sentence.start, sentence.end))
                taking = sentence.block
            else:
                taking = None
        return [span for span in spans if span[0] >= self.top]

    def _top(self) -> int:
        body = {each.sentence.block for each in self._statements if each.is_body}
        has_title = False
        for block in self._blocks:
            if block.kind is BlockKind.HEADING and not has_title and self._is_title(block):
                has_title = True
            elif block in body or block.kind not in (BlockKind.FRONT_MATTER, BlockKind.PARAGRAPH):
                return self._line_start(block)
        return len(self._text)

    def _is_title(self, heading: Block) -> bool:
        """No other heading is of its rank."""
        return not any(
            block.kind is BlockKind.HEADING and block is not heading and block.depth <= heading.depth
            for block in self._blocks
        )

    def _line_start(self, block: Block) -> int:
        return self._text.rfind("\n", 0, block.start) + 1


def _is_a_part(statement: ScoredStatement) -> bool:
    return not statement.flatters and not statement.roles.isdisjoint(SUBSTANCE)
