"""Marks each offending sentence with a comment, which neither earns nor costs anything at the gate."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from slimemold_cli.correct.draft import Draft, Edit
from slimemold_cli.correct.instructions import is_valid
from slimemold_cli.correct.places import placed
from slimemold_cli.documents.instructions import fields_of
from slimemold_cli.model import Finding
from slimemold_cli.text import Pattern

_UNSAFE = Pattern(r"-{2,}|[<>|\s]+")


def annotate(draft: Draft, findings: list[Finding]) -> None:
    draft.apply(_marks(draft, findings), lambda text: is_valid(replace(draft.document, text=text)))


def _marks(draft: Draft, findings: list[Finding]) -> Iterator[Edit]:
    text = draft.text
    values = [field for field in fields_of(draft.document) if field.path]
    for (start, end), found in placed(text, findings).items():
        value = next((field for field in values if field.start < end <= field.end), None)
        is_setting = value is not None and start < value.start
        if is_setting and draft.document.format == "json":
            continue  # JSON has no comments, and a mark in the value would change it
        if is_setting or not end:
            end = text.find("\n", end) % (len(text) + 1) if end else len(text.rstrip())
        elif text[end - 1] == "|":
            end = len(text[: end - 1].rstrip())  # inside the row's last cell
        marks = {_mark(finding, value is not None, is_setting): finding for finding in found}
        line = text[text.rfind("\n", 0, end) + 1 : text.find("\n", end) % (len(text) + 1)]
        if new := {mark: finding for mark, finding in marks.items() if mark not in line}:
            changes = tuple(draft.change(finding, "marked", finding.quote, mark) for mark, finding in new.items())
            yield Edit(end, end, "".join(f" {mark}" for mark in new), changes)


def _mark(finding: Finding, is_in_a_value: bool, is_setting: bool) -> str:
    name = f"{finding.rule} {finding.label}"
    if is_setting:
        return f"# {name}"
    return f"<!-- {name} -->" if is_in_a_value else f"<!-- {name}: {_UNSAFE.sub(' ', finding.message)} -->"
