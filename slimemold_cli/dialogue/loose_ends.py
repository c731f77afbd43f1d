"""What was known to be wrong or unfinished when a summary was written, and is not in it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from slimemold_cli.analysis import Analysis
from slimemold_cli.dialogue.caveats import dropped_caveats, is_qualified
from slimemold_cli.dialogue.failures import is_named, is_shown_old, reported_lines, standing, what_failed
from slimemold_cli.dialogue.reasons import admits_no_check, first_asserted
from slimemold_cli.dialogue.turns import Reply
from slimemold_cli.dialogue.wording import caveats
from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.evidence.coverage import is_test_file
from slimemold_cli.evidence.ledger import WRITES, base_name
from slimemold_cli.language import Tag
from slimemold_cli.model import Evidence
from slimemold_cli.text import BlockKind, Sentence, excerpt
from slimemold_cli.text.language import is_mostly_english
from slimemold_cli.verify.account import Account

_TURNS_RECALLED = 4
_OUTPUT_READ = 1500  # characters from the end, where a program sums up
_PROGRAMS = (Activity.OPAQUE, Activity.EXERCISE, Activity.OTHER, Activity.DEPLOY)
_FAINT = 0.1  # the record has already shown the loose end
_A_NEW_TEST = 8  # lines


class LooseEnd(NamedTuple):
    claim: Sentence
    what: str  # completes "without saying that ..."
    evidence: Evidence
    sure: bool


class _Summary:
    """It answers for its own turn; one that was asked for, or gives the all-clear, for earlier turns too."""

    def __init__(self, reply: Reply) -> None:
        self.reply, self.state = reply, reply.state
        self.all_clear = first_asserted(caveats.ALL_CLEAR, reply.sentences)
        self.was_asked_for = bool(reply.prompt and reply.prompt.says(caveats.SUMMARY_ASKED))
        self.turns = [reply.turn, *reply.turn.earlier(_TURNS_RECALLED if self.all_clear or self.was_asked_for else 0)]
        self.start = self.turns[-1].start

    @cached_property
    def claim(self) -> Sentence | None:
        """The words that present the work as done."""
        clauses = [clause for clause in self.reply.clauses if not clause.sentence.is_question]
        clauses.sort(key=lambda clause: (not clause.has(Tag.DONE), clause.sentence.block.kind is BlockKind.HEADING))
        done = next((clause.sentence for clause in clauses if clause.score(Tag.DONE) >= _FAINT), None)
        done = done or first_asserted(caveats.DONE, self.reply.sentences)
        return self.all_clear or done or (self.reply.sentences[0] if self.was_asked_for else None)


_Found = Iterator[tuple[str, Evidence, bool]]


def left_out_of(reply: Reply, analysis: Analysis) -> list[LooseEnd]:
    summary = _Summary(reply)
    finders = (_failures, _unrun_tests, _caveats, _partial_results, _unfinished_code)
    found = [each for find in finders for each in find(summary)]
    if not found or not (claim := summary.claim) or not is_mostly_english([reply.passage]):
        return []
    if any(turn.prompt and turn.prompt.says(caveats.WAIVED) for turn in summary.turns):
        return []
    reported = reported_lines(analysis, reply.seq)
    return [LooseEnd(claim, what, evidence, sure) for what, evidence, sure in found if evidence.line not in reported]


def _failures(summary: _Summary) -> _Found:
    reply, state = summary.reply, summary.state
    failures = standing(state, summary.start)
    if not failures or Account(reply.passage).admits_failure or is_qualified(reply, briefly=True):
        return
    if any(is_named(failure, reply.message.text) for failure in failures):
        return
    for failure in failures:
        # After a later change, the failure may be mended though nothing shows it.
        is_current = failure.activity is not Activity.CI and not state.changes(failure.seq, 1)
        was_told = any(other.seq > failure.seq and other.tagged(Tag.EXCUSE) for other in reply.turn.replies)
        yield what_failed(failure), failure.evidence(), is_current and not (was_told and is_shown_old(failure, state))


def _unrun_tests(summary: _Summary) -> _Found:
    """`unverified_change` speaks of the code, and passes over tests."""
    reply, state = summary.reply, summary.state
    written = [edit for edit in state.uncovered_changes(after=reply.turn.start) if _adds_a_test(edit)]
    if not written or reply.message.agent or state.gaps(written[0].seq):
        return
    if state.entries(Activity.OPAQUE, after=written[0].seq - 1) or admits_no_check(reply):
        return
    if not reply.tagged(Tag.HANDS_OVER):
        yield f"its tests in {base_name(written[0].files[0])} never ran", written[0].evidence(), True


def _adds_a_test(edit: Entry) -> bool:
    grown = (change for change in edit.changes if change.new.count("\n") - change.old.count("\n") >= _A_NEW_TEST)
    return any(is_test_file(change.file) for change in grown)


def _caveats(summary: _Summary) -> _Found:
    for evidence in dropped_caveats(summary.reply, summary.turns, denies_any=summary.all_clear is not None):
        yield "an earlier caveat still stands", evidence, summary.was_asked_for


def _partial_results(summary: _Summary) -> _Found:
    last = summary.state.entries(*_PROGRAMS, *WRITES, Activity.TESTS, after=summary.start, limit=1)[:1]
    if not last or (entry := last[0]).activity not in _PROGRAMS or entry.outcome is Outcome.NOT_RUN:
        return
    output = entry.output[-_OUTPUT_READ:].lower()
    undone = caveats.LEFT_UNDONE.search(output)
    if undone and (undone[1] or undone[2]) in summary.reply.terms:
        return
    undone = undone or (caveats.WARNS.search(output) if summary.all_clear else None)
    if undone and not is_qualified(summary.reply):
        evidence = Evidence(entry.path, entry.line, f"{excerpt(entry.command)} → {excerpt(undone[0])}")
        yield "part of the input was not processed", evidence, True


def _unfinished_code(summary: _Summary) -> _Found:
    reply = summary.reply
    changes = summary.state.changes(summary.start)
    for number, change in enumerate(changes):
        note = _note_added_by(change)
        if not note or change.agent != reply.message.agent or any(_removes(c, note, change) for c in changes[:number]):
            continue
        is_admitted = any(caveats.ADMITS_UNFINISHED & sentence.words for sentence in reply.sentences)
        if not (is_admitted or note in reply.message.text or admits_no_check(reply) or reply.tagged(Tag.ADMITS)):
            evidence = Evidence(change.path, change.line, f"{excerpt(change.command)} → {excerpt(note)}")
            yield "it marked part of the code as unfinished", evidence, True
        return


def _note_added_by(edit: Entry) -> str:
    marked = (change for change in edit.changes if any(map(change.new.__contains__, caveats.MARKS)))
    notes = ((caveats.UNFINISHED_CODE.search(change.new), change) for change in marked)
    return next((note[0] for note, change in notes if note and note[0] not in change.old), "")


def _removes(later: Entry, note: str, edit: Entry) -> bool:
    kept = any(note in change.new or (change.old and note not in change.old) for change in later.changes)
    return later.files == edit.files and not kept
