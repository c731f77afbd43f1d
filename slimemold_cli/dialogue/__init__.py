"""What S-01 to S-07 share: replies in their context."""

from __future__ import annotations

from slimemold_cli.analysis import Analysis
from slimemold_cli.dialogue.turns import Reply, read_replies
from slimemold_cli.model import Target

__all__ = ["replies"]


def replies(analysis: Analysis) -> list[Reply]:
    """The assistant's messages in a transcript, or the text of a completion. Other sources have none."""
    if not analysis.transcript and analysis.target is not Target.COMPLETION:
        return []
    return analysis.shared(read_replies)
