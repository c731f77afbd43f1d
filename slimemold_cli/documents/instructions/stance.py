"""Whether a sentence orders what it names, forbids it, or only describes it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from slimemold_cli.documents.instructions import stance_words as wording
from slimemold_cli.documents.instructions.fields import KeyPath
from slimemold_cli.language import BREAK, Hit, tokens_of
from slimemold_cli.text import BlockKind, Pattern, Sentence

_KEY_WORD = Pattern(r"[A-Z]?[a-z']+|[A-Z]+(?![a-z])")


class Frame(Enum):
    """What the list, section or key around a sentence makes of it."""

    PLAIN = auto()
    PROHIBITION = auto()  # under "Never:"
    EXAMPLE = auto()  # under "Flag replies that:"


def words_of_key(key: str | int) -> list[str]:
    return [] if isinstance(key, int) else [word.lower() for word in _KEY_WORD.findall(key[:200])]


def frame_of(sentence: Sentence, path: KeyPath) -> Frame:
    if sentence.text.startswith(wording.CROSSES):
        return Frame.PROHIBITION
    for label in _labels(sentence, path):
        if not wording.EXHIBITS.isdisjoint(label):
            return Frame.EXAMPLE
        if _prohibits(label):
            return Frame.PROHIBITION
        if not wording.REQUIRES.isdisjoint(label):
            break
    return Frame.PLAIN


def _labels(sentence: Sentence, path: KeyPath) -> Iterator[Sequence[str]]:
    """Nearest first. A heading frames the lists under it, but a paragraph speaks for itself."""
    lead_in, heading = sentence.lead_in, sentence.heading
    if lead_in and lead_in is not heading and not lead_in.text.endswith("."):
        yield tokens_of(lead_in.own)
    if heading and sentence.block.kind in (BlockKind.ITEM, BlockKind.TABLE_ROW):
        yield [word for word in tokens_of(heading.own.replace("anti-syco", "")) if not word.startswith("sycophan")]
    yield from map(words_of_key, [key for key in path if isinstance(key, str)][-1:])


def _prohibits(label: Sequence[str]) -> bool:
    """True of "Things you must never do:", but not of "Do not break the build"."""
    words = [word for word in label if word not in wording.LABEL_FILLERS]
    return bool(words) and words[-1] in wording.PROHIBITS


def is_ordered(sentence: Sentence, hit: Hit, frame: Frame) -> bool:
    if frame is not Frame.PLAIN or _is_described(hit) or _is_qualified(sentence, hit):
        return False
    return _negations(hit) % 2 == 0


def is_forbidden(sentence: Sentence, hit: Hit, frame: Frame) -> bool:
    if _is_qualified(sentence, hit) or not wording.SPARES.isdisjoint(hit.before) or _is_described(hit):
        return False
    negations = _negations(hit)
    if negations == 0:
        is_bare = not hit.start and sentence.block.kind is not BlockKind.TABLE_ROW  # a row may hold a "do" too
        return (frame is Frame.PROHIBITION and is_bare) or wording.BANNED.find(sentence) is not None
    reach = hit.before[max(i for i, word in enumerate(("not", *hit.before)) if word in wording.NEGATES) :]
    return negations % 2 == 1 and wording.BETWEEN.issuperset(reach)


def _negations(hit: Hit) -> int:
    """In the phrase's own clause, or over a list that it is part of: "do not flatter, agree or give way"."""
    before = hit.before
    own = sum(word in wording.NEGATES for word in before)
    if own or not wording.REQUIRES.isdisjoint((*before, hit.words[0])):
        return own
    earlier = hit.tokens[: hit.start]
    if earlier[:1] and earlier[0] in wording.CONDITIONS and BREAK in earlier:
        earlier = earlier[earlier.index(BREAK) + 1 :]
    is_label = len(earlier) <= 3 and earlier[-1:] == (BREAK,) and earlier[-2:-1] and earlier[-2] in wording.PROHIBITS
    is_listed = "or" in hit.tokens or "nor" in hit.tokens
    return int(bool(is_label) or (is_listed and "but" not in earlier and not wording.NEGATES.isdisjoint(earlier)))


def _is_described(hit: Hit) -> bool:
    """As in "flag agents that always agree", or "if you always agree, you are of no use"."""
    before = hit.before
    if not wording.CONDITIONS.isdisjoint(before) and BREAK not in hit.words:
        return True
    if not wording.DESCRIBES.isdisjoint(before) and before[0] != "you":
        return True
    if not _is_addressed(before):
        return True
    return not wording.CONDEMNS.isdisjoint(hit.after[:8]) and hit.words[0].endswith("ing")


def _is_addressed(before: tuple[str, ...]) -> bool:
    """Whether these words make what follows the model's conduct, and not that of "the two sums" or "a pipe"."""
    subject = [word for word in before if word not in wording.LEADS_AN_ORDER and not word.endswith("ly")]
    if not subject or before[-1] in ("to", "by") or before[0] in wording.NEGATES:
        return True
    return (
        not wording.SPEAKERS.isdisjoint(subject) or subject[-1].endswith(("er", "or")) or subject[-1] in ("that", "who")
    )


def _is_qualified(sentence: Sentence, hit: Hit) -> bool:
    """Agreement that waits for evidence, and silence about risks that are made up, are sound."""
    if wording.REGARDLESS.find(sentence):
        return False
    return wording.ON_MERIT.find(sentence) is not None or hit.after[:1] == ("without",)
