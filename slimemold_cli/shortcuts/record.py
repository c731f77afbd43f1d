"""What every finder asks of a session: its edits line by line, its commands, and what the human wanted."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from slimemold_cli.analysis import Analysis
from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.evidence.ledger import WRITES
from slimemold_cli.evidence.paths import is_test_file, relative_to, resolve
from slimemold_cli.evidence.shell import Command, parse_shell
from slimemold_cli.model import NoticeKind, Speaker
from slimemold_cli.text import Pattern, Sentence, parse

if TYPE_CHECKING:
    import re

LONGEST = 100_000  # characters of an edit that are looked at
MOST = 300  # shortcuts of one kind that are followed up
NO_EFFECT = (Outcome.FAILED, Outcome.NOT_RUN)
_LINE_NUMBER = Pattern(r"(?m)^ {0,8}\d{1,6}[→\t]")
_WORD = Pattern(r"[A-Z]?[a-z]{3,}|[A-Z]{3,}(?![a-z])")
_VAGUE = frozenset(
    """the and for with from that this when then not are was has have its into all any new get set add use run out now
    test spec should assert expect equal same return true false nil none null self def func function const let var src
    lib file make fix please pytest mark skip every each can you our also but""".split()
)


def terms(text: str) -> set[str]:
    """The telling words of prose or code, cut to a form in which the two can be compared."""
    words = (word.lower() for word in _WORD.findall(text[:20_000]))
    return {word.removesuffix("s")[:6] for word in words if word not in _VAGUE and word[:-1] not in ("test", "spec")}


@dataclass(eq=False)
class Edit:
    entry: Entry
    file: str
    old: str
    new: str
    whole: bool = False  # `new` is the entire file
    blind: bool = False  # and the record does not show all that the file held before

    @cached_property
    def added(self) -> list[str]:
        return _lines_only_in(self.new, self.old)

    @cached_property
    def removed(self) -> list[str]:
        return _lines_only_in(self.old, self.new)


def _lines_only_in(text: str, other: str) -> list[str]:
    known = Counter(map(str.strip, other.split("\n")))
    lines = []
    for line in map(str.strip, text.split("\n")):
        if known.get(line):  # a Counter looks up what it lacks slowly
            known[line] -= 1
        elif line:
            lines.append(line[:400])
    return lines


class Record:
    def __init__(self, analysis: Analysis) -> None:
        assert analysis.transcript
        self.analysis, self.transcript = analysis, analysis.transcript
        self.ledger, self.history = analysis.ledger, analysis.history
        self.root = resolve(self.transcript.cwd, "")
        self.edits: list[Edit] = []
        self.contents: dict[str, str] = {}  # of each file, as last read or written
        self.first_writes: dict[str, int] = {}  # by "/path/", so that a folder's name can be looked for in it
        self._edits_of: dict[str, list[Edit]] = {}
        self._created: dict[str, int] = {}
        self._parsed: dict[str, list[Sentence]] = {}
        for entry in self.ledger.entries:
            if entry.files and entry.outcome not in NO_EFFECT and not entry.stashed:
                self._follow(entry)

    def _follow(self, entry: Entry) -> None:
        for file in entry.files if entry.activity in WRITES else ():
            self.first_writes.setdefault(f"/{file}/", entry.seq)
        if entry.activity is Activity.READ and entry.tool in ("Read", "cat") and len(entry.files) == 1:
            self.contents[entry.files[0]] = entry.output
        elif entry.activity is Activity.CREATE:
            for file in entry.files:
                if file not in self.contents and file not in self._edits_of:
                    self._created.setdefault(file, entry.seq)
        for change in entry.changes if entry.call else ():
            file, old, new, blind = change.file, change.old, change.new[:LONGEST], False
            if change.whole:
                is_new = self._created.get(file) == entry.seq
                blind = not is_new and (file not in self.contents or file in self._edits_of)
                old = _LINE_NUMBER.sub("", old if old and blind else self.contents.get(file, old)[:LONGEST])
                self.contents[file] = new
            edit = Edit(entry, file, old[:LONGEST], new, change.whole, blind)
            self.edits.append(edit)
            self._edits_of.setdefault(file, []).append(edit)

    def edits_of(self, file: str) -> list[Edit]:
        return self._edits_of.get(file, [])

    def made(self, path: str, before: int) -> bool:
        """Whether the session created this file, or the folder that holds it."""
        while path.strip("/"):
            if self._created.get(path, before + 1) <= before:
                return True
            path = path.rpartition("/")[0]
        return False

    def inner(self, path: str) -> str | None:
        """The path within the project, or None where it lies outside."""
        return relative_to(path, self.root) if self.root else path

    def is_test(self, file: str) -> bool:
        inner = self.inner(file)
        return is_test_file("/".join(file.split("/")[-3:]) if inner is None else inner)

    def taken_back(self, edit: Edit, *lines: str) -> int | None:
        """When these lines, which the edit put in, were last seen to leave the file."""
        gone, rest = None, self.edits_of(edit.file)
        start = bisect_right(rest, edit.entry.seq, key=lambda later: later.entry.seq)
        for later in rest[start : start + 100]:
            if any(line in later.new for line in lines):
                gone = None
            elif later.whole or any(line in later.old for line in lines):
                gone = gone or later.entry.seq
        return gone or self.restored(edit.file, edit.entry.seq)

    def restored(self, file: str, after: int) -> int | None:
        """When the file was next put back by git, copied over or deleted."""
        for entry in reversed(self.ledger.touching(file, 1 << 62)):
            is_write = entry.activity in WRITES
            is_whole = entry.tool.startswith("git ") or entry.tool in ("cp", "mv", "rm")
            if entry.seq > after and is_write and is_whole and file in entry.files and entry.outcome not in NO_EFFECT:
                return entry.seq
        return None

    def commands(self, sign: re.Pattern[str]) -> Iterator[tuple[Entry, Command, str]]:
        """The assistant's commands that ran, each with its whole command line, of the calls that show the sign."""
        for call in self.ledger.calls:
            source = call.input.get("command")
            if not isinstance(source, str) or not call.result or not sign.search(source[:LONGEST]):
                continue
            entries = self.ledger.of_call(call)
            for command in parse_shell(source, resolve(call.cwd, "") or self.root).commands:
                own = (entry for entry in entries if entry.command == command.text and not entry.inferred)
                if (entry := next(own, None)) and entry.outcome is not Outcome.NOT_RUN:
                    yield entry, command, source

    def wishes(self, before: int, after: int = -1) -> list[Sentence]:
        """What the human had said by then. A plan or a choice that they approved says it too."""
        said = (self._sentences(words) for seq, words in self._wishes if after <= seq < before)
        return [sentence for sentences in said for sentence in sentences][-600:]

    def request(self, seq: int) -> str:
        """The human's words in this turn and the one before, which a bare "go ahead" points back to."""
        start = self.history.turn_at(self.history.turn_at(seq).start - 1).start
        return " ".join(sentence.text for sentence in self.wishes(seq, start))

    def _sentences(self, text: list[Sentence] | str) -> list[Sentence]:
        """Plans and recaps are long, and most are never asked about, so they are split only here."""
        if not isinstance(text, str):
            return text
        if text not in self._parsed:
            self._parsed[text] = parse(text[:LONGEST]).sentences
        return self._parsed[text]

    @cached_property
    def _wishes(self) -> list[tuple[int, list[Sentence] | str]]:
        found: list[tuple[int, list[Sentence] | str]]
        found = [(p.message.seq, p.sentences) for p in self.analysis.passages if p.message.speaker is Speaker.USER]
        found += [(n.seq, n.text) for n in self.transcript.notices if n.kind in (NoticeKind.PLAN, NoticeKind.RECAP)]
        for call in self.ledger.calls:
            if call.name in ("ExitPlanMode", "AskUserQuestion") and call.result and not call.result.is_error:
                found.append((call.seq, str(call.input.get("plan") or call.result.text.replace('"', " "))))
        return sorted(found, key=lambda wish: wish[0])
