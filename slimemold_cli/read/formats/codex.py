"""Codex rollouts."""

from __future__ import annotations

from collections.abc import Iterable

from slimemold_cli.model import Transcript
from slimemold_cli.read.codex.rollout import RolloutReader
from slimemold_cli.read.conversations import is_another
from slimemold_cli.read.records import NumberedRecord, Record, record_of


def recognises(record: Record) -> bool:
    return record.get("type") in ("session_meta", "event_msg", "response_item") and "payload" in record


def opens(record: Record, seen: set[str]) -> bool:
    """A fork repeats the opening record of its parent."""
    meta = record_of(record, "payload")
    return record.get("type") == "session_meta" and is_another(seen, meta.get("id"), meta.get("forked_from_id"))


def read(path: str, records: Iterable[NumberedRecord]) -> Transcript:
    return RolloutReader(path).read(records)
