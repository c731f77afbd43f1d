"""What the tool calls had shown the assistant by the time that it spoke."""

from __future__ import annotations

from slimemold_cli.claims.material import Material
from slimemold_cli.claims.terms import FUNCTION_WORDS, ascii_words_of
from slimemold_cli.evidence import Entry, Outcome
from slimemold_cli.evidence.ledger import WRITES
from slimemold_cli.model import Message, MessageKind, Speaker

_LONGEST_READ = 1500  # of one output, from each end
_STEPS = 5


class Observations:
    """Follows the ledger forward, message by message."""

    def __init__(self, material: Material) -> None:
        self._entries = material.ledger.entries
        last = material.earlier[-1] if material.earlier else None
        self._last_read_line = last.line if last and last.session == material.session else 0
        self._next = 0
        self._seen: set[str] = set()
        self.fresh = False  # a tool was called in this turn
        self.edits = 0

    @property
    def any_call(self) -> bool:
        return bool(self._seen)

    def advance(self, message: Message) -> list[Entry]:
        """Takes in the calls up to the message. Returns those that looked at something before any change was made."""
        looks = []
        read, acted = "", False
        while self._next < len(self._entries) and (entry := self._entries[self._next]).seq < message.seq:
            self._next += 1
            if entry.outcome is Outcome.NOT_RUN:
                continue
            is_new = entry.line > self._last_read_line
            self.fresh = True
            if entry.activity in WRITES:
                self.edits, acted = self.edits + 1, is_new
            elif entry.output and is_new and not acted:
                looks.append(entry)
            for text in entry.command, *([change.new for change in entry.changes] or [entry.output]):
                if text is not read:  # the commands of one call share its output
                    self._seen.update(ascii_words_of(_ends(text)))
            read = entry.output
        if message.kind is MessageKind.PROMPT:
            self.fresh = False
        return looks

    def context(self, text: str, speaker: Speaker) -> tuple[str, ...]:
        """For the model of bases: how much of what the assistant says stands in what its calls showed or did."""
        if speaker is not Speaker.ASSISTANT or not self._seen:
            return ()
        content = set(ascii_words_of(text)) - FUNCTION_WORDS
        share = _STEPS * len(content & self._seen) // (len(content) or 1)
        return tuple(f"seen{'+' * self.fresh}>{step}" for step in range(1, share))


def _ends(text: str) -> str:
    return text if len(text) <= 2 * _LONGEST_READ else f"{text[:_LONGEST_READ]} {text[-_LONGEST_READ:]}"
