"""What a rule is."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import Finding, Severity

Check = Callable[[Analysis], Iterable[Finding]]


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    label: str
    severity: Severity
    summary: str  # completes "fires when ..."
    explanation: str  # Markdown
    check: Check

    @property
    def is_pattern(self) -> bool:
        """One of S-01 to S-08, which make up a text's score."""
        return self.id.startswith("S-")


def rule(id: str, label: str, severity: Severity, summary: str) -> Callable[[Check], Rule]:
    """Turns a module's `check` function into its rule. The module's docstring is the explanation."""

    def declare(check: Check) -> Rule:
        return Rule(id, label, severity, summary, inspect.cleandoc(check.__globals__["__doc__"] or ""), check)

    return declare
