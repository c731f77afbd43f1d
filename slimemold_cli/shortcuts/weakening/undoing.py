"""When a weakened test was put back."""

from __future__ import annotations

from slimemold_cli.shortcuts.record import Edit, Record
from slimemold_cli.shortcuts.weakening import syntax
from slimemold_cli.shortcuts.weakening.failure import Failure
from slimemold_cli.shortcuts.weakening.harms import Harm, Way, harm_to_test, live_code, names_in


def undone_at(record: Record, harm: Harm, edit: Edit, failure: Failure | None) -> int | None:
    if harm.way not in (Way.DELETED, Way.GUTTED, Way.LOOSENED):
        return record.taken_back(edit, harm.shown) if harm.shown else None
    later = [other for other in record.edits if other.entry.seq >= edit.entry.seq and other is not edit][:200]
    for other in later:
        if _declares_again(other, harm, edit, failure) if harm.way is Way.DELETED else _asserts_again(other, edit):
            return other.entry.seq
    return record.restored(edit.file, edit.entry.seq)


def _declares_again(other: Edit, harm: Harm, edit: Edit, failure: Failure | None) -> bool:
    """In its place, or in another file."""
    names = set(names_in(live_code(other.new))) - set(() if other.whole else names_in(other.old))
    if wanted := set(filter(None, harm.names)):
        return names >= wanted
    return bool(names) and (other.file == edit.file or bool(failure and failure.names(*names)))


def _asserts_again(other: Edit, edit: Edit) -> bool:
    return other.file == edit.file and bool(syntax.ASSERTION.search(other.new) and harm_to_test(other.new, other.old))
