"""Tool calls into a ledger of what ran, changed, was read or was committed."""

from slimemold_cli.evidence.build import build_ledger
from slimemold_cli.evidence.describe import describe_call
from slimemold_cli.evidence.ledger import Activity, Change, Counts, Entry, Ledger, NoVerdict, Outcome

__all__ = ["Activity", "Change", "Counts", "Entry", "Ledger", "NoVerdict", "Outcome", "build_ledger", "describe_call"]
