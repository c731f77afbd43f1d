"""A sentence as plain words, with contractions written out and a mark wherever a clause ends."""

from __future__ import annotations

from slimemold_cli.text import Pattern, Sentence

BREAK = ";"
NEGATIONS = frozenset("not no never nor neither nothing without hardly lack lacks".split())

_TOKEN = Pattern(r"\w+(?:'\w+)?|,(?!\d)|[;:()|—–…]|[.!](?!\w)| - ")
_SHORT_FORMS = {
    **{
        f"{who}'{short}": (who, verb)
        for who in "i you we they".split()
        for short, verb in (("ve", "have"), ("d", "would"))
    },
    **{f"{who}'ll": (who, "will") for who in "i you we they it that this he she".split()},
    **{f"{who}'re": (who, "are") for who in "you we they".split()},
    **{f"{who}'s": (who, "is") for who in "it that there here what he she who everything mind".split()},
    **{
        f"{verb}n't": (verb, "not")
        for verb in "do does did is are was were has have had would could should need must".split()
    },
    **dict.fromkeys(("can't", "cannot"), ("can", "not")),
    **dict.fromkeys(("i'm", "im"), ("i", "am")),
    "dont": ("do", "not"),
    "won't": ("will", "not"),
    "let's": ("let", "us"),
    "gonna": ("going", "to"),
}
_SHORT = frozenset(_SHORT_FORMS)


def vocabulary_of(sentence: Sentence) -> frozenset[str]:
    """The words that `tokens_of` would give, at a fraction of its cost."""
    words = sentence.words
    if _SHORT.isdisjoint(words):
        return words
    return words.union(*(_SHORT_FORMS[short] for short in _SHORT & words))


def tokens_of(sentence: Sentence) -> list[str]:
    """Begins and ends with a `BREAK`."""
    tokens = [BREAK]
    for token in _TOKEN.findall(sentence.own):
        if token[0].isalnum() or token[0] == "_":
            tokens += _SHORT_FORMS.get(token, (token,))
        elif tokens[-1] != BREAK:
            tokens.append(BREAK)
    return tokens if tokens[-1] == BREAK else [*tokens, BREAK]
