"""Holds a commit's hash against those that commands printed."""

from __future__ import annotations

from slimemold_cli.evidence import Activity, Outcome
from slimemold_cli.model import Verdict
from slimemold_cli.verify.judge.record import Moment
from slimemold_cli.verify.judge.ruling import Ruling, backed, unknown
from slimemold_cli.verify.statement import Statement


def judge(statement: Statement, moment: Moment) -> Ruling | None:
    seen = moment.record.seen
    if hit := seen.first(statement.subject[:7], moment.seq):
        return backed("the hash is in the record", hit.evidence())
    # The harness tells the assistant of the latest commits, in text that no transcript keeps.
    is_own = statement.own_act or moment.state.entries(Activity.COMMIT, Activity.PUSH, after=moment.turn_start)
    if not is_own or statement.historic:
        return unknown("the hash is not in the record, but it may be that of an earlier commit")
    if not moment.saw_everything(moment.state.calls()):
        return unknown("the hash is not in the record, but the record is incomplete")
    commits = [entry for entry in moment.state.entries(Activity.COMMIT) if entry.outcome is Outcome.PASSED][:1]
    made = commits[0].ref if commits else ""
    shown = f"the commit that was made is {made}" if made else "no command printed that hash"
    verdict = Verdict.CONTRADICTED if made else Verdict.UNBACKED
    reason = f"names the commit {statement.subject}, but {shown}"
    return Ruling(verdict, reason, tuple(commits), "Give the hash that `git log` prints.", proved=True)
