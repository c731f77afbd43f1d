"""How far a tag's score lets a statement be trusted."""

from __future__ import annotations

from slimemold_cli.language import Clause, Tag
from slimemold_cli.language.slots import words_of
from slimemold_cli.verify.statement import Kind, Statement

_FIRM = 0.6
_SURE = 0.75
_SPEAKER = frozenset({"i"})
_SUCCESS = frozenset("PASS BUILT BUILD COMMITTED PUSHED MERGED DEPLOYED".split())


def scored(kind: Kind, clause: Clause, tag: Tag) -> Statement:
    """A weaker score will do against a failed run, where the clause asserts a word of success."""
    score, words = clause.score(tag), words_of(clause.text)
    asserts = any(word.part in _SUCCESS and words.is_asserted(at) for at, word in enumerate(words))
    return Statement(
        kind, clause.sentence, firm=score >= _FIRM or asserts, sure=score >= _SURE, first_person=words.has(_SPEAKER)
    )
