"""A message beside its sentences: the form in which every stage reads prose."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from slimemold_cli.model import Message
from slimemold_cli.text.prose import Prose, Sentence, parse


@dataclass(slots=True, eq=False)
class Passage:
    message: Message
    prose: Prose
    clauses: list[Any] | None = None  # kept here by `language.tag`

    @property
    def sentences(self) -> list[Sentence]:
        return self.prose.sentences

    def line_of(self, sentence: Sentence) -> int:
        """The sentence's line in the file."""
        return self.message.line + (sentence.line if self.message.multiline else 0)


def passages_of(messages: Iterable[Message]) -> list[Passage]:
    return [Passage(message, parse(message.text)) for message in messages]
