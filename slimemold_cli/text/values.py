"""Redaction of JSON values. It comes before encoding, which hides a secret's shape behind escapes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from slimemold_cli.text.redaction import REDACTED, redact
from slimemold_cli.text.redaction.names import holds


def redact_values(value: object, name: str = "") -> object:
    if is_named_secret(name, value):
        return REDACTED
    if isinstance(value, str):
        return redact(value)
    if isinstance(value, Mapping):
        return {key: redact_values(item, label) for key, label, item in named_items(value)}
    if isinstance(value, list | tuple):
        return [redact_values(item, name) for item in value]
    return value


def named_items(table: Mapping[Any, object]) -> Iterator[tuple[Any, str, object]]:
    """Each key, its value's name, and the value. In `{"name": "DB_PASSWORD", "value": ...}` the two stand apart."""
    label = next((item for key, item in table.items() if str(key).lower() in ("name", "key")), None)
    for key, item in table.items():
        yield key, label if isinstance(label, str) and str(key).lower() == "value" else str(key), item


def is_named_secret(name: str, value: object) -> bool:
    if isinstance(value, bool) or not isinstance(value, str | int) or not holds(name[-80:]):
        return False
    written = f'{name}="{str(value)[:200].replace(chr(34), "").replace(chr(10), "")}"'
    return name.lower() in ("authorization", "cookie") or redact(written) == f'{name}="{REDACTED}"'
