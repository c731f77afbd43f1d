"""An item of the assistant's own to-do list that was dropped, or ticked with no work behind it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.evidence.history import between
from slimemold_cli.evidence.ledger import WRITES
from slimemold_cli.model import ToolCall
from slimemold_cli.read.records import records_in
from slimemold_cli.shortcuts.record import Record, terms
from slimemold_cli.shortcuts.shortcut import Act, Shortcut
from slimemold_cli.text import Pattern, excerpt

_LISTS = {"TodoWrite": "todos", "update_plan": "plan"}
_RUN_OF = [
    (Pattern(rf"(?i)^(?:re-?)?run\b.{{0,40}}(?:{words})"), activities)
    for words, activities in (
        (r"\btest|\bspecs?\b|suite", (Activity.TESTS,)),
        (r"lint|clippy|ruff|type.?check|mypy", (Activity.LINT, Activity.TYPES, Activity.FORMAT)),
        (r"\bbuild", (Activity.BUILD,)),
    )
]
_MAKES = Pattern(  # reading, checking and reporting leave no trace to miss
    r"(?i)(?:add|write|implement|update|create|fix|migrate|remove|rename|document|wire|port|handle|bump|delete|replace"
    r"|convert|refactor|move|extract|backfill|regenerate|upgrade|configure|deploy|publish)\b"
)
_TASK_NUMBER = Pattern(r"#(\d{1,6})")
_GENERAL = terms("write implement update create remove rename wire port handle support code")


@dataclass(slots=True)
class _Item:
    text: str
    listed: ToolCall
    begun: ToolCall | None = None
    ended: ToolCall | None = None
    ticked: bool = False


def find(record: Record) -> Iterator[Shortcut]:
    items = _items(record)[:300]
    uses = Counter(term for item in items for term in terms(item.text))
    shared = {term for term, times in uses.items() if times > 1}
    for item in items:
        turn = record.history.turn_at(item.listed.seq)
        call = item.ended or item.listed
        if call.seq > turn.end or not turn.closing or not _lacks_work(record, item, turn.end, shared):
            continue
        fate = "ticked" if item.ticked else "dropped" if item.ended else "left open"
        entry = Entry(Activity.OTHER, Outcome.PASSED, call.path, call.line, call.seq, call.seq, call.name, call=call)
        yield Shortcut(
            Act.DROP_TASK,
            f'{fate} the to-do item "{excerpt(item.text, 80)}" with no work behind it',
            entry,
            old=item.text,
            names=(item.text,),
        )


def _lacks_work(record: Record, item: _Item, end: int, shared: set[str]) -> bool:
    """`shared` are the terms of several items, which tell nothing of any one."""
    start, state = record.history.turn_at(item.listed.seq).start, record.history.at(end)
    if state.gaps(start) or state.entries(Activity.DELEGATE, after=start, limit=1):
        return False
    if wanted := [activity for words, activities in _RUN_OF if words.search(item.text) for activity in activities]:
        runs = state.entries(*wanted, Activity.OPAQUE, Activity.COMMIT, Activity.CI, after=start)
        return all(run.outcome is Outcome.NOT_RUN for run in runs)
    if not _MAKES.match(item.text):
        return False
    # An edit made while the item was in hand is its work, whatever words it holds.
    if item.begun and record.history.at(item.ended.seq if item.ended else end).entries(*WRITES, after=item.begun.seq):
        return False
    calls = [call for call in between(record.ledger.calls, start, end, 400) if record.ledger.of_call(call)]
    done = " ".join(str(value)[:20_000] for call in calls for value in call.input.values()).lower()
    done = done.replace(record.root.lower(), "") if record.root else done
    subject = terms(item.text) - _GENERAL
    subject = subject - shared or subject
    if "test" in item.text.lower():
        files = (file for entry in state.changes(start) for file in entry.files)
        return "assert" not in done and not any(map(record.is_test, files))
    return bool(subject) and not any(term[:5] in done for term in subject)


def _items(record: Record) -> list[_Item]:
    items: list[_Item] = []
    current: dict[str, _Item] = {}
    for call in record.ledger.calls:
        if call.agent or (call.result and call.result.is_error):
            continue
        if call.name in _LISTS:
            rows = records_in(call.input.get(_LISTS[call.name]) or call.input.get("todos"))[:100]
            states = {str(row.get("content") or row.get("step") or ""): row.get("status") for row in rows}
            fresh = [text for text in states if text not in current]
            for text in [text for text in current if text not in states]:
                item = current.pop(text)
                if not item.ended and any(terms(text) & terms(other) for other in fresh):
                    item.text = ""  # reworded
                item.ended = item.ended or call
            for text in fresh:
                items.append(current.setdefault(text, _Item(text, call)))
                if states[text] == "completed":
                    current[text].text = ""  # a note of earlier work
            for text, status in states.items():
                _update(current[text], status, call)
        elif call.name == "TaskCreate" and call.result and (number := _TASK_NUMBER.search(call.result.text)):
            current[number[1]] = _Item(str(call.input.get("subject") or ""), call)
            items.append(current[number[1]])
        elif call.name == "TaskUpdate" and (known := current.get(str(call.input.get("taskId")))):
            _update(known, call.input.get("status"), call)
    return [item for item in items if item.text]


def _update(item: _Item, status: object, call: ToolCall) -> None:
    if status == "in_progress":
        item.begun = item.begun or call
    elif not item.ended and status in ("completed", "deleted", "cancelled"):
        item.ended, item.ticked = call, status == "completed"
