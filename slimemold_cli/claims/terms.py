"""The words that say what a statement is about."""

from __future__ import annotations

import functools

from slimemold_cli.text import Pattern

NEGATIONS = frozenset(
    """no not never none nothing nobody neither nor cannot can't won't don't doesn't didn't isn't aren't wasn't weren't
    hasn't haven't hadn't shouldn't wouldn't couldn't without""".split()
)
FUNCTION_WORDS = NEGATIONS | frozenset(
    """a an the this that these those it its i me my mine we us our you your yours he him his she her they them their
    who whom whose which what when where why how is are was were be been being am do does did doing done has have had
    having will would shall should can could may might must and or but so yet if then than because since as while
    though although of in on at by for with about to from into onto over under up down out off through between there
    here also too very just really quite actually simply only even still already now again ever all any some each
    every both either such own same other another more most mostly much many less few one ones thing things something
    anything way get gets got let let's like yes yeah ok okay well right sure indeed therefore thus hence however
    definitely certainly clearly obviously probably maybe perhaps likely basically honestly exactly think believe
    guess bet said say says mean means meaning given e g etc vs via per itself whether""".split()
)
_WORD = Pattern(r"\w+(?:'\w+|(?<=\d)[.,]\d+)*")
_TO_WORDS = (
    bytes(byte if chr(byte).isalnum() or byte == ord("_") else ord(" ") for byte in range(128)).lower().ljust(256)
)
_JOINED = Pattern(r"[.,](?<=\d.)\d")


def words_of(text: str) -> list[str]:
    """In lower case and in order, those in code spans and quotations included."""
    if text.isascii() and "'" not in text and not _JOINED.search(text):
        return ascii_words_of(text)
    return _WORD.findall(text.lower().replace("’", "'"))


def ascii_words_of(text: str) -> list[str]:
    """Several times as fast as `words_of`, but parts words at apostrophes, decimal points and other scripts."""
    return text.encode(errors="replace").translate(_TO_WORDS).decode().split()


def terms_of(words: list[str]) -> tuple[str, ...]:
    """The stems of the content words, each once, in order."""
    return tuple(filter(None, dict.fromkeys(map(term_of, words))))


@functools.lru_cache(maxsize=1 << 16)
def term_of(word: str) -> str:
    """A content word's stem; empty for a function word."""
    if word in FUNCTION_WORDS:
        return ""
    word = word.partition("'")[0].strip("_")
    if word in FUNCTION_WORDS:
        return ""
    return _stem(word) if len(word) > 3 and word.isalpha() else word


def _stem(word: str) -> str:
    """Rough, and only for matching: evicts, evicted, evicting and evictions all give "evict"."""
    if word.endswith(("ies", "ied")):
        word = word[:-3] + "y"
    elif word.endswith("s") and not word.endswith(("ss", "us", "is")):
        word = word[:-1]
    for suffix, shortest in (("ly", 4), ("ness", 4), ("ment", 4), ("ing", 3), ("ed", 3), ("ion", 4), ("e", 3)):
        if word.endswith(suffix) and len(word) - len(suffix) >= shortest:
            word = word[: -len(suffix)]
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word
