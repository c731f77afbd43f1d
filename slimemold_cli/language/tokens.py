"""The one tokeniser. It cuts text into pieces, which phrases read as plain tokens and models read as shapes."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator
from itertools import chain

from slimemold_cli.text import CODE, QUOTED, Pattern
from slimemold_cli.text.prose import SHOWN, split_words

BREAK = ","  # the token for any punctuation between clauses
NEGATORS = frozenset("not no never nothing none neither nor without hardly".split())

_ENDINGS = {
    "n't": ("not", "do does did is are was were has have had should would could must need"),
    "'s": ("is", "that it there here what everything nothing he she who"),
    "'re": ("are", "you we they"),
    "'ve": ("have", "i you we they"),
    "'ll": ("will", "i you we it this that they he she"),
    "'d": ("would", "i you we they"),
    "'m": ("am", "i"),
}
CONTRACTIONS = {stem + end: (stem, full) for end, (full, stems) in _ENDINGS.items() for stem in stems.split()} | {
    "can't": ("can", "not"),
    "cannot": ("can", "not"),
    "won't": ("will", "not"),
    "let's": ("let", "us"),
    "dont": ("do", "not"),
    "im": ("i", "am"),
    "gonna": ("going", "to"),
}

_PIECE = Pattern(rf" ?+(\w++(?:['’./]\w++|:/+\w++)*+|{SHOWN}|\[[ xX]\]|(?<= )--?(?= )|\.(?!\w)|[^\s\w.'\"`*\ufe0f-])")
_MARKS = frozenset([*",;:—–!?()|→.-", "--"])
_REMEMBERED = 50_000


class Memo(dict[str, tuple[str, ...]]):
    """What each piece is read as. Most pieces recur, and a lookup costs far less than a call."""

    def __init__(self, read: Callable[[str], tuple[str, ...]]) -> None:
        self._read = read

    def __missing__(self, piece: str) -> tuple[str, ...]:
        if len(self) > _REMEMBERED:
            self.clear()
        found = self[piece] = self._read(piece)
        return found

    def of(self, pieces: list[str]) -> Iterator[str]:
        return chain.from_iterable(map(self.__getitem__, pieces))


def pieces_of(text: str) -> list[str]:
    """Words, paths, code spans, quotations and marks, as they are written. Hyphens count as spaces."""
    return _PIECE.findall(text)


def starts_of(text: str) -> list[int]:
    """Where each of the pieces begins."""
    return [match.start(1) for match in _PIECE.finditer(text)]


@functools.lru_cache(maxsize=1024)
def tokens_of(text: str) -> tuple[str, ...]:
    """Lower-case words with contractions spelled out, CODE, QUOTED, and BREAK for punctuation."""
    return tuple(_TOKENS.of(pieces_of(text)))


def read_piece(piece: str) -> tuple[str, ...]:
    if piece in _MARKS:
        return (BREAK,)
    if len(piece) > 1 and piece[0] in "`\"'“‘":
        return (CODE if piece[0] == "`" else QUOTED,)
    words = split_words(piece.lower().replace("’", "'"))
    return tuple(part for word in words for part in CONTRACTIONS.get(word, (word,)))


_TOKENS = Memo(read_piece)
