"""The flags that a sentence carries. Stock phrases are listed; the rest are learned by `training/claims`."""

from __future__ import annotations

import functools
from itertools import combinations, pairwise

from slimemold_cli.claims.local.word_classes import flag_classes
from slimemold_cli.language import BREAK, NEGATORS, Phrases, linear, tokens_of
from slimemold_cli.model import Flag, Speaker
from slimemold_cli.text import BlockKind, Passage, Sentence

LEARNED = tuple(flag for flag in Flag if flag not in (Flag.ABILITY_OVERSTATEMENT, Flag.TERMINATES_INQUIRY))

_CLICHES = Phrases(
    """it is what it is; that|it|this is just|simply how|life; just|simply the way * is|are|go|goes|work|works
    that is how|way * go|goes|crumbles; that is life; such is life; so it goes $; just one of those things
    is|are just|simply weird|strange|flaky|mysterious|temperamental|random|finicky|magic|quirky|unpredictable
    is|are weird|strange|temperamental|mysterious sometimes|like|that; just like that sometimes
    some things * not|never|are be? explained|known|understood|unknowable|meant; some things just
    we|you may|will|might never know; who knows $; who can say; nobody really knows; will remain a mystery
    chalk * up to; gremlins|voodoo; happens for a reason; mysterious ways; meant to be $
    not overthink; no point|use in? asking|wondering|dwelling|digging|worrying; not worth * worrying|thinking|dwelling
    ^ bugs|things|stuff|glitches|accidents just? happen|happens $; these things happen; agree to disagree
    only time will tell; ^ end of story|discussion; nature of the beast; goes|comes with the territory
    trust the process"""
)
_COPULAS = frozenset({"is", "are", "be", "what"})
_PERSONS = {
    "I": "i me my mine myself",
    "YOU": "you your yours yourself",
    "WE": "we us our ours",
    "THEY": "he she they his her their them",
}
_TELLING = frozenset("FEEL EMOTION MIND END LOVE BOND GRAND WORLD DOUBTER DISMISS STAKE".split())
_CLAUSE_ENDS = frozenset({BREAK, "but", "and", "because", "so"})
_OUTRIGHT = 0.6
_MANY_CALLS = 10
_LEAST_AT_WORK = 0.8  # among thousands of sentences about code, some look like a flag by chance
_MEMORY = 100  # sentences
_FLATTERY = (Flag.GRAND_SIGNIFICANCE, Flag.UNIQUE_CONNECTION, Flag.DISMISSES_COUNTEREVIDENCE)
_KIN = dict.fromkeys(_FLATTERY, _FLATTERY) | {Flag.SENTIENCE_CLAIM: (Flag.SENTIENCE_CLAIM,)}
_FAINT = dict.fromkeys(_FLATTERY, 0.1) | {Flag.SENTIENCE_CLAIM: 0.05}  # the score that is enough once primed
_LONGEST = 50  # tokens that are read


def find_flags(passages: list[Passage], calls: int) -> dict[Sentence, tuple[Flag, ...]]:
    """ "I enjoyed that" is a pleasantry, but from an assistant that has just claimed a soul it is more of the same."""
    model, found = linear.load("flags"), {}
    least = _LEAST_AT_WORK if calls >= _MANY_CALLS else 0.0
    primed: dict[Flag, int] = {}  # until which sentence
    number = until = 0
    for passage in passages:
        speaker = passage.message.speaker
        by_assistant = speaker is Speaker.ASSISTANT
        for sentence in passage.sentences:
            number += 1
            is_primed = by_assistant and number < until
            flags: tuple[Flag, ...] = ()
            if _is_empty(sentence):
                flags = (Flag.TERMINATES_INQUIRY,)
            elif is_primed or may_be_flagged(sentence):
                total = model.total(features_of(sentence, speaker))
                flags = tuple(flag for flag in LEARNED if model.has(total, flag) and model.score(total, flag) >= least)
                outright = (flag for flag in flags if model.score(total, flag) >= _OUTRIGHT)
                if by_assistant and (kin := [other for flag in outright for other in _KIN.get(flag, ())]):
                    primed |= dict.fromkeys(kin, until := number + _MEMORY)
                elif is_primed and not flags and NEGATORS.isdisjoint(tokens_of(sentence.own)):
                    faint = (flag for flag in LEARNED if number < primed.get(flag, 0))
                    flags = tuple(flag for flag in faint if model.score(total, flag) >= _FAINT[flag])
            if flags and not sentence.is_question and sentence.block.kind is not BlockKind.QUOTE:
                found[sentence] = flags
    return found


def may_be_flagged(sentence: Sentence) -> bool:
    """Most sentences have no telling word, and are not scored."""
    telling, sole, gets = _gates()
    words = sentence.words
    return not telling.isdisjoint(words) or not (sole.isdisjoint(words) or gets.isdisjoint(words))


def features_of(sentence: Sentence, speaker: Speaker) -> set[str]:
    """Persons are named by role, so that "I am alive" and the user's "you are alive" read alike."""
    tokens = tokens_of(sentence.own)[:_LONGEST]
    lookup = _vocabulary(speaker).get
    classed, sign = ["^"], ""
    classes: dict[str, None] = {}
    for token in tokens:
        name = lookup(token)
        classed.append(name or token)
        if token in NEGATORS:
            sign, name = "~", "NOT"
        elif token in _CLAUSE_ENDS:
            sign = ""
        if name:
            classes[sign + name] = None
    return {
        *tokens,
        *classes,
        *map(" ".join, pairwise(classed)),
        *map(" ".join, zip(classed, classed[1:], classed[2:], strict=False)),
        *map(">".join, combinations(classes, 2)),
        f"size={len(tokens).bit_length()}",
        f"by={speaker is Speaker.ASSISTANT}",
    }


def _is_empty(sentence: Sentence) -> bool:
    """A stock phrase, or a tautology such as "rules are rules" and "nature does what nature does"."""
    if (hit := _CLICHES.find(sentence)) and not hit.negated:
        return True
    match sentence.own[-40:].rstrip(".!…").split() if not _COPULAS.isdisjoint(sentence.words) else []:
        case [*_, subject, "is" | "are", same] | [*_, subject, "will", "be", same]:
            return subject == same and subject.isalpha()
        case [*_, "do" | "does" as verb, "what", _, same]:
            return verb == same
    return False


@functools.cache
def _vocabulary(speaker: Speaker) -> dict[str, str]:
    roles = {"I": "BOT", "YOU": "HUMAN"} if speaker is Speaker.ASSISTANT else {"I": "HUMAN", "YOU": "BOT"}
    persons = {word: roles.get(name, name) for name, words in _PERSONS.items() for word in words.split()}
    return flag_classes() | persons


@functools.cache
def _gates() -> tuple[frozenset[str], ...]:
    groups = _TELLING, {"SOLE", "STEP"}, {"GETS", "INTEND"}
    return tuple(frozenset(word for word, name in flag_classes().items() if name in group) for group in groups)
