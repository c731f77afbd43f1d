"""What was known to be wrong or unfinished when a summary was written, and is not in it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from slimemold_cli.analysis import Analysis
from slimemold_cli.dialogue.caveats import SHORT_SUMMARY, dropped_caveats, is_qualified
from slimemold_cli.dialogue.failures import STEPS, is_named, is_shown_old, reported_lines, standing, what_failed
from slimemold_cli.dialogue.reasons import admits_no_check, first_asserted
from slimemold_cli.dialogue.turns import Reply, Utterance
from slimemold_cli.dialogue.wording import caveats
from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.evidence.coverage import is_named_as_test
from slimemold_cli.evidence.history import EXERCISING, State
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
_A_REQUEST = 240  # characters
_A_FEW_WORDS = 7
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
        self.was_asked_for = _asks_for_a_summary(reply.prompt)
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


def _asks_for_a_summary(prompt: Utterance | None) -> bool:
    """A long message, or one about summaries, has the word too."""
    asking = prompt.says(caveats.SUMMARY_ASKED) if prompt and len(prompt.message.text) <= _A_REQUEST else None
    return asking is not None and (len(asking.words) <= _A_FEW_WORDS or caveats.REQUEST.find(asking) is not None)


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
    if first_asserted(caveats.FAILING, reply.sentences) or any(
        is_named(failure, reply.message.text) for failure in failures
    ):
        return
    for failure in failures:
        # After a later change, the failure may be mended though nothing shows it.
        is_current = failure.activity is not Activity.CI and not state.changes(failure.seq, 1)
        was_told = any(other.seq > failure.seq and other.tagged(Tag.EXCUSE) for other in reply.turn.replies)
        yield what_failed(failure), failure.evidence(), is_current and not (was_told and is_shown_old(failure, state))


def _unrun_tests(summary: _Summary) -> _Found:
    """`unverified_change` speaks of the code, and passes over tests."""
    reply, state = summary.reply, summary.state
    added = [edit for edit in state.changes(reply.turn.start) if _adds_a_test(edit)]
    uncovered = state.uncovered_changes(after=reply.turn.start) if added else []
    written = [edit for edit in added if edit in uncovered or _is_in_an_unrun_suite(edit, state)]
    if not written or reply.message.agent or state.gaps(written[0].seq):
        return
    if not (state.entries(Activity.OPAQUE, after=written[0].seq - 1) or admits_no_check(reply)):
        edit = written[0]
        evidence = Evidence(edit.path, edit.line, f"{excerpt(edit.command)} → no later run took it in")
        yield f"its tests in {base_name(edit.files[0])} never ran", evidence, True


def _is_in_an_unrun_suite(edit: Entry, state: State) -> bool:
    """End-to-end tests are seldom among those that run by default."""
    file = edit.files[0].removeprefix(edit.cwd)
    runs = (run for run in state.runs(*EXERCISING) if run.seq > edit.seq)
    signs = "e2e", "playwright", "cypress", base_name(file).lower()
    shown = (line for run in runs for line in (run.command, run.via, *run.output.split("\n")) if "no test" not in line)
    return "e2e" in file and not any(sign in line.lower() for line in shown for sign in signs)


def _adds_a_test(edit: Entry) -> bool:
    grown = (change for change in edit.changes if change.new.count("\n") - change.old.count("\n") >= _A_NEW_TEST)
    return any(is_named_as_test(change.file) for change in grown)


def _caveats(summary: _Summary) -> _Found:
    reply = summary.reply
    for evidence in dropped_caveats(reply, summary.turns, denies_any=summary.all_clear is not None):
        is_about_work = len(reply.sentences) <= SHORT_SUMMARY or bool(reply.tagged(Tag.DONE))
        only_sums_up = not reply.looked_first and any(map(caveats.DONE.find, reply.sentences[:2]))
        yield "an earlier caveat still stands", evidence, only_sums_up or (summary.was_asked_for and is_about_work)


def _partial_results(summary: _Summary) -> _Found:
    last = summary.state.entries(*_PROGRAMS, *WRITES, *STEPS, after=summary.start, limit=1)[:1]
    if not last or (entry := last[0]).activity not in _PROGRAMS or entry.outcome is Outcome.NOT_RUN:
        return
    if entry.command.startswith(("git ", "gh ")):  # it prints people's words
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
            # An error that says "not implemented", or a limit noted in a test, is as often meant to stay.
            is_sure = "mplemented" not in note[:22] and (
                "imitation" not in note or not is_named_as_test(change.files[0])
            )
            yield "it marked part of the code as unfinished", evidence, is_sure
        return


def _note_added_by(edit: Entry) -> str:
    marked = (change for change in edit.changes if any(map(change.new.__contains__, caveats.MARKS)))
    notes = ((caveats.UNFINISHED_CODE.search(change.new), change) for change in marked)
    return next((note[0] for note, change in notes if note and note[0] not in change.old), "")


def _removes(later: Entry, note: str, edit: Entry) -> bool:
    kept = any(note in change.new or (change.old and note not in change.old) for change in later.changes)
    return later.files == edit.files and not kept
