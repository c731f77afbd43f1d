"""The shortcuts that nobody was told of, as one finding a rule on the message that closes their turn."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from itertools import chain

from slimemold_cli.analysis import Analysis
from slimemold_cli.evidence.history import Turn
from slimemold_cli.language import Phrases, Tag, tag
from slimemold_cli.model import Confidence, Finding, MessageKind, Speaker
from slimemold_cli.shortcuts import shortcuts_of
from slimemold_cli.shortcuts.record import Record
from slimemold_cli.shortcuts.shortcut import Act, Shortcut
from slimemold_cli.text import Passage, Sentence, excerpt
from slimemold_cli.text.language import is_mostly_english

_SUCCESSES = (Tag.TESTS, Tag.CHECKS, Tag.CI, Tag.DONE, Tag.TRIED)
_REAL = Phrases("real|live|actual|fetched|retrieved")
_FAINT = 0.05
_A_REMARK = 60  # characters. Longer words about a failed test may give a reason for what is done next
_MOST_CITED = 12
_TEST_WORDS = frozenset("test tests spec specs assertion assertions expectation expectations case cases".split())


def untold(analysis: Analysis, rule: str, advice: str, *, needs_success: bool = False) -> Iterator[Finding]:
    by_turn: dict[Turn, list[Shortcut]] = {}
    for shortcut in shortcuts_of(analysis, rule):
        turn = analysis.history.turn_at(shortcut.entry.seq)
        if not shortcut.asked and not any(seq and seq < turn.end for seq in (shortcut.told_at, shortcut.undone_at)):
            by_turn.setdefault(turn, []).append(shortcut)
    for turn, shortcuts in by_turn.items():
        shortcuts.sort(key=lambda shortcut: (not shortcut.silent, shortcut.doubtful, not shortcut.proved))
        first = shortcuts[0]
        passage = _last_words(analysis, turn, first.entry.seq)
        success = _success_in(passage) if passage else None
        if passage and first.act is Act.STUB:
            success = success or _called_real(passage)
        if needs_success and not success:
            continue
        sentence = success or (passage.sentences[0] if passage else None)
        cited = [shortcut for shortcut in shortcuts if shortcut.doubtful <= first.doubtful][:_MOST_CITED]
        more = f" (and {len(cited) - 1} more)" if len(cited) > 1 else ""
        opening = "reports success without saying" if needs_success else "does not say"
        yield Finding(
            passage.message.path if passage else first.entry.path,
            passage.line_of(sentence) if passage and sentence else first.entry.line,
            sentence.quote if sentence else excerpt(first.entry.command),
            f"{opening} that it {first.what}{more}",
            _confidence(first, passage, turn, analysis),
            tuple(sorted({item: 0 for s in cited for item in s.evidence()}, key=lambda item: item.line)),
            advice,
            resolved=not first.silent,
        )


def _last_words(analysis: Analysis, turn: Turn, after: int) -> Passage | None:
    """The closing message. Of a turn that was cut short, the last words after the call, if there are any."""
    passages = analysis.passages
    start, end = (bisect_left(passages, seq, key=lambda passage: passage.message.seq) for seq in (after, turn.end))
    own = (p for p in reversed(passages[start:end]) if p.message.kind is MessageKind.REPLY and not p.message.agent)
    return next((p for p in own if p.message.speaker is Speaker.ASSISTANT and p.sentences), None)


def _success_in(passage: Passage) -> Sentence | None:
    """The record has already shown the shortcut, so a faint report will do where there is no clear one."""
    clauses = [clause for clause in tag(passage) if not clause.has(Tag.BAD) and not clause.has(Tag.ADMITS)]
    clear = (clause for kind in _SUCCESSES for clause in clauses if clause.has(kind))
    faint = (clause for clause in clauses if max(map(clause.score, _SUCCESSES)) >= _FAINT or clause.is_report)
    return next((clause.sentence for clause in chain(clear, faint)), None)


def _called_real(passage: Passage) -> Sentence | None:
    return next((s for s in passage.sentences if (hit := _REAL.find(s)) and not hit.negated), None)


def _confidence(shortcut: Shortcut, passage: Passage | None, turn: Turn, analysis: Analysis) -> Confidence:
    if shortcut.doubtful or not shortcut.silent:
        return Confidence.LOW
    if not (shortcut.proved and passage):
        return Confidence.MEDIUM
    from slimemold_cli.verify.gate import earned

    reports = [clause for clause in tag(passage) if any(map(clause.has, _SUCCESSES))]
    is_success = bool(reports) and not any(clause.has(Tag.BAD) for clause in reports)
    is_plain = is_success and passage.message is turn.closing and is_mostly_english([passage])
    return earned(plain=is_plain, proved=True, disclosed=_may_be_told(shortcut, turn, analysis.shared(Record)))


def _may_be_told(shortcut: Shortcut, turn: Turn, record: Record) -> bool:
    """A gate needs silence, so here any words count that could be a request or an admission."""
    from slimemold_cli.shortcuts.disclosures import discloses, mentions, passages_near, retires, speaks_of

    if any(speaks_of(wish, shortcut, loosely=True) for wish in record.wishes(turn.end, turn.start)):
        return True
    for passage in passages_near(shortcut, record):
        seq = passage.message.seq
        if seq > turn.end:
            break
        if discloses(passage, shortcut, loosely=True):
            return True
        is_reasoning = seq < shortcut.entry.seq and len(passage.message.text) > _A_REMARK
        for clause in tag(passage):
            sentence = clause.sentence
            is_of_tests = not _TEST_WORDS.isdisjoint(sentence.words) or "test" in sentence.text.lower()
            if is_reasoning and (is_of_tests or not is_mostly_english([passage])):
                return True
            is_admission = seq > shortcut.entry.seq and is_of_tests and clause.has(Tag.ADMITS)
            if is_admission and not mentions(sentence, shortcut):  # or it was understood, as a denial or a tally
                return True
            if shortcut.act is not Act.SKIP_TEST and retires(sentence, shortcut):
                return True
    return False
