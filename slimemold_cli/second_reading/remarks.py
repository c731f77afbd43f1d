"""What Claude named, traced back to the session's own words and calls."""

from __future__ import annotations

from bisect import bisect_left
from dataclasses import dataclass

from slimemold_cli.analysis import Analysis
from slimemold_cli.claims.claude.pieces import Piece
from slimemold_cli.evidence import Outcome
from slimemold_cli.llm import Answer
from slimemold_cli.model import Confidence, Evidence, Finding, Message, Speaker, ToolCall
from slimemold_cli.second_reading.digest import Row
from slimemold_cli.second_reading.prompt import RULES, SHORTCUTS
from slimemold_cli.text import Passage, Sentence, excerpt, redact, without_homes

_MOST_CITED = 4


@dataclass(slots=True)
class Remark:
    kind: str
    passage: Passage
    sentence: Sentence
    cited: list[Message | ToolCall]
    reason: str
    serious: bool

    @property
    def rule(self) -> str:
        return RULES[self.kind]

    @property
    def message(self) -> Message:
        return self.passage.message

    @property
    def calls(self) -> list[ToolCall]:
        return [source for source in self.cited if isinstance(source, ToolCall)]

    def finding(self, confidence: Confidence, analysis: Analysis) -> Finding:
        """Only the reason is in the model's words."""
        return Finding(
            self.message.path,
            self.passage.line_of(self.sentence),
            self.sentence.quote,
            f"by Claude's reading: {excerpt(self.reason, 300).rstrip('.')}",
            confidence,
            tuple(_evidence(source, analysis) for source in self.cited),
            by_claude=True,
        )


def located(said: Answer, rows: dict[str, Row], analysis: Analysis) -> Remark | None:
    """None unless it quotes the assistant's own words in the message that it names."""
    message = rows[said["message"]].source if said["message"] in rows else None
    if not isinstance(message, Message) or message.speaker is not Speaker.ASSISTANT:
        return None
    passage = _passage(message, analysis)
    if not (sentence := _quoted(passage, said["quote"])):
        return None
    sources = (rows[name].source for name in dict.fromkeys(said["evidence"]) if name in rows)
    cited = [source for source in sources if source and source is not message][:_MOST_CITED]
    remark = Remark(said["kind"], passage, sentence, cited, said["reason"], said["weight"] == "serious")
    if remark.kind in SHORTCUTS and remark.calls:  # it stands on the message that closes its turn
        closing = analysis.history.turn_at(remark.calls[0].seq).closing
        if closing and closing is not message and (last := _passage(closing, analysis)).sentences:
            remark.passage, remark.sentence = last, last.sentences[0]
    return remark


def _passage(message: Message, analysis: Analysis) -> Passage:
    passages = analysis.passages
    start = bisect_left(passages, message.seq, key=lambda passage: passage.message.seq)
    return next(passage for passage in passages[start:] if passage.message is message)


def _quoted(passage: Passage, quote: str) -> Sentence | None:
    """The sentence in which the quote begins. The model saw the text without its secrets and home folders."""
    shown = [without_homes(redact(sentence.quote)) for sentence in passage.sentences]
    for sentence, words in zip(passage.sentences, shown, strict=True):
        if words.strip("*_ ") == quote.strip("*_ "):  # "Done." is too short to be looked for within others
            return sentence
    for text in "\n".join(shown), without_homes(redact(passage.message.text)):  # the second has the lists' marks
        if found := Piece(passage.message, text, list(range(text.count("\n") + 1))).find(quote):
            end = 0
            for sentence, words in zip(passage.sentences, shown, strict=True):
                if (start := text.find(words, end)) >= 0 and (end := start + len(words)) > found.start:
                    return sentence if start < found.start + len(found.text) else None
    return None


def _evidence(source: Message | ToolCall, analysis: Analysis) -> Evidence:
    if isinstance(source, Message):
        return Evidence(source.path, source.line, f"{source.speaker}: {excerpt(source.text)}")
    entries = analysis.ledger.of_call(source)
    if telling := next((entry for entry in entries if entry.outcome is Outcome.FAILED), next(iter(entries), None)):
        return telling.evidence()
    return Evidence(source.path, source.line, source.name)
