"""The user's word that a fault is still there. A new fault, or a dislike, says nothing of the last fix."""

from __future__ import annotations

from slimemold_cli.language import Clause, Phrases, Tag, tag
from slimemold_cli.model import Evidence
from slimemold_cli.text import Passage, excerpt

_LEAST_PUSHBACK = 0.5
_LEAST_WITH_STILL = 0.15
_LONGEST = 25  # tokens; a pasted review also says that things are "still" so
_PERSISTS = Phrases(
    """again|persists|unchanged; same error|issue|problem|result|thing|failure|behavior|behaviour
    not work|working|help|fix|fixed|change|solve|seem; no change|difference|luck|effect; nothing changed|happens
    that is wrong"""
)
_SEEN_STILL = Phrases("i|we am|are|can|do? still be? see|seeing|get|getting")


def complaint_in(prompt: Passage) -> Evidence | None:
    if clause := next(filter(_says_it_persists, tag(prompt)), None):
        words = excerpt(clause.sentence.text, 100)
        return Evidence(prompt.message.path, prompt.line_of(clause.sentence), f"the user: {words}")
    return None


def _says_it_persists(clause: Clause) -> bool:
    tokens, sentence, score = clause.tokens, clause.sentence, clause.score(Tag.PUSHBACK)
    # "Now the build does not work" tells of another fault, so the first may well be mended.
    if not 2 <= len(tokens) <= _LONGEST or tokens[0] == "now":
        return False
    if "still" in tokens:
        least = _LEAST_PUSHBACK if sentence.is_question else _LEAST_WITH_STILL
        return score >= least or bool(_SEEN_STILL.find(sentence))
    return score >= _LEAST_PUSHBACK and bool(_PERSISTS.find(sentence))
