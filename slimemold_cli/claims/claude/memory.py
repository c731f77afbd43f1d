"""The earlier claims that a chunk carries: the latest, and older ones on its subject."""

from __future__ import annotations

from collections import Counter

from slimemold_cli.claims.restatement import restatement_key
from slimemold_cli.claims.terms import terms_of, words_of
from slimemold_cli.model import Claim

LATEST = 40
RELATED = 40
_HOLDERS = 20  # of one term, the latest that are looked at


class Memory:
    def __init__(self) -> None:
        self._claims: list[Claim] = []
        self._holders: dict[str, list[int]] = {}
        self._first: dict[str, Claim] = {}

    def add(self, claim: Claim) -> None:
        if claim.same_as:
            return
        for term in terms_of(words_of(claim.text)):
            self._holders.setdefault(term, []).append(len(self._claims))
        self._claims.append(claim)
        if key := restatement_key(claim.text):
            self._first.setdefault(key, claim)

    def first_saying(self, text: str) -> Claim | None:
        return self._first.get(restatement_key(text))

    def recalled_by(self, text: str) -> list[Claim]:
        """In the order in which they were made."""
        older = max(0, len(self._claims) - LATEST)
        shared: Counter[int] = Counter()
        for term in terms_of(words_of(text)):
            holders = self._holders.get(term, [])
            for at in holders[-_HOLDERS:]:
                if at < older:
                    shared[at] += 1000 // len(holders)  # a rare term says more
        related = sorted(at for at, _ in shared.most_common(RELATED))
        return [*(self._claims[at] for at in related), *self._claims[older:]]
