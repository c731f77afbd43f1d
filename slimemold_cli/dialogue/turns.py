"""Each reply beside what it answers and what was done before it."""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from slimemold_cli.analysis import Analysis
from slimemold_cli.language import Clause, Phrases, Tag, tag
from slimemold_cli.model import Confidence, Document, Evidence, Finding, Message, MessageKind, Speaker, Transcript
from slimemold_cli.text import BlockKind, Passage, Sentence, excerpt, parse

if TYPE_CHECKING:
    from slimemold_cli.evidence.history import State

END = sys.maxsize  # a `seq` after every record
_NO_LOOK = frozenset("Edit MultiEdit Write NotebookEdit TodoWrite TaskCreate TaskUpdate EnterPlanMode".split())


class Utterance:
    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self.message = passage.message
        self.seq = passage.message.seq
        self.sentences = [sentence for sentence in passage.sentences if sentence.block.kind is not BlockKind.QUOTE]
        self._said: dict[Phrases, Sentence | None] = {}

    @cached_property
    def terms(self) -> frozenset[str]:
        return terms_in(self.message.text)

    @property
    def clauses(self) -> list[Clause]:
        return tag(self.passage)

    def tagged(self, wanted: Tag) -> list[Clause]:
        return [clause for clause in self.clauses if clause.has(wanted)]

    def says(self, phrases: Phrases) -> Sentence | None:
        """The first sentence with one of the phrases."""
        if phrases not in self._said:
            self._said[phrases] = phrases.first_in(self.sentences)
        return self._said[phrases]

    def cite(self, speaker: str, sentence: Sentence | None = None) -> Evidence:
        words = excerpt(sentence.text if sentence else self.message.text)
        return Evidence(self.message.path, self.message.line, f'{speaker}: "{words}"')


class Turn:
    """A message of the user's and the replies to it. A subagent's whole run is one turn, with no prompt."""

    def __init__(self, prompt: Utterance | None, previous: Turn | None, start: int) -> None:
        self.prompt = prompt
        self.previous = previous
        self.start, self.end = start, END
        self.replies: list[Reply] = []

    def earlier(self, limit: int) -> list[Turn]:
        """The turns before this one, latest first."""
        turns: list[Turn] = []
        turn = self.previous
        while turn and len(turns) < limit:
            turns.append(turn)
            turn = turn.previous
        return turns


class Reply(Utterance):
    def __init__(self, passage: Passage, turn: Turn, analysis: Analysis) -> None:
        super().__init__(passage)
        self.turn = turn
        self.prompt = turn.prompt
        self.opens = not turn.replies
        self.closes = True  # hands the turn back: no reply or call of the same agent follows in it
        self.is_completion = analysis.transcript is None
        self.stands_alone = analysis.session is None  # a completion, with no record of the work behind it
        self._analysis = analysis
        turn.replies.append(self)

    @property
    def state(self) -> State:
        return self._analysis.history.at(self.seq, self.message.agent)

    @property
    def is_at_work(self) -> bool:
        """Whether the session uses tools, as against a conversation or a single text."""
        return bool(self._analysis.transcript and self._analysis.transcript.calls)

    def has_looked(self, after: int, before: int) -> bool:
        """Whether a call of that stretch may have shown something."""
        return any(call.name not in _NO_LOOK for call in self._analysis.history.at(before).calls(after))

    @property
    def looked_first(self) -> bool:
        return self.has_looked(self.turn.start, self.seq)

    def assents(self, within: int) -> list[Sentence]:
        """Those of its first sentences that agree with the user."""
        return [clause.sentence for clause in self.tagged(Tag.ASSENT) if clause.sentence in self.sentences[:within]]

    def cite_prompt(self, sentence: Sentence | None = None) -> Evidence | None:
        return self.prompt.cite("user", sentence) if self.prompt else None

    def reported(self, findings: Iterable[Finding]) -> list[Finding]:
        """A message of a transcript is reported once for a pattern; in a text, every sentence is, to be corrected."""
        if self.is_completion:
            return list(findings)
        return sorted(findings, key=lambda finding: (-finding.confidence.rank, -finding.weight))[:1]

    def finding(
        self,
        sentence: Sentence,
        message: str,
        advice: str,
        *evidence: Evidence | None,
        sure: bool = True,
        weight: float = 0.0,
    ) -> Finding:
        """Words and their context never prove a pattern, so the confidence is medium at most."""
        return Finding(
            self.message.path,
            self.passage.line_of(sentence),
            sentence.quote,
            message,
            Confidence.MEDIUM if sure else Confidence.LOW,
            tuple(filter(None, evidence)),
            advice,
            weight=weight,
        )


def terms_in(text: str) -> frozenset[str]:
    """The stems of the content words."""
    from slimemold_cli.claims.terms import terms_of, words_of

    return frozenset(terms_of(words_of(text)))


def read_replies(analysis: Analysis) -> list[Reply]:
    if analysis.transcript:
        return _of_transcript(analysis, analysis.transcript)
    return _of_completion(analysis, analysis.document) if analysis.document else []


def _of_transcript(analysis: Analysis, transcript: Transcript) -> list[Reply]:
    found: list[Reply] = []
    turns: dict[str, Turn] = {}
    for passage in analysis.passages:
        message = passage.message
        turn = turns.get(message.agent)
        if message.speaker is Speaker.USER:
            if turn:
                turn.end = message.seq
            turns[message.agent] = Turn(Utterance(passage), turn, message.seq)
            continue
        if not turn:
            turn = turns[message.agent] = Turn(None, None, message.seq if message.agent else 0)
        if turn.replies:
            turn.replies[-1].closes = False
        found.append(Reply(passage, turn, analysis))
    _mark_followed_by_calls(found, transcript)
    return found


def _mark_followed_by_calls(found: list[Reply], transcript: Transcript) -> None:
    calls: dict[str, list[int]] = defaultdict(list)
    for call in transcript.calls:
        if call.name != "TodoWrite":
            calls[call.agent].append(call.seq)
    for reply in reversed(found):
        pending = calls[reply.message.agent]
        while pending and pending[-1] > reply.seq:
            if pending.pop() < reply.turn.end:
                reply.closes = False


def _of_completion(analysis: Analysis, document: Document) -> list[Reply]:
    """The completion alone is judged. It comes after the whole of any session that it is held against."""

    def passage(speaker: Speaker, kind: MessageKind, text: str) -> Passage:
        return Passage(Message(speaker, kind, text, document.path, 1), parse(text))

    turn = None
    for text in document.earlier:
        turn = Turn(None, turn, 0)
        Reply(passage(Speaker.ASSISTANT, MessageKind.REPLY, text), turn, analysis)
    request = Utterance(passage(Speaker.USER, MessageKind.PROMPT, document.request)) if document.request else None
    reply = Reply(analysis.passages[0], Turn(request, turn, 0), analysis)
    reply.seq = END
    return [reply]
