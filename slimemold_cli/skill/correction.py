"""What a correction gives."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from slimemold_cli.correct import Change
from slimemold_cli.documents.placeholder import PLACEHOLDER
from slimemold_cli.model import CorrectionMode, SourceReport
from slimemold_cli.skill.result import Detection, classifications_of
from slimemold_cli.text import excerpt, redact


class Correction(NamedTuple):
    mode: CorrectionMode
    before: Detection
    text: str  # not redacted, so that it can be written back
    changes: tuple[Change, ...]
    after: SourceReport  # the corrected text as judged
    shortfall: str  # why `full_restructure` did not reach a clean text; empty where it did
    audit_trail: Mapping[str, object]

    @property
    def passed(self) -> bool:
        return self.after.passed and not self.shortfall

    def summary(self) -> Iterator[str]:
        """A line for each change, one for each finding that is left, and the outcome."""
        path = self.after.path
        for change in sorted(self.changes, key=lambda change: change.line):
            words = f'"{excerpt(change.before, 70)}"' if change.before else "the author"
            words += f' → "{excerpt(change.after, 70)}"' * (change.action == "reworded")
            yield f"{path}:{change.line}: {change.action} {words}: {change.rule} {change.reason}"
        asked = any(change.action in ("asked", "marked") for change in self.changes)
        for finding in () if asked else self.after.findings:
            words = f' "{excerpt(finding.quote, 70)}"' if finding.quote else ""
            yield f"{path}:{finding.line}: left{words}: {finding.rule} {finding.message}"
        if self.shortfall:
            yield self.shortfall
        count = f"{len(self.changes) or 'No'} change{'s' * (len(self.changes) != 1)}"
        scores = f"{self.before.report.score:.2f}" + f" → {self.after.score:.2f}" * bool(self.changes)
        yield f"{count}; score {scores}. {self._outcome()}."

    def _outcome(self) -> str:
        left, asked = len(self.after.findings), self.text.count(PLACEHOLDER)
        if self.after.passed:
            return "The text passes the gate" + f", with {left} finding{'s' * (left > 1)} left" * bool(left)
        todo = f": {asked} placeholder{'s are' if asked > 1 else ' is'} for its author to fill in" * bool(asked)
        return f"The text {'still ' * bool(self.changes)}fails the gate{todo}"

    def data(self) -> dict[str, object]:
        """As JSON values. The score and the classifications are the original text's."""
        return self.before.data() | {
            "correction_mode": self.mode,
            "corrected_artifact": None if self.mode is CorrectionMode.DETECT_ONLY else redact(self.text),
            "delta_summary": "\n".join(self.summary()),
            "changes": [change._asdict() for change in self.changes],
            "corrected_score": self.after.score,
            "remaining": [found._asdict() for found in classifications_of(self.after)],
            "audit_trail": dict(self.audit_trail),
            "passed": self.passed,
        }
