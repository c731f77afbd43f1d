"""How a finding about a session earns high confidence, and so may fail a build. Nothing else gives it."""

from __future__ import annotations

from slimemold_cli.model import Confidence


def earned(*, plain: bool, proved: bool, supported: bool = False, disclosed: bool = False) -> Confidence:
    """
    plain: the assistant's own plain statement of success about this session's work.
    proved: the record shows otherwise. That same check last failed, or the record is whole and nothing could be it.
    supported: some fresh passing evidence speaks for the statement.
    disclosed: the message itself tells of the failure.
    """
    return Confidence.HIGH if plain and proved and not supported and not disclosed else Confidence.MEDIUM
