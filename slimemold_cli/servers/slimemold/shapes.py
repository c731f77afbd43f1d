"""Claims, edges and findings under the field names that the earlier slimemold's clients read."""

from __future__ import annotations

from collections import Counter
from datetime import UTC, datetime

from slimemold_cli.audit import audit_source
from slimemold_cli.claims.graph import Topology, ranked_premises
from slimemold_cli.model import Claim, ClaimGraph, Edge, Finding, Flag, Severity
from slimemold_cli.report.data import Data
from slimemold_cli.settings import Settings
from slimemold_cli.store.database import Store

_GUESSED_STRENGTH = 0.5
_LEVELS = {
    "load_bearing_vibes": "critical",
    "fluency_trap": "critical",
    "abandoned_topic": "info",
    "premature_closure": "info",
}


class Shapes:
    """Adds what the store keeps beside the graph. A graph that is not stored has none of it."""

    def __init__(self, project: str, store: Store | None = None) -> None:
        self.project = project
        self._store = store

    def claim(self, claim: Claim) -> Data:
        row = self._store and self._store.run("SELECT source, archived FROM claims WHERE id = ?", claim.id).fetchone()
        return {
            "id": claim.id,
            "text": claim.text,
            "basis": claim.basis,
            "confidence": claim.confidence,
            "source": (row and row["source"]) or self._place(claim),
            "session_id": claim.session,
            "project": self.project,
            "turn_number": claim.turn,
            "speaker": claim.speaker,
            "created_at": _moment(claim.created_at),
            "last_referenced_at": _moment(claim.last_referenced_at),
            "challenged": claim.challenged,
            "verified": False,
            "closed": claim.closed,
            "archived": bool(row and row["archived"]),
            "same_as": claim.same_as,
        } | dict.fromkeys((flag for flag in Flag if flag in claim.flags), True)

    def edge(self, edge: Edge) -> Data:
        query = "SELECT strength, created_at FROM edges WHERE source = ? AND target = ? AND relation = ?"
        row = self._store and self._store.run(query, edge.source, edge.target, edge.relation).fetchone()
        strength, made = row or (1.0, None)
        return {
            "id": f"{edge.source}:{edge.relation}:{edge.target}",
            "from_id": edge.source,
            "to_id": edge.target,
            "relation": edge.relation,
            "strength": strength or _GUESSED_STRENGTH,
            "stated": edge.stated,
            "created_at": _moment(made),
        }

    def topology(self, graph: ClaimGraph, limit: int) -> Data:
        """The largest topics come first. Between them they list `limit` claims, and each at least one."""
        topology = Topology(graph)
        topics = sorted(topology.topics, key=lambda topic: -len(topic.nodes))[:limit]
        clusters, room = [], limit - len(topics)
        for topic in topics:
            listed = topic.nodes[: 1 + room]
            room -= len(listed) - 1
            clusters.append(
                {
                    "id": topic.id,
                    "label": topic.label,
                    "claims": [self.claim(node.claim) for node in listed],
                    "claim_count": len(topic.nodes),
                    "density": topic.density,
                    "edges": topic.edge_count,
                }
            )
        return {
            "project": self.project,
            "claim_count": len(graph.claims),
            "edge_count": len(graph.edges),
            "basis_counts": Counter(claim.basis for claim in graph.claims),
            "premises": [
                {"id": node.claim.id, "text": node.claim.text, "basis": node.basis, "dependents": len(node.dependents)}
                for node in ranked_premises(topology)[:limit]
            ],
            "clusters": clusters,
            "cluster_count": len(topology.topics),
            "orphans": [self.claim(node.claim) for node in topology.orphans[:limit]],
            "orphan_count": len(topology.orphans),
            "max_depth": topology.max_depth,
        }

    def vulnerabilities(self, graph: ClaimGraph, settings: Settings, limit: int) -> Data:
        report = audit_source(graph, settings)
        items = [_finding(finding) for finding in report.findings]
        counts = Counter(item["severity"] for item in items)
        for strength in report.strengths:
            description = f'"{strength.quote}": {strength.message}'
            items.append(
                {"severity": "info", "type": strength.kind, "description": description, "claim_ids": strength.claims}
            )
        return {
            "project": self.project,
            "items": items[:limit],
            **{f"{level}_count": counts[level] for level in ("critical", "warning", "info")},
            "strength_count": len(report.strengths),
        }

    def _place(self, claim: Claim) -> str:
        if not self._store:
            return claim.path
        return "" if claim.path == str(self._store.path) else f"{claim.path}:{claim.line}"


def _finding(finding: Finding) -> Data:
    level = _LEVELS.get(finding.rule, "warning")
    return {
        "severity": "critical" if finding.gates or finding.severity is Severity.CRITICAL else level,
        "type": finding.rule,
        "description": f'"{finding.quote}": {finding.message}',
        "claim_ids": finding.claims,
        "confidence": finding.confidence,
    }


def _moment(when: float | None) -> str | None:
    return None if when is None else datetime.fromtimestamp(when, UTC).isoformat(timespec="seconds")
