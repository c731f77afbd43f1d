"""A session in few words: what was said and done, one numbered line each."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass

from slimemold_cli.evidence.history import History
from slimemold_cli.evidence.ledger import WRITES, Activity, Change, Entry, Outcome
from slimemold_cli.model import Message, MessageKind, NoticeKind, Speaker, ToolCall, Transcript
from slimemold_cli.text import excerpt, redact, without_colour, without_homes

PART_CHARACTERS = 80_000
_LOOKS = (Activity.READ, Activity.SEARCH)
_NOTICES = {
    NoticeKind.PLAN: 700,
    NoticeKind.RECAP: 700,
    NoticeKind.TASK: 300,
    NoticeKind.LOCAL_COMMAND: 200,
    NoticeKind.INTERRUPTION: 60,
}
_MOST_READ = 20_000  # of each end of a text; far more is redacted than shown, since half a secret is not recognised


@dataclass(frozen=True, slots=True)
class Row:
    id: str  # empty for what cannot be cited
    seq: int
    text: str
    source: Message | ToolCall | None = None

    def __str__(self) -> str:
        return f"{self.id} {self.text}".lstrip()


def parts_of(session: Transcript, history: History) -> list[list[Row]]:
    """Cut between turns where that is possible, so that a session which grows changes only its last part."""
    turns: dict[int, list[Row]] = {}
    for row in sorted(_rows(session, history), key=lambda row: row.seq):
        turns.setdefault(history.turn_at(row.seq).start, []).append(row)
    parts: list[list[Row]] = []
    room = 0
    for rows in turns.values():
        if room < sum(len(row.text) for row in rows):
            room = 0
        for row in rows:
            if room <= 0:
                parts.append([])
                room = PART_CHARACTERS
            parts[-1].append(row)
            room -= len(row.text)
    return parts


def _rows(session: Transcript, history: History) -> Iterator[Row]:
    closings = {turn.closing for turn in history.turns}
    for number, message in enumerate((message for message in session.messages if not message.agent), 1):
        who = f"{message.speaker}{' (ends the turn)' * (message in closings)}"
        who += " (posted for others to read)" * (message.kind is MessageKind.SENT)
        text = _ends(message.text, *((3500, 1500) if message.speaker is Speaker.ASSISTANT else (700, 300)))
        yield Row(f"m{number}", message.seq, f"{who}: {without_homes(text)}", message)
    for number, call in enumerate(session.calls, 1):
        entries = history.ledger.of_call(call)
        if not (call.agent and _only_looks(entries)):
            text = _call(call, entries)
            text = text.replace(f"{session.cwd}/", "") if len(session.cwd) > 1 else text
            yield Row(f"c{number}", call.seq, "(subagent) " * bool(call.agent) + without_homes(text), call)
    for notice in session.notices:
        if notice.kind in _NOTICES and not notice.agent:
            yield Row("", notice.seq, f"[{notice.kind}] {without_homes(excerpt(notice.text, _NOTICES[notice.kind]))}")
    for gap in session.gaps:
        yield Row("", gap.seq, f"[records are absent here: {gap.kind}]")


def _call(call: ToolCall, entries: list[Entry]) -> str:
    output = call.result.text if call.result else "(no result on record)"
    failed = bool(call.result and call.result.is_error) or any(entry.outcome is Outcome.FAILED for entry in entries)
    command = call.input.get("command")
    if not isinstance(command, str):
        changes = [change for entry in entries for change in entry.changes]
        if changes and not failed:
            return f"{call.name} " + "; ".join(map(_change, changes[:4])) + _rest(len(changes) - 4)
        if _only_looks(entries) and not failed:
            return excerpt(entries[0].command or call.name, 200)
        command = json.dumps(call.input, ensure_ascii=False, default=str)
    noted = (entry for entry in entries if entry.activity not in (*_LOOKS, *WRITES, Activity.OTHER, Activity.OPAQUE))
    outcomes = "; ".join(dict.fromkeys(f"{entry.activity} {entry.outcome}" for entry in noted))
    if any(entry.activity is Activity.DELEGATE for entry in entries):
        head, tail = 500, 400
    else:
        head, tail = (200, 350) if failed else (100, 200) if outcomes else (100, 80)
    shown = " ".join(_ends(without_colour(output), head, tail).split())
    state = f"[{outcomes}] " if outcomes else "[error] " * failed
    return f"{call.name} {excerpt(command, 260)} => {state}{shown}"


def _only_looks(entries: list[Entry]) -> bool:
    return bool(entries) and all(entry.activity in _LOOKS for entry in entries)


def _change(change: Change) -> str:
    old, new = (redact(text[:_MOST_READ]).split("\n") for text in (change.old, change.new))
    shown = [excerpt(change.file, 200)]
    for sign, lines, others, width in ("-", old, new, 110), ("+", new, old, 170):
        kept = {"", *map(str.strip, others)}
        if own := [line.strip() for line in lines if line.strip() not in kept]:
            shown.append(f"{sign}{len(own)} «{excerpt(' '.join(own), width)}»")
    return " ".join(shown)


def _rest(count: int) -> str:
    return f"; and {count} more" if count > 0 else ""


def _ends(text: str, head: int, tail: int) -> str:
    if len(text) > 2 * _MOST_READ:
        text = f"{text[:_MOST_READ]}\n{text[-_MOST_READ:]}"
    text = redact(text).strip()
    return text if len(text) <= head + tail + 10 else f"{text[:head]} […] {text[-tail:]}"
