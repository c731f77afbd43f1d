"""Which earlier records of a session a later report could be held against."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

from slimemold_cli.analysis import Analysis
from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.evidence.commands.definitions import TASK_FILES
from slimemold_cli.evidence.history import END, State
from slimemold_cli.evidence.ledger import CHECKS, base_name
from slimemold_cli.model import Gap, Message, MessageKind, Notice, NoticeKind, ToolCall, Transcript

_Event = Message | ToolCall | Notice | Gap
_PASSING = (Activity.READ, Activity.SEARCH, Activity.OTHER, Activity.FETCH, Activity.DELEGATE)
_OF_A_KIND = 5
_OPENING_LINES = 30  # they show whether the session goes on from another


def recalled(analysis: Analysis, transcript: Transcript, line: int) -> tuple[set[int], set[str]]:
    """The lines to read beside those from `line` on, and the subagents' files to pass over."""
    path = transcript.path
    events: list[_Event] = [*transcript.messages, *transcript.calls, *transcript.notices, *transcript.gaps]
    start = min((event.seq for event in events if event.path == path and event.line >= line), default=END)
    entries = list(_entries(analysis.history.at(start), analysis.ledger.entries))
    # A background job's outcome is in a later record.
    seqs = {seq for entry in entries for seq in (entry.seq, entry.end_seq)}
    prompts = [message for message in transcript.messages if message.kind is MessageKind.PROMPT]
    kept: set[_Event] = {*prompts[-_OF_A_KIND:], *transcript.gaps[-_OF_A_KIND:]}
    for event in events:
        result = event.result if isinstance(event, ToolCall) else None
        if any(seq >= start or seq in seqs for seq in (event.seq, result.seq if result else -1)):
            kept.add(event)
    agents = {event.agent for event in kept}
    for call in reversed(transcript.calls):  # a subagent may have started another
        if call.id in agents:
            kept.add(call)
            agents.add(call.agent)
    files = {event.path for event in kept}
    names = {base_name(file).removeprefix("agent-").partition(".")[0] for file in files - {path}}
    endings = (notice for notice in transcript.notices if notice.kind is NoticeKind.TASK)
    kept.update(notice for notice in endings if any(name in notice.text for name in names))

    own = [event for event in kept if event.path == path]
    lines = {event.line for event in own} | {e.result.line for e in own if isinstance(e, ToolCall) and e.result}
    first = min((event.line for event in events if event.path == path), default=1)
    lines.update(range(1, min(first, _OPENING_LINES) + 1))
    return lines, {event.path for event in events} - files - {path}


def _entries(state: State, entries: list[Entry]) -> Iterator[Entry]:
    latest = (state.entries(activity, limit=_OF_A_KIND) for activity in Activity if activity not in _PASSING)
    last_runs = (state.last_runs(activity)[: 2 * _OF_A_KIND] for activity in CHECKS)
    for entry in chain(*latest, *last_runs, state.standing_failures(), state.changes(limit=_OF_A_KIND)):
        yield entry
        if entry.activity in CHECKS:
            yield from state.changes_since(entry)[:1]
    yield from [entry for entry in entries if entry.outcome is Outcome.PENDING][-_OF_A_KIND:]
    yield from [e for e in entries if any(base_name(file).lower() in TASK_FILES for file in e.files)][-2 * _OF_A_KIND :]
