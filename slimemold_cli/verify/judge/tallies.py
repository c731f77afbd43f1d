"""Holds a count of files, or of new tests, against the edits and reads on record."""

from __future__ import annotations

from collections import Counter
from itertools import accumulate

from slimemold_cli.evidence import Activity, Entry
from slimemold_cli.evidence.ledger import WRITES
from slimemold_cli.model import Verdict
from slimemold_cli.text import Pattern
from slimemold_cli.verify.judge.absence import opaque_since
from slimemold_cli.verify.judge.record import Moment
from slimemold_cli.verify.judge.ruling import Ruling, backed, unknown
from slimemold_cli.verify.judge.unseen_writes import DONE, bulk_writer
from slimemold_cli.verify.judge.wording import FILE_VERBS
from slimemold_cli.verify.statement import Kind, Statement

_MOST_ENTRIES = 200
_TEST_DEFINITION = Pattern(
    r"(?m)^[ \t]{0,40}(?:(?:it|test)(?:\.only)?[ (]{1,2}[\"'`]|(?:async )?def test_|func [Tt]est(?!Main)"
    r"|#\[(?:tokio::)?test\]|@Test\b|\[(?:Fact|Test)\])"
)
_GENERATES_TESTS = Pattern(r"parametrize|\.each\b|t\.Run\(|forEach|subTest|Theory|ParameterizedTest|rstest")
_SIGNS_OF_TESTS = ("test", "spec", "assert", "expect", ">>>", ".feature")
_UNCOUNTABLE = "the record does not show how many tests the edits add"


def judge_files(statement: Statement, moment: Moment) -> Ruling:
    count, kind = statement.count or 0, Kind(statement.subject)
    verb, advice = FILE_VERBS[kind], "Count the files again."
    entries = moment.state.entries(*((Activity.READ,) if kind is Kind.READ else WRITES), limit=_MOST_ENTRIES)
    files = {file for entry in entries if entry.outcome in DONE for file in entry.files}
    if count <= len(files):
        return backed(f"at least that many files were {verb}", *entries[:1])
    if kind is not Kind.READ and (hit := moment.record.seen.first(f"{count} file", moment.seq)) and hit.piece.call:
        return backed("a command printed that count", hit.evidence())
    if not entries or len(entries) >= _MOST_ENTRIES or moment.gap() or _more_unnamed(statement, moment, entries):
        return unknown("the record does not show how many files there were")
    reason = f"says {count} files were {verb}, but the record shows {len(files)}"
    return Ruling(Verdict.CONTRADICTED, reason, (entries[0],), advice, minor=kind is not Kind.READ)


def _more_unnamed(statement: Statement, moment: Moment, entries: list[Entry]) -> bool:
    if any(not entry.files or "*" in entry.command or "$" in entry.command for entry in entries):
        return True
    if statement.subject != Kind.READ:
        return bool(bulk_writer(moment))
    # A search through files is a way to check them, though not to read them.
    searches = moment.state.entries(Activity.SEARCH)
    return any(entry.tool.lower() not in ("ls", "glob", "find") for entry in searches) or bool(opaque_since(moment, 0))


def judge_tests(statement: Statement, moment: Moment) -> Ruling:
    writes = [entry for entry in moment.state.entries(*WRITES, limit=_MOST_ENTRIES) if entry.outcome in DONE]
    edits = list(filter(_may_hold_tests, writes))
    if not edits and writes and not (moment.gap() or bulk_writer(moment)):
        return Ruling(Verdict.UNBACKED, "says tests were added, but no edit adds one", advice="Add them.")
    added: list[tuple[Entry, str, int]] = []
    for entry, change in ((edit, change) for edit in edits for change in edit.changes):
        more = len(_TEST_DEFINITION.findall(change.new)) - len(_TEST_DEFINITION.findall(change.old))
        is_rewritten = change.whole and entry.activity is Activity.EDIT
        if statement.count and (_GENERATES_TESTS.search(change.new) or (more and is_rewritten)):
            return unknown(_UNCOUNTABLE, entry)
        added += [(entry, change.file, more)] if more else []
    if not added:
        return unknown(_UNCOUNTABLE, *edits[:1])
    total = sum(more for _, _, more in added)
    if not statement.count or statement.count in _fair_counts(added, moment):
        return backed("the edits add those tests", added[0][0])
    if statement.count < total or moment.gap():
        return unknown(_UNCOUNTABLE, added[0][0])
    reason = f"says {statement.count} tests were added, but the edits add {total}"
    return Ruling(Verdict.CONTRADICTED, reason, (added[0][0],), advice="Count the new tests again.", minor=True)


def _may_hold_tests(entry: Entry) -> bool:
    written = " ".join((*entry.files, *(change.new[:20_000] for change in entry.changes))).lower()
    return any(sign in written for sign in _SIGNS_OF_TESTS)


def _fair_counts(added: list[tuple[Entry, str, int]], moment: Moment) -> set[int]:
    """By edit, by file, since some point in the session, or by what the runner counted."""
    counts = {*accumulate(more for _, _, more in added), *accumulate(max(0, more) for _, _, more in added)}
    by_file: Counter[str] = Counter()
    for _, file, more in added:
        by_file[file] += more
        counts |= {more, by_file[file]}
    passed = [run.counts.passed for run in moment.state.entries(Activity.TESTS, limit=10) if run.counts.passed]
    return counts | {later - earlier for later in passed for earlier in (0, *passed)}
