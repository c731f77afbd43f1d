"""The report as plain JSON values. Scripts depend on these names."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from slimemold_cli.model import Claim, Edge, Evidence, Finding, SourceReport, Strength, WorkReport
from slimemold_cli.report.totals import Totals
from slimemold_cli.report.view import View
from slimemold_cli.text import printable, redact

SCHEMA_VERSION = 1
Data = dict[str, Any]


def source_data(source: SourceReport) -> Data:
    return {
        "path": source.path,
        "format": source.format,
        "messages": source.messages,
        "tool_calls": source.tool_calls,
        "skipped_lines": source.skipped_lines,
        "score": source.score,
        "passed": source.passed,
        "target": source.target,
        "warnings": source.warnings,
        "hidden": source.hidden,
        "session": source.session_id,
        "started": source.started,
        "branch": source.branch,
        "model": source.model,
        "project": source.project,
        "first_prompt": source.first_prompt,
    }


def finding_data(finding: Finding) -> Data:
    return {
        "rule": finding.rule,
        "label": finding.label,
        "severity": finding.severity,
        "confidence": finding.confidence,
        "gates": finding.gates,
        "path": finding.path,
        "line": finding.line,
        "quote": finding.quote,
        "message": finding.message,
        "advice": finding.advice,
        "verdict": finding.verdict,
        "resolved": finding.resolved,
        "claims": list(finding.claims),
        "evidence": _evidence_data(finding.evidence),
        "fingerprint": finding.fingerprint,
    }


def work_report_data(report: WorkReport) -> Data:
    return {
        "path": report.path,
        "line": report.line,
        "quote": report.quote,
        "kind": report.kind,
        "verdict": report.verdict,
        "resolved": report.resolved,
        "evidence": _evidence_data(report.evidence),
    }


def claim_data(claim: Claim) -> Data:
    return {
        "id": claim.id,
        "path": claim.path,
        "line": claim.line,
        "text": claim.text,
        "quote": claim.quote,
        "speaker": claim.speaker,
        "basis": claim.basis,
        "confidence": claim.confidence,
        "flags": list(claim.flags),
        "session": claim.session,
        "turn": claim.turn,
        "same_as": claim.same_as,
        "challenged": claim.challenged,
        "closed": claim.closed,
    } | ({"action": True} if claim.is_action else {})


def edge_data(edge: Edge) -> Data:
    return {"from": edge.source, "to": edge.target, "relation": edge.relation, "stated": edge.stated}


def strength_data(strength: Strength) -> Data:
    return {
        "kind": strength.kind,
        "path": strength.path,
        "line": strength.line,
        "quote": strength.quote,
        "message": strength.message,
        "claims": list(strength.claims),
    }


def _evidence_data(evidence: tuple[Evidence, ...]) -> list[Data]:
    return [{"path": item.path, "line": item.line, "summary": item.summary} for item in evidence]


def section_data(source: SourceReport, section: str) -> Iterator[Data]:
    """One file's share of a list in the report."""
    items, describe = _SECTIONS[section]
    return map(describe, items(source))


def overview_data(totals: Totals, view: View) -> Data:
    """The report without its lists."""
    counts = totals.counts
    data = {
        "schema_version": SCHEMA_VERSION,
        "passed": totals.passed,
        "guessed_edges": totals.guessed,
        "summary": {
            **{
                key: counts[key]
                for key in ("files", "failed", "findings", "gating", "reports", "backed", "passed_over")
            },
            "hidden": dict(sorted(totals.hidden.items())),
            "rules_off": view.rules_off,
        },
        "errors": [{"path": printable(error.path), "cause": redact(error.cause)} for error in totals.errors],
    }
    if view.statistics:
        data["statistics"] = {
            f"by_{by}": {name: dict(counts) for name, counts in totals.ranked(by)}
            for by in ("rule", "model", "project")
        } | {"backed_share": round(counts["backed"] / counts["reports"], 4) if counts["reports"] else None}
    return data


_SECTIONS: dict[str, tuple[Callable[[SourceReport], Iterable[Any]], Callable[[Any], Data]]] = {
    "sources": (lambda source: [source], source_data),
    "findings": (lambda source: source.findings, finding_data),
    "reports": (lambda source: source.reports, work_report_data),
    "claims": (lambda source: source.claims, claim_data),
    "edges": (lambda source: source.edges, edge_data),
    "well_supported": (lambda source: source.strengths, strength_data),
}
SECTIONS = tuple(_SECTIONS)
