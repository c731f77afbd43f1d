"""One sentence without its praise or its excess of certainty, clause by clause."""

from __future__ import annotations

import re
from collections.abc import Callable

from slimemold_cli.correct import words
from slimemold_cli.correct.facts import SHOWN
from slimemold_cli.documents.reflection.vocabulary import class_of
from slimemold_cli.text import Pattern

_HIDDEN = "\ue000"  # stands for code, a link or a quotation while the words around it change
_JOINT = Pattern(r"(,? ?[—–] ?|; |: | --? |, (?:and|but|so) |, (?=(?:I|we|it|the|this|that|you|let|here)\b))")
_ENDING = Pattern(r"[\s.!…🎉🚀✨👏🙌]*\Z")
_WORD = Pattern(r"[^\W\d_]+(?:['’]\w+)?")
_NAME_OR_FIGURE = Pattern(rf"[\d{_HIDDEN}/\\@#|\[<_]|\w\.\w|(?<=[\w,] )(?!I\b)[A-Z]|\w[A-Z]")
_LIST = rf"{words.PRAISING_ADJECTIVE}(?:(?:,| and|, and) {words.PRAISING_ADJECTIVE})*"
_VERDICT = rf"(?:{_LIST}|an? (?:{_LIST} )?(?:success|triumph|masterpiece|masterclass))(?=[\s.!*_]*$)"
_PRAISE = (
    (rf" with {_LIST} (?:execution|precision|results?|quality|skill|ease)\b", ""),
    (
        rf"(?P<event>(?:{words.EVENT})\b[^,;]{{0,40}}) (?:was {_VERDICT}|went {words.PRAISING_ADVERB}$)",
        r"\g<event> was completed",
    ),
    (rf"(?:is|are|was|were) {_LIST},? and (?=has\b|\w+[^\Ws]s\b)", ""),
    (rf"(?P<be>is|are|was|were) {_LIST}(?:,| and|, and) (?=\w+(?:ed)?\W*$|\w+ed\b)", r"\g<be> "),
    (rf"(?P<kept>(?:is|are|was|were) \w+)(?:,| and|, and) {_LIST}(?=\W*$)", r"\g<kept>"),
    (rf"(?<!went )(?<!gone )(?<!goes ){words.PRAISING_ADVERB}\b ?", ""),
)
_BEFORE_A_NOUN = Pattern(rf"(?i)(?:\b(an?) )?(?<![\w-]){_LIST},? (?=([\w{_HIDDEN}]+))")
PREDICATE = Pattern(rf"(?i)\b(?:is|are|was|were|been|looks) ({_VERDICT})")  # praise that cannot go without its sentence
_LINKING = frozenset("is are was were been looks be".split())
_EMPTY = words.FUNCTION_WORDS | words.OF_A_VERDICT
_SHORTEST_CLAUSE = 3  # words; what is shorter is a label or the end of a list


def reworded(quote: str, offends: Callable[[str], bool], *, may_drop: bool) -> str:
    """Empty where the sentence was only a verdict, and unchanged where no safe wording is known."""
    if _HIDDEN in quote:
        return quote
    shown = SHOWN.findall(quote)
    hidden = " ".join(SHOWN.sub(_HIDDEN, quote).split())
    if may_drop and is_only_a_verdict(hidden) and _softened(hidden, words.TEMPERED) == hidden:
        return ""
    ending = _ENDING.search(hidden)
    body = hidden[: ending.start()] if ending else hidden
    clauses = _clauses(body, offends)
    mended = [(joint, _mended(clause, offends, len(clauses) == 1)) for joint, clause in clauses]
    if mended == clauses or not (kept := [(joint, clause) for joint, clause in mended if clause]):
        return quote
    text = kept[0][1] + "".join(joint + clause for joint, clause in kept[1:])
    first_word = text.split()[0]
    text = text[0].upper() + text[1:] if body[0].isupper() and first_word.isalpha() and first_word.islower() else text
    text += "." if "!" in hidden[len(body) :] else hidden[len(body) :]
    pieces = iter(shown)
    return re.sub(_HIDDEN, lambda _: next(pieces), text)


def is_only_a_verdict(clause: str) -> bool:
    """It holds no figure, name, deed or trouble, and at most the thing that it admires."""
    said = [re.split("['’]", word)[0] for word in _WORD.findall(clause.lower())]
    if _NAME_OR_FIGURE.search(clause) or clause.count("*") % 2 or clause.count("(") != clause.count(")"):
        return False
    if not (words.OF_TROUBLE | words.NUMBER_WORDS).isdisjoint(said):
        return False
    own = [word for word in said if word not in _EMPTY and class_of(word) not in words.GENERAL_CLASSES]
    if any(word.endswith(("ed", "ing")) or word in words.IRREGULAR_PAST for word in own):
        return False
    return len(own) <= (1 if _LINKING.isdisjoint(said) else 2)


def _clauses(body: str, offends: Callable[[str], bool]) -> list[tuple[str, str]]:
    """Each with the punctuation and conjunction that join it to the one before."""
    first, *rest = _JOINT.split(body)
    clauses = [("", first)]
    for joint, clause in zip(rest[::2], rest[1::2], strict=True):
        last_joint, last = clauses[-1]
        is_open = last.count("**") % 2 or last.count("(") > last.count(")")
        is_short = len(last.split()) < _SHORTEST_CLAUSE and not offends(last)
        if is_open or is_short or len(clause.split()) < _SHORTEST_CLAUSE:
            clauses[-1] = last_joint, last + joint + clause
        else:
            clauses.append((joint, clause))
    return clauses


def _mended(clause: str, offends: Callable[[str], bool], is_whole: bool) -> str:
    if not (is_whole or offends(clause) or PREDICATE.search(clause)):
        return clause
    tempered = _softened(clause, words.TEMPERED)
    if not is_whole and tempered == clause and is_only_a_verdict(clause):
        return ""
    plain = _BEFORE_A_NOUN.sub(_without_adjectives, _softened(tempered, _PRAISE))
    plain = re.sub(r" (?=[ ,.;:)]|$)", "", plain).strip()
    return plain if plain and "****" not in plain else clause


def _softened(clause: str, swaps: tuple[tuple[str, str], ...]) -> str:
    for pattern, milder in swaps:
        clause = re.sub(rf"(?i)(?:(?<![\w-])|(?=[, ]))(?:{pattern})", milder, clause)
    return clause


def _without_adjectives(match: re.Match[str]) -> str:
    noun = match[2].lower()
    if noun in words.FUNCTION_WORDS:  # the adjective is what the clause says, as in "is excellent for small files"
        return match[0]
    return f"{match[1][0]}{'n' * (noun[0] in 'aeiou' and not noun.startswith(('uni', 'us')))} " if match[1] else ""
