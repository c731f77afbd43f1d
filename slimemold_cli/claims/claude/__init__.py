"""The Claude engine: the model finds the claims and edges, and each claim is checked against the text."""

from slimemold_cli.claims.claude.reading import extract_with_claude

__all__ = ["extract_with_claude"]
