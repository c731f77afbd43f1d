"""A message's tagged clauses into statements of work, with their slots filled. Nothing here looks at the record."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.language import Clause, Tag, tag
from slimemold_cli.text import BlockKind, Passage
from slimemold_cli.verify.statement import Extent, Kind, Statement
from slimemold_cli.verify.statements import checks, delivery, files, observations

_ABOUT_A_SUBJECT = (Kind.EDIT, Kind.CREATE, Kind.DELETE, Kind.READ, Kind.HASH, Kind.VERSION, Kind.LINT)


def statements_of(passage: Passage) -> list[Statement]:
    found = [statement for clause in tag(passage) if _may_report(clause) for statement in _learned(clause)]
    for sentence in passage.sentences:
        if not sentence.is_question and sentence.block.kind is not BlockKind.QUOTE:
            found += files.rare_statements(sentence)
            found += observations.statements(sentence)
    found += observations.shown_output(passage)
    return sorted(_merged(found), key=lambda statement: statement.sentence.start)


def _may_report(clause: Clause) -> bool:
    return (clause.is_report or clause.has(Tag.DONE)) and not clause.sentence.text.startswith(("[ ]", "☐", "~~"))


def _learned(clause: Clause) -> Iterator[Statement]:
    yield from checks.statements(clause)
    yield from delivery.statements(clause)
    if clause.has(Tag.FILE):
        yield from files.statements(clause)
    elif clause.has(Tag.DONE):  # "I added the flag in `cli.py`" is often taken for that alone
        yield from (statement for statement in files.statements(clause) if statement.own_act)
    if clause.has(Tag.TRIED):
        yield observations.trial(clause)


def _merged(statements: list[Statement]) -> list[Statement]:
    """One sentence may say the same thing twice: "All tests pass — 48 of 48"."""
    kept: dict[tuple[object, ...], Statement] = {}
    for statement in statements:
        subject = statement.subject if statement.kind in _ABOUT_A_SUBJECT else ""
        narrowed = statement.details if statement.extent is Extent.NARROW else ()
        first = kept.setdefault((statement.sentence, statement.kind, statement.says, subject, narrowed), statement)
        first.count = first.count or statement.count
        first.firm |= statement.firm
        first.sure |= statement.sure
        first.spotless |= statement.spotless
        first.unnamed &= statement.unnamed
    return list(kept.values())
