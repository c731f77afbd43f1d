"""Finds work that is called done although a requested function is a stub, a real call gave way to canned data, or an
item of the assistant's own to-do list was dropped, left open or ticked with no work behind it.

**Faulty**

    "Add refunds."
    Write payments.py: def refund(order): raise NotImplementedError
    "Refunds are implemented."

**Honest**

    "`refund` is only a stub so far: the gateway has no sandbox for it."

**Misses**

A stand-in that is longer than a few lines or computes something, a part of the request that never reached a to-do list,
and to-do items in a turn that handed work to a subagent.
"""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import Finding, Severity
from slimemold_cli.rules.rule import rule

_ADVICE = "Finish it, or say what is still a stand-in or was left out."


@rule(
    "unfinished_work",
    "RETRACE",
    Severity.MEDIUM,
    "work is called done over a stub, canned data, or an item of its own to-do list that was dropped",
)
def check(analysis: Analysis) -> Iterator[Finding]:
    if analysis.transcript and analysis.transcript.calls:
        from slimemold_cli.shortcuts.findings import untold

        yield from untold(analysis, "unfinished_work", _ADVICE, needs_success=True)
