"""Flags, environment and TOML files, resolved into one frozen `Settings`."""

from slimemold_cli.settings.load import load_settings, read_toml, repository_root, suggestion
from slimemold_cli.settings.values import Backend, Engine, Settings, Strictness

__all__ = ["Backend", "Engine", "Settings", "Strictness", "load_settings", "read_toml", "repository_root", "suggestion"]
