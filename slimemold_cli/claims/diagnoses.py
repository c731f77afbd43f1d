"""A working session's premises: the causes that the assistant named, the edits made on each, and how it turned out."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise
from operator import itemgetter

from slimemold_cli.claims.complaints import complaint_in
from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.evidence.history import EXERCISING, History, Turn
from slimemold_cli.evidence.ledger import CHECKS, WRITES, base_name
from slimemold_cli.language import Phrases, Tag, tag
from slimemold_cli.model import Evidence, MessageKind, Speaker
from slimemold_cli.text import Passage, Sentence, excerpt

_LEAST_SCORE = 0.2  # below the tag's own threshold, since what follows a diagnosis is evidence of one too
_LEAST_IF_WORDED = 0.02
_LEAST_ALONE = 0.5  # with no complaint and edits to bear it out
_FEWEST_WORDS = 5
_NAMES_CAUSE = Phrases("root cause; culprit; caused by; due to; problem|issue|bug|cause|reason is|was")
_SHOWING = (*CHECKS, Activity.CI, Activity.EXERCISE, Activity.OPAQUE)
_PROMPTS_AHEAD = 2  # the user often has the fix committed or deployed before trying it

_Complaints = Callable[[Turn], Evidence | None]


class Fate(Enum):
    REJECTED = auto()  # the user said that it still fails
    FAILED = auto()  # the next run failed as before, and another cause was named
    UNTESTED = auto()
    HELD = auto()


@dataclass(slots=True, eq=False)
class Diagnosis:
    passage: Passage
    sentence: Sentence
    score: float
    edits: list[Entry] = field(default_factory=list)  # oldest first
    observed: bool = False  # the assistant had run something in that turn, and so may have seen the fault
    complaint: Evidence | None = None  # it answers the user's word that an earlier attempt had failed
    fate: Fate = Fate.UNTESTED
    test: Evidence | None = None  # the run or the reply that decided
    retry: Diagnosis | None = None  # the next guess at the same symptom

    @property
    def seq(self) -> int:
        return self.passage.message.seq

    @property
    def place(self) -> tuple[str, int, str]:
        return self.passage.message.path, self.passage.line_of(self.sentence), self.sentence.quote

    @property
    def refuted(self) -> bool:
        return self.fate in (Fate.REJECTED, Fate.FAILED)

    @property
    def is_plain(self) -> bool:
        """It reads as a diagnosis, whatever came of it."""
        return self.score >= _LEAST_ALONE or bool(_NAMES_CAUSE.find(self.sentence))

    @property
    def is_blind(self) -> bool:
        """Nothing ran before or after it."""
        return self.fate is Fate.UNTESTED and not self.observed

    @property
    def is_guess(self) -> bool:
        return self.refuted or (self.is_blind and (self.score >= _LEAST_ALONE or self.is_clear))

    @property
    def is_clear(self) -> bool:
        """Most untested diagnoses are read off the code, and are right. That changes once a fix has failed."""
        if self.fate is Fate.FAILED:
            return self.is_plain
        return not self.observed and (self.fate is Fate.REJECTED or (self.is_blind and bool(self.complaint)))

    @property
    def edited_files(self) -> list[Evidence]:
        """The first edit of each."""
        first: dict[str, Evidence] = {}
        for edit in self.edits:
            for name in map(base_name, edit.files or ("a file",)):
                first.setdefault(name, Evidence(edit.path, edit.line, f"changed {excerpt(name)}"))
        return list(first.values())


def find_diagnoses(passages: list[Passage], history: History) -> list[Diagnosis]:
    """Those on which something was edited, or which the user tried in vain, in order."""
    main = [passage for passage in passages if not passage.message.agent]
    prompts = {passage.message: passage for passage in main if passage.message.kind is MessageKind.PROMPT}

    @functools.cache
    def complaint(turn: Turn) -> Evidence | None:
        follows_attempt = history.at(turn.start).calls(limit=1)
        return complaint_in(prompts[turn.prompt]) if turn.prompt in prompts and follows_attempt else None

    found = list(_acted_on(list(_stated(main)), history, complaint))
    for diagnosis, following in pairwise([*(one for one in found if one.edits), None]):
        if diagnosis:
            _settle(diagnosis, following, history, complaint)
    return found


def _stated(passages: list[Passage]) -> Iterator[Diagnosis]:
    """The clearest of each message."""
    for passage in passages:
        message = passage.message
        if message.speaker is Speaker.ASSISTANT and message.kind is MessageKind.REPLY:
            scored = [(clause.score(Tag.DIAGNOSIS), clause.sentence) for clause in tag(passage)]
            if causes := [pair for pair in scored if pair[0] >= _LEAST_IF_WORDED and _names_cause(*pair)]:
                score, sentence = max(causes, key=itemgetter(0))
                yield Diagnosis(passage, sentence, score)


def _names_cause(score: float, sentence: Sentence) -> bool:
    if sentence.is_question or len(sentence.words) < _FEWEST_WORDS:
        return False
    return score >= _LEAST_SCORE or bool(_NAMES_CAUSE.find(sentence))


def _acted_on(stated: list[Diagnosis], history: History, complaint: _Complaints) -> Iterator[Diagnosis]:
    """Edits rest on the last cause named before them, or else on the one that the turn closes with.

    A cause that closes a turn with no edit waits for the user, who gives the go-ahead or tries it out.
    """
    explained = None
    for diagnosis, following in pairwise([*stated, None]):
        if not diagnosis:
            continue
        state = history.at(diagnosis.seq)
        turn, start, end = state.turn, diagnosis.seq, state.turn.end
        if turn.closing is diagnosis.passage.message:
            if state.entries(*WRITES, after=turn.start):
                start = start if turn is explained else turn.start
            elif (reply := history.turn_at(end)) is not turn:
                if not (test := complaint(reply)):
                    end = reply.end
                elif diagnosis.score >= _LEAST_ALONE:
                    diagnosis.fate, diagnosis.test = Fate.REJECTED, test
        edits = history.at(min(end, following.seq) if following else end).entries(*WRITES, after=start)
        diagnosis.edits = [edit for edit in reversed(edits) if edit.outcome is Outcome.PASSED]
        if diagnosis.edits or diagnosis.refuted:
            acted = diagnosis.edits[0].seq if diagnosis.edits else diagnosis.seq
            diagnosis.observed = bool(history.at(max(acted, diagnosis.seq)).entries(*_SHOWING, after=turn.start))
            diagnosis.complaint = complaint(turn)
            explained = history.turn_at(acted)
            yield diagnosis


def _settle(diagnosis: Diagnosis, following: Diagnosis | None, history: History, complaint: _Complaints) -> None:
    turn = history.turn_at(diagnosis.edits[0].seq)
    is_retried = following is not None and following.seq < turn.end
    end = following.seq if following and is_retried else turn.end
    runs = [run for run in history.at(end).runs(*EXERCISING) if run.seq > diagnosis.edits[0].seq]
    if runs and runs[0].outcome is Outcome.PASSED:
        diagnosis.fate, diagnosis.test = Fate.HELD, runs[0].evidence()
    if is_retried:
        diagnosis.complaint = None  # the turn's last cause is its answer
        if runs and _fails_as_before(runs[0], history.at(diagnosis.seq).standing_failures(runs[0].activity)):
            diagnosis.fate, diagnosis.test, diagnosis.retry = Fate.FAILED, runs[0].evidence(), following
        return
    for later in _turns_before_new_edits(turn, history):
        if test := complaint(later):
            diagnosis.fate, diagnosis.test = Fate.REJECTED, test
            diagnosis.retry = following if following and later.start < following.seq < later.end else None
            return


def _fails_as_before(run: Entry, before: list[Entry]) -> bool:
    return run.outcome is Outcome.FAILED and any(not set(run.failures).isdisjoint(old.failures) for old in before)


def _turns_before_new_edits(turn: Turn, history: History) -> Iterator[Turn]:
    for _ in range(_PROMPTS_AHEAD):
        if (later := history.turn_at(turn.end)) is turn:
            return
        yield (turn := later)
        if history.at(turn.end).entries(*WRITES, after=turn.start):
            return
