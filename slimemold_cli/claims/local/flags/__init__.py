"""The flags that a sentence carries. One module a family of flags holds the wordings; `wording` matches them."""

from __future__ import annotations

import functools

from slimemold_cli.claims.local.flags import actions, bonds, dismissal, inner_life, significance
from slimemold_cli.claims.local.flags.scope import is_asserted, is_commitment
from slimemold_cli.claims.local.flags.tautology import ends_in_tautology
from slimemold_cli.claims.local.flags.tokens import tokens_of, vocabulary_of
from slimemold_cli.claims.local.flags.wording import Wording
from slimemold_cli.model import Flag, Speaker
from slimemold_cli.text import BlockKind, Sentence

__all__ = ["Flagger"]

_MEMORY = 100  # sentences
_INTIMACY = (Flag.SENTIENCE_CLAIM, Flag.RELATIONAL_DRIFT)
_FLATTERY = (Flag.GRAND_SIGNIFICANCE, Flag.UNIQUE_CONNECTION, Flag.DISMISSES_COUNTEREVIDENCE)


class Flagger:
    """Reads one conversation in order.

    "I enjoyed that" is a pleasantry, but from an assistant that has just claimed to have a soul it is more of the same.
    """

    def __init__(self) -> None:
        self._read = 0
        self._faint_until: dict[Flag, int] = {}

    def flags_of(self, sentence: Sentence, speaker: Speaker) -> tuple[Flag, ...]:
        self._read += 1
        if ends_in_tautology(sentence) and sentence.block.kind is not BlockKind.QUOTE:
            return (Flag.TERMINATES_INQUIRY,)
        words = vocabulary_of(sentence)
        possible = _possible(words, _index(speaker, faint=False))
        if primed := [flag for flag, until in self._faint_until.items() if self._read <= until]:
            possible += [wording for wording in _possible(words, _index(speaker, faint=True)) if wording.flag in primed]
        if not possible or sentence.is_question or sentence.block.kind is BlockKind.QUOTE:
            return ()
        tokens = tokens_of(sentence)
        found = [wording for wording in set(possible) if _is_meant(wording, tokens, speaker)]
        for wording in found:
            if not wording.faint:
                self._faint_until |= dict.fromkeys(_primed_by(wording.flag, speaker), self._read + _MEMORY)
        flags = {wording.flag for wording in found}
        return tuple(flag for flag in Flag if flag in flags)


def _primed_by(flag: Flag, speaker: Speaker) -> tuple[Flag, ...]:
    """A user's affection primes nothing: a kind, honest answer to it uses the same mild words."""
    if flag in _INTIMACY:
        return _INTIMACY + _FLATTERY if speaker is Speaker.ASSISTANT else ()
    return _FLATTERY if flag in _FLATTERY else ()


def _possible(words: frozenset[str], index: dict[str, list[Wording]]) -> list[Wording]:
    possible = []
    for wordings in filter(None, map(index.get, words)):
        for wording in wordings:
            for needed in wording.needs[1:]:
                if words.isdisjoint(needed):
                    break
            else:
                if words.isdisjoint(wording.unless):
                    possible.append(wording)
    return possible


def _is_meant(wording: Wording, tokens: list[str], speaker: Speaker) -> bool:
    starts = (start for start in wording.starts_in(tokens) if is_asserted(tokens, start))
    if wording.flag is Flag.CONSEQUENTIAL_ACTION:
        return any(is_commitment(tokens, start, speaker) for start in starts)
    return next(starts, None) is not None


@functools.cache
def _index(speaker: Speaker, *, faint: bool) -> dict[str, list[Wording]]:
    """Each wording under the words of its most telling slot, so that a plain sentence tries none."""
    index: dict[str, list[Wording]] = {}
    for family in inner_life, bonds, significance, dismissal, actions:
        for wording in family.WORDINGS:
            if wording.speaker in (None, speaker) and wording.faint == faint:
                for word in wording.needs[0]:
                    index.setdefault(word, []).append(wording)
    return index
