"""What a clause names or counts. The model says what kind of thing is said; these are read off by plain code."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from slimemold_cli.language.classes import CLASSES
from slimemold_cli.language.tokens import BREAK, pieces_of, read_piece
from slimemold_cli.text import Pattern

_NUMBER_WORDS = {word: n for n, word in enumerate("zero one two three four five six seven eight nine ten".split())}
_EXTENSIONS = frozenset(
    "py pyi ipynb js jsx mjs cjs ts tsx vue svelte astro go rs java kt kts scala cs csproj fs rb erb php ex exs heex "
    "swift dart c h cc cpp hpp m r zig sh ps1 sql css scss html md mdx rst txt json jsonl yaml yml toml ini cfg conf "
    "xml csv lock mod gradle properties tf proto graphql prisma lua nix env example log pdf".split()
)
_BARE_NAMES = frozenset("makefile dockerfile gemfile justfile procfile readme changelog .gitignore .env".split())
_OBJECTS = frozenset("console process res response req os self this".split())  # `console.log` is no file
_PATH = Pattern(r"([\w@~./\\-]{1,200})(?::[\d:,-]{1,20})?")
_HASH = Pattern(r"(?=[a-f]*\d)(?=\d*[a-f])(?:[0-9a-f]{40}|[0-9a-f]{7,12})")
_THOUSANDS = Pattern(r"(?<=\d),(?=\d{3}\b)")
_HYPHENATED = Pattern(r"(?<![\w`./-])\w[\w./]*(?:-\w[\w./]*)+\.[a-z]{1,5}\b(?![`\w/-])")
_UNREAL = frozenset({"WILL", "MAY", "IF", "WISH", "SAID", "NOT"})


@dataclass(frozen=True, slots=True)
class Word:
    written: str
    plain: str  # in lower case; CODE, QUOTED or BREAK for what is no word
    part: str  # its class in `classes`, if it has one

    @property
    def is_code(self) -> bool:
        return self.written[:1] == "`"

    @property
    def number(self) -> int | None:
        if self.written.isdecimal() and len(self.written) < 10:
            return int(self.written)
        return _NUMBER_WORDS.get(self.plain)

    @property
    def path(self) -> str:
        """The file that it names, if it names one."""
        if not (match := _PATH.fullmatch(self.written.strip("`"))):
            return ""
        path = match[1].replace("\\", "/")
        name = path.rpartition("/")[2].lower()
        stem, _, extension = name.rpartition(".")
        if (name not in _BARE_NAMES and not (stem and extension in _EXTENSIONS)) or "..." in path:
            return ""
        is_product = extension == "js" and path[0].isupper()  # Node.js
        return "" if "/" not in path and (is_product or stem in _OBJECTS) else path

    @property
    def hash(self) -> str:
        bare = self.written.strip("`")
        return bare if len(bare) >= 7 and _HASH.fullmatch(bare) else ""


EDGE = Word("", BREAK, "")


class Words(list[Word]):
    def at(self, index: int) -> Word:
        """Beyond either end stands a break."""
        return self[index] if 0 <= index < len(self) else EDGE

    def skip(self, index: int, plain: frozenset[str], step: int = 1) -> int:
        while 0 <= index < len(self) and self[index].plain in plain:
            index += step
        return index

    def has(self, plain: frozenset[str]) -> bool:
        return any(word.plain in plain for word in self)

    def is_asserted(self, index: int) -> bool:
        """Whether nothing before it makes it a plan, a wish, a condition, a denial or someone else's words."""
        return not any(word.part in _UNREAL for word in self[:index])


@lru_cache(maxsize=256)
def words_of(text: str) -> Words:
    text = _THOUSANDS.sub("", text) if "," in text else text
    text = _HYPHENATED.sub(r"`\g<0>`", text) if "-" in text and "`" not in text else text  # keeps a file's name whole
    return Words(word for piece in pieces_of(text) for word in _words(piece))


@lru_cache(maxsize=8192)
def _words(piece: str) -> tuple[Word, ...]:
    read = read_piece(piece)
    if piece in "✓✔✅☑🟢" or piece.lower() == "[x]":
        return (Word(piece, "✓", "PASS"),)
    if piece in "✗✘❌✖🔴":
        return (Word(piece, "✗", "FAIL"),)
    if len(read) > 1 and ("." in piece or "/" in piece):
        read = (piece.lower(),)
    return tuple(Word(piece, plain, CLASSES.get(plain, "")) for plain in read or (BREAK,))
