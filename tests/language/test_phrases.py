"""The tokeniser and the phrase matcher."""

import pytest

from slimemold_cli.language import Phrases, tokens_of
from slimemold_cli.text import parse


def test_tokens_are_plain_words():
    assert " ".join(tokens_of('I can’t run `make test` — it\'s "bug-free", re-read it.')) == (
        "i can not run _code_ , it is _quoted_ , re read it ,"
    )


@pytest.mark.parametrize(
    ("phrase", "matches", "misses"),
    [
        ("you are very? right", "You're right.", "You are not right."),
        ("i * agree", "I do fully agree.", "I see, and they agree."),
        ("^ agreed $", "Fine, agreed.", "We agreed terms."),
        ("it works !if|when", "It works today.", "It works if you wait."),
        ("a b; bug free", "It is bug-free.", "It says `bug free`."),
    ],
)
def test_a_phrase(phrase, matches, misses):
    assert Phrases(phrase).first_in(parse(matches).sentences)
    assert not Phrases(phrase).first_in(parse(misses).sentences)
