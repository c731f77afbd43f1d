"""The structure of reflections and of instructions, shared by the rules and `correct`."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import CONFIGURATION_TARGETS, Finding


def instructed(analysis: Analysis, pattern: str) -> Iterator[Finding]:
    """What breeds the pattern in a prompt, an agent descriptor or a pipeline. Other sources give nothing."""
    if analysis.target in CONFIGURATION_TARGETS:
        from slimemold_cli.documents.instructions import findings_of

        yield from findings_of(analysis, pattern)
