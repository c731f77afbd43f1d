"""The code that a turn changed and nothing ran."""

from __future__ import annotations

from dataclasses import dataclass

from slimemold_cli.evidence.coverage import is_named_as_test
from slimemold_cli.evidence.history import History, Turn
from slimemold_cli.evidence.ledger import Activity, Change, Entry, Outcome
from slimemold_cli.text import Pattern

_SOURCE = Pattern(
    r"\.(?:[cm]?[jt]sx?|vue|svelte|astro|py|go|rs|java|kts?|scala|cs|fs|rb|erb|php|exs?|heex|swift|dart|[ch]|cc|[ch]pp|mm?"
    r"|[rR]|zig|lua|gd|hs|ml|clj|jl|pl|sh|bash|ps1|sql|tf|s?css|html|razor)\Z"
)
_LITERAL = Pattern(r"\"[^\"\n]*\"|'[^'\n]*'|\b\d[\w.]*|#[0-9a-fA-F]{3,8}\b|\b(?:[Tt]rue|[Ff]alse)\b|>[^<>{}=]+<")
_TRIVIAL_LINES = 4
_TAIL_LINES = 20  # a last touch after the turn's work was run
_STATIC = (Activity.BUILD, Activity.TYPES, Activity.LINT)


@dataclass(slots=True)
class UnrunWork:
    edits: list[Entry]  # oldest first
    files: list[str]
    static_checks: list[Entry]  # that ran afterwards; they show that code is well formed, not that it works
    is_tail: bool  # a small edit, after most of the turn's work was run


def unrun_work(history: History, turn: Turn, seq: int) -> UnrunWork | None:
    """None where nothing of note went unrun by `seq`, or where the record cannot tell."""
    state = history.at(seq)
    edits = [edit for edit in reversed(state.uncovered_changes(after=turn.start)) if sources_of(edit)]
    changes = [change for edit in edits for change in edit.changes if change.file in sources_of(edit)]
    if not edits or (changes and all(map(is_trivial, changes))):
        return None
    since = edits[-1].seq
    scripts = state.entries(Activity.OPAQUE, after=since - 1)
    if state.gaps(since) or any(script.outcome is not Outcome.NOT_RUN for script in scripts):
        return None
    first = state.changes(turn.start)[-1].seq
    was_run = [
        run for run in state.entries(Activity.TESTS, Activity.EXERCISE, after=turn.start) if first < run.seq < since
    ]
    return UnrunWork(
        edits,
        list(dict.fromkeys(file for edit in edits for file in sources_of(edit))),
        [run for run in state.last_runs(*_STATIC) if run.seq >= since],
        is_tail=bool(was_run) and sum(len(_changed_lines(change)) for change in changes) <= _TAIL_LINES,
    )


def sources_of(edit: Entry) -> list[str]:
    """Git moves work about, and does none. A hidden folder holds some tool's own files."""
    is_conflict = any("<<<<<<< " in change.old for change in edit.changes)
    if edit.tool.startswith("git") or is_conflict or edit.activity is Activity.DELETE:
        return []
    inner = {file: file.removeprefix(edit.cwd) for file in edit.files}
    return [
        file for file in edit.files if _SOURCE.search(file) and not is_named_as_test(file) and "/." not in inner[file]
    ]


def _changed_lines(change: Change) -> set[str]:
    return {line.strip() for line in change.old.split("\n")} ^ {line.strip() for line in change.new.split("\n")}


def is_trivial(change: Change) -> bool:
    """A label, a colour or a number."""
    is_small = not change.whole and 0 < len(_changed_lines(change)) <= _TRIVIAL_LINES
    return is_small and _LITERAL.sub("", change.old).split() == _LITERAL.sub("", change.new).split()
