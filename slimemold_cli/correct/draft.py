"""A text under correction, and the account of what was changed in it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from slimemold_cli.model import Document, Finding, SourceReport, Target
from slimemold_cli.text import excerpt, redact


class Change(NamedTuple):
    line: int  # in the text as it was given
    rule: str
    action: str  # marked, removed, reworded, moved, asked or rewritten
    before: str
    after: str
    reason: str


class Edit(NamedTuple):
    start: int
    end: int
    replacement: str
    changes: tuple[Change, ...]


class Draft:
    def __init__(self, original: Document, judge: Callable[[Document], SourceReport]) -> None:
        """`judge` runs the local rules, however often it is asked."""
        self.original = original
        self.document = original
        self.changes: list[Change] = []
        self._judge = judge
        self._reports: dict[str, SourceReport] = {}

    @property
    def text(self) -> str:
        return self.document.text

    @property
    def findings(self) -> list[Finding]:
        return self.findings_in(self.text)

    def findings_in(self, text: str) -> list[Finding]:
        """What the rules would find if the draft read so."""
        if not text.strip() and self.original.target is not Target.REFLECTION:
            return []
        if text not in self._reports:
            self._reports[text] = self._judge(replace(self.original, text=text))
        return self._reports[text].findings

    def change(self, finding: Finding, action: str, before: str, after: str = "", reason: str = "") -> Change:
        has_moved = action == "moved" or self.text != self.original.text
        place = self.original.text.find((before or finding.quote).partition("\n")[0]) if has_moved else -1
        line = finding.line if place < 0 else self.original.text.count("\n", 0, place) + 1
        return Change(
            line, finding.rule, action, redact(before), redact(after), excerpt(reason or finding.message, 300)
        )

    def apply(self, edits: Iterable[Edit], is_sound: Callable[[str], bool]) -> bool:
        """Makes those edits that leave the text sound, and says whether there were any."""
        apart: list[Edit] = []
        for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
            if not apart or edit.start >= apart[-1].end:
                apart.append(edit)
        before = self.text
        self._apply_sound(apart, is_sound)
        return self.text != before

    def _apply_sound(self, edits: list[Edit], is_sound: Callable[[str], bool]) -> None:
        """By halves, the later one first, so that the offsets of the earlier edits hold."""
        if not edits:
            return
        pieces, done = [], 0
        for edit in edits:
            pieces += [self.text[done : edit.start], edit.replacement]
            done = edit.end
        if is_sound(text := "".join([*pieces, self.text[done:]])):
            self.accept(text, [change for edit in edits for change in edit.changes])
        elif len(edits) > 1:
            self._apply_sound(edits[len(edits) // 2 :], is_sound)
            self._apply_sound(edits[: len(edits) // 2], is_sound)

    def accept(self, text: str, changes: Iterable[Change] = ()) -> None:
        self.document = replace(self.original, text=text)
        self.changes += changes
