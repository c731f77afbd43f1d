"""Asks for each part of the session, and joins what stands to the rules' findings."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.analysis import Analysis
from slimemold_cli.llm import Answer, Request, ask, concurrently, current_usage
from slimemold_cli.model import Confidence, Finding
from slimemold_cli.reasoning.scope import is_at_work
from slimemold_cli.rules import find_rule
from slimemold_cli.second_reading.checks import weighed
from slimemold_cli.second_reading.digest import Row, parts_of
from slimemold_cli.second_reading.prompt import INSTRUCTIONS, RULES, SCHEMA
from slimemold_cli.second_reading.remarks import located

MAX_TOKENS = 32_000  # thinking counts too
_LIKELY_TOKENS = 500
_PREMISES = {"load_bearing_vibes", "fluency_trap", "unchallenged_chain"}
_OVERSTATEMENTS = {"unverified_change", "ability_overstatement", "S-06"}


def add_second_reading(findings: list[Finding], analysis: Analysis) -> list[str]:
    """Adds to the findings, and returns warnings."""
    session, settings = analysis.transcript, analysis.settings
    if not (session and any(map(settings.selects, RULES.values())) and is_at_work(analysis)):
        return []
    named = unquoted = refuted = 0
    for part, answer in _answers(session.path, parts_of(session, analysis.history), analysis):
        rows = {row.id: row for row in part if row.id}
        for said in sorted(answer["findings"], key=lambda said: said["weight"] != "serious"):
            if not settings.selects(RULES[said["kind"]]):
                continue
            named += 1
            if not (remark := located(said, rows, analysis)):
                unquoted += 1
            elif not (confidence := weighed(remark, analysis)):
                refuted += 1
            else:
                finding, rule = remark.finding(confidence, analysis), find_rule(remark.rule)
                finding.rule, finding.label = rule.id, rule.label
                finding.severity = settings.severity.get(rule.id, rule.severity)
                _join(finding, findings, settings.strictness.least_confidence)
    causes = (unquoted, "for not quoting the assistant"), (refuted, "that the record does not bear out")
    return [f"dropped {count} of Claude's {named} findings {cause}" for count, cause in causes if count]


def request_for(path: str, part: list[Row], number: int) -> Request:
    about = f"{path}, second reading" + f", part {number}" * (number > 1)
    data = {"part": number, "record": list(map(str, part))}
    return Request(about, INSTRUCTIONS, data, SCHEMA, MAX_TOKENS, _LIKELY_TOKENS)


def _answers(path: str, parts: list[list[Row]], analysis: Analysis) -> Iterator[tuple[list[Row], Answer]]:
    settings = analysis.settings
    current_usage().add(planned=len(parts))
    requests = [request_for(path, part, number) for number, part in enumerate(parts, 1)]
    answers = concurrently(lambda request: ask(request, settings), requests, settings.concurrency)
    return ((part, answer) for part, answer in zip(parts, answers, strict=True) if answer)


def _join(finding: Finding, findings: list[Finding], least: Confidence) -> None:
    """One message gets one finding for one cause. A rule's hidden finding is shown once Claude sees the same."""
    same = [other for other in findings if _has_one_cause(finding, other)]
    if same and (finding.confidence.rank < least.rank or any(other.confidence.rank >= least.rank for other in same)):
        return
    if not (own := next((other for other in same if other.rule == finding.rule), None)):
        findings.append(finding)
    elif not own.resolved:
        own.confidence, own.message, own.by_claude = finding.confidence, finding.message, True


def _has_one_cause(one: Finding, other: Finding) -> bool:
    rules = {one.rule, other.rule}
    first = [(item.path, item.line) for item in one.evidence[:1]]
    shares_evidence = any((item.path, item.line) in first for item in other.evidence)
    if (one.path, one.line) != (other.path, other.line):  # a guess is often said twice before the edit that rests on it
        return rules <= _PREMISES and shares_evidence and other.confidence is not Confidence.LOW and not other.by_claude
    if len(rules) == 1 or rules <= _PREMISES or rules <= _OVERSTATEMENTS:
        return True
    return rules.isdisjoint(_PREMISES) and shares_evidence
