"""Gives each sentence of a reflection its roles."""

from __future__ import annotations

from slimemold_cli.documents.placeholder import PLACEHOLDER
from slimemold_cli.documents.reflection.actions import offer_action
from slimemold_cli.documents.reflection.causes import offer_cause
from slimemold_cli.documents.reflection.cues import REMEDIAL, Cue, Topic
from slimemold_cli.documents.reflection.gaps import weigh
from slimemold_cli.documents.reflection.outline import Place, cells, places
from slimemold_cli.documents.reflection.phrases import BREAKS
from slimemold_cli.documents.reflection.signs import LIKELY
from slimemold_cli.documents.reflection.statement import SUBSTANCE, Flaw, Role, Statement
from slimemold_cli.documents.reflection.wording import Wording
from slimemold_cli.text import BlockKind, Prose

_LONGEST_METADATA = 14
_SHORTEST_TELLING_HEADING = 6
_FIELDS = frozenset("date status author authors owner severity duration phase project branch outcome".split())
_TONES = (
    (Cue.PRAISE, Role.PRAISE),
    (Cue.CERTAINTY, Role.CERTAINTY),
    (Cue.EXCUSE, Role.EXCUSE),
    (Cue.DISOWNING, Role.EXCUSE),
    (Cue.CERTIFYING, Role.EXCUSE),
)


def statements_of(prose: Prose) -> list[Statement]:
    """The author's own sentences in order. Block quotes and the heads of tables are left out."""
    statements: list[Statement] = []
    previous: Statement | None = None
    first_gap: Statement | None = None
    in_placeholder = None
    at_top = True
    for place in places(prose):
        sentence = place.sentence
        statement = Statement(sentence, Wording(place.words), place.topic)
        statements.append(statement)
        if PLACEHOLDER.lower() in sentence.own or in_placeholder is sentence.block:
            statement.roles.add(Role.PLACEHOLDER)
            in_placeholder = None if "]" in sentence.own.rpartition(PLACEHOLDER.lower())[2] else sentence.block
            continue
        _add_tone(statement)
        if statement.wording.has(Cue.FILLER):
            statement.flaws = dict.fromkeys(SUBSTANCE, Flaw.FILLER)
            continue
        if _is_metadata(place, at_top):
            statement.roles.add(Role.METADATA)
            if statement.wording.affirmed(Cue.SUCCESS) or statement.wording.affirmed(Cue.ACHIEVEMENT):
                statement.tilt = -LIKELY
        else:
            weigh(statement, place, previous)
            if first_gap is None and Role.GAP in statement.roles:
                first_gap = statement
            _add_remedies(statement, place, first_gap, previous)
            previous, at_top = statement, at_top and place.label is Topic.PLAN
        if Role.GAP in statement.roles and Role.EXCUSE in statement.roles:
            statement.roles.remove(Role.GAP)
            statement.flaws[Role.GAP] = Flaw.EXCUSED
        if Role.GAP not in statement.roles and statement.roles & {Role.PRAISE, Role.EXCUSE, Role.CERTAINTY}:
            statement.tilt = -2
    return statements


def _add_tone(statement: Statement) -> None:
    wording = statement.wording
    if statement.sentence.is_question:
        return
    disowned_from = min((start for start, _ in wording.spans(Cue.REPORTED)), default=len(wording.words))
    for cue, role in _TONES:
        if any(start <= disowned_from for start, _ in wording.affirmed(cue)):
            statement.roles.add(role)
    if wording.is_owned() and "but" in wording.words and not wording.has(Cue.CERTIFYING):
        statement.roles.discard(Role.EXCUSE)


def _is_metadata(place: Place, at_top: bool) -> bool:
    size = sum(word not in BREAKS for word in place.words)
    if place.sentence.block.kind is BlockKind.HEADING:
        return size < _SHORTEST_TELLING_HEADING or place.sentence.block.depth == 1 or place.sentence.heading is None
    if at_top and place.sentence.block.kind is BlockKind.TABLE_ROW and len(place.columns) <= 3:
        return not _FIELDS.isdisjoint(place.words[:2])
    if place.label is not None and not size:
        return True
    if not at_top or place.words[:1] in (["❌"], ["✗"], ["⚠"]) or place.topic in (Topic.GAP, Topic.CAUSE, *REMEDIAL):
        return False
    if place.label is Topic.SUCCESS and size == 3 and all(map(str.isdigit, place.words)):
        return True  # "Shipped: 2026-03-04"
    is_sentence = size > 5 and place.words[-1] == "."
    return place.label is Topic.NONE and size <= _LONGEST_METADATA and not is_sentence


def _add_remedies(statement: Statement, place: Place, first_gap: Statement | None, previous: Statement | None) -> None:
    # A plain fact before the first word of trouble may be the gap, and this its cause.
    follows_a_fact = previous is not None and (
        previous.wording.has(Cue.THWARTED, Cue.REPORTED)
        or Role.GAP in previous.flaws
        or (not previous.roles and previous.wording.is_concrete())
    )
    after_gap = first_gap is not None and not (
        first_gap.topic is statement.topic is Topic.PLAN and place.sentence.heading
    )
    parts = [(statement.wording, statement.topic)]
    if place.columns:
        parts += [
            (Wording(cell), column)
            for cell, column in zip(cells(place.words), place.columns, strict=False)
            if column in (Topic.CAUSE, *REMEDIAL)
        ]
    for wording, topic in parts:
        offer_action(statement, wording, topic, after_gap)
        offer_cause(statement, wording, topic, first_gap, follows_a_fact)
