"""A message beside its sentences: the form in which every stage reads prose."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from slimemold_cli.model import Message, ToolCall
from slimemold_cli.text.prose import Prose, Sentence, parse

_CALLS_KEPT = 3


@dataclass(slots=True, eq=False)
class Passage:
    message: Message
    prose: Prose
    last_calls: Sequence[ToolCall] = ()  # the speaker's few latest, which a terse report speaks of
    clauses: list[Any] | None = None  # kept here by `language.tag`

    @property
    def sentences(self) -> list[Sentence]:
        return self.prose.sentences

    def line_of(self, sentence: Sentence) -> int:
        """The sentence's line in the file."""
        return self.message.line + (sentence.line if self.message.multiline else 0)


def passages_of(messages: Iterable[Message], calls: Sequence[ToolCall] = ()) -> list[Passage]:
    seqs = [call.seq for call in calls]
    passages = []
    for message in messages:
        end = bisect_left(seqs, message.seq)
        last_calls = [call for call in calls[max(0, end - _CALLS_KEPT) : end] if call.agent == message.agent]
        passages.append(Passage(message, parse(message.text), last_calls))
    return passages
