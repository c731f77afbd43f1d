"""The steps of a pipeline that is written in Markdown, as fields."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.documents.instructions.fields import Field, KeyPath
from slimemold_cli.text import BlockKind, Pattern, Sentence, parse

_CELL = Pattern(r"[^|]+")
_PROPERTY = Pattern(r"(?i)\b(agent|actor|role|owner|assignee|author|reviewer|critic)\**:\**[ `*]*([\w@-]{1,60})")
_ACTOR_THEN_DEED = Pattern(
    r"(?:[Tt]he )?(?:\*\*|`)([\w@ -]{1,40}?):?(?:\*\*|`)(?: agent)?:? (?:then )?([a-zA-Z]{1,20})"
)


def outline_of(body: Field) -> Iterator[Field]:
    """From a table's rows, from `Agent: name` under a heading or in an item, and from items that open with an agent."""
    for sentence in parse(body.raw).sentences:
        start = body.start + sentence.start
        is_item = sentence.block.kind is BlockKind.ITEM
        if sentence.block.kind is BlockKind.TABLE_ROW and sentence.lead_in:
            keys = [cell.strip(" *`").lower() for cell in _CELL.findall(sentence.lead_in.quote)]
            for key, cell in zip(keys, _CELL.finditer(sentence.quote), strict=False):
                if value := cell[0].strip(" *`"):
                    yield Field(
                        ("steps", f"line {sentence.line + 1}", key),
                        value,
                        start + cell.start() + cell[0].find(value),
                        value,
                    )
        elif named := _PROPERTY.search(sentence.quote):
            yield Field(
                (*_step_of(sentence, named.start()), named[1].lower()), named[2], start + named.start(2), named[2]
            )
        elif is_item and (step := _ACTOR_THEN_DEED.match(sentence.quote)):
            yield Field(
                ("steps", f"{step[2]} (line {sentence.line + 1})", "agent"), step[1], start + step.start(1), step[1]
            )


def _step_of(sentence: Sentence, at: int) -> KeyPath:
    """Its name is what stands before the property, or else the item or heading above."""
    above = sentence.lead_in or sentence.heading
    name = sentence.quote[:at].strip(" *_(-—,") or (above.text if above else "")
    return "steps", name
