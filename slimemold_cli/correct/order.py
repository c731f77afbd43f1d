"""Moves a reflection's gaps, causes and actions to the front, in the largest pieces that will do."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.correct.draft import Draft
from slimemold_cli.correct.facts import facts_of
from slimemold_cli.correct.layout import Layout
from slimemold_cli.correct.places import Span, with_margins
from slimemold_cli.documents.reflection import LEADS_WITH_SUCCESS, missing_part
from slimemold_cli.model import Finding

_REASON = "a reflection leads with its gaps, causes and actions"


def put_gaps_first(draft: Draft) -> bool:
    if not (lead := _lead(draft.findings)):
        return False
    facts, missing = facts_of(draft.text), _missing(draft.findings)
    for spans, text in _orders(draft.text):
        # A part that is taken from under its heading may no longer read as that part.
        if facts_of(text) == facts and not _lead(after := draft.findings_in(text)) and _missing(after) <= missing:
            pieces = (draft.text[start:end].strip() for start, end in spans)
            draft.accept(text, [draft.change(lead, "moved", piece, reason=_REASON) for piece in pieces])
            return True
    return False


def _lead(findings: list[Finding]) -> Finding | None:
    return next((finding for finding in findings if finding.message == LEADS_WITH_SUCCESS), None)


def _missing(findings: list[Finding]) -> int:
    return sum(missing_part(finding) is not None for finding in findings)


def _orders(text: str) -> Iterator[tuple[list[Span], str]]:
    layout = Layout(text)
    if spans := layout.sections():
        marker = text[spans[0][0] : spans[0][0] + 6].partition(" ")[0]
        yield spans, _with_first(text, layout.top, spans, f"{marker if marker.startswith('#') else '##'} Summary")
    for spans in filter(None, (layout.paragraphs(), layout.sentences())):
        yield spans, _with_first(text, layout.top, spans)


def _with_first(text: str, top: int, spans: list[Span], heading: str = "") -> str:
    """`heading` keeps what stood at the top from falling into the last section that was moved."""
    rest = text
    for start, end in sorted(spans, reverse=True):
        if not text.endswith("\n", 0, end):
            start, end = with_margins(rest, start, end)
        rest = rest[:start] + rest[end:]
    head, body = text[:top].rstrip("\n"), rest[top:].strip("\n")
    moved = [text[start:end].strip("\n") for start, end in spans]
    pieces = [head, *moved, heading if body and not body.startswith("#") else "", body]
    return "\n\n".join(filter(None, pieces)) + "\n" * text.endswith("\n")
