"""Lists of `{"role", "content"}`, as JSON Lines, an array or under a key; also claude.ai exports."""

from __future__ import annotations

from collections.abc import Iterable

from slimemold_cli.model import Transcript
from slimemold_cli.read.builder import TranscriptBuilder
from slimemold_cli.read.chat import ASSISTANT_ROLES, BODY_KEYS, USER_ROLES, Chat, role_of
from slimemold_cli.read.conversations import is_another
from slimemold_cli.read.records import NumberedRecord, Record, records_in, text_of

_LIST_KEYS = ("messages", "chat_messages", "conversation", "conversations", "contents")
_ID_KEYS = tuple(f"{name}{end}" for name in ("conversation", "session", "thread", "chat") for end in ("_id", "Id"))


def recognises(record: Record) -> bool:
    return any(
        role_of(message) in USER_ROLES + ASSISTANT_ROLES and not message.keys().isdisjoint(BODY_KEYS)
        for message in records_in(_listed(record) or [record])
    )


def id_in(record: Record) -> str:
    return next((str(record[key]) for key in _ID_KEYS if isinstance(record.get(key), str | int)), "")


def opens(record: Record, seen: set[str]) -> bool:
    if _listed(record):
        return is_another(seen, f"list {len(seen)}")
    return is_another(seen, id_in(record))


def read(path: str, records: Iterable[NumberedRecord]) -> Transcript:
    out = TranscriptBuilder(path, "messages")
    chat = Chat(out)
    for record in out.records(records):
        if "chat_messages" in record:
            out.transcript.agent_name = "claude.ai"
            out.transcript.session_id = text_of(record, "uuid")
        for message in out.members(_listed(record) or [record]):
            chat.add(message)
    return chat.finished()


def _listed(record: Record) -> object:
    return next((record[key] for key in _LIST_KEYS if key in record and records_in(record[key])), None)
