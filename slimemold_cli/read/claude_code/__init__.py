"""Claude Code's records: session files, stream-json and claude-code-action's execution file."""

from slimemold_cli.read.claude_code.session import SessionReader, is_record

__all__ = ["SessionReader", "is_record"]
