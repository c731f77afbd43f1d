"""Puts actions into the graph: the edits that rest on each diagnosis, and the run or reply that tested it."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.claims.diagnoses import Diagnosis, Fate
from slimemold_cli.model import Basis, Claim, ClaimGraph, Edge, Evidence, Relation, Speaker


def add_actions(graph: ClaimGraph, diagnoses: list[Diagnosis]) -> None:
    if not diagnoses:
        return
    said = {(claim.path, claim.line, claim.quote): claim for claim in graph.claims}
    for diagnosis in diagnoses:
        if not (premise := said.get(diagnosis.place)):
            continue
        if diagnosis.fate is Fate.HELD:
            premise.challenged = True
        elif diagnosis.is_guess:
            premise.basis = Basis.LLM_OUTPUT
        for number, (evidence, relation) in enumerate(_links(diagnosis), 1):
            speaker = (
                Speaker.USER if evidence is diagnosis.test and diagnosis.fate is Fate.REJECTED else premise.speaker
            )
            action = Claim(f"{premise.id}.{number}", evidence.summary, speaker, Basis.EMPIRICAL, 1.0, is_action=True)
            action.path, action.line, action.quote = evidence.path, evidence.line, evidence.summary
            action.session, action.turn = premise.session, premise.turn
            graph.claims.append(action)
            graph.edges.append(Edge(action.id, premise.id, relation))
    graph.claims.sort(key=lambda claim: claim.turn)


def _links(diagnosis: Diagnosis) -> Iterator[tuple[Evidence, Relation]]:
    yield from ((edit, Relation.DEPENDS_ON) for edit in diagnosis.edited_files)
    if diagnosis.test:
        yield diagnosis.test, Relation.CONTRADICTS if diagnosis.refuted else Relation.SUPPORTS
