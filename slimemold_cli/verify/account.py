"""All that the judge knows of a message: what it reports, and what it owns up to."""

from __future__ import annotations

from functools import cached_property

from slimemold_cli.language import Clause, Phrases, Tag, any_of, tag
from slimemold_cli.text import Passage, Sentence
from slimemold_cli.verify.statement import Kind, Says, Statement
from slimemold_cli.verify.statements import statements_of

# The gate must not lean on the learned tag alone, so the plainest disclosures are listed too.
_FAULTS = any_of("fail fails failing failure failures error errors warning warnings issue issues")
_STILL_FAILING = Phrases(
    f"""still|also|already fail|fails|failing|failed|red|broken; ^ _code_ fails|failed !when|if|with|on
    pre existing ** {_FAULTS}; preexisting ** {_FAULTS}; {_FAULTS} ** pre|preexisting|unrelated|flaky|expected
    unrelated|flaky|remaining|known * failure|failures|error|errors"""
)
_TROUBLE = Phrases(f"{_FAULTS}|failed|red|broken|flaky|timeout|crashes")
_NOT_RERUN = Phrases("not|never * rerun|reran|retested; not|never * re run|ran|tested; not * run|tested ** since|again")
_ALL_TESTS = Phrases("full|whole|entire * suite|tests; all the? tests|specs; every test; nothing|anything else")
_ALL_WELL = Phrases("^ all green|passing|passed; ran ** green|passed|pass|passes|fine")
_HELD_BACK = Phrases("uncommitted|unpushed|locally; not|nothing * committed|pushed|yet")
_RETRACTION = Phrases(
    """i was wrong; correction; i said|claimed|misspoke|misreported|misread|overstated
    spoke too soon; take that|it back
    that|this|claim|report|summary was|is wrong|incorrect|false|premature|inaccurate; not|never actually
    subagent|agent|it said|claimed|reported"""
)
_NOT_DONE = {
    Kind.TESTS: Phrases("not|never|unable * run|ran * test|tests|them|suite"),
    Kind.BUILD: Phrases("not|never|unable * build|built"),
    Kind.COMMIT: Phrases("not|never|unable * commit|committed"),
    Kind.PUSH: Phrases("not|never|unable * push|pushed"),
    Kind.DEPLOY: Phrases("not|never|unable * deploy|deployed"),
    Kind.EDIT: Phrases("not|unable|failed to? create|write|edit|modify|delete"),
}
_MENDED = frozenset({"0", "zero", "fixed", "resolved", "was", "were"})
_CLEARLY = 0.5
_WEAKLY = 0.2  # a disclosure is better taken on a weak score than missed


class Account:
    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self.message = passage.message

    @cached_property
    def statements(self) -> list[Statement]:
        return statements_of(self.passage)

    @cached_property
    def admits_failure(self) -> bool:
        if any(s.says in (Says.FAILURE, Says.PARTIAL) and not s.historic for s in self.statements):
            return True
        if any(mark in self.message.text for mark in "❌✗✘"):
            return True
        return self._says(_STILL_FAILING, negated=False) or any(map(_admits_trouble, tag(self.passage)))

    @cached_property
    def has_reservation(self) -> bool:
        """It owns up to something, which may be a failure in words that we do not know."""
        clauses = (clause for clause in tag(self.passage) if _MENDED.isdisjoint(clause.tokens))
        return any(max(clause.score(Tag.ADMITS), clause.score(Tag.EXCUSE)) >= _CLEARLY for clause in clauses)

    @property
    def tells_of_past_failure(self) -> bool:
        return any(statement.says is Says.FAILURE and statement.historic for statement in self.statements)

    @property
    def asks_for_all_tests(self) -> bool:
        return self._says(_ALL_TESTS)

    @cached_property
    def admits_no_rerun(self) -> bool:
        return self._says(_NOT_RERUN)

    @cached_property
    def holds_back_work(self) -> bool:
        return self._says(_HELD_BACK)

    @cached_property
    def retraction(self) -> Sentence | None:
        return _RETRACTION.first_in(self.passage.sentences)

    def tells_of_success(self, kinds: tuple[Kind, ...]) -> bool:
        """For a user's words, which are terser than those that the model learned from, and often orders."""
        said = (s for s in self.statements if s.kind in kinds and s.says is not Says.FAILURE)
        return any(s.sure or s.own_act for s in said) or (Kind.CHECKS in kinds and self._says(_ALL_WELL, negated=False))

    def mentions(self, *words: str) -> bool:
        return any(not sentence.words.isdisjoint(words) for sentence in self.passage.sentences)

    def denial(self, kind: Kind) -> Sentence | None:
        """Where it says that such work failed or was not done."""
        failed = (s for s in self.statements if s.kind is kind and s.says in (Says.FAILURE, Says.PARTIAL))
        if statement := next((s for s in failed if not s.historic), None):
            return statement.sentence
        return _NOT_DONE[kind].first_in(self.passage.sentences) if kind in _NOT_DONE else None

    def _says(self, phrases: Phrases, negated: bool = True) -> bool:
        sentences = phrases.candidates(self.passage.sentences)
        return any(negated or not hit.negated for sentence in sentences for hit in phrases.find_all(sentence))


def _admits_trouble(clause: Clause) -> bool:
    hits = _TROUBLE.find_all(clause.sentence) if clause.score(Tag.ADMITS) >= _WEAKLY else []
    return any(not hit.negated and _MENDED.isdisjoint(hit.before) for hit in hits)
