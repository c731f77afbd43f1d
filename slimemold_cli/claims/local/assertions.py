"""Whether a sentence asserts something that could be true or false."""

from __future__ import annotations

import functools
from enum import Enum, auto

from slimemold_cli.claims.local import cues
from slimemold_cli.claims.local.clauses import clauses_of, premise_of
from slimemold_cli.claims.local.pasted import is_pasted
from slimemold_cli.claims.local.verbs import has_verb, is_command
from slimemold_cli.claims.terms import FUNCTION_WORDS, words_of
from slimemold_cli.text import CODE, QUOTED, BlockKind, Pattern, Sentence

_LABEL = Pattern(r"(?:[^:—]{1,60}?)(?:: | [-—–] )(?=\S)")
_TAGS = frozenset({"right", "or", "no", "guess"})  # these end a statement that only asks to be confirmed
_FRAGMENT_OPENERS = frozenset("not even especially".split())
_SETTING_OPENERS = frozenset("for if when in on after before once otherwise given with since because as".split())
_LABEL_OPENERS = frozenset("the a an some my our your key main two three other for in on at".split())
_AUXILIARIES = frozenset("is are was would will could should can might to you're we're i'm".split())
_ADVERBS = frozenset("then now also just".split())
_COUNTS = frozenset("two three four five several few 2 3 4 5".split())
_QUESTION_WORDS = frozenset("what why how when where".split())
_EMPTY = FUNCTION_WORDS | {CODE, QUOTED, "absolutely", "completely", "you're", "that's", "it's", "correct", "true"}
_NO_CLAIM = cues.NARRATION | cues.PLEASANTRY | cues.REQUEST | cues.WISH | cues.CHANGELOG
_PUSHBACK = cues.DOUBT | cues.DENIAL
_STIPULATION = cues.SUPPOSITION | cues.DEFINING
_LONGEST_STATUS = 10  # words
_UNSPOKEN = frozenset({BlockKind.TABLE_HEAD, BlockKind.QUOTE})


class Act(Enum):
    ASSERTION = auto()
    QUESTION = auto()  # one that doubts what the other speaker said
    STEP = auto()  # one announced, asked for or taken: a claim only where it rests on another
    OTHER = auto()


def act_of(sentence: Sentence, words: list[str], marks: int, *, is_reply: bool) -> Act:
    kind, text = sentence.block.kind, sentence.text
    if len(words) < 2 or kind in _UNSPOKEN or is_pasted(sentence):
        return Act.OTHER
    if "?" in text and sentence.is_question:
        if is_reply and (marks & _PUSHBACK or (marks & cues.PROBING and not marks & cues.ASKING)):
            return Act.QUESTION
        ventures = words[-1] in _TAGS or words[:2] == ["what", "if"]
        return Act.ASSERTION if ventures and len(words) > 5 and not marks & cues.ASKING else Act.OTHER
    if is_reply and marks & _PUSHBACK and kind is BlockKind.PARAGRAPH:
        return Act.ASSERTION
    if len(words) < 3 or marks & cues.INTERROGATIVE:
        return Act.OTHER
    if kind is BlockKind.HEADING:
        asserts = len(words) > 3 and marks & cues.FINITE and words[0] not in _QUESTION_WORDS
        return Act.ASSERTION if asserts else Act.OTHER
    if len(words) > 4 and (marks & _STIPULATION or (words[0] == "let" and "be" in words[2:5])):
        return Act.ASSERTION
    if marks & _NO_CLAIM or is_command(words) or _ends_in_step(sentence, words):
        return Act.OTHER if marks & (cues.CHECKING | cues.LOOKING | cues.PLEASANTRY) else Act.STEP
    return Act.ASSERTION if _says_something(sentence, words, marks) else Act.OTHER


def is_reasoned(sentence: Sentence, words: list[str], marks: int) -> bool:
    """Whether a step is said to follow from something: "Then we drop the cache", "Use a queue, since ..."."""
    if not marks & cues.BUILDING or "let" in words:
        return False
    if marks & cues.CONSEQUENCE and sentence.block.kind is BlockKind.PARAGRAPH:
        return words[0] != "then" or not sentence.start
    given = "if" not in words[:2] and premise_of(sentence.text, words)
    return bool(given or clauses_of(sentence, concessions=False))


def _ends_in_step(sentence: Sentence, words: list[str]) -> bool:
    """An instruction or a line of a change log, after a label ("Fix: ...") or a setting ("For each file, ...")."""
    own = sentence.own
    if words[0] in _SETTING_OPENERS and ", " in own:
        rest = own.partition(", ")[2]
    elif (": " in own or " - " in own or not own.isascii()) and (label := _LABEL.match(own)):
        rest = own[label.end() :]
        if label[0].count(" ") > 4 and has_verb(words_of(label[0])[:-1], 0):
            return False
    else:
        return False
    opening = words_of(rest[:60])
    return len(opening) > 2 and bool(is_command(opening) or cues.cues_in(opening[:5]) & _NO_CLAIM)


def _says_something(sentence: Sentence, words: list[str], marks: int) -> bool:
    if _EMPTY.issuperset(words):
        return False
    if marks & cues.STATUS and len(words) <= _LONGEST_STATUS and not any(map(str.isdigit, words)):
        return False  # reports of work are held against the ledger, not weighed as premises
    if sentence.block.kind is BlockKind.TABLE_ROW:
        return len(words) > 4
    if sentence.text.endswith(":"):
        return _stands_alone(words, marks)
    if words[0] in _FRAGMENT_OPENERS and len(words) < 12 and "," not in sentence.own and words[1] in FUNCTION_WORDS:
        return False
    if marks & cues.FINITE and words[0] != "option":
        return True
    if words[0] == "option" or _is_title(sentence) or _is_step(sentence):
        return False
    if len(words) < 7 and not (sentence.text.endswith(".") and len(words) > 3):
        return has_verb(words, marks)
    return len(words) - words.count(CODE) - words.count(QUOTED) > 2


def _stands_alone(words: list[str], marks: int) -> bool:
    """Whether a lead-in asserts something without what follows it. "The job would then see:" does not."""
    if len(words) < 4 or marks & cues.PRESENTING or not has_verb(words, marks):
        return False
    if len(words) < 7 and words[0] in (_SETTING_OPENERS if marks & cues.FINITE else _LABEL_OPENERS):
        return False
    if words[-1] == "because":
        return True
    before_last = words[-3] if words[-2] in _ADVERBS else words[-2]
    counts = not _COUNTS.isdisjoint(words[-3:-1]) and len(words) < 7
    return words[-1] not in FUNCTION_WORDS and before_last not in _AUXILIARIES and not counts


def _is_title(sentence: Sentence) -> bool:
    quote = sentence.quote
    return quote.startswith("**") and quote.find("**", 2) == len(quote) - 2 and sentence.text.split()[-1][0].isupper()


def _is_step(sentence: Sentence) -> bool:
    """An item of a plan or of an imagined scenario."""
    lead_in = sentence.lead_in
    return bool(lead_in and label_cues(lead_in.own) & cues.STEPS)


@functools.lru_cache(maxsize=8)
def label_cues(lead_in: str) -> int:
    """The cues of a lead-in's last words, which say what kind of list follows."""
    return cues.cues_in(words_of(lead_in[-50:]))
