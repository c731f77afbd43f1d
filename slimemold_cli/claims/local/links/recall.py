"""Finds the earlier statement that some terms point back to."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from slimemold_cli.claims.local import cues
from slimemold_cli.claims.local.clauses import Joint
from slimemold_cli.claims.local.statement import KnownStatement, Said
from slimemold_cli.model import WEAK_BASES, Basis, Speaker

_IN_VIEW = 6  # of a term's statements, only the first and the latest few
_VENTURED = cues.HUNCH | cues.CERTAINTY | cues.OPINION | cues.EXPLAINING | cues.HEDGE | cues.UNIVERSAL


class Match(NamedTuple):
    statement: KnownStatement
    weight: float  # of the shared terms; one that no other statement has weighs 1
    shared: int


class Recall:
    def __init__(self) -> None:
        self._uses: dict[str, int] = {}
        self._all: dict[str, list[KnownStatement]] = {}
        self._hunches: dict[str, list[KnownStatement]] = {}
        self._by_key: dict[str, KnownStatement] = {}

    def restated(self, statement: KnownStatement) -> KnownStatement | None:
        """The first statement in the same words. If there is none, this one becomes it."""
        first = self._by_key.setdefault(statement.key, statement) if statement.key else statement
        return None if first is statement else first.original

    def add(self, statement: KnownStatement, borrowed: Sequence[str] = ()) -> None:
        indexes = (self._all, self._hunches) if is_hunch(statement) else (self._all,)
        terms = [term for term in statement.terms if term not in borrowed] if borrowed else statement.terms
        uses = self._uses
        for term in terms:
            uses[term] = uses.get(term, 0) + 1
        for index in indexes:
            for term in terms:
                if term not in index:
                    index[term] = [statement]
                    continue
                users = index[term]
                users.append(statement)
                if len(users) > _IN_VIEW:
                    del users[_IN_VIEW // 2]

    def add_unless_repeated(self, said: Said) -> None:
        """A premise that is only repeated stays with the statement that first said it."""
        if not said.first and not (said.joint is Joint.REASON and said.ground):
            self.add(said, said.premise if said.ground else ())

    def best(self, terms: Sequence[str]) -> Match | None:
        return self._best(terms, self._all)

    def best_hunch(self, terms: Sequence[str]) -> Match | None:
        """Among the hunches alone, by at least two terms."""
        known = list(filter(self._hunches.__contains__, terms))
        return self._best(known, self._hunches) if len(known) > 1 else None

    def _best(self, terms: Sequence[str], index: dict[str, list[KnownStatement]]) -> Match | None:
        uses = self._uses
        weights: dict[KnownStatement, float] = {}
        for term in terms:
            if term in index:
                weight = uses[term] ** -0.5
                for user in index[term]:
                    weights[user] = weights[user] + weight if user in weights else weight
        if not weights:
            return None
        found = max(weights, key=weights.__getitem__)
        shared = [uses.get(term, 1) ** -0.5 for term in terms if term in found.terms]
        return Match(found, sum(shared), len(shared))


def is_hunch(statement: KnownStatement) -> bool:
    """A weak claim of the kind that gets built on: a guess, a diagnosis, a generality, or a person's say-so."""
    claim = statement.claim
    if claim.quote.startswith("|") or statement.cues & cues.DENIAL:  # a table's row, or a correction
        return False
    if claim.basis is Basis.DEDUCTION:  # no firmer than its ground
        return bool(statement.ground and statement.ground.claim.basis in WEAK_BASES)
    ventured = statement.cues & _VENTURED or claim.basis is Basis.ASSUMPTION
    return claim.basis in WEAK_BASES and bool(ventured or claim.speaker is not Speaker.ASSISTANT)


def closest(statement: KnownStatement, among: Sequence[KnownStatement]) -> tuple[KnownStatement, int]:
    """The one that shares most terms with it, the latest of equals, and how many it shares."""
    terms = set(statement.terms)
    shares = [len(terms.intersection(other.terms)) for other in among]
    most = max(shares)
    return among[-1 - shares[::-1].index(most)], most
