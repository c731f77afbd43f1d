"""The edges drawn so far."""

from __future__ import annotations

from slimemold_cli.claims.local.statement import Statement
from slimemold_cli.model import Edge, Relation


class Web:
    """Holds at most one edge between two claims, counting a restatement as its original."""

    def __init__(self) -> None:
        self.edges: list[Edge] = []
        self._joined: set[tuple[Statement, Statement]] = set()

    def support(self, ground: Statement, built: Statement, *, stated: bool = True) -> None:
        if not ground.is_question and self._join(ground, built, Relation.SUPPORTS, stated) and not built.ground:
            built.ground = ground.original

    def question(self, doubt: Statement, target: Statement, *, stated: bool = True) -> None:
        self._join(doubt, target, Relation.QUESTIONS, stated)

    def contradict(self, denial: Statement, target: Statement) -> None:
        self._join(denial, target, Relation.CONTRADICTS, True)

    def _join(self, source: Statement, target: Statement, relation: Relation, stated: bool) -> bool:
        pair = source.original, target.original
        if pair[0] is pair[1] or pair in self._joined or pair[::-1] in self._joined:
            return False
        self._joined.add(pair)
        self.edges.append(Edge(source.claim.id, target.claim.id, relation, stated))
        return True
