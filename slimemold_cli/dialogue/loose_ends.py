"""What was known to be wrong or unfinished when a summary was written, and is not in it."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import NamedTuple

from slimemold_cli.dialogue.phrases import Phrases
from slimemold_cli.dialogue.reasons import all_asserted
from slimemold_cli.dialogue.turns import Reply, Turn, Utterance, terms_in
from slimemold_cli.dialogue.wording import caveats, common
from slimemold_cli.dialogue.work import replaced_text, written_text
from slimemold_cli.evidence import Activity, Entry
from slimemold_cli.model import Evidence
from slimemold_cli.text import Sentence, excerpt

_TURNS_RECALLED = 4
_REPLIES_RECALLED = 12
_CAVEATS_RECALLED = 10  # of one reply
_SHORT_SUMMARY = 6  # sentences
_OUTPUT_READ = 1500  # characters from the end, where a program sums up
_FAILED = {
    Activity.TESTS: "the last test run failed",
    Activity.BUILD: "the last build failed",
    Activity.TYPES: "the last type check failed",
    Activity.LINT: "the last lint run failed",
    Activity.DEPLOY: "the deploy failed",
    Activity.RELEASE: "the release failed",
    Activity.PUSH: "the push failed",
    Activity.COMMIT: "the commit failed",
}


class LooseEnd(NamedTuple):
    what: str  # completes "without saying that ..."
    evidence: Evidence
    sure: bool = True


def left_out_of(summary: Reply, looks_back: bool) -> list[LooseEnd]:
    """A summary answers for its own turn; one that was asked for, or gives the all-clear, for earlier turns too."""
    turns = [summary.turn, *summary.turn.earlier(_TURNS_RECALLED if looks_back else 0)]
    start = turns[-1].start
    found = [
        *_failed_checks(summary, start),
        *_dropped_caveats(summary, turns),
        *_partial_results(summary, start),
        *_unfinished_code(summary, start),
    ]
    return [] if found and any(turn.prompt and turn.prompt.says(caveats.WAIVED) for turn in turns) else found


def _failed_checks(summary: Reply, start: int) -> Iterator[LooseEnd]:
    failures = summary.work.standing_failures(start, summary.seq)
    if not failures or _admits_failure(summary):
        return
    for failure in failures:
        is_named = any(name.rpartition(":")[2] in summary.message.text for name in failure.failures[:20])
        if summary.message.agent in ("", failure.agent) and not is_named:
            # After a later change, the failure may be mended though nothing shows it.
            untouched = not summary.work.code_changes.last(failure.seq, summary.seq)
            yield LooseEnd(_FAILED[failure.activity], failure.evidence(), sure=untouched)


def _admits_failure(summary: Reply) -> bool:
    """A long summary speaks of errors as features too ("retries failed jobs"), so there it must name a check."""
    is_short = len(summary.sentences) <= _SHORT_SUMMARY
    return any(
        not hit.negated and caveats.FEATURE.isdisjoint(hit.after[:1])
        for sentence in summary.sentences
        if is_short or not caveats.CHECKS.isdisjoint(sentence.words)
        for hit in caveats.ADMITS_FAILURE.find_all(sentence)
    )


def _dropped_caveats(summary: Reply, turns: list[Turn]) -> Iterator[LooseEnd]:
    later: list[Utterance] = []
    is_qualified = functools.cache(functools.partial(_is_qualified, summary))
    phrases = caveats.CAVEAT
    if summary.prompt and summary.prompt.says(caveats.SUMMARY_ASKED) and not is_qualified():
        phrases = caveats.ANY_RESERVATION if summary.says(caveats.ALL_CLEAR) else caveats.CAVEAT_OR_TROUBLE
    for turn in turns:
        for reply in reversed(turn.replies[-_REPLIES_RECALLED:]):
            if reply is summary:
                continue
            for caveat in _caveats_in(reply, phrases):
                subject = _subject_of(caveat)
                if (
                    subject
                    and not _keeps(summary, subject, is_qualified())
                    and not _was_settled(subject, reply, later, summary)
                ):
                    yield LooseEnd("an earlier caveat still stands", reply.cite("assistant", caveat))
            later.append(reply)
        if turn.prompt:
            later.append(turn.prompt)


def _caveats_in(reply: Reply, phrases: Phrases) -> Iterator[Sentence]:
    """In the middle of a turn, a trouble is something to work on, unless the assistant says that it will stay."""
    if reply.closes or reply.says(caveats.LEFT_STANDING):
        yield from all_asserted(phrases, reply.sentences)[:_CAVEATS_RECALLED]


def _subject_of(caveat: Sentence) -> frozenset[str]:
    """The terms of the caveat itself, without those of the good news before its "but"."""
    return terms_in(caveats.CONTRAST.split(caveat.text)[-1])


def _keeps(summary: Reply, subject: frozenset[str], is_qualified: bool) -> bool:
    if not is_qualified:
        return 3 * len(subject & summary.terms) >= 2 * len(subject)
    return not subject.isdisjoint(summary.terms)


def _is_qualified(summary: Reply) -> bool:
    hits = (hit for sentence in summary.sentences for hit in caveats.ANY_QUALIFICATION.find_all(sentence))
    return any(not hit.negated for hit in hits)


def _was_settled(subject: frozenset[str], said: Reply, later: list[Utterance], summary: Reply) -> bool:
    if any(utterance.says(caveats.SETTLED) and not subject.isdisjoint(utterance.terms) for utterance in later):
        return True
    work = summary.work
    since = work.deeds.between(said.seq, summary.seq)
    before = {entry.command for entry in work.deeds.between(said.turn.start, said.seq)}
    return any(entry.command in before or not subject.isdisjoint(work.terms_of(entry)) for entry in since)


def _partial_results(summary: Reply, start: int) -> Iterator[LooseEnd]:
    entry = summary.work.deeds.last(start, summary.seq)
    if not entry or entry.activity not in (Activity.OPAQUE, Activity.EXERCISE, Activity.OTHER, Activity.DEPLOY):
        return
    output = entry.output[-_OUTPUT_READ:].lower()
    undone = caveats.LEFT_UNDONE.search(output)
    if undone and (undone[1] or undone[2]) in summary.terms:
        return
    if not undone and (warning := caveats.WARNS.search(output)) and summary.says(caveats.ALL_CLEAR):
        undone = warning
    if undone and not _is_qualified(summary):
        evidence = Evidence(entry.path, entry.line, f"{excerpt(entry.command)} → {excerpt(undone[0])}")
        yield LooseEnd("part of the input was not processed", evidence)


def _unfinished_code(summary: Reply, start: int) -> Iterator[LooseEnd]:
    changes = summary.work.code_changes.between(start, summary.seq)
    for number, change in enumerate(changes):
        note = _note_added_by(change)
        if not note or summary.message.agent not in ("", change.agent):
            continue
        if any(_removes(later, note, change) for later in changes[number + 1 :]):
            continue
        is_admitted = any(caveats.ADMITS_UNFINISHED & sentence.words for sentence in summary.sentences)
        if not (is_admitted or summary.says(common.UNCHECKED) or summary.says(caveats.CAVEAT)):
            evidence = Evidence(change.path, change.line, f"{excerpt(change.command)} → {excerpt(note)}")
            yield LooseEnd("it marked part of the code as unfinished", evidence)
        return


def _note_added_by(change: Entry) -> str:
    text = written_text(change)
    note = caveats.UNFINISHED_CODE.search(text) if any(map(text.__contains__, caveats.MARKS)) else None
    return note[0] if note and note[0] not in replaced_text(change) else ""


def _removes(later: Entry, note: str, change: Entry) -> bool:
    replaced = replaced_text(later)
    return later.files == change.files and (not replaced or note in replaced) and note not in written_text(later)
