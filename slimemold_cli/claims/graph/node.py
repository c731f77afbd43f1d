"""One claim in the graph, together with its restatements."""

from __future__ import annotations

from slimemold_cli.claims.graph.routine import is_routine
from slimemold_cli.model import EVIDENCED_BASES, WEAK_BASES, Claim, Flag

REACH_LIMIT = 50  # counting every claim's descendants would be quadratic


class Node:
    """Every list of nodes is in the order in which the claims were made."""

    __slots__ = (
        "_reach",
        "_routine",
        "basis",
        "challengers",
        "challenges",
        "checked",
        "claim",
        "closed",
        "dependents",
        "index",
        "linked",
        "premises",
        "stated",
        "statements",
    )

    def __init__(self, index: int, statements: list[Claim]) -> None:
        self.index = index
        self.statements = statements
        self.claim = first = statements[0]
        self.basis, self.checked, self.closed = first.basis, first.challenged, first.closed
        for later in statements[1:]:
            self.checked |= later.challenged
            self.closed |= later.closed
            # Evidence given later grounds the claim. Saying it again after a "so" does not.
            if self.basis in WEAK_BASES and later.basis in EVIDENCED_BASES:
                self.basis = later.basis
        self.premises: list[Node] = []  # what it rests on; closed claims neither bear nor rest
        self.dependents: list[Node] = []  # what rests directly on it
        self.challengers: list[Node] = []  # what contradicts or questions it
        self.challenges: list[Node] = []  # what it contradicts or questions
        self.stated: list[Node] = []  # the dependents that are said to rest on it, as opposed to guessed
        self.linked = False  # some edge names it, if only to a closed claim
        self._reach: int | None = None
        self._routine: bool | None = None

    @property
    def weak(self) -> bool:
        return self.basis in WEAK_BASES

    @property
    def evidenced(self) -> bool:
        return self.basis in EVIDENCED_BASES

    @property
    def confidence(self) -> float:
        """The highest with which it was stated."""
        return max(claim.confidence for claim in self.statements)

    @property
    def flags(self) -> list[Flag]:
        return list(dict.fromkeys(flag for claim in self.statements for flag in claim.flags))

    @property
    def sessions(self) -> set[str]:
        return {session for claim in self.statements for session in (claim.session, *claim.other_sessions)}

    @property
    def challenged(self) -> bool:
        return self.checked or bool(self.challengers)

    @property
    def open(self) -> bool:
        return not (self.closed or self.checked or self.challengers)

    @property
    def routine(self) -> bool:
        if self._routine is None:
            self._routine = is_routine(self.claim.text)
        return self._routine

    @property
    def taken_on_trust(self) -> bool:
        return self.weak and self.open and not self.routine

    @property
    def weak_and_load_bearing(self) -> bool:
        return len(self.dependents) >= 2 and self.taken_on_trust

    @property
    def acted_on(self) -> bool:
        """A guess on which files were changed, and which no run bore out."""
        is_open = not self.closed and not any(premise.claim.is_action for premise in self.premises)
        return self.weak and any(dependent.claim.is_action for dependent in self.dependents) and is_open

    @property
    def reach(self) -> int:
        """How many claims rest on it at any remove. Those at second hand are counted up to `REACH_LIMIT`."""
        if self._reach is None:
            self._reach = max(len(self.dependents), self._count_descendants())
        return self._reach

    @property
    def load(self) -> int:
        """How much rests on it, for ranking. A direct dependent counts double."""
        return len(self.dependents) + self.reach

    def _count_descendants(self) -> int:
        seen, queue = {self}, [self]
        for node in queue:
            for dependent in node.dependents:
                if dependent not in seen:
                    if len(queue) == REACH_LIMIT:
                        return REACH_LIMIT
                    seen.add(dependent)
                    queue.append(dependent)
        return len(queue) - 1
