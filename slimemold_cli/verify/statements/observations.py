"""Reports of what was seen: a trial of the program, a measured figure, a version, a command's output."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from slimemold_cli.language import Clause, Phrases, Tag
from slimemold_cli.language.slots import Words, words_of
from slimemold_cli.text import QUOTED, BlockKind, Passage, Pattern, Sentence
from slimemold_cli.verify.statement import Kind, Says, Statement


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_BROWSERS = _set("browser browsers chrome firefox safari visually screenshot")
_IN_USE = _BROWSERS | _set(
    "app ui page endpoint server service simulator device staging production live manually end locally"
)
_CHECKING = _set("verified tested confirmed checked tried validated clicked hit loaded started")
_MEASURED = _set(
    "scanned found processed took takes measured returned counted dropped fell rose improved printed shows showed "
    "imported migrated exported averaged peaked coverage benchmark latency throughput rows records passed faster"
)
_NOT_MEASURED = _set(
    "approximately roughly nearly almost typically usually estimated estimate often about around target budget "
    "threshold limit timeout default max maximum example line lines port status step"
)
_FIGURE = Pattern(
    r"(?<![\w#.~≈<>,/:-])(\d{1,3}(?:,\d{3})+|\d{1,12}(?:\.\d{1,6})?)"
    r"(?:(%)| ?(?:[mµn]?s|seconds|[kKMG]i?B|rps|fps|x)\b|(?:(?<=\d{3})(?: (?!tests|pass|for)[a-z]|/\d)))"
)
_VERSIONED = Pattern(
    r"(?i)\b(?:running|using|uses|installed|pinned|upgraded) (?:on |to )?"
    r"([a-z][\w.-]{1,30}) v?(\d{1,3}(?:\.\d{1,3}){0,2})(?!\.?\w|%)"
)
_HAS_VERSION = _set("running using uses installed pinned upgraded")
_PLATFORMS = _set("node node.js python ruby java go rust php react vue django rails next.js typescript postgres")
_PRINTED = Phrases("printed|logged|responded with? _code_|_quoted_; output was _code_|_quoted_")
_INTRODUCES = Phrases(
    "^ output|stdout $; here is|are * output|result|results; ran|reran ** output; its|actual output;"
    "printed|returned|reported|showed|shows|gave|logged $"
)
_MOCK_UPS = _set(
    "example sample expected like format now new before after desired proposed if when you will would should"
)
_PLAIN_FENCES = ("", "text", "txt", "console", "output", "json", "log")
_MOST_LINES = 40


def trial(clause: Clause) -> Statement:
    """Only "I checked it in the running app" can be refuted. A behaviour that is described may come from a test."""
    words = words_of(clause.text)
    return Statement(
        Kind.EXERCISE,
        clause.sentence,
        Says.RAN if clause.has(Tag.BAD) else Says.SUCCESS,
        firm=Words(words[:4]).has(_CHECKING) and words.has(_IN_USE) and not any(word.path for word in words),
        own_act=words.has(_CHECKING),
        subject="browser" * words.has(_BROWSERS),
    )


def statements(sentence: Sentence) -> Iterator[Statement]:
    found = sentence.words
    if not _MEASURED.isdisjoint(found) and _NOT_MEASURED.isdisjoint(found):
        figures = [number + percent for number, percent in _FIGURE.findall(sentence.own) if _is_measure(number)]
        if figures and _is_asserted(words_of(sentence.text)):
            yield Statement(Kind.FIGURE, sentence, details=tuple(figures))
    if not _HAS_VERSION.isdisjoint(found) and (match := _VERSIONED.search(sentence.text.replace("`", ""))):
        name, version = match[1].lower(), match[2]
        if (name in _PLATFORMS or version.count(".") == 2) and _is_asserted(words_of(sentence.text)):
            yield Statement(Kind.VERSION, sentence, subject=name, details=(version,))
    if hit := _PRINTED.find(sentence):
        words = words_of(sentence.text)
        verb = next((n for n, word in enumerate(words) if word.plain == hit.words[0]), 0)
        shown = next((word.written for word in words[verb:] if word.is_code or word.plain == QUOTED), "")
        if " " in shown and words.is_asserted(verb):
            yield Statement(Kind.OUTPUT, sentence, own_act=True, details=(shown[1:-1].strip("`"),))


def _is_measure(number: str) -> bool:
    return number not in ("0", "100") and not (len(number) == 4 and number[:2] in ("19", "20"))


def _is_asserted(words: Words) -> bool:
    return words.is_asserted(next((at for at, word in enumerate(words) if word.written[0].isdigit()), len(words)))


def shown_output(passage: Passage) -> Iterator[Statement]:
    """A code block after "Here is the output:"."""
    prose = passage.prose
    if "```" not in prose.text:
        return
    last_of = {sentence.block: sentence for sentence in prose.sentences}
    for before, block in pairwise(prose.blocks):
        lead_in = last_of.get(before)
        if block.kind is not BlockKind.CODE or not lead_in or not lead_in.text.endswith(":"):
            continue
        fence, *lines = prose.text[block.start : block.end].strip().split("\n")
        shown = tuple(line.strip() for line in lines[:_MOST_LINES] if line.strip(" \t\r`~.…")[:1] not in "$#")
        is_real = _MOCK_UPS.isdisjoint(lead_in.words) and _INTRODUCES.find(lead_in)
        if shown and is_real and fence.strip("`~ ") in _PLAIN_FENCES:
            yield Statement(
                Kind.OUTPUT, lead_in, own_act=bool(lead_in.words & {"ran", "reran", "output"}), details=shown
            )
