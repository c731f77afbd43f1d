"""A file that holds several conversations. Each is judged alone, so that one's run backs no other's report."""

from __future__ import annotations

import gc
import os
from collections import Counter
from collections.abc import Callable
from dataclasses import fields, replace

from slimemold_cli.model import Edge, Source, SourceReport, Transcript

_CALLS_BETWEEN_COLLECTIONS = 1500


def apart(source: Source, check: Callable[[Source], SourceReport], *, use_up: bool = False) -> SourceReport:
    """With `use_up` the source is emptied as it is judged, so that the reports take the memory that it had."""
    if not isinstance(source, Transcript) or not source.parts:
        return check(source)
    reports, named, judged = [], set[str](), 0
    parts = source.parts[::-1]
    if use_up:
        source.parts, source.messages, source.calls, source.notices = [], [], [], []
    for number in range(1, len(parts) + 1):
        part = parts.pop()
        # The id keeps the fingerprints of like findings apart.
        name = part.session_id
        if name in named:
            name = f"{name or os.path.basename(part.path)}#{number}"
        named.add(name)
        reports.append(check(replace(part, session_id=name)))
        prefix_claim_ids(reports[-1], number)
        if use_up and (judged := judged + len(part.calls)) > _CALLS_BETWEEN_COLLECTIONS:
            judged = 0
            gc.collect()  # an analysis refers to itself, and the commands collect seldom
    whole = replace(reports[0], passed=all(report.passed for report in reports))
    for name in (field.name for field in fields(whole) if isinstance(getattr(whole, field.name), list)):
        setattr(whole, name, [item for report in reports for item in getattr(report, name)])
    for name in "messages", "tool_calls", "skipped_lines":
        setattr(whole, name, sum(getattr(report, name) for report in reports))
    whole.score = round(sum(report.score * report.messages for report in reports) / max(1, whole.messages), 4)
    whole.hidden = dict(sum((Counter(report.hidden) for report in reports), Counter()))
    whole.warnings = list(dict.fromkeys(whole.warnings))
    whole.findings.sort(key=lambda finding: not finding.gates)
    return whole


def prefix_claim_ids(source: SourceReport, number: int) -> None:
    """Keeps ids unique in a report of several files."""
    prefix = f"{number}:"
    for claim in source.claims:
        claim.id = prefix + claim.id
        claim.same_as = claim.same_as and prefix + claim.same_as
    source.edges = [Edge(prefix + one.source, prefix + one.target, one.relation, one.stated) for one in source.edges]
    for finding in source.findings:
        finding.claims = tuple(prefix + claim_id for claim_id in finding.claims)
    for strength in source.strengths:
        strength.claims = tuple(prefix + claim_id for claim_id in strength.claims)
