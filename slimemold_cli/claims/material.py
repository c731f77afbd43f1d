"""What an engine is given."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from slimemold_cli.evidence import Ledger
from slimemold_cli.model import Claim, WorkReport
from slimemold_cli.text import Passage


@dataclass(slots=True, eq=False)
class Material:
    path: str
    session: str
    passages: list[Passage]
    ledger: Ledger
    reports: list[WorkReport]
    # Claims from before these passages, when only what is new is read. The engine returns only new claims, with
    # ids that differ from these; its edges and `same_as` may name these.
    earlier: Sequence[Claim] = ()
