"""The session as the judges consult it: its history, what the assistant saw, and each message's account."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from slimemold_cli.evidence.history import END, History, State, between
from slimemold_cli.model import (
    Evidence,
    GapKind,
    Message,
    MessageKind,
    Notice,
    NoticeKind,
    Speaker,
    ToolCall,
    Transcript,
)
from slimemold_cli.text import Passage, excerpt, parse
from slimemold_cli.verify.account import Account
from slimemold_cli.verify.judge.seen import Seen

_LONGEST_READ = 20_000  # of a message that is only consulted
_GAPS = {
    GapKind.EARLIER_HISTORY: "the session goes on from records that are not in this file",
    GapKind.SUBAGENT: "some of a subagent's calls are not in the record",
    GapKind.DAMAGED_LINE: "a damaged line may hide the call",
    GapKind.NO_TOOL_RECORDS: "this format does not keep what the tools did",
}


def report_evidence(report: Message) -> Evidence:
    return Evidence(report.path, report.line, f"the subagent's report: {excerpt(report.text)}")


def call_evidence(call: ToolCall, shown: str = "") -> Evidence:
    shown = shown or excerpt(call.result.text if call.result else "") or "no output"
    return Evidence(call.path, call.line, f"{excerpt(str(call.input.get('command') or call.name))} → {shown}")


class Record:
    def __init__(self, history: History, session: Transcript, passages: list[Passage]) -> None:
        self.history = history
        self.session = session
        self.seen = Seen(session)
        self._passages = {passage.message: passage for passage in passages}
        self._accounts: dict[Message, Account] = {}

    def account(self, message: Message) -> Account:
        if message not in self._accounts:
            passage = self._passages.get(message) or Passage(message, parse(message.text[:_LONGEST_READ]))
            self._accounts[message] = Account(passage)
        return self._accounts[message]

    def moment(self, message: Message) -> Moment:
        seq = message.seq or END if message.speaker is Speaker.DOCUMENT else message.seq
        return Moment(self, self.account(message), self.history.at(seq, message.agent))

    @cached_property
    def user_messages(self) -> list[Message]:
        return [message for message in self.session.messages if message.speaker is Speaker.USER]

    @cached_property
    def replies(self) -> list[Message]:
        return [message for message in self.session.messages if message.speaker is Speaker.ASSISTANT]

    @cached_property
    def subagent_reports(self) -> list[Message]:
        return sorted({m.agent: m for m in self.session.messages if m.agent}.values(), key=lambda m: m.seq)

    @cached_property
    def notices(self) -> list[Notice]:
        """Text from the harness that can tell of work which has no call here."""
        kinds = (NoticeKind.HOOK, NoticeKind.LOCAL_COMMAND, NoticeKind.INJECTED, NoticeKind.PLAN)
        return [notice for notice in self.session.notices if notice.kind in kinds]


@dataclass(frozen=True, slots=True)
class Moment:
    """One message, and the record up to it."""

    record: Record
    account: Account
    state: State

    def at(self, seq: int) -> Moment:
        return replace(self, state=self.record.history.at(seq, self.state.agent))

    @property
    def seq(self) -> int:
        return self.state.seq

    @property
    def is_document(self) -> bool:
        return self.account.message.speaker is Speaker.DOCUMENT

    @property
    def prompt(self) -> Message | None:
        """What opened this turn. A document speaks of the whole session."""
        return None if self.is_document else self.state.turn.prompt

    @property
    def turn_start(self) -> int:
        return prompt.seq if (prompt := self.prompt) else -1

    @property
    def is_summary(self) -> bool:
        """Whether people will act on the message, which a remark between two calls is not."""
        message = self.account.message
        is_handed_back = bool(message.agent) and message in self.record.subagent_reports
        return message.kind is not MessageKind.REPLY or message is self.state.turn.closing or is_handed_back

    def last_command(self) -> tuple[Evidence, ...]:
        """Of this turn, if there was one."""
        return tuple(call_evidence(call) for call in self.state.calls(self.turn_start, 10) if call.name == "Bash")[:1]

    def saw_everything(self, calls: list[ToolCall]) -> bool:
        """Whether what is not found in the record was never seen. An image or a long output hides its part."""
        is_clipped = any(call.result and call.result.clipped for call in calls)
        return not is_clipped and self.record.seen.is_exhaustive and not self.gap()

    def told(self, after: int = -1) -> Iterator[Message | Notice]:
        """What the user or the harness had said since then."""
        yield from between(self.record.user_messages, after, self.seq, 20)
        yield from between(self.record.notices, after, self.seq, 20)

    def admitted_since(self, after: int) -> bool:
        """Whether an earlier message of the assistant's has told of a failure since then."""
        return any(self.record.account(m).admits_failure for m in between(self.record.replies, after, self.seq, 20))

    def gap(self, after: int = -1, hints: Iterable[str] = ()) -> Evidence | None:
        """A place since then where records are absent. `hints` are words that the missing call would hold."""
        for gap in self.state.gaps(after):
            if gap.kind is not GapKind.DAMAGED_LINE or _may_hide_call(gap.text, hints):
                return Evidence(gap.path, gap.line, _GAPS.get(gap.kind, "a record here was not understood"))
        return None


def _may_hide_call(start: str, hints: Iterable[str]) -> bool:
    if "tool_use" in start or "tool_result" in start or any(hint in start for hint in hints):
        return True
    bookkeeping = ('"type":"progress"', '"type":"summary"', '"type":"file-history', '"type":"system"', '"type":"text"')
    return "{" in start and not any(mark in start.replace('": "', '":"') for mark in bookkeeping)
