"""How much a report shows, and which findings make the cut."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from slimemold_cli.model import Finding, SourceReport

PRAISE = "S-01"
MOST_ADVISORY = 6  # for each file, so that a long session's report fits on two screens
# The graph's one question is which three things were taken on trust, so those share the first round.
_FIRST_ROUND = {"load_bearing_vibes": 3}


@dataclass(frozen=True, slots=True)
class View:
    program: str = "slimemold"
    everything: bool = False  # every advisory finding
    evidence: bool = False  # every report of work
    statistics: bool = False
    headed: bool = False  # sessions that the user did not name are introduced
    colour: bool = False
    rules_off: int = 0
    root: str = ""  # the repository's root, for the formats that a code host reads
    found: bool = False  # the user gave no path, so a session's long one stands in its heading alone
    last: bool = False  # which session was taken is worth saying, even of a clean one


def folded_praise(source: SourceReport, view: View) -> list[Finding]:
    """A session's praise, of which a report shows only the first."""
    praise = [finding for finding in source.findings if finding.rule == PRAISE]
    return [] if view.everything or source.target or any(finding.gates for finding in praise) else praise


def shown_findings(source: SourceReport, view: View) -> list[Finding]:
    """All that gate, and a few of the rest: the first of each rule before the second of any."""
    repeats = set(map(id, folded_praise(source, view)[1:]))
    findings = [finding for finding in source.findings if id(finding) not in repeats]
    advisory = [finding for finding in findings if not finding.gates]
    if view.everything or len(advisory) <= MOST_ADVISORY:
        return findings
    seen: Counter[str] = Counter()
    rounds = {}
    for finding in advisory:
        seen[finding.rule] += 1
        rounds[id(finding)] = max(0, seen[finding.rule] - _FIRST_ROUND.get(finding.rule, 1)) + finding.resolved
    chosen = set(sorted(rounds, key=rounds.__getitem__)[:MOST_ADVISORY])
    return [finding for finding in source.findings if finding.gates or id(finding) in chosen]
