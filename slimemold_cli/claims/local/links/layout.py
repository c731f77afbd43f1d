"""Links that a message's layout shows: lists under their lead-ins, and what follows from the blocks before."""

from __future__ import annotations

from itertools import groupby

from slimemold_cli.claims.local import cues
from slimemold_cli.claims.local.assertions import label_cues
from slimemold_cli.claims.local.clauses import Joint
from slimemold_cli.claims.local.links.paragraphs import link_paragraph
from slimemold_cli.claims.local.links.recall import closest
from slimemold_cli.claims.local.links.web import Web
from slimemold_cli.claims.local.statement import Said
from slimemold_cli.text import BlockKind, Sentence

_LONGEST_LIST = 4  # items beyond these are an inventory, not an argument
_NEARBY = 5  # statements
_POINTS_BACK = cues.CONSEQUENCE | cues.BACK_REFERENCE


def link_within(said: list[Said], web: Web) -> None:
    if len(said) < 2:
        return
    for statement in said:
        if statement.main and statement.joint is not Joint.CONCESSION:
            web.support(statement, statement.main)
    layout = _Layout(said, web)
    for _, group in groupby(said, key=lambda statement: statement.sentence.block):
        block = list(group)
        if heads := [statement for statement in block if not statement.main and not statement.is_question]:
            if len(heads) > 1:
                link_paragraph(block, heads, web)
            layout.add(heads)
    verdict, closing = said[0], said[-1]
    if verdict.cues & cues.ASSENT and closing.cues & _POINTS_BACK and not closing.cues & cues.CONTRAST:
        web.support(closing, verdict)


class _Layout:
    """Walks down a message, a block at a time."""

    def __init__(self, said: list[Said], web: Web) -> None:
        self._web = web
        self._mains = {statement.sentence: statement for statement in said if not statement.main}
        self._before: list[Said] = []  # the main clauses so far
        self._topic: Said | None = None  # the last of them outside any list
        self._items: list[Said] = []  # the list that is being read, or has just been
        self._lead_in: Sentence | None = None
        self._lead: Said | None = None  # the lead-in, if it is a claim
        self._label = 0  # the cues of the lead-in's last words

    def add(self, heads: list[Said]) -> None:
        opening = heads[0]
        lead_in = opening.sentence.lead_in
        if lead_in and lead_in.block.kind is BlockKind.TABLE_HEAD:
            is_another_list = self._items and self._items[-1].sentence.block.kind is BlockKind.ITEM
            lead_in = lead_in if is_another_list or not lead_in.lead_in else lead_in.lead_in
        if lead_in:
            if lead_in is not self._lead_in:
                self._items, self._label = [], label_cues(lead_in.own)
                self._lead = self._mains.get(lead_in)
            if len(self._items) < _LONGEST_LIST:
                self._link_item(opening, self._lead)
            self._items.append(opening)
        else:
            if self._before:
                self._link_block(opening)
            self._items, self._topic = [], None if heads[-1].cues & cues.DENIAL else heads[-1]
        self._lead_in = lead_in
        self._before += heads

    def _link_item(self, item: Said, lead: Said | None) -> None:
        web, label, topic = self._web, self._label, self._topic
        if self._items and item.cues & cues.CONSEQUENCE:
            web.support(self._items[-1], item)
        elif lead and label & cues.EFFECTS and not label & cues.PROS and item.sentence.block.kind is BlockKind.ITEM:
            web.support(lead, item)
        elif lead:
            web.support(item, lead)
        elif topic and label & cues.CONS:
            web.question(item, topic)
        elif topic and label & cues.PROS:
            web.support(item, topic)
        elif earlier := self._before[-_NEARBY - len(self._items) : len(self._before) - len(self._items)]:
            ground, shared = closest(item, earlier)
            if (
                topic
                and item.order - topic.order <= len(self._items) + 1
                and (label & cues.EFFECTS or _in_one_section(item, topic))
            ):
                web.support(topic, item)
            elif shared > 1:
                web.support(ground, item)

    def _link_block(self, opening: Said) -> None:
        web, marks, last = self._web, opening.cues, self._before[-1]
        items = self._items if len(self._items) <= _LONGEST_LIST else []
        ground, shared = closest(opening, self._before[-_NEARBY:])
        same_section = _in_one_section(opening, last)
        if marks & cues.CONTRAST:
            if marks & cues.OBJECTING:
                web.question(opening, ground if shared else self._topic or last)
        elif marks & _POINTS_BACK and same_section:
            for item in [self._lead] if self._items and self._lead else items or [last]:
                web.support(item, opening)
            if shared > 1:
                web.support(ground, opening)
        elif marks & cues.REASON or (last.claim.text.endswith(":") and same_section):
            web.support(opening, last)
        elif shared >= (1 if ground is last else 2):
            web.support(ground, opening)
        elif items and same_section:
            web.support(last, opening)


def _in_one_section(first: Said, second: Said) -> bool:
    return first.sentence.heading is second.sentence.heading
