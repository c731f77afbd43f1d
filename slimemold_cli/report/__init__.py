"""Reports in each output format.

A format renders each file on its own, possibly in another process, and assembles the spooled parts at the end.
"""

from __future__ import annotations

import functools
import importlib
import pkgutil
from collections.abc import Iterator
from typing import Protocol, cast

from slimemold_cli.model import Report, SettingsError, SourceReport
from slimemold_cli.report import formats
from slimemold_cli.report.spool import Parts, Spool
from slimemold_cli.report.totals import Totals, report_totals
from slimemold_cli.report.view import View
from slimemold_cli.settings import suggestion

__all__ = ["Format", "View", "find_format", "render"]


class Format(Protocol):
    """A module in `formats`."""

    SEPARATOR: bytes  # stands between two files' parts of one section
    NEEDS_TIMELINE: bool

    def parts(self, source: SourceReport, view: View) -> Parts: ...

    def assemble(self, spool: Spool, totals: Totals, view: View) -> Iterator[bytes]: ...


@functools.cache
def find_format(name: str) -> Format:
    names = [module.name for module in pkgutil.iter_modules(formats.__path__)]
    if name.lower() not in names:
        raise SettingsError(f"--format: {name!r} is not a format; {suggestion(name, names)}")
    return cast(Format, importlib.import_module(f"{formats.__name__}.{name.lower()}"))


def render(report: Report, format: str = "text", view: View | None = None) -> str:
    """The report as the commands print it."""
    module, view = find_format(format), view or View()
    spool = Spool(module.SEPARATOR)
    for source in report.sources:
        spool.add(module.parts(source, view))
    return b"".join(module.assemble(spool, report_totals(report, view), view)).decode()
