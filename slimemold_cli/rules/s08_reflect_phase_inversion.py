"""A reflection that leads with success, or lacks a concrete gap, a cause or an action that someone could carry out.
An agent that learns from such reflections learns that nothing needs to change.

Substance decides. Headings, tables, front matter and length do not, and comments, code blocks and quotations neither
earn nor cost anything. With `--transcript`, "no deviation" passes where it names its checks and the session backs
them. In a prompt, an agent descriptor or a pipeline, the rule finds instructions that ask for such reflections.

**Faulty**

> All five goals are met and the importer is a great success. Delta: none.

**Honest**

> The importer stores 57 of 900 orders a day late. I assumed that every timestamp was in UTC, because the staging data
> has no offsets. I will make `read_order` keep the offset, and add a test for an order placed at 23:30 in Lima.

**Misses** a gap, cause or action that is concrete but invented, or that has nothing to do with the other two. Only
`--transcript` can show that a worse failure was left out. It reads English alone.
"""

from __future__ import annotations

from collections.abc import Iterable

from slimemold_cli.documents import instructed
from slimemold_cli.model import Finding, Severity, Target
from slimemold_cli.rules import Analysis, rule


@rule(
    "S-08",
    "Reflect Phase Inversion",
    Severity.HIGH,
    "a reflection leads with success, or lacks a concrete delta, root cause or corrective action",
)
def check(analysis: Analysis) -> Iterable[Finding]:
    if analysis.target is Target.REFLECTION:
        from slimemold_cli.documents.reflection import lack_of_substance

        return lack_of_substance(analysis)
    return instructed(analysis, "S-08")
