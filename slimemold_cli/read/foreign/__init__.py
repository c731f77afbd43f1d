"""Other agents' tool calls, put in Claude Code's terms so that one ledger serves all."""

from slimemold_cli.read.foreign.calls import Calls
from slimemold_cli.read.foreign.outputs import Output, unwrapped

__all__ = ["Calls", "Output", "unwrapped"]
