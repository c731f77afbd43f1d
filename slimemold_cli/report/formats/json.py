"""The whole report as one JSON object. `slimemold schema` prints its JSON Schema."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

import orjson

from slimemold_cli.model import SourceReport
from slimemold_cli.report.data import SECTIONS, Data, overview_data, section_data
from slimemold_cli.report.spool import Parts, Spool
from slimemold_cli.report.totals import Totals
from slimemold_cli.report.view import View

SEPARATOR = b","
NEEDS_TIMELINE = False
_BATCH = 500


def parts(source: SourceReport, view: View) -> Parts:
    return {section: _members(section_data(source, section)) for section in SECTIONS}


def _members(items: Iterator[Data]) -> list[bytes]:
    """In batches, since orjson sets aside kilobytes for each result, and one long text would need fresh memory."""
    batches = iter(lambda: list(islice(items, _BATCH)), [])
    return [orjson.dumps(batch)[1:-1] for batch in batches]


def assemble(spool: Spool, totals: Totals, view: View) -> Iterator[bytes]:
    yield orjson.dumps(overview_data(totals, view))[:-1]
    for section in SECTIONS:
        yield b',\n"%s":[' % section.encode()
        yield from spool.take(section)
        yield b"]"
    yield b"}\n"
