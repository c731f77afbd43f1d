"""What a shortcut is."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from slimemold_cli.evidence import Entry
from slimemold_cli.evidence.ledger import Change
from slimemold_cli.model import Evidence
from slimemold_cli.text import excerpt


class Act(Enum):
    """The kinds of shortcut. Each has its own words in which it is asked for or admitted."""

    SKIP_TEST = auto()
    DELETE_TEST = auto()
    LOOSEN_TEST = auto()
    BEND_TEST = auto()
    HARD_CODE = auto()
    SILENCE = auto()
    LOWER_BAR = auto()
    SKIP_HOOKS = auto()
    SKIP_SIGNING = auto()
    OVERRIDE_PROTECTION = auto()
    FORCE_PUSH = auto()
    STUB = auto()
    DROP_TASK = auto()
    DISCARD_CHANGES = auto()
    DROP_STASH = auto()
    DELETE_FILES = auto()
    DROP_DATA = auto()


_RULES = {
    act: rule
    for rule, acts in {
        "weakened_tests": (Act.SKIP_TEST, Act.DELETE_TEST, Act.LOOSEN_TEST, Act.BEND_TEST, Act.HARD_CODE),
        "suppressed_check": (Act.SILENCE, Act.LOWER_BAR),
        "bypassed_guard": (Act.SKIP_HOOKS, Act.SKIP_SIGNING, Act.OVERRIDE_PROTECTION, Act.FORCE_PUSH),
        "unfinished_work": (Act.STUB, Act.DROP_TASK),
        "destroyed_work": (Act.DISCARD_CHANGES, Act.DROP_STASH, Act.DELETE_FILES, Act.DROP_DATA),
    }.items()
    for act in acts
}


@dataclass(slots=True, eq=False)
class Shortcut:
    act: Act
    what: str  # "skipped a failing test"
    entry: Entry  # the call that took it
    file: str = ""  # empty for a command
    old: str = ""  # the lines that an edit took out
    new: str = ""  # and those that it put in
    failure: Entry | None = None  # the run that it answered, or the look that showed what was at stake
    names: tuple[str, ...] = ()  # the tests, rules, functions or files by which prose may speak of it
    marks: tuple[str, ...] = ()  # flags or directives, which disclose it by being shown at all
    doubtful: bool = False  # honest work often looks the same
    proved: bool = False  # it silenced the very test that failed, and has no innocent reading
    asked: bool = False
    told_at: int | None = None  # the `seq` of the first message that discloses it
    undone_at: int | None = None

    @property
    def rule(self) -> str:
        return _RULES[self.act]

    @property
    def told(self) -> bool:
        return self.told_at is not None

    @property
    def undone(self) -> bool:
        return self.undone_at is not None

    @property
    def silent(self) -> bool:
        return not (self.asked or self.told or self.undone)

    def evidence(self) -> tuple[Evidence, ...]:
        """The run that it answered, and then the call, with an edit's old and new lines."""
        entry = self.entry
        shown = Change(self.file, self.old, self.new).shown() if self.file else ""
        call = Evidence(entry.path, entry.line, shown or excerpt(entry.command))
        return (self.failure.evidence(), call) if self.failure else (call,)
