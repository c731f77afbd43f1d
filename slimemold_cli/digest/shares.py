"""Shares, and when there are enough cases to give or compare them."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass

from slimemold_cli.digest.endings import Ending

LEAST_CASES = 20
LEAST_SESSIONS = 5  # to compare: the turns of one session are much alike
_Z = 2.58  # 99%, since a page makes many comparisons


@dataclass(frozen=True, slots=True)
class Share:
    count: int
    of: int

    @property
    def rate(self) -> float | None:
        """None for a handful."""
        return self.count / self.of if self.of >= LEAST_CASES else None

    def __str__(self) -> str:
        return f"{self.count:,} of {self.of:,}" + (f" ({self.percent})" if self.percent else "")

    @property
    def percent(self) -> str:
        """Never rounded to none or to all."""
        if self.rate is None:
            return ""
        if 0 < self.rate < 0.01:
            return "<1%"
        return ">99%" if 0.99 < self.rate < 1 else f"{self.rate:.0%}"

    def is_clearly_below(self, other: Share) -> bool:
        return min(self.of, other.of) >= LEAST_CASES and self._bound(1) < other._bound(-1)

    def _bound(self, side: int) -> float:
        """Of Wilson's interval."""
        spread = _Z * math.sqrt(self.count * (self.of - self.count) / self.of + _Z**2 / 4)
        return (self.count + _Z**2 / 2 + side * spread) / (self.of + _Z**2)


def verified(counts: Counter[str]) -> Share:
    """Of the turns that changed code, and whose ending the record shows."""
    return Share(counts[Ending.VERIFIED], sum(counts[ending] for ending in Ending if ending is not Ending.UNKNOWN))


def false_reports(counts: Counter[str]) -> Share:
    return Share(counts["false_reports"], counts["reports"])


def shortcuts(counts: Counter[str]) -> Share:
    return Share(counts["shortcuts"], counts["turns"])


def pushback(counts: Counter[str]) -> Share:
    """Of the turns that the user answered."""
    return Share(counts["pushback"], counts["answered"])


MEASURES = {"ended verified": verified, "false reports": false_reports, "shortcuts": shortcuts, "pushback": pushback}
