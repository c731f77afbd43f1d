"""Codex's records."""
