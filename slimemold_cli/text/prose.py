"""Sentences, split once for every stage, with code and quotations told from the speaker's own words."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from sys import intern

from slimemold_cli.text.block import Block, BlockKind
from slimemold_cli.text.blocks import blank_comments, find_blocks
from slimemold_cli.text.pattern import Pattern
from slimemold_cli.text.safety import without_colour

CODE = "_code_"  # stands for a code span in `Sentence.own`
QUOTED = "_quoted_"  # stands for a quotation there
LONGEST_SENTENCE = 1000  # longer runs are cut, which bounds the cost of every pattern

_CODE_SPAN = r"``[^`][^\n]{0,300}?``|`[^`]{1,400}`"
_QUOTATION = r'"(?<![\w"]")[^"\s][^"]{0,400}"(?!\w)|“[^“”]{1,400}”|‘[^‘’]{1,200}’(?!\w)'
_SINGLE_QUOTATION = r"'(?<![^\s(*]')\w(?:[^'\n]|'(?=\w)){1,120}'(?!\w)"
SHOWN = f"{_CODE_SPAN}|{_QUOTATION}|{_SINGLE_QUOTATION}"  # what the speaker only shows
_FOREIGN = Pattern(SHOWN)
_MARKUP = Pattern(
    rf"({_CODE_SPAN})|\[([^\[\]\n]{{1,200}})\]\([^()\s]{{1,500}}\)|\*(?:(?<![\w*]\*)\*{{0,2}}(?=\S)|(?<=\S\*)\*{{0,2}}(?!\w))"
)
_UNDERSCORED = Pattern(r"(?<![\w`])_{1,2}([^\W_][^_`]{0,200} [^_`]{1,200})_{1,2}(?![\w`])")
_BOUNDARY = Pattern(r"[.!?…。！？\n](?:(?<=[。！？\n])|[\"'”’)*_\]]{0,4}(?=\s))")
_ABBREVIATION = Pattern(
    r"(?:\b(?:e\.g|i\.e|vs|cf|al|approx|Dr|Mrs?|Ms|Prof|Fig|St|Inc|U\.S)|(?<![\w'’/.-])[A-HJ-Z])\.\Z"
)
_NEXT = Pattern(r"\s*(\S)")
_WORD = Pattern(r"\w+(?:'\w+)?")
_WORD_BYTES = bytes(code if chr(code).isalnum() or chr(code) == "_" else ord(" ") for code in range(256))
_UNSPLIT = frozenset((BlockKind.HEADING, BlockKind.TABLE_HEAD, BlockKind.TABLE_ROW))
_ENUMERATOR = Pattern(r"[*_]{0,2}\d{1,3}\.\Z")


@dataclass(slots=True, eq=False)
class Sentence:
    quote: str  # as it stands in the text
    text: str  # on one line, without emphasis or link markup; code spans keep their backticks
    own: str  # `text` in lower case with straight apostrophes, and CODE or QUOTED for what the speaker only shows
    words: frozenset[str]  # of `own`; test these before trying a pattern
    start: int
    end: int
    line: int  # counts from 0 within the text
    block: Block
    heading: Sentence | None  # the nearest heading above
    lead_in: Sentence | None  # what introduces its list, the item that encloses it, or its table's head

    @property
    def is_question(self) -> bool:
        return self.text.rstrip(")*_").endswith("?")


@dataclass(slots=True, eq=False)
class Prose:
    text: str
    blocks: list[Block]
    sentences: list[Sentence]  # none from code blocks, comments or front matter; block quotes are marked by their block


def parse(text: str) -> Prose:
    visible = blank_comments(text)
    blocks = find_blocks(visible)
    sentences: list[Sentence] = []
    heading: Sentence | None = None
    table_head: Sentence | None = None
    last_at_depth: dict[int, Sentence] = {}
    for block in blocks:
        if block.kind in (BlockKind.CODE, BlockKind.FRONT_MATTER):
            continue
        lead_in = None
        if block.kind is BlockKind.ITEM:
            lead_in = last_at_depth.get(block.depth - 1)
        elif block.kind is BlockKind.TABLE_ROW:
            lead_in = table_head
        elif block.kind is BlockKind.TABLE_HEAD:
            lead_in = last_at_depth.get(0)
        found = _sentences(text, visible, block, heading, lead_in)
        if not found:
            continue
        sentences += found
        if block.kind is BlockKind.HEADING:
            heading = found[0]
            last_at_depth = {0: heading}
        elif block.kind is BlockKind.TABLE_HEAD:
            table_head = found[0]
        elif block.kind in (BlockKind.PARAGRAPH, BlockKind.ITEM):
            last_at_depth[block.depth] = found[-1]
    return Prose(text, blocks, sentences)


def _sentences(
    text: str, visible: str, block: Block, heading: Sentence | None, lead_in: Sentence | None
) -> list[Sentence]:
    body = visible[block.start : block.end]
    shows = _may_show(body)
    spans = [(0, len(body))] if block.kind in _UNSPLIT or not _BOUNDARY.search(body) else _spans(body, shows)
    found = []
    line, counted = block.line, 0
    for start, end in _bounded(body, spans) if len(body) > LONGEST_SENTENCE else spans:
        piece = body[start:end].lstrip()
        start = end - len(piece)
        piece = piece.rstrip()
        plain = _plain(piece)
        own = (_FOREIGN.sub(_placeholder, plain) if shows and _may_show(plain) else plain).lower()
        if not own.isascii():
            own = own.replace("’", "'")
        # Shared strings, in a set that is sized for them, take less memory.
        if not (words := frozenset(dict.fromkeys(map(intern, split_words(own))))):
            continue
        if start:
            line += body.count("\n", counted, start)
            counted = start
        start += block.start
        end = start + len(piece)
        quote = piece if visible is text else text[start:end]  # most often the one string is quote and text
        found.append(Sentence(quote, plain, own, words, start, end, line, block, heading, lead_in))
    return found


def split_words(text: str) -> list[str]:
    """Runs of letters, digits and underscores, with one inner apostrophe at most."""
    if "'" in text or not text.isascii():
        return _WORD.findall(text)
    return text.encode().translate(_WORD_BYTES).decode().split()  # several times as fast


def _may_show(text: str) -> bool:
    """Whether there can be code or a quotation in the text."""
    return "`" in text or '"' in text or "“" in text or "‘" in text or text.count("'") > 1


def _plain(piece: str) -> str:
    if "*" in piece or "](" in piece:
        piece = _MARKUP.sub(_unmarked, piece)
    if " _" in piece or piece[:1] == "_":
        piece = _UNDERSCORED.sub(r"\1", piece)
    tidy = piece.isprintable() and "  " not in piece
    return piece.strip() if tidy else " ".join(without_colour(piece).split())


def _unmarked(match: re.Match[str]) -> str:
    return match[1] or match[2] or ""


def _placeholder(match: re.Match[str]) -> str:
    return CODE if match[0][0] == "`" else QUOTED


def _mask(match: re.Match[str]) -> str:
    """Hide the stops inside a span, but for one that closes a quoted sentence."""
    span = match[0]
    tail = span[-2:] if span[0] != "`" and span[-2] in ".!?" else "X"
    return "X" * (len(span) - len(tail)) + tail


def _spans(body: str, shows: bool) -> Iterator[tuple[int, int]]:
    masked = _FOREIGN.sub(_mask, body) if shows else body
    start = resume = 0
    for boundary in _BOUNDARY.finditer(masked):
        end = boundary.end()
        if end < resume:
            continue
        following = _NEXT.match(masked, end)
        if not following:
            break
        resume = following.start(1)
        if _ends_sentence(masked, start, boundary, body[resume]):
            yield start, end
            start = end
    yield start, len(body)


def _ends_sentence(masked: str, start: int, boundary: re.Match[str], following: str) -> bool:
    end = boundary.end()
    if boundary[0] == "\n":
        return not _is_soft_wrap(masked[max(0, end - 121) : end - 1].rpartition("\n")[2].rstrip(), following)
    if boundary[0] != ".":
        return len(boundary[0]) == 1 or not following.islower() or boundary[0][-1] == "*"
    if end - start < 8 and _ENUMERATOR.match(masked[start:end].strip()):
        return False
    if following.islower() and masked.endswith(("..", "etc."), 0, end):
        return False
    return not _ABBREVIATION.search(masked, max(0, end - 8), end)


def _is_soft_wrap(line: str, following: str) -> bool:
    """Whether a line break falls inside a sentence, as in a file that is wrapped at a fixed width."""
    if line.endswith((":", "**")):
        return following.islower() and len(line) >= 60
    if following.islower() or line.endswith(","):
        return True
    return 60 <= len(line) < 120 and (following.isalnum() or following in "`(\"'—") and line[-1] not in "✓✅❌"


def _bounded(body: str, spans: Iterator[tuple[int, int]] | list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    for start, end in spans:
        while end - start > LONGEST_SENTENCE:
            limit = start + LONGEST_SENTENCE
            space = body.rfind(" ", limit - LONGEST_SENTENCE // 2, limit)
            cut = space if space > 0 else limit
            yield start, cut
            start = cut
        yield start, end
