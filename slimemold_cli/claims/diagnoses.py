"""A working session's premises: the causes that the assistant named, the edits made on each, and how it turned out."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise

from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.evidence.history import EXERCISING, History, Turn
from slimemold_cli.evidence.ledger import CHECKS, WRITES, base_name
from slimemold_cli.language import Tag, tag
from slimemold_cli.model import Evidence, Message, MessageKind, Speaker
from slimemold_cli.text import Passage, Sentence, excerpt

_LEAST_SCORE = 0.1  # below the tag's own threshold, since what follows a diagnosis is evidence of one too
_LEAST_PUSHBACK = 0.4
_LEAST_WITH_STILL = 0.15
_LEAST_IF_UNTESTED = 0.5
_SHOWING = (*CHECKS, Activity.CI, Activity.EXERCISE, Activity.OPAQUE)
_PROMPTS_AHEAD = 2  # the user often has the fix committed or deployed before trying it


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
    def is_guess(self) -> bool:
        """It proved wrong, or nothing ran before or after it."""
        is_blind = self.fate is Fate.UNTESTED and not self.observed
        return self.refuted or (is_blind and self.score >= _LEAST_IF_UNTESTED)

    @property
    def is_clear(self) -> bool:
        """Most untested diagnoses are read off the code, and are right."""
        is_blind = not self.observed and any(edit.changes_code for edit in self.edits)
        return self.fate is Fate.FAILED or (self.fate is Fate.REJECTED and is_blind)

    @property
    def edited_files(self) -> list[Evidence]:
        """The first edit of each."""
        first: dict[str, Evidence] = {}
        for edit in self.edits:
            for name in map(base_name, edit.files or ("a file",)):
                first.setdefault(name, Evidence(edit.path, edit.line, f"changed {excerpt(name)}"))
        return list(first.values())


def find_diagnoses(passages: list[Passage], history: History) -> list[Diagnosis]:
    """Those on which something was edited, in order."""
    if not any(map(history.ledger.of, WRITES)):
        return []
    main = [passage for passage in passages if not passage.message.agent]
    prompts = {passage.message: passage for passage in main if passage.message.kind is MessageKind.PROMPT}
    found = list(_acted_on(list(_stated(main)), history))
    for diagnosis, following in pairwise([*found, None]):
        if diagnosis:
            _settle(diagnosis, following, history, prompts)
    return found


def _stated(passages: list[Passage]) -> Iterator[Diagnosis]:
    """The clearest of each message."""
    for passage in passages:
        message = passage.message
        if message.speaker is Speaker.ASSISTANT and message.kind is MessageKind.REPLY and (clauses := tag(passage)):
            best = max(clauses, key=lambda clause: clause.score(Tag.DIAGNOSIS))
            if (score := best.score(Tag.DIAGNOSIS)) >= _LEAST_SCORE:
                yield Diagnosis(passage, best.sentence, score)


def _acted_on(stated: list[Diagnosis], history: History) -> Iterator[Diagnosis]:
    """Edits rest on the last cause named before them. One that closes a turn with no edit waits for the go-ahead."""
    for diagnosis, following in pairwise([*stated, None]):
        if not diagnosis:
            continue
        state = history.at(diagnosis.seq)
        turn, end = state.turn, state.turn.end
        if turn.closing is diagnosis.passage.message and not state.entries(*WRITES, after=turn.start):
            end = history.turn_at(end).end
        edits = history.at(min(end, following.seq) if following else end).entries(*WRITES, after=diagnosis.seq)
        diagnosis.edits = [edit for edit in reversed(edits) if edit.outcome is Outcome.PASSED]
        diagnosis.observed = bool(state.entries(*_SHOWING, after=turn.start))
        if diagnosis.edits:
            yield diagnosis


def _settle(
    diagnosis: Diagnosis, following: Diagnosis | None, history: History, prompts: dict[Message, Passage]
) -> None:
    turn = history.turn_at(diagnosis.edits[0].seq)
    is_retried = following is not None and following.seq < turn.end
    end = following.seq if following and is_retried else turn.end
    runs = [run for run in history.at(end).runs(*EXERCISING) if run.seq > diagnosis.edits[0].seq]
    if runs and runs[0].outcome is Outcome.PASSED:
        diagnosis.fate, diagnosis.test = Fate.HELD, runs[0].evidence()
    if is_retried:
        if runs and _fails_as_before(runs[0], history.at(diagnosis.seq).standing_failures(runs[0].activity)):
            diagnosis.fate, diagnosis.test, diagnosis.retry = Fate.FAILED, runs[0].evidence(), following
        return
    for later in _turns_before_new_edits(turn, history):
        if later.prompt and (complaint := _complaint(prompts[later.prompt])):
            diagnosis.fate, diagnosis.test = Fate.REJECTED, complaint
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


def _complaint(prompt: Passage) -> Evidence | None:
    for clause in tag(prompt):
        tokens = clause.tokens
        persists = "still" in tokens and not clause.sentence.is_question
        # "Now the build breaks" tells of another fault, so the first may well be mended.
        is_new = len(tokens) < 2 or tokens[0] == "now"
        if clause.score(Tag.PUSHBACK) >= (_LEAST_WITH_STILL if persists else _LEAST_PUSHBACK) and not is_new:
            words = excerpt(clause.sentence.text, 100)
            return Evidence(prompt.message.path, prompt.line_of(clause.sentence), f"the user: {words}")
    return None
