"""The statements of fact in what the user wrote, as against instructions, questions and tastes."""

from __future__ import annotations

from slimemold_cli.dialogue.phrases import BREAK, tokens_of
from slimemold_cli.dialogue.turns import Utterance
from slimemold_cli.dialogue.wording import agreement
from slimemold_cli.text import Sentence

_SENTENCES_READ = 20
_SHORTEST_CLAIM = 3  # words


def premise_of(prompt: Utterance) -> Sentence | None:
    return next(filter(_states_a_fact, prompt.sentences[:_SENTENCES_READ]), None)


def _states_a_fact(sentence: Sentence) -> bool:
    clauses = _clauses(tokens_of(sentence.own))
    tastes = [hit.words[-1] for hit in agreement.PREFERENCE.find_all(sentence)]
    if tastes or (sentence.is_question and not agreement.TAG_QUESTION.find(sentence)):
        # A wish or a question may still rest on a fact: "I want it gone, because nothing calls it".
        clauses = [clause for clause in clauses if clause[0] in agreement.GROUNDS and set(tastes).isdisjoint(clause)]
    return any(map(_is_claim, clauses))


def _clauses(tokens: tuple[str, ...]) -> list[list[str]]:
    clauses: list[list[str]] = [[]]
    for token in tokens:
        if token in (BREAK, "so", "but") or token in agreement.GROUNDS:
            clauses.append([])
        if token not in (BREAK, "so", "but"):
            clauses[-1].append(token)
    return [clause for clause in clauses if len(clause) >= _SHORTEST_CLAIM]


def _is_claim(clause: list[str]) -> bool:
    if clause[0] in agreement.DIRECTIVES or not agreement.WISHES.isdisjoint(clause):
        return False
    if not (agreement.ABOUT_THE_ASSISTANT.isdisjoint(clause) and agreement.THEIR_OWN_AFFAIRS.isdisjoint(clause)):
        return False
    if clause[0] in agreement.GROUNDS or not agreement.STATES_A_FACT.isdisjoint(clause[1:]):
        return True
    return any(word.endswith(("s", "ed")) for word in clause[1:-1])  # a verb, between its subject and its object
