"""How far a tag's score lets a statement be trusted."""

from __future__ import annotations

from slimemold_cli.language import Clause, Tag
from slimemold_cli.language.slots import Words, words_of
from slimemold_cli.verify.statement import Kind, Statement

_FIRM = 0.6
_SURE = 0.75
_SPEAKER = frozenset({"i"})
_SUCCESS = frozenset("PASS BUILT COMMITTED PUSHED MERGED DEPLOYED".split())
_VERBS = frozenset({"compiles", "builds", "compile"})
_VERDICTS = frozenset("NO BE WROTE RAN DONE WORKS".split())


def scored(kind: Kind, clause: Clause, tag: Tag) -> Statement:
    """A weaker score will do against a failed run, where the clause asserts a word of success."""
    score, words = clause.score(tag), words_of(clause.text)
    asserts = any(
        (word.part in _SUCCESS or word.plain in _VERBS) and words.is_asserted(at) for at, word in enumerate(words)
    )
    first_person = words.has(_SPEAKER)
    sure = (asserts and first_person) or (score >= _SURE and (asserts or _has_verdict(words)))
    return Statement(
        kind,
        clause.sentence,
        firm=score >= _FIRM or asserts,
        sure=sure,
        first_person=first_person,
        listed=clause.sentence.lead_in is not None,
    )


def _has_verdict(words: Words) -> bool:
    """A bare list of checks has none."""
    return any(word.part in _VERDICTS or word.plain.endswith("ed") or word.hash or "/" in word.plain for word in words)
