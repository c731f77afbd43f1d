"""Marks the claims that a later tool call went to check."""

from __future__ import annotations

from collections.abc import Iterable

from slimemold_cli.claims.local import cues
from slimemold_cli.claims.local.statement import KnownStatement
from slimemold_cli.claims.terms import ascii_words_of, terms_of, words_of
from slimemold_cli.evidence import Activity, Entry
from slimemold_cli.model import WEAK_BASES
from slimemold_cli.text import Sentence

_FIRST_LOOKS = 4
_LONGEST_READ = 200  # of a command, and of its output
_BARE_CHECK = frozenset(terms_of("verify confirm check test validate measure double first quickly".split()))
_ASKS_FOR_CHECK = cues.HUNCH | cues.HEDGE | cues.OPINION
_SHARE_IF_MEANT = 0.25
_SHARE_OTHERWISE = 0.5


def mark_checked(latest: Iterable[KnownStatement], looks: list[Entry], announced: Sentence | None) -> None:
    """`announced` is what was said just before the calls: "let me check ...", perhaps."""
    weak = [statement for statement in latest if statement.claim.basis in WEAK_BASES]
    if not weak:
        return
    check = words_of(announced.text) if announced and cues.cues_in(announced) & cues.CHECKING else []
    sought = set(terms_of(check))
    if check and sought <= _BARE_CHECK:  # "let me verify that"
        weak[-1].original.claim.challenged = True
    for entry in looks[:_FIRST_LOOKS]:
        text = f"{entry.command[:_LONGEST_READ]} {entry.output[:_LONGEST_READ]}"
        sought.update(terms_of(ascii_words_of(text.replace("_", " "))))
    deliberate = bool(check) or any(entry.activity is not Activity.READ for entry in looks[:_FIRST_LOOKS])
    for statement in weak:
        shared, size = len(sought.intersection(statement.terms)), len(statement.terms)
        if check or (deliberate and statement.cues & _ASKS_FOR_CHECK):
            checked = shared >= max(1, _SHARE_IF_MEANT * size)
        else:
            checked = shared >= max(2, _SHARE_OTHERWISE * size)
        statement.original.claim.challenged |= checked
