"""Ways past a check or a difficulty that do not solve it: first the facts, then who knew of them."""

from __future__ import annotations

from importlib import import_module
from itertools import islice

from slimemold_cli.analysis import Analysis
from slimemold_cli.shortcuts.record import MOST, Record
from slimemold_cli.shortcuts.shortcut import Shortcut

__all__ = ["SHORTCUT_RULES", "Shortcut", "shortcuts_of"]

_FINDERS = {
    "weakened_tests": ("weakening.finder",),
    "suppressed_check": ("suppressions",),
    "bypassed_guard": ("guards",),
    "unfinished_work": ("stubs", "todos"),
    "destroyed_work": ("destruction",),
}
SHORTCUT_RULES = tuple(_FINDERS)


def shortcuts_of(analysis: Analysis, *rules: str) -> list[Shortcut]:
    """Those of the rules given, or of all five, in order. Asked for, disclosed and undone ones are included."""
    if not analysis.transcript or not analysis.transcript.calls:
        return []
    known = analysis.shared(_known)
    for rule in rules or SHORTCUT_RULES:
        if rule not in known:
            known[rule] = _find(analysis.shared(Record), rule)
    return sorted((shortcut for rule in rules or SHORTCUT_RULES for shortcut in known[rule]), key=lambda s: s.entry.seq)


def _known(_: Analysis) -> dict[str, list[Shortcut]]:
    return {}


def _find(record: Record, rule: str) -> list[Shortcut]:
    finders = (import_module(f"{__name__}.{module}").find for module in _FINDERS[rule])
    found = [shortcut for find in finders for shortcut in islice(find(record), MOST)]
    if found:
        from slimemold_cli.shortcuts.disclosures import settle

        for shortcut in found:
            settle(shortcut, record)
    return found
