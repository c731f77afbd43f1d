"""The background Stop hook: every few turns, store what is new and leave one observation for the next prompt."""

from __future__ import annotations

from slimemold_cli.claude_code import outbox
from slimemold_cli.claude_code.live import LiveSession, transcript_at_stop
from slimemold_cli.claude_code.observation import choose, record
from slimemold_cli.claude_code.receipts import collect_receipts
from slimemold_cli.llm import until
from slimemold_cli.model import EngineError
from slimemold_cli.rules import Analysis
from slimemold_cli.store import journal
from slimemold_cli.store.archive import sweep_daily
from slimemold_cli.store.database import Store
from slimemold_cli.store.importing import open_store
from slimemold_cli.store.ingest import ingest
from slimemold_cli.store.variables import number_variable

_PATIENCE = 540.0  # seconds for Claude, of the 600 that a hook has by default


def observe(live: LiveSession) -> None:
    with open_store(live.project, live.warn) as store:
        stops, observed = journal.count_stop(store, live.id)
        collect_receipts(store)
        outbox.prune()
        if observed and stops % max(1, number_variable("SLIMEMOLD_INTERVAL", 3)):
            return
        transcript = transcript_at_stop(live.event)
        analysis = Analysis(transcript, live.settings)
        try:
            with until(live.event.received + _PATIENCE):
                for warning in ingest(store, analysis, live.id).warnings:
                    live.warn(warning)
        except EngineError as error:  # the next run extracts these messages, and the reports can be checked anyway
            live.warn(str(error))
        if observed != len(transcript.messages) and not outbox.is_waiting(live.id):
            _leave_observation(store, analysis, live.id, observed)
            journal.mark_observed(store, live.id, len(transcript.messages))
        sweep_daily(store)


def _leave_observation(store: Store, analysis: Analysis, session: str, observed: int) -> None:
    if not (observation := choose(store, analysis, session, observed)):
        return
    with store.transaction():  # another hook may have raised it, or left something, while this one was choosing
        if (observation.finding.rule, observation.subject) in journal.cooling(store) or outbox.is_waiting(session):
            return
        collect_receipts(store)
        record(store, session, observation)
        outbox.post(session, observation.text)
