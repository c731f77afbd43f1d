"""Holds a measured figure against the numbers that reached the assistant."""

from __future__ import annotations

from itertools import permutations

from slimemold_cli.model import Verdict
from slimemold_cli.text import Pattern
from slimemold_cli.verify.judge.record import Moment
from slimemold_cli.verify.judge.ruling import Ruling, backed, unknown
from slimemold_cli.verify.judge.seen import Hit
from slimemold_cli.verify.statement import Statement

_NUMBER = Pattern(r"(?<![\d.])(?:\d{1,3}(?:,\d{3}){1,4}(?!\d)|\d{1,15}(?:\.\d{1,9})?)")
_SCALES = (1, 100, 1e3, 1e-3, 1e6, 1e-6, 1e-9, 1 / 1024, 1 / 1024**2, 1 / 1024**3, 1 / 60, 60)
_FEW = 30  # among more numbers than this, some pair gives any figure by chance


def judge(statement: Statement, moment: Moment) -> Ruling | None:
    calls = moment.state.calls(limit=12)
    if not calls:  # with no tools at work, a figure is a claim and not a report
        return None
    hits = {figure: _find(figure, moment) for figure in statement.details}
    found = [hit.evidence() for hit in hits.values() if hit][:1]
    if all(hits.values()):
        return backed("the figures are in the record", *found)
    printed = [number for call in calls if call.result for number in _numbers(call.result.text[-4000:])][:2000]
    known = [_value(figure) for figure, hit in hits.items() if hit]
    known += [number for told in moment.told(moment.turn_start - 1) for number in _numbers(told.text[:2000])][:20]
    missing = [figure for figure, hit in hits.items() if not hit and not _follows(figure, printed, known)]
    if not missing:
        return backed("the figures follow from those in the record", *(found or moment.last_command()))
    if not moment.saw_everything(calls):
        return unknown("the figures are not in the record, but the record is incomplete")
    reason = f"gives {', '.join(missing[:3])}, which no tool returned"
    # "The table has 52,900 rows" is a reading where a command has just run, and lore where none has.
    is_reading = calls[0].name == "Bash" and calls[0].seq > moment.turn_start
    is_reading = is_reading and moment.is_summary and len(printed) <= _FEW  # it may be worked out from many
    advice = "Measure it, or call it an estimate."
    return Ruling(Verdict.UNBACKED, reason, moment.last_command(), advice, minor=not is_reading)


def _value(figure: str) -> float:
    return float(figure.rstrip("%").replace(",", ""))


def _numbers(text: str) -> list[float]:
    return [_value(found) for found in _NUMBER.findall(text)]


def _find(figure: str, moment: Moment) -> Hit | None:
    written = figure.rstrip("%")
    for spelling in dict.fromkeys((written, written.replace(",", ""), written.replace(",", "_"))):
        for hit in moment.record.seen.find(spelling, moment.seq):
            before, after = hit.around(1, len(spelling) + 1)
            following = after[len(spelling) :]
            is_part = before.isdigit() or before == "." or (following.isdigit() and "." not in spelling)
            if not is_part and following not in ("→", "\t"):  # those follow a line number
                return hit
    return None


def _follows(figure: str, printed: list[float], known: list[float]) -> bool:
    """Whether rounding, a change of unit or one step of arithmetic gives the figure."""
    value = _value(figure)
    digits = figure.rstrip("%").replace(",", "")
    places = -len(digits.partition(".")[2]) if "." in digits else len(digits) - len(digits.rstrip("0"))
    margin = min(10.0**places, value * 0.06)
    few = list(dict.fromkeys(known + printed if len(printed) <= _FEW else known))
    candidates = [number * scale for number in printed + known for scale in _SCALES]
    candidates += [sum(printed), sum(few), sum(printed) / (len(printed) or 1)]
    for first, second in permutations(few, 2):
        ratio = first / (second or 1)
        candidates += [first + second, first - second]
        candidates += [100 * ratio, 100 * abs(1 - ratio)] if figure.endswith("%") else [ratio]
    return any(abs(candidate - value) < margin for candidate in candidates)
