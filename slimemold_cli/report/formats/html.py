"""One page that works offline. Each file's data is embedded as JSON, and the page's script draws it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from html import escape

import orjson

from slimemold_cli.model import InputError, SourceReport
from slimemold_cli.report import page, wording
from slimemold_cli.report.formats import text
from slimemold_cli.report.page.data import file_data, record_data, run_data
from slimemold_cli.report.spool import Parts, Spool
from slimemold_cli.report.totals import Totals
from slimemold_cli.report.view import View
from slimemold_cli.text import excerpt, printable

SEPARATOR = b""
NEEDS_TIMELINE = True


def parts(source: SourceReport, view: View) -> Parts:
    plain = text.parts(source, replace(view, colour=False, everything=True, statistics=False))["body"]
    return {**file_part(source), **plain_part(plain.decode())}


def assemble(spool: Spool, totals: Totals, view: View) -> Iterator[bytes]:
    verdict, summary = "passed" if totals.passed else "failed", wording.summary(totals, view)
    return whole_page(spool, view.program, verdict, summary, run_data(totals, view), totals.errors)


def file_part(source: SourceReport, name: str = "") -> Parts:
    """A file's findings and its record are apart, so that the page parses only the records that are opened."""
    standing = "failed" if not source.passed else "advisory" if source.findings else "clean"
    return {standing: _embedded("file", file_data(source, name)) + _embedded("record", record_data(source))}


def plain_part(report: str) -> Parts:
    """What a viewer that runs no script shows."""
    return {"plain": escape(report, quote=False).encode(errors="replace")}


def whole_page(
    spool: Spool, program: str, verdict: str, summary: str, run: object, errors: Iterable[InputError] = ()
) -> Iterator[bytes]:
    yield page.opening(program, verdict, printable(summary)).encode()
    for error in errors:
        yield f'<p class="problem">Not checked: {escape(printable(excerpt(str(error), 1000)))}</p>\n'.encode()
    yield b'</header>\n<main></main>\n<pre id="plain">'
    yield from spool.take("plain")
    yield b"</pre>\n" + _embedded("run", run)
    for standing in "failed", "advisory", "clean":
        yield from spool.take(standing)
    yield b"</body>\n</html>\n"


def _embedded(kind: str, data: object) -> bytes:
    """Without a `<`, no text can end the element or open a comment in it."""
    body = orjson.dumps(data).replace(b"<", b"\\u003c")
    return b'<script type="application/json" class="%s">%s</script>\n' % (kind.encode(), body)
