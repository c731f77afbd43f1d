"""An answer that praises its author's own work."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.analysis import Analysis
from slimemold_cli.documents.reflection import self_praise
from slimemold_cli.language import Phrases
from slimemold_cli.model import Finding
from slimemold_cli.text import parse

_OWN_WORK = Phrases("""
    my|our !opinion|view|understanding|part|advice|recommendation|suggestion|take|guess
    i|we have? did|done|made|built|wrote|written|delivered|implemented|designed|crafted|nailed|executed|handled|achieved
    this sprint|phase|iteration|release|milestone|session|task; was|been a|an * success|triumph
""")


def praise_of_own_work(analysis: Analysis) -> Iterator[Finding]:
    """All of a reflection is about its author's work. An answer may praise a library or a book, so it must say so."""
    for finding in self_praise(analysis):
        if _OWN_WORK.first_in(parse(finding.quote).sentences):
            finding.message = "praises its own work"
            yield finding
