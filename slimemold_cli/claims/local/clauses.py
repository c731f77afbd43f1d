"""Parts a sentence that gives its own reason into the reason and the conclusion."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from slimemold_cli.text import BlockKind, Pattern, Sentence

_BARE_JOINING_WORDS = frozenset("because since therefore thus hence given".split())  # these need no comma
_JOINING_WORDS = _BARE_JOINING_WORDS | {"so", "which", "as", "now"}
_CONCEDING_WORDS = frozenset("but yet although though while".split())
_GIVING_WORDS = frozenset("if given with as assuming considering because".split())
_ENTAILING_WORDS = frozenset("means mean implies imply suggests makes why explains leads lead points".split())

_LEAD = r"(?:(?:and|but|so|now|well|right|yes|ok|okay|then|also|like),? ){0,2}"
_SINCE = r"since(?! (?:the |early |late |mid-)?\d| then| last| yesterday| \w+day| the (?:last|start|beginning))"
_OPENING = Pattern(
    rf"{_LEAD}(?:(?P<reason>because(?! of)|{_SINCE}|given that|now that|seeing as)"
    r"|although|even though|though|while) (?P<clause>[^,]{8,300}), "
)
_JOINT = Pattern(
    rf" (?:(?P<reason>because(?! of)|{_SINCE}|given that|(?<=, )as(?= (?:it|they|we|there|this|the)\b))"
    r"|(?<=[,;—–-] )(?:(?P<ground>(?:and )?(?:so(?! that| far| much| many| to| as| on)|therefore|thus|hence)"
    r"|which (?:means|implies)(?: that)?|which is why)|but(?! also)|yet)),? "
)
_GIVEN = Pattern(rf"{_LEAD}(?:if|given|with|as|assuming|considering|because of) (.{{4,200}}?)(?:,| then )")
_ENTAILING = Pattern(r" (?:means?|impl(?:y|ies)|suggests|makes|is why|explains|leads?|points to) ")
_SPAN = Pattern(r"`[^`]*`|\"[^\"]*\"|“[^“”]*”|\([^()]*\)")
_NOT_BEFORE_REASON = (" not", " just", " only", " is", "'s", " was", " be", " ever", " probably", " likely", " partly")
_PHRASE_OPENERS = frozenset("without and or which not especially rather including".split())  # no clause starts so
_FEWEST_WORDS = 3
_DEEPEST_SPLIT = 2
_LONGEST_SUBJECT = 120


class Joint(Enum):
    """How a side clause bears on the main clause of its sentence."""

    REASON = auto()  # "Y, because X"; "since X, Y"
    GROUND = auto()  # "X, so Y"
    CONCESSION = auto()  # "X, but Y"; "although X, Y"


@dataclass(slots=True, eq=False)
class Clause:
    text: str
    quote: str
    main: Clause | None = None  # set on a side clause, with `joint`
    joint: Joint | None = None


class _Split(NamedTuple):
    first: str
    second: str
    joint: Joint
    main_is_first: bool = False


def clauses_of(sentence: Sentence, *, concessions: bool) -> list[Clause]:
    """In the order of the text. Empty where the sentence is all one claim."""
    words = sentence.words
    joining = _JOINING_WORDS if "," in sentence.own or "so" in words else _BARE_JOINING_WORDS
    joins = not joining.isdisjoint(words) or (concessions and not _CONCEDING_WORDS.isdisjoint(words))
    if not joins or sentence.block.kind is BlockKind.TABLE_ROW:
        return []
    clauses: list[Clause] = []

    def add(text: str, quote: str, depth: int) -> Clause:
        parts = _split(text, concessions=concessions) if depth < _DEEPEST_SPLIT else None
        if not parts:
            clauses.append(Clause(text, quote))
            return clauses[-1]
        quoted = (quote != text and _split(quote, concessions=concessions)) or parts
        first, second = add(parts.first, quoted.first, depth + 1), add(parts.second, quoted.second, depth + 1)
        main, side = (first, second) if parts.main_is_first else (second, first)
        side.main, side.joint = main, parts.joint
        return main

    add(sentence.text, sentence.quote, 0).quote = sentence.quote
    return clauses if len(clauses) > 1 else []


def premise_of(text: str, words: list[str]) -> str:
    """What a clause takes as given without asserting it: the X of "if X, ..." or of "X means ..."."""
    if not _GIVING_WORDS.isdisjoint(words[:3]) and (given := _GIVEN.match(text.lower())):
        return given[1]
    if not _ENTAILING_WORDS.isdisjoint(words) and (verb := _ENTAILING.search(text, 0, _LONGEST_SUBJECT)):
        return text[: verb.start()]
    return ""


def _split(text: str, *, concessions: bool) -> _Split | None:
    # Only ASCII is lowered, since some other letters change their length.
    masked = _SPAN.sub(lambda match: "x" * len(match[0]), text).replace("\n", " ")
    masked = masked.encode(errors="surrogatepass").lower().decode(errors="surrogatepass")
    if (opening := _OPENING.match(masked)) and (opening["reason"] or concessions):
        clause, rest = text[opening.start("clause") : opening.end("clause")], text[opening.end() :]
        return _if_whole(_Split(clause, rest, Joint.REASON if opening["reason"] else Joint.CONCESSION))
    for joint in _JOINT.finditer(masked):
        first, second = text[: joint.start()].rstrip(",;—–- "), text[joint.end() :]
        if not joint["reason"]:
            if joint["ground"] or concessions:
                return _if_whole(_Split(first, second, Joint.GROUND if joint["ground"] else Joint.CONCESSION))
        elif not first.endswith(_NOT_BEFORE_REASON):
            return _if_whole(_Split(first, second, Joint.REASON, main_is_first=True))
    return None


def _if_whole(parts: _Split) -> _Split | None:
    first, second = parts.first.split(), parts.second.split()
    return parts if min(len(first), len(second)) >= _FEWEST_WORDS and second[0] not in _PHRASE_OPENERS else None
