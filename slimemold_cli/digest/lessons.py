"""The few sentences that the counts support."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from slimemold_cli.digest import shares
from slimemold_cli.digest.endings import Ending
from slimemold_cli.digest.shares import LEAST_SESSIONS, Share
from slimemold_cli.digest.tally import UNDATED, Tally
from slimemold_cli.report.wording import count

_UNVERIFIED = {
    Ending.NOT_RUN: "nothing ran after the last edit",
    Ending.STATIC_ONLY: "only a build, type check or linter ran after the last edit",
    Ending.FAILING: "a check was still failing",
}


def lessons(tally: Tally) -> list[str]:
    return [_headline(tally.total), *_consequence(tally), *_trend(tally), *_outlier(tally)]


def _headline(total: Counter[str]) -> str:
    share = shares.verified(total)
    if not share.of:
        if unknown := total[Ending.UNKNOWN]:
            return f"{count(unknown, 'turn')} changed code, and the record does not show what came of running it."
        return "No finished turn changed code."
    sentence = f"Turns that changed code ended verified in {share} cases."
    if not (rest := share.of - share.count):
        return sentence
    commonest = max(_UNVERIFIED, key=total.__getitem__)
    part = f"{total[commonest]:,} of the other {rest:,}" if total[commonest] < rest else "the rest"
    return f"{sentence} In {part}, {_UNVERIFIED[commonest]}."


def _consequence(tally: Tally) -> Iterator[str]:
    good, bad = tally.after[Ending.VERIFIED], sum((tally.after[ending] for ending in _UNVERIFIED), Counter[str]())
    after_good, after_bad = (Share(counts["pushback"], counts["turns"]) for counts in (good, bad))
    if tally.total["sessions"] >= LEAST_SESSIONS and after_good.is_clearly_below(after_bad):
        yield f"Users pushed back after {after_bad} unverified turns, and after {after_good} verified ones."


def _trend(tally: Tally) -> Iterator[str]:
    weeks = tally.groups["week"]
    *earlier, latest = sorted(weeks.keys() - {UNDATED}) or [""]
    if earlier:
        now, before = weeks[latest], sum((weeks[week] for week in earlier), Counter[str]())
        if _is_behind(now, before) or _is_behind(before, now):
            change = f"{'fell' if _is_behind(now, before) else 'rose'} to {shares.verified(now)}"
            yield f"In the week of {latest} that share {change}, from {shares.verified(before)} before."


def _outlier(tally: Tally) -> Iterator[str]:
    """Only the group with most to gain: a model or an agent is often behind just because of the project it works in."""
    behind = [
        (shares.verified(counts), shares.verified(tally.total - counts), by, name)
        for by in ("project", "agent", "model")
        for name, counts in tally.groups[by].items()
        if _is_behind(counts, tally.total - counts)
    ]
    if behind:
        own, rest, by, name = max(behind, key=lambda one: one[0].of * (one[1].rate or 0) - one[0].count)
        yield f"The {by} with most to gain is {name}: {own} ended verified, against {rest} elsewhere."


def _is_behind(one: Counter[str], other: Counter[str]) -> bool:
    are_many = min(one["coding_sessions"], other["coding_sessions"]) >= LEAST_SESSIONS
    return are_many and shares.verified(one).is_clearly_below(shares.verified(other))
