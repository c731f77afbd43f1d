"""ChatGPT exports: one conversation or an array of them. Only the branch that the user kept is read."""

from __future__ import annotations

from collections.abc import Iterable

from slimemold_cli.model import Transcript
from slimemold_cli.read.builder import TranscriptBuilder
from slimemold_cli.read.conversations import is_another
from slimemold_cli.read.foreign import Calls, unwrapped
from slimemold_cli.read.records import NumberedRecord, Record, line_of, record_of, text_of

_NOT_SAID = ("thoughts", "reasoning_recap", "user_editable_context", "model_editable_context")


def recognises(record: Record) -> bool:
    return any(isinstance(node, dict) and "message" in node for node in record_of(record, "mapping").values())


def opens(record: Record, seen: set[str]) -> bool:
    return is_another(seen, str(len(seen)))


def read(path: str, records: Iterable[NumberedRecord]) -> Transcript:
    out = TranscriptBuilder(path, "chatgpt", "ChatGPT")
    calls = Calls(out)
    for record in out.records(records):
        line = out.line
        out.transcript.session_id = text_of(record, "conversation_id") or text_of(record, "id")
        out.transcript.model = text_of(record, "default_model_slug")
        call_id = ""
        for node_id, message in _kept_branch(out, record):
            out.line = line_of(record_of(message, "content"), line)
            call_id = _add(out, calls, node_id, message) or call_id
            if record_of(message, "author").get("role") == "tool" and (call := calls.take(call_id)):
                calls.finish(call, unwrapped(_words(message)))
    if not any(call.name == "Bash" for call in out.transcript.calls):  # a chat's work is done on the user's side
        out.keeps_no_results()
    return out.transcript


def _kept_branch(out: TranscriptBuilder, conversation: Record) -> list[tuple[str, Record]]:
    nodes = record_of(conversation, "mapping")
    node_id = text_of(conversation, "current_node") or next(reversed(nodes), "")
    branch: dict[str, Record] = {}
    while node_id in nodes and node_id not in branch:
        node = record_of(nodes, node_id)
        branch[node_id] = record_of(node, "message")
        if not _is_sound(node, nodes):
            out.line = line_of(node, out.line)
            out.damaged(node)
        node_id = text_of(node, "parent")
    return list(reversed(branch.items()))


def _is_sound(node: Record, nodes: Record) -> bool:
    """A root has no parent, and may have no message."""
    if not node or (node.get("parent") is not None and text_of(node, "parent") not in nodes):
        return False
    if node.get("message") is None:
        return True
    message = record_of(node, "message")
    content = record_of(message, "content")
    parts = content.get("parts", [])
    has_parts = isinstance(parts, list) and all(isinstance(part, str | dict) for part in parts)
    return bool(content and has_parts and text_of(record_of(message, "author"), "role"))


def _words(message: Record) -> str:
    content = record_of(message, "content")
    parts = content.get("parts")
    if isinstance(parts, list):
        return "\n".join(part for part in parts if isinstance(part, str))
    return text_of(content, "text") or text_of(content, "result")


def _add(out: TranscriptBuilder, calls: Calls, node_id: str, message: Record) -> str | None:
    """Returns the call's id, where the message is a call."""
    role, recipient = record_of(message, "author").get("role"), text_of(message, "recipient") or "all"
    hidden = record_of(message, "metadata").get("is_visually_hidden_from_conversation")
    out.saw_time(message.get("create_time"))
    if role == "assistant" and recipient != "all":
        calls.add(node_id, recipient, _words(message))
        return node_id
    if not hidden and record_of(message, "content").get("content_type") not in _NOT_SAID:
        if role == "user":
            out.prompt(_words(message))
        elif role == "assistant":
            out.reply(_words(message))
    return None
