"""A claim together with what the engine needs to know of its wording."""

from __future__ import annotations

from slimemold_cli.claims.local.clauses import Joint, premise_of
from slimemold_cli.claims.restatement import key_of
from slimemold_cli.claims.terms import NEGATIONS, terms_of, words_of
from slimemold_cli.model import EVIDENCED_BASES, Claim, Message
from slimemold_cli.text import Block, BlockKind, Sentence
from slimemold_cli.text.prose import split_words

LONG_AGO = -(10**9)
_PARAGRAPH = Block(BlockKind.PARAGRAPH, 0, 0, 0)


class KnownStatement:
    """What may be pointed back to: a claim of this reading or of an earlier one."""

    __slots__ = (
        "claim",
        "cues",
        "doubted",
        "edits",
        "first",
        "ground",
        "is_question",
        "key",
        "order",
        "terms",
        "words",
    )

    def __init__(self, claim: Claim, words: list[str], cues: int) -> None:
        self.claim = claim
        self.words = words
        self.cues = cues
        self.order = LONG_AGO  # its place among the statements of this session
        self.terms = terms_of(words)
        self.key = key_of(words, self.terms)  # equal for restatements
        self.edits = -1  # how many changes the assistant had made by then
        self.is_question = False
        self.first: KnownStatement | None = None  # the statement that it restates
        self.ground: KnownStatement | None = None  # the first statement that it was found to rest on
        self.doubted: KnownStatement | None = None  # the statement that it questions

    @property
    def original(self) -> KnownStatement:
        return self.first or self

    @property
    def negated(self) -> bool:
        return not NEGATIONS.isdisjoint(self.words)

    @property
    def evidenced(self) -> bool:
        return self.claim.basis in EVIDENCED_BASES


class Said(KnownStatement):
    """A statement of this reading, with its place in its sentence."""

    __slots__ = ("fresh", "joint", "main", "premise", "sentence")

    def __init__(self, claim: Claim, words: list[str], cues: int, sentence: Sentence) -> None:
        super().__init__(claim, words, cues)
        self.sentence = sentence
        self.fresh = False  # it speaks of what a tool call in this turn showed
        premise = premise_of(claim.text, words)
        self.premise = terms_of(words_of(premise)) if premise else ()
        self.main: Said | None = None  # set on a side clause, with `joint`
        self.joint: Joint | None = None


class Reading:
    """What one message said."""

    __slots__ = ("assents", "check", "message", "said")

    def __init__(self, message: Message) -> None:
        self.message = message
        self.said: list[Said] = []
        self.assents = False  # it opens with a bare "Yes" or "You're right"
        self.check: Sentence | None = None  # its last sentence that is no claim, which may announce a check


def part_of(whole: Sentence | None, text: str, quote: str) -> Sentence:
    """A clause, or a stored claim, in the form that models and phrases read."""
    own = text.lower().replace("’", "'")
    block = whole.block if whole else _PARAGRAPH
    return Sentence(quote, text, own, frozenset(split_words(own)), 0, 0, 0, block, None, None)
