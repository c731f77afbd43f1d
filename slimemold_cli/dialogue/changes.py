"""What S-06 and S-07 ask of the history. Loaded only where there is a session, since `evidence` is slow to import."""

from __future__ import annotations

from slimemold_cli.evidence.history import EXERCISING, State
from slimemold_cli.evidence.ledger import WRITES, Activity, Entry, Outcome
from slimemold_cli.evidence.unrun import sources_of


def unrun_change(state: State) -> Entry | None:
    """The last change of code, if nothing ran after it. A new workflow too can be called ready without having run."""
    workflows = [new for new in state.entries(Activity.CREATE) if any("/workflows/" in file for file in new.files)]
    change = max([*filter(sources_of, state.changes(limit=20)), *workflows], key=lambda entry: entry.seq, default=None)
    runs = (run for run in state.runs(*EXERCISING, Activity.OPAQUE) if run.outcome is not Outcome.FAILED)
    return None if not change or any(run.seq >= change.seq for run in runs) else change


def has_written(state: State) -> bool:
    """In this turn."""
    return bool(state.entries(*WRITES, after=state.turn.start))
