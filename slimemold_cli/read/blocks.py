"""A message's content blocks, as the Anthropic API shapes them and most formats copy them."""

from __future__ import annotations

from slimemold_cli.read.records import Record, records_in, text_of


def content_text(content: object) -> str:
    if isinstance(content, str):
        return content
    return "\n".join(text for block in records_in(content) if (text := text_of(block, "text")))


def sound_blocks(content: object) -> tuple[list[Record], bool]:
    """The blocks whose fields have the right types, and whether that is all of them."""
    if isinstance(content, str):
        return [{"type": "text", "text": content}], True
    if not isinstance(content, list):
        return [], False
    blocks = list(filter(_is_sound, content))
    return blocks, len(blocks) == len(content)


def _is_sound(block: object) -> bool:
    if not isinstance(block, dict):
        return False
    kind = block.get("type", "text" if "text" in block else "")
    if kind == "text":
        return isinstance(block.get("text"), str)
    if kind == "tool_use":
        return isinstance(block.get("name"), str) and isinstance(block.get("input") or {}, (dict, str))
    if kind == "tool_result":
        return isinstance(block.get("content") or "", (str, list)) and block.get("is_error") in (None, False, True)
    return isinstance(kind, str)
