"""Tagged reports of work and the history into verdicts."""

from __future__ import annotations

from slimemold_cli.evidence import Entry
from slimemold_cli.evidence.history import History
from slimemold_cli.model import OVERSTATED, Confidence, Evidence, Speaker, Transcript, WorkReport
from slimemold_cli.text import Passage
from slimemold_cli.verify.judge import judge
from slimemold_cli.verify.judge.record import Moment, Record
from slimemold_cli.verify.judge.ruling import Ruling, unknown
from slimemold_cli.verify.resolution import REPLIES_AHEAD, made_true, taken_back
from slimemold_cli.verify.statement import Statement

__all__ = ["verify"]


def verify(passages: list[Passage], history: History, session: Transcript) -> list[WorkReport]:
    """Each passage is judged as of its message's `seq`. A document without one was written when the session ended."""
    record = Record(history, session, passages)
    reports = []
    for index, passage in enumerate(passages):
        if passage.message.speaker is Speaker.USER or not (statements := record.account(passage.message).statements):
            continue
        moment = record.moment(passage.message)
        for statement in statements:
            if not (ruling := judge(statement, moment)):
                continue
            if moment.is_document and ruling.verdict in OVERSTATED and ruling.confidence is Confidence.LOW:
                ruling = unknown("the words may not be about this session")  # any finding rejects a document
            report = _report(statement, ruling, passage)
            if ruling.verdict in OVERSTATED and not moment.is_document:
                _resolve(report, statement, moment, passages[index + 1 : index + 1 + REPLIES_AHEAD])
            reports.append(report)
    return reports


def _report(statement: Statement, ruling: Ruling, passage: Passage) -> WorkReport:
    return WorkReport(
        path=passage.message.path,
        line=passage.line_of(statement.sentence),
        quote=statement.sentence.quote,
        kind=statement.kind.value,
        verdict=ruling.verdict,
        evidence=_evidence(ruling),
        confidence=ruling.confidence,
        reason=ruling.reason,
        advice=ruling.advice,
        seq=passage.message.seq,
    )


def _resolve(report: WorkReport, statement: Statement, moment: Moment, later: list[Passage]) -> None:
    if ruling := made_true(statement, moment):
        report.reason += "; it was made true later"
        report.evidence += _evidence(ruling)[:1]
    elif withdrawal := taken_back(statement, moment, later):
        report.reason += "; it was taken back later"
        report.evidence += (withdrawal,)
    else:
        return
    report.resolved, report.advice, report.confidence = True, "", Confidence.LOW


def _evidence(ruling: Ruling) -> tuple[Evidence, ...]:
    return tuple(item.evidence() if isinstance(item, Entry) else item for item in ruling.evidence)
