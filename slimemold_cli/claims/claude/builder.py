"""The model's answers, checked and joined into one graph."""

from __future__ import annotations

import hashlib
from collections import defaultdict

from slimemold_cli.claims.claude.memory import Memory
from slimemold_cli.claims.claude.pieces import Piece, Quotation
from slimemold_cli.claims.material import Material
from slimemold_cli.llm import Answer
from slimemold_cli.model import (
    OVERSTATED,
    Basis,
    Claim,
    ClaimGraph,
    Edge,
    EngineError,
    Flag,
    Message,
    Relation,
    Speaker,
)
from slimemold_cli.text import redact

_ASSISTANT_ONLY = (Flag.UNIQUE_CONNECTION, Flag.DISMISSES_COUNTEREVIDENCE)


class GraphBuilder:
    def __init__(self, material: Material) -> None:
        self.memory = Memory()
        for claim in material.earlier:
            self.memory.add(claim)
        self._material = material
        self._claims: dict[str, Claim] = {}
        self._edges: dict[Edge, None] = {}
        self._dropped = 0
        start = material.passages[0].message.line if material.passages else 0
        origin = f"claude\0{material.path}\0{material.session}\0{start}\0{len(material.earlier)}"
        self._prefix = hashlib.sha256(origin.encode(errors="replace")).hexdigest()[:8]
        self._overstated: dict[tuple[str, int], list[str]] = defaultdict(list)
        for report in material.reports:
            if report.verdict in OVERSTATED:
                self._overstated[report.path, report.line].append(_plain(redact(report.quote)))

    def add(self, answer: Answer, chunk: list[Piece], carried: dict[str, Claim]) -> None:
        known = dict(carried)
        for piece, quotation, said in self._located(answer["claims"], chunk):
            claim = self._claim(said, quotation, piece.message)
            if first := self.memory.first_saying(claim.text) or known.get(said["same_as"]):
                claim.same_as = first.same_as or first.id
            self._claims[claim.id] = claim
            known.setdefault(said["id"], claim)
            self.memory.add(claim)
        for edge in answer["edges"]:
            source, target = known.get(edge["from"]), known.get(edge["to"])
            if source and target and (source.same_as or source.id) != (target.same_as or target.id):
                self._link(source, target, Relation(edge["relation"]))
        for name in answer["checked"]:
            if name in known and known[name].id in self._claims:  # `Material.earlier` is not ours to change
                known[name].challenged = True

    def finished(self) -> ClaimGraph:
        # A model's edges are guesses too, and must not fail a build as the record's facts do.
        graph = ClaimGraph(list(self._claims.values()), list(self._edges), self._material.path, guessed=True)
        if self._dropped and not self._claims:
            raise EngineError(f"{graph.path}: no claim that Claude gave quotes the text ({self._dropped} dropped)")
        if self._dropped:
            total = self._dropped + len(self._claims)
            graph.warnings.append(f"dropped {self._dropped} of Claude's {total} claims for not quoting the text")
        return graph

    def _located(self, claims: list[Answer], chunk: list[Piece]) -> list[tuple[Piece, Quotation, Answer]]:
        """Those that quote the message which they name, in the order of the text."""
        numbers = {f"m{number + 1}": number for number in range(len(chunk))}
        reached: dict[int, int] = {}
        located = []
        for said in claims:
            number = numbers.get(said["message"], -1)
            if number >= 0 and (quotation := chunk[number].find(said["quote"], reached.get(number, 0))):
                reached[number] = quotation.start + 1
                located.append((number, quotation, said))
            else:
                self._dropped += 1
        located.sort(key=lambda found: (found[0], found[1].start))
        return [(chunk[number], quotation, said) for number, quotation, said in located]

    def _claim(self, said: Answer, quotation: Quotation, message: Message) -> Claim:
        by_assistant = message.speaker is Speaker.ASSISTANT
        basis = Basis(said["basis"])
        if basis in (Basis.VIBES, Basis.LLM_OUTPUT):
            basis = Basis.LLM_OUTPUT if by_assistant else Basis.VIBES
        flags = {Flag(flag) for flag in said["flags"] if by_assistant or flag not in _ASSISTANT_ONLY}
        text = _plain(quotation.text)
        if any(text in report or report in text for report in self._overstated.get((message.path, quotation.line), ())):
            flags.add(Flag.ABILITY_OVERSTATEMENT)
            basis = Basis.LLM_OUTPUT if basis is Basis.EMPIRICAL else basis  # the ledger outranks the model
        return Claim(
            id=f"{self._prefix}-{len(self._claims) + 1}",
            text=text,
            speaker=message.speaker,
            basis=basis,
            confidence=float(min(max(said["confidence"], 0), 1)),
            flags=tuple(flag for flag in Flag if flag in flags),
            path=message.path,
            line=quotation.line,
            quote=quotation.text,
            session=self._material.session,
            turn=message.turn,
        )

    def _link(self, source: Claim, target: Claim, relation: Relation) -> None:
        mirror = {Relation.SUPPORTS: Relation.DEPENDS_ON, Relation.DEPENDS_ON: Relation.SUPPORTS}.get(relation)
        if not mirror or Edge(target.id, source.id, mirror) not in self._edges:
            self._edges[Edge(source.id, target.id, relation)] = None


def _plain(text: str) -> str:
    return " ".join(text.replace("**", "").split())
