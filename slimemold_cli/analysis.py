"""What rules read. Each stage runs at most once, and only when a rule asks for it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from slimemold_cli.model import ClaimGraph, Document, Source, Target, Transcript, WorkReport
from slimemold_cli.settings import Settings
from slimemold_cli.text import Passage, passages_of

if TYPE_CHECKING:
    from slimemold_cli.claims.diagnoses import Diagnosis
    from slimemold_cli.claims.graph import Topology
    from slimemold_cli.evidence import Ledger
    from slimemold_cli.evidence.history import History

_Result = TypeVar("_Result")


class _Stage(Generic[_Result]):
    """As `cached_property`, whose one lock for all instances (Python 3.11) would make threads wait on each other."""

    def __init__(self, compute: Callable[[Any], _Result]) -> None:
        self._compute = compute

    def __get__(self, analysis: Analysis, _: object = None) -> _Result:
        result = analysis.__dict__[self._compute.__name__] = self._compute(analysis)
        return result


class Analysis:
    def __init__(self, source: Source, settings: Settings, session: Transcript | None = None) -> None:
        self.source = source
        self.settings = settings
        self.transcript = source if isinstance(source, Transcript) else None
        self.document = source if isinstance(source, Document) else None
        self.session = self.transcript or session  # the record that the words are held against
        self.target: Target | None = self.document.target if self.document else None
        self.lists_claims = True  # false where the output lists none, so that they need not be read
        self._shared: dict[Callable[[Analysis], Any], Any] = {}

    def shared(self, compute: Callable[[Analysis], _Result]) -> _Result:
        """`compute(self)`, worked out once for all the rules that need it."""
        if compute not in self._shared:
            self._shared[compute] = compute(self)
        return cast(_Result, self._shared[compute])

    @_Stage
    def passages(self) -> list[Passage]:
        if isinstance(self.source, ClaimGraph):
            return []
        return passages_of(self.source.messages, self.transcript.calls if self.transcript else ())

    @_Stage
    def ledger(self) -> Ledger:
        from slimemold_cli.evidence import Ledger, build_ledger

        return build_ledger(self.session, self.settings) if self.session else Ledger()

    @_Stage
    def history(self) -> History:
        from slimemold_cli.evidence.history import History

        return History(self.ledger, self.session)

    @_Stage
    def reports(self) -> list[WorkReport]:
        if not self.session:
            return []
        from slimemold_cli.verify import verify

        return verify(self.passages, self.history, self.session)

    @_Stage
    def diagnoses(self) -> list[Diagnosis]:
        if not (self.transcript and self.transcript.calls):
            return []
        from slimemold_cli.claims.diagnoses import find_diagnoses

        return find_diagnoses(self.passages, self.history)

    @_Stage
    def claims(self) -> ClaimGraph:
        if isinstance(self.source, ClaimGraph):
            return self.source
        from slimemold_cli.claims import Material, extract
        from slimemold_cli.claims.actions import add_actions

        session_id = self.transcript.session_id if self.transcript else ""
        graph = extract(Material(self.source.path, session_id, self.passages, self.ledger, self.reports), self.settings)
        add_actions(graph, self.diagnoses)
        return graph

    @_Stage
    def topology(self) -> Topology:
        from slimemold_cli.claims.graph import Topology

        return Topology(self.claims)

    def has_run(self, stage: str) -> bool:
        return stage in self.__dict__
