"""Edges between statements, drawn message by message."""

from __future__ import annotations

from collections import deque

from slimemold_cli.claims.local import cues
from slimemold_cli.claims.local.links.checks import mark_checked
from slimemold_cli.claims.local.links.edges import Edges
from slimemold_cli.claims.local.links.layout import link_within
from slimemold_cli.claims.local.links.recall import Recall
from slimemold_cli.claims.local.links.replies import link_challenges, link_reply
from slimemold_cli.claims.local.links.reuse import link_back
from slimemold_cli.claims.local.statement import KnownStatement, Reading, part_of
from slimemold_cli.claims.material import Material
from slimemold_cli.claims.terms import words_of
from slimemold_cli.evidence import Entry
from slimemold_cli.model import Message, Speaker
from slimemold_cli.text import Sentence

_MOST_HEARD = 40  # statements of the other speaker that a reply may be about
_MOST_OPEN = 5  # the latest statements, which a tool call may be checking


class Linker:
    def __init__(self, material: Material) -> None:
        self._edges = Edges()
        self.edges = self._edges.drawn
        self._recall = Recall()
        self._speaker: Speaker | None = None
        self._spoken: list[KnownStatement] = []  # by the current speaker, since the other last spoke
        self._heard: list[KnownStatement] = []
        self._open: deque[KnownStatement] = deque(maxlen=_MOST_OPEN)
        self._check: Sentence | None = None
        for order, claim in enumerate(material.earlier, 1 - len(material.earlier)):
            statement = KnownStatement(
                claim, words_of(claim.text), cues.cues_in(part_of(None, claim.text, claim.quote))
            )
            statement.is_question = claim.text.endswith("?") and bool(statement.cues & (cues.DOUBT | cues.PROBING))
            if claim.session == material.session:
                statement.order = order
                self._take_turn(claim.speaker)
                self._spoken.append(statement)
                self._open.append(statement)
            if not claim.same_as and not statement.is_question:
                self._recall.restated(statement)
                self._recall.add(statement)

    def is_reply(self, message: Message) -> bool:
        """Whether the message answers claims of the other speaker. A subagent answers no one."""
        if message.agent:
            return False
        self._take_turn(message.speaker)
        return bool(self._heard)

    def check(self, looks: list[Entry]) -> None:
        if looks:
            mark_checked(self._open, looks, self._check)
            self._open.clear()

    def add(self, reading: Reading) -> None:
        said, edges, recall = reading.said, self._edges, self._recall
        self._check = reading.check
        if not said:
            return
        heard = [] if reading.message.agent else self._heard
        others = link_challenges(said, heard, recall, edges, opens=not self._spoken) if heard else said
        is_document = reading.message.speaker is Speaker.DOCUMENT
        echoes: dict[KnownStatement, int] = {}
        for statement in others:
            link_back(statement, recall, edges, {} if is_document else echoes)
            if is_document:  # its later paragraphs build on the earlier ones, as later turns do
                recall.add_unless_repeated(statement)
        link_within(said, edges)
        if heard and not self._spoken:
            link_reply(others, heard, edges, assents=reading.assents)
        for statement in () if is_document else others:
            recall.add_unless_repeated(statement)
        self._spoken += said
        self._open += said

    def _take_turn(self, speaker: Speaker) -> None:
        if speaker is not self._speaker:
            self._speaker, self._heard, self._spoken = speaker, self._spoken[-_MOST_HEARD:], []
