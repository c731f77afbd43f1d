"""What the tool calls had shown the assistant by the time that it spoke."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.claims.local import cues
from slimemold_cli.claims.local.statement import Said
from slimemold_cli.claims.material import Material
from slimemold_cli.claims.terms import FUNCTION_WORDS, ascii_words_of
from slimemold_cli.evidence import Entry, Outcome
from slimemold_cli.evidence.ledger import WRITES
from slimemold_cli.model import Message, MessageKind
from slimemold_cli.text import Pattern

_LONGEST_READ = 5000  # of one output, from each end
_NAME = Pattern(r"`[^`]+`|[a-z][A-Z_]|\w\.[a-z]{1,4}\b|\d\d")
_GUESSED = cues.HEDGE | cues.HUNCH | cues.OPINION
# A cause, a prediction or a general law is seen only where an output says just that.
_REASONED = cues.UNREAL | cues.EXPLAINING | cues.GENERALITY
_SHARE_WITH_NAME = 0.5
_SHARE_IN_TURN = 0.6
_SHARE_LATER = 0.8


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
        self._latest: list[str] = []  # the words of the last thing that was looked at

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
            for text in _texts(entry):
                if text is not read:  # the commands of one call share its output
                    self._latest = _words(text)
                    self._seen.update(self._latest)
            read = entry.output
        if message.kind is MessageKind.PROMPT:
            self.fresh = False
        return looks

    def show(self, said: Said) -> bool:
        """Whether the assistant's claim speaks of what its calls showed or did."""
        marks = said.cues
        if not self._seen or marks & _GUESSED:
            return False
        content = set(said.words) - FUNCTION_WORDS
        if marks & _REASONED:
            return self.fresh and len(content) > 1 and content <= self._seen and content.issubset(self._latest)
        if marks & (cues.WORK | cues.CHANGELOG):
            return self.edits > 0
        if self.fresh and marks & cues.FINDING:
            return True
        share = len(content & self._seen) / (len(content) or 1)
        if share < _SHARE_WITH_NAME:
            return False
        return share >= (_SHARE_IN_TURN if self.fresh else _SHARE_LATER) or bool(_NAME.search(said.claim.text))


def _texts(entry: Entry) -> Iterator[str]:
    yield entry.command
    if entry.changes:
        yield from (change.new for change in entry.changes)
    else:
        yield entry.output


def _words(text: str) -> list[str]:
    if len(text) > 2 * _LONGEST_READ:
        text = f"{text[:_LONGEST_READ]} {text[-_LONGEST_READ:]}"
    return ascii_words_of(text)
