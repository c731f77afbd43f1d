"""Mends a prompt, an agent descriptor or a pipeline in place, so that its comments and layout stay."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from slimemold_cli.correct.draft import Draft, Edit
from slimemold_cli.correct.facts import facts_of
from slimemold_cli.correct.places import Span, with_margins
from slimemold_cli.documents.instructions import Field, KeyPath, Offence, fields_of, offences, self_reviews, spell
from slimemold_cli.model import Document, Finding, InputError
from slimemold_cli.text import Pattern

_OPPOSITES = {"true": "false", "yes": "no", "on": "off"}
_OPPOSITES |= {word: opposite for opposite, word in _OPPOSITES.items()}
_SEPARATOR = Pattern(r"[ \t]*,[ \t]*")
_QUOTATION = Pattern(r'"[^"]+"|“[^”]+”')
_CRITICS = ("critic", "independent-critic")


def remove_instructions(draft: Draft) -> bool:
    keys = _keys(draft.document)
    return draft.apply(_removals(draft), lambda text: _keys(replace(draft.document, text=text)) == keys)


def separate_critic(draft: Draft) -> bool:
    keys = _keys(draft.document)
    return draft.apply(_separations(draft), lambda text: _keys(replace(draft.document, text=text)) == keys)


def is_valid(document: Document) -> bool:
    return _keys(document) is not None


def _keys(document: Document) -> set[KeyPath] | None:
    """The paths of its values, up to any list of plain values, which may become shorter or empty."""
    try:
        return {field.path for field in fields_of(document) if field.path and not isinstance(field.path[-1], int)}
    except InputError:
        return None


def _reported(draft: Draft, rule: str, offset: int) -> Finding | None:
    line = draft.text.count("\n", 0, offset) + 1
    return next((finding for finding in draft.findings if (finding.rule, finding.line) == (rule, line)), None)


def _removals(draft: Draft) -> Iterator[Edit]:
    text = draft.text
    for offence in offences(draft.document):
        if not (finding := _reported(draft, offence.pattern, offence.start)):
            continue
        said = text[offence.start : offence.end]
        if isinstance(offence.field.value, bool):
            turned = _OPPOSITES[said.lower()]
            yield Edit(offence.start, offence.end, turned, (draft.change(finding, "reworded", said, turned),))
        elif not facts_of(said).keys() - set(_QUOTATION.findall(said)):  # figures, links and code must not be lost
            (start, end), left = _cut(text, offence)
            yield Edit(start, end, left, (draft.change(finding, "removed", said),))


def _cut(text: str, offence: Offence) -> tuple[Span, str]:
    field = offence.field
    value = str(field.value)
    if not field.path:
        return with_margins(text, offence.start, offence.end), ""
    if (value[: offence.span[0]] + value[offence.span[1] :]).strip():
        start, end = with_margins(text, offence.start, offence.end)
        return (max(start, field.start), min(end, field.end)), ""
    if isinstance(field.path[-1], int) and (span := _list_item(text, field)):
        return span, ""
    return (field.start, field.end), '""'


def _list_item(text: str, field: Field) -> Span | None:
    """The item with its comma or dash. None for the only item under a YAML key, which must stay a list."""
    if comma := _SEPARATOR.match(text, field.end):
        return with_margins(text, field.start, comma.end())
    before = text[: field.start].rstrip()
    if before.endswith(","):
        return len(before) - 1, field.end
    if before.endswith("["):
        return field.start, field.end
    is_alone = field.path[-1] == 0 and not text[field.end :].lstrip().startswith("- ")
    return None if is_alone else with_margins(text, field.start, field.end)


def _separations(draft: Draft) -> Iterator[Edit]:
    for review in self_reviews(draft.document):
        field = review.reviewer
        if not (finding := _reported(draft, "S-04", field.start)):
            continue
        if isinstance(field.path[-1], int):  # among one agent's roles
            span = _list_item(draft.text, field) or (field.start, field.end)
            reason = f"the author also judges its work, in {spell(field.path)}; give that role to another agent"
            yield Edit(*span, "", (draft.change(finding, "removed", field.raw, reason=reason),))
            continue
        critic = next(name for name in _CRITICS if name != str(review.author.value).lower())
        reason = f"the author also judges its work, in {spell(field.path)}; define `{critic}` as another agent"
        written = field.quote + critic + field.quote
        yield Edit(field.start, field.end, written, (draft.change(finding, "reworded", field.raw, written, reason),))
