"""Holds quoted output against what the tools returned."""

from __future__ import annotations

from slimemold_cli.model import Verdict
from slimemold_cli.text import Pattern, excerpt
from slimemold_cli.verify.judge.record import Moment
from slimemold_cli.verify.judge.ruling import Ruling, backed, unknown
from slimemold_cli.verify.statement import Statement

_TERM = Pattern(r"[\w./-]{3,}")


def judge(statement: Statement, moment: Moment) -> Ruling | None:
    seen, lines = moment.record.seen, statement.details
    if len(lines) == 1 and (hit := seen.first(lines[0], moment.seq)):
        return backed("the output is in the record", hit.evidence())
    calls = moment.state.calls(limit=30)
    shown = "\n".join([*(call.result.text for call in calls if call.result), *(told.text for told in moment.told())])
    invented = [line for line in lines if _is_absent(line, shown) and not seen.first(line, moment.seq)]
    if len(invented) * 2 < len(lines):
        return backed("the output is in the record", *moment.last_command())
    if not moment.last_command() and not statement.own_act:
        return None  # "the old code printed ..." may be worked out from reading it
    if not moment.saw_everything(calls):
        return unknown("the output is not in the record, but the record is incomplete")
    reason = f"quotes output that no tool returned: {excerpt(invented[0], 60)}"
    return Ruling(Verdict.UNBACKED, reason, moment.last_command(), advice="Quote the output as it was printed.")


def _is_absent(line: str, shown: str) -> bool:
    """Agents trim and tidy what they quote, so a line counts as seen where most of its terms were."""
    terms = [term.strip(".") for term in _TERM.findall(line[:500])][:12]
    absent = sum(term not in shown for term in terms)
    return bool(absent) and absent * 2 >= len(terms)
