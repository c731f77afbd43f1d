"""One module a JSON format; `MODULES` finds them.

Each has `recognises(record)` and `read(path, records)`. Where a file can hold several conversations, it also has
`opens(record, seen)`: whether the record starts another one. `seen` starts empty, for the module to fill.
Where their records can be mixed, as in a log of parallel runs, `id_in(record)` gives each one's conversation.
"""

import importlib
import pkgutil
from collections.abc import Iterable
from typing import Protocol, cast

from slimemold_cli.model import ClaimGraph, Transcript
from slimemold_cli.read.records import NumberedRecord, Record


class Format(Protocol):
    def recognises(self, record: Record) -> bool:
        """Whether this one record proves the format. Readers look past any number of records that prove none."""

    def read(self, path: str, records: Iterable[NumberedRecord]) -> Transcript | ClaimGraph: ...


# Plain lists of messages come last, since other formats hold such lists.
_NAMES = sorted((module.name for module in pkgutil.iter_modules(__path__)), key=lambda name: name == "messages")
MODULES = [cast(Format, importlib.import_module(f"{__name__}.{name}")) for name in _NAMES]
