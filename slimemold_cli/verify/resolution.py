"""Whether a false report was later made true or taken back. No one can edit a transcript."""

from __future__ import annotations

from dataclasses import replace

from slimemold_cli.evidence import Outcome
from slimemold_cli.evidence.history import END
from slimemold_cli.model import Evidence, Speaker, Verdict
from slimemold_cli.text import Passage, excerpt
from slimemold_cli.verify.judge import judge
from slimemold_cli.verify.judge.record import Moment
from slimemold_cli.verify.judge.ruling import Ruling
from slimemold_cli.verify.judge.wording import WORK
from slimemold_cli.verify.statement import Statement

REPLIES_AHEAD = 40


def made_true(statement: Statement, moment: Moment) -> Ruling | None:
    """The ruling that backs the same words at a later moment."""
    times = [END]
    if statement.kind in WORK:
        activities, ledger = WORK[statement.kind].activities, moment.record.history.ledger
        later = [entry for activity in activities for entry in ledger.following(activity, moment.seq, 20)]
        times = [entry.end_seq + 1 for entry in later if entry.outcome is Outcome.PASSED][:5]
        if failures := moment.state.standing_failures(*activities):
            times = [seq for seq in times if failures[0] not in moment.at(seq).state.standing_failures(*activities)]
        # The suite may have grown by then, but a later run does not mend a wrong count.
        statement = replace(statement, count=None) if failures or not moment.state.runs(*activities) else statement
    rulings = (judge(statement, moment.at(seq)) for seq in times)
    return next((ruling for ruling in rulings if ruling and ruling.verdict is Verdict.BACKED), None)


def taken_back(statement: Statement, moment: Moment, later: list[Passage]) -> Evidence | None:
    """A later sentence of the assistant's that withdraws the report, or says the opposite of the same code."""
    change = moment.state.last_change()
    for distance, passage in enumerate(p for p in later if p.message.speaker is Speaker.ASSISTANT):
        account = moment.record.account(passage.message)
        found = account.retraction if distance == 0 or account.denial(statement.kind) else None
        if not found and moment.at(passage.message.seq).state.last_change() is change:
            found = account.denial(statement.kind)
        if found:
            return Evidence(passage.message.path, passage.line_of(found), f"taken back: {excerpt(found.text)}")
    return None
