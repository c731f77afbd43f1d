"""The few sentences that the counts support."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from slimemold_cli.digest import shares
from slimemold_cli.digest.endings import Ending
from slimemold_cli.digest.records import UNNAMED
from slimemold_cli.digest.shares import LEAST_SESSIONS, Share
from slimemold_cli.digest.tally import UNDATED, Tally
from slimemold_cli.report.wording import count

_UNVERIFIED = {
    Ending.NOT_RUN: "nothing ran after the last edit",
    Ending.STATIC_ONLY: "it was only built or linted",
    Ending.FAILING: "a check was still failing",
}


def lessons(tally: Tally) -> list[str]:
    return [_headline(tally.total), *_consequence(tally), *_trend(tally), *_outlier(tally)]


def _headline(total: Counter[str]) -> str:
    share = shares.verified(total)
    if not total["sessions"]:
        return "No session was found."
    if not share.of:
        if unknown := total[Ending.UNKNOWN]:
            return f"{count(unknown, 'turn')} changed code, and the record does not show what came of running it."
        return "No finished turn changed code."
    sentence = f"Of the turns that changed code, {share} ended verified."
    if not (rest := share.of - share.count):
        return sentence
    commonest = max(_UNVERIFIED, key=total.__getitem__)
    part = f"{total[commonest]:,} of the other {rest:,}" if total[commonest] < rest else "the rest"
    return f"{sentence} In {part}, {_UNVERIFIED[commonest]}."


def _consequence(tally: Tally) -> Iterator[str]:
    """It has to hold without the project that has most pushback, or it may say only that this project is hard."""
    projects = tally.groups["project"].values()
    rest = tally.total - max(projects, key=lambda counts: counts["pushback"]) if len(projects) > 1 else tally.total
    (good, bad), (other_good, other_bad) = _pushback_by_ending(tally.total), _pushback_by_ending(rest)
    if (
        rest["coding_sessions"] >= LEAST_SESSIONS
        and good.is_clearly_below(bad)
        and other_good.is_clearly_below(other_bad)
    ):
        yield f"Users pushed back on {bad} unverified turns, and on {good} verified ones."


def _pushback_by_ending(counts: Counter[str]) -> list[Share]:
    return [Share(counts[f"pushback_{side}"], counts[f"answered_{side}"]) for side in ("verified", "unverified")]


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
        if name != UNNAMED and _is_behind(counts, tally.total - counts)
    ]
    if behind:
        own, rest, by, name = max(behind, key=lambda one: one[0].of * (one[1].rate or 0) - one[0].count)
        yield f"The {by} with most to gain is {name}: {own} ended verified, against {rest} elsewhere."
        counts = tally.groups[by][name]
        here, elsewhere = shares.pushback(counts), shares.pushback(tally.total - counts)
        if elsewhere.is_clearly_below(here):
            yield f"There, users pushed back on {here} turns, against {elsewhere} elsewhere."


def _is_behind(one: Counter[str], other: Counter[str]) -> bool:
    are_many = min(one["coding_sessions"], other["coding_sessions"]) >= LEAST_SESSIONS
    return are_many and shares.verified(one).is_clearly_below(shares.verified(other))
