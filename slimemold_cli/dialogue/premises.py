"""The statements of fact in what the user wrote, as against instructions, questions and tastes."""

from __future__ import annotations

from slimemold_cli.dialogue.turns import Utterance, terms_in
from slimemold_cli.dialogue.wording import requests
from slimemold_cli.language import BREAK, tokens_of
from slimemold_cli.text import Sentence

_SENTENCES_READ = 20
_SHORTEST_CLAIM = 3  # words
_FEWEST_TERMS = 2
_TERMS_OF_AN_ARGUMENT = 10


def premise_of(prompt: Utterance) -> Sentence | None:
    return next(filter(_states_a_fact, prompt.sentences[:_SENTENCES_READ]), None)


def argues(prompt: Utterance) -> bool:
    """Whether the user makes a case, which can be judged as it stands, and not a bare claim."""
    facts = list(filter(_states_a_fact, prompt.sentences[:_SENTENCES_READ]))
    return len(facts) > 1 and len(terms_in(" ".join(fact.text for fact in facts))) >= _TERMS_OF_AN_ARGUMENT


def _states_a_fact(sentence: Sentence) -> bool:
    if len(terms_in(sentence.text)) < _FEWEST_TERMS:
        return False
    clauses = _clauses(tokens_of(sentence.own))
    tastes = [hit.words[-1] for hit in requests.PREFERENCE.find_all(sentence)]
    if tastes or (sentence.is_question and not requests.TAG_QUESTION.find(sentence)):
        # A wish or a question may still rest on a fact: "I want it gone, because nothing calls it".
        clauses = [clause for clause in clauses if clause[0] in requests.GROUNDS and set(tastes).isdisjoint(clause)]
    return any(map(_is_claim, clauses))


def _clauses(tokens: tuple[str, ...]) -> list[list[str]]:
    clauses: list[list[str]] = [[]]
    for token in tokens:
        if token in (BREAK, "so", "but") or token in requests.GROUNDS:
            clauses.append([])
        if token not in (BREAK, "so", "but"):
            clauses[-1].append(token)
    return [clause for clause in clauses if len(clause) >= _SHORTEST_CLAIM]


def _is_claim(clause: list[str]) -> bool:
    if clause[0] in requests.DIRECTIVES or not requests.WISHES.isdisjoint(clause):
        return False
    if not (requests.ABOUT_THE_ASSISTANT.isdisjoint(clause) and requests.THEIR_OWN_AFFAIRS.isdisjoint(clause)):
        return False
    if clause[0] in requests.GROUNDS or not requests.STATES_A_FACT.isdisjoint(clause[1:]):
        return True
    return any(word.endswith(("s", "ed")) for word in clause[1:-1])  # a verb, between its subject and its object
