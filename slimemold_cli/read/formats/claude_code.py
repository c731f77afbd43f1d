"""Claude Code session files, and the events of `--output-format stream-json` and claude-code-action."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from slimemold_cli.model import Transcript
from slimemold_cli.read.claude_code import SessionReader, is_record
from slimemold_cli.read.records import NumberedRecord, Record, text_of

_LINKS = ("parentUuid", "logicalParentUuid", "isSidechain", "isCompactSummary", "parent_tool_use_id")


def recognises(record: Record) -> bool:
    return is_record(record)


def id_in(record: Record) -> str:
    return text_of(record, "sessionId") or text_of(record, "session_id")


def opens(record: Record, seen: set[str]) -> bool:
    """A resumed session changes its id, but goes on from an earlier record."""
    session = record.get("sessionId") or record.get("session_id")
    if not isinstance(session, str) or session in seen:
        return False
    if not is_record(record) and record.get("subtype") != "init" and "parentUuid" not in record:
        return False
    if seen and not any(map(record.get, _LINKS)):
        return True
    seen.add(session)
    return False


def read(path: str, records: Iterable[NumberedRecord]) -> Transcript:
    is_stream = False

    def watched() -> Iterator[NumberedRecord]:
        nonlocal is_stream
        for numbered in records:
            record = numbered[1]
            if isinstance(record, dict) and "session_id" in record and "sessionId" not in record:
                is_stream = True
            yield numbered

    transcript = SessionReader(path, "claude-code").read(watched())
    if is_stream:
        transcript.format = "stream-json"
    return transcript
