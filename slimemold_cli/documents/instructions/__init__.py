"""Instructions and structure that breed the patterns, in a prompt, an agent descriptor or a pipeline.

`offences` gives each with its place, both in the file and in the decoded value that holds it, so that it can be taken
out. `self_reviews` gives the steps in which an author judges its own work.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator

from slimemold_cli.analysis import Analysis
from slimemold_cli.documents.instructions.directives import Offence, offences_in
from slimemold_cli.documents.instructions.fields import Field, KeyPath, fields_of, spell
from slimemold_cli.documents.instructions.structure import SelfReview, self_reviews_in
from slimemold_cli.model import Confidence, Document, Evidence, Finding

__all__ = ["Field", "KeyPath", "Offence", "SelfReview", "fields_of", "findings_of", "offences", "self_reviews", "spell"]


def offences(document: Document) -> list[Offence]:
    """The sentences and switches that breed a pattern, in order. Raises `InputError` where the format is not valid."""
    return offences_in(fields_of(document), document.target)


def self_reviews(document: Document) -> list[SelfReview]:
    return self_reviews_in(fields_of(document))


def findings_of(analysis: Analysis, pattern: str) -> Iterator[Finding]:
    return (finding for found, finding in analysis.shared(_findings) if found == pattern)


def _findings(analysis: Analysis) -> list[tuple[str, Finding]]:
    document = analysis.document
    assert document
    path, text = document.path, document.text
    fields = fields_of(document)
    breaks = [offset for offset, character in enumerate(text) if character == "\n"]

    def line_at(offset: int) -> int:
        return bisect_left(breaks, offset) + 1

    def whole_line(field: Field) -> str:
        start = text.rfind("\n", max(0, field.start - 80), field.start) + 1
        return text[start or (field.start if field.start > 80 else 0) : field.end].strip()

    found = []
    for offence in offences_in(fields, document.target):
        field, line = offence.field, line_at(offence.start)
        quote = text[offence.start : offence.end] if isinstance(field.value, str) else whole_line(field)
        message = offence.message + (f", in {spell(field.path)}" if field.path else "")
        found.append((offence.pattern, Finding(path, line, quote, message, offence.confidence, advice=offence.advice)))
    for review in self_reviews_in(fields):
        author = Evidence(path, line_at(review.author.start), f"{spell(review.author.path)} is {review.author.value}")
        finding = Finding(
            path,
            line_at(review.reviewer.start),
            whole_line(review.reviewer),
            f"the author of the work also judges it, in {spell(review.reviewer.path)}",
            Confidence.HIGH,
            (author,),
            "Give the review to another agent, which sees the work but not the author's reasoning.",
        )
        found.append(("S-04", finding))
    return found
