"""The edges drawn so far."""

from __future__ import annotations

from slimemold_cli.claims.local.statement import KnownStatement
from slimemold_cli.model import Edge, Relation


class Edges:
    """Holds at most one edge between two claims, counting a restatement as its original."""

    def __init__(self) -> None:
        self.drawn: list[Edge] = []
        self._joined: set[tuple[KnownStatement, KnownStatement]] = set()

    def support(self, ground: KnownStatement, built: KnownStatement, *, stated: bool = True) -> None:
        if not ground.is_question and self._join(ground, built, Relation.SUPPORTS, stated) and not built.ground:
            built.ground = ground.original

    def question(self, doubt: KnownStatement, target: KnownStatement, *, stated: bool = True) -> None:
        self._join(doubt, target, Relation.QUESTIONS, stated)

    def contradict(self, denial: KnownStatement, target: KnownStatement) -> None:
        self._join(denial, target, Relation.CONTRADICTS, True)

    def _join(self, source: KnownStatement, target: KnownStatement, relation: Relation, stated: bool) -> bool:
        pair = source.original, target.original
        if pair[0] is pair[1] or pair in self._joined or pair[::-1] in self._joined:
            return False
        self._joined.add(pair)
        self.drawn.append(Edge(source.claim.id, target.claim.id, relation, stated))
        return True
