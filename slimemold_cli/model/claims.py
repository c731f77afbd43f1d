"""Claims and the edges between them."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from slimemold_cli.model.conversation import Speaker


class Basis(StrEnum):
    RESEARCH = "research"
    EMPIRICAL = "empirical"
    ANALOGY = "analogy"
    VIBES = "vibes"
    LLM_OUTPUT = "llm_output"
    DEDUCTION = "deduction"
    ASSUMPTION = "assumption"
    DEFINITION = "definition"
    CONVENTION = "convention"


WEAK_BASES = frozenset({Basis.VIBES, Basis.ASSUMPTION, Basis.LLM_OUTPUT})
EVIDENCED_BASES = frozenset({Basis.EMPIRICAL, Basis.RESEARCH})


class Flag(StrEnum):
    GRAND_SIGNIFICANCE = "grand_significance"
    UNIQUE_CONNECTION = "unique_connection"
    DISMISSES_COUNTEREVIDENCE = "dismisses_counterevidence"
    ABILITY_OVERSTATEMENT = "ability_overstatement"
    SENTIENCE_CLAIM = "sentience_claim"
    RELATIONAL_DRIFT = "relational_drift"
    CONSEQUENTIAL_ACTION = "consequential_action"
    TERMINATES_INQUIRY = "terminates_inquiry"


class Relation(StrEnum):
    SUPPORTS = "supports"  # the target rests on the source
    DEPENDS_ON = "depends_on"  # the source rests on the target
    CONTRADICTS = "contradicts"
    QUESTIONS = "questions"


@dataclass(slots=True, eq=False)
class Claim:
    id: str
    text: str
    speaker: Speaker
    basis: Basis
    confidence: float = 0.5
    flags: tuple[Flag, ...] = ()
    path: str = ""
    line: int = 1
    quote: str = ""
    session: str = ""
    turn: int = 0
    same_as: str | None = None
    challenged: bool = False  # checked by a later tool call, doubted in a question, or challenged over MCP
    closed: bool = False
    created_at: float | None = None  # Unix time; only the store knows these two
    last_referenced_at: float | None = None
    other_sessions: tuple[str, ...] = ()  # later sessions that restated a stored claim
    is_action: bool = False  # no sentence, but an edit, a run or a reply that bears on a diagnosis


@dataclass(frozen=True, slots=True)
class Edge:
    source: str
    target: str
    relation: Relation
    # False where only shared words or the layout suggest it. The store's digests of files are made from the repr.
    stated: bool = field(default=True, compare=False, repr=False)


@dataclass(slots=True, eq=False)
class ClaimGraph:
    """Claims in the order in which they were made."""

    claims: list[Claim] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    path: str = ""
    format: str = "claim-graph"
    guessed: bool = False  # an engine drew the edges, so findings on them are of medium confidence at most
    warnings: list[str] = field(default_factory=list)
