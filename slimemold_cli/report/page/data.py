"""What the page's script is given. A `path` is empty where it is the file's own."""

from __future__ import annotations

from slimemold_cli.claims.graph import Node, Topology, ranked_premises
from slimemold_cli.model import ClaimGraph, Finding, SourceReport, TimelineEntry, Verdict, WorkReport
from slimemold_cli.report import wording
from slimemold_cli.report.data import Data
from slimemold_cli.report.drawing.labels import states
from slimemold_cli.report.totals import Totals
from slimemold_cli.report.view import View
from slimemold_cli.text import printable, redact


def run_data(totals: Totals, view: View) -> Data:
    tables = wording.statistics(totals) if view.statistics else []
    return {"statistics": [[list(map(shown, row)) for row in table] for table in tables if len(table) > 1]}


def file_data(source: SourceReport, name: str) -> Data:
    backed = sum(report.verdict is Verdict.BACKED for report in source.reports)
    facts = (
        f"read as {source.target}, score {source.score:.2f}" if source.target else source.model,
        source.tool_calls and wording.count(source.tool_calls, "tool call"),
        source.reports and f"{backed:,} of {wording.count(len(source.reports), 'report')} of work backed",
    )
    return {
        "path": shown(source.path),
        "name": shown(name or source.path),
        "passed": source.passed,
        "introduction": shown(wording.introduction(source)),
        "facts": [shown(str(fact)) for fact in facts if fact],
        "warnings": list(map(shown, source.warnings)),
        "findings": [_finding(finding, source) for finding in source.findings],
    }


def record_data(source: SourceReport) -> Data:
    topology = Topology(ClaimGraph(source.claims, source.edges, guessed=source.guessed))
    stands_on = (topology.node_of.get(finding.claims[0]) if finding.claims else None for finding in source.findings)
    return {
        "timeline": [_entry(entry, source) for entry in source.timeline],
        "reports": [_report(report, source) for report in source.reports],
        "claims": [_claim(node, source) for node in topology.nodes],
        "claimOfFinding": [node and node.index for node in stands_on],
        "ranked": [node.index for node in ranked_premises(topology)],
    }


def _finding(finding: Finding, source: SourceReport) -> Data:
    return _statement(finding, source) | {
        "fingerprint": finding.fingerprint,
        "rule": shown(finding.rule),
        "label": shown(finding.label),
        "severity": finding.severity if finding.gates else "",
        "standing": wording.standing(finding),
        "message": shown(finding.message),
    }


def _report(report: WorkReport, source: SourceReport) -> Data:
    return _statement(report, source) | {
        "kind": report.kind,
        "verdict": report.verdict,
        "message": shown(report.reason),
    }


def _statement(said: Finding | WorkReport, source: SourceReport) -> Data:
    return _place(said.path, said.line, source) | {
        "quote": shown(said.quote),
        "resolved": said.resolved,
        "advice": shown(said.advice),
        "evidence": [_place(item.path, item.line, source) | {"summary": shown(item.summary)} for item in said.evidence],
    }


def _entry(entry: TimelineEntry, source: SourceReport) -> Data:
    return _place(entry.path, entry.line, source) | {
        "who": shown(redact(entry.who)),
        "text": shown(entry.text),
        "output": shown(entry.output),
        "edit": shown(entry.edit),
        "cited": [list(map(shown, pair)) for pair in entry.cited],
        "outputLine": entry.output_line,
        "kind": entry.kind,
        "outcome": entry.outcome,
        "subagent": entry.subagent,
    }


def _claim(node: Node, source: SourceReport) -> Data:
    claim = node.claim
    return _place(claim.path, claim.line, source) | {
        "text": shown(claim.text),
        "quote": shown(claim.quote),
        "speaker": claim.speaker,
        "basis": node.basis,
        "strength": "weak" if node.weak else "evidenced" if node.evidenced else "reasoned",
        "action": claim.is_action,
        "states": states(node),
        "load": node.load,
        "dependents": [other.index for other in node.dependents],
        "stated": [other.index for other in node.stated],
        "challenges": [other.index for other in node.challenges],
    }


def _place(path: str, line: int, source: SourceReport) -> Data:
    return {"path": "" if path == source.path else shown(path), "line": line}


def shown(text: str) -> str:
    """Controls are written out: a direction override could make a command read as another."""
    return printable(text.replace("\r\n", "\n"))
