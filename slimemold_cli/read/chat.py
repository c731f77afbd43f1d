"""Messages as the model APIs shape them: Anthropic's, OpenAI's two, Gemini's and Bedrock's."""

from __future__ import annotations

from slimemold_cli.model import NoticeKind, ToolCall, Transcript
from slimemold_cli.read.blocks import content_text, sound_blocks
from slimemold_cli.read.builder import TranscriptBuilder
from slimemold_cli.read.foreign import Calls, Output, unwrapped
from slimemold_cli.read.records import Record, record_of, text_of
from slimemold_cli.text import Pattern

USER_ROLES = ("user", "human")
ASSISTANT_ROLES = ("assistant", "ai", "model", "agent", "bot", "chatbot", "gpt", "claude", "llm")
BODY_KEYS = ("content", "text", "parts", "value")
_TOOL_ROLES = ("tool", "function", "ipython")
_SILENT_ROLES = ("system", "developer", "exit")
_SILENT_BLOCKS = ("thinking", "redacted_thinking", "reasoning", "image", "image_url", "input_image", "document", "file")
_TEXT_BLOCKS = ("text", "input_text", "output_text")
_SHELL_BLOCK = Pattern(r"(?s)```bash\s*\n(.*?)\n```")
_OWN_BLOCK = Pattern(r"(?s)(?:```mswea_bash_command\s*\n|<mswea_bash_command>)(.*?)(?:\n```|</mswea_bash_command>)")


def role_of(message: Record) -> str:
    return (text_of(message, "role") or text_of(message, "sender") or text_of(message, "from")).strip().lower()


def _as_blocks(content: object) -> object:
    """Words may also stand in one object, in bare strings, or under `value` as in OpenAI's threads."""
    if isinstance(content, dict):
        content = content.get("parts") or [content]
    if not isinstance(content, list):
        return [] if content is None else content
    return [{"text": words} if (words := _wrapped_words(block)) is not None else block for block in content]


def _wrapped_words(block: object) -> str | None:
    words = record_of(block, "text").get("value") if isinstance(block, dict) else block
    return words if isinstance(words, str) else None


class Chat:
    """With `runs_fences`, a message's only shell block is a call, and the next user message is its result."""

    def __init__(self, out: TranscriptBuilder, *, runs_fences: bool = False) -> None:
        self._out = out
        self._calls = Calls(out)
        self._runs_fences = runs_fences
        self._block = _SHELL_BLOCK
        self._fenced: ToolCall | None = None
        self._offered: list[str] = []  # shell blocks that are a call only if a return code follows

    def finished(self) -> Transcript:
        if not self._out.calls:
            self._out.keeps_no_results()
        return self._out.transcript

    def add(self, message: Record) -> None:
        out, role = self._out, role_of(message)
        out.saw_time(message.get("timestamp") or message.get("created_at"))
        content = next((message[key] for key in BODY_KEYS if message.get(key)), message.get("content"))
        if role in _TOOL_ROLES:
            self._calls.answer(text_of(message, "tool_call_id"), unwrapped(content_text(content)))
        elif role in USER_ROLES + ASSISTANT_ROLES:
            self._speech(role, message, content)
        elif message.get("object") == "response":
            for item in out.members(message.get("output")):
                self.add(item)
        elif role not in _SILENT_ROLES and (role or not self._add_block(message)):
            out.unknown(role or message.get("type"), message)

    def _speech(self, role: str, message: Record, content: object) -> None:
        out = self._out
        blocks, whole = sound_blocks(_as_blocks(content))
        calls = [message["function_call"]] if message.get("function_call") else message.get("tool_calls")
        if not whole or (content is None and not calls and message.keys().isdisjoint(BODY_KEYS)):
            out.damaged(message)
        for block in blocks:
            if block.get("type", "text") in _TEXT_BLOCKS and "text" in block:
                if not block.get("thought"):
                    (self._reply if role in ASSISTANT_ROLES else self._prompt)(text_of(block, "text"))
            elif not self._add_block(block):
                out.unknown(block.get("type"), block)
        for call in out.members(calls):
            self._add_call(record_of(call, "function") or call, text_of(call, "id"))
        for key in message.keys() - {"tool_calls", "function_call"}:
            if key.lower().replace("_", "") in ("toolcalls", "toolcall", "toolinvocations", "actions") and message[key]:
                out.not_understood(repr(key))

    def _add_block(self, block: Record) -> bool:
        """False where it is none of the known shapes."""
        kind = text_of(block, "type")
        answered = text_of(block, "tool_use_id") or text_of(block, "call_id")
        if kind.endswith(("tool_use", "_call")):
            self._add_call(block, text_of(block, "call_id") or text_of(block, "id"))
        elif kind.endswith(("tool_result", "_call_output")):
            text = content_text(block.get("content") or block.get("output"))
            self._calls.answer(answered, unwrapped(text, failed=bool(block.get("is_error"))))
        elif call := record_of(block, "functionCall") or record_of(block, "toolUse"):
            self._add_call(call, text_of(call, "id") or text_of(call, "toolUseId"))
        elif answer := record_of(block, "toolResult"):
            output = unwrapped(content_text(answer.get("content")), failed=answer.get("status") == "error")
            self._calls.answer(text_of(answer, "toolUseId"), output)
        elif answer := record_of(block, "functionResponse"):
            response = record_of(answer, "response")
            text = text_of(response, "output") or text_of(response, "error")
            self._calls.answer(text_of(answer, "id"), Output(text, failed="error" in response, status_known=False))
        else:
            return kind in _SILENT_BLOCKS
        return True

    def _add_call(self, call: Record, call_id: str) -> None:
        name = text_of(call, "name") or (text_of(call, "type").removesuffix("_call") if "action" in call else "")
        if name:
            arguments = next((call[key] for key in ("arguments", "input", "args", "action") if key in call), None)
            self._calls.add(call_id, name, arguments)
        else:
            self._out.not_understood("a call without a name")

    def _reply(self, text: str) -> None:
        if "mswea_bash_command" in text and _OWN_BLOCK.search(text):
            self._runs_fences, self._block = True, _OWN_BLOCK
        commands = self._block.findall(text) if "\n```" in text or "</mswea" in text else []
        self._offered, self._fenced = commands, None
        if not self._runs_fences:
            self._out.reply(text)
            return
        self._out.reply((self._block.sub("", text) if commands else text).strip().removeprefix("THOUGHT:").strip())
        if len(commands) == 1:
            self._fenced = self._calls.add("", "bash", {"command": commands[0]})

    def _prompt(self, text: str) -> None:
        answers = text.startswith("<returncode>")
        if answers and not self._fenced and len(self._offered) == 1:
            self._fenced = self._calls.add("", "bash", {"command": self._offered[0]})
        if self._fenced:
            self._calls.finish(self._fenced, unwrapped(text, status_known=False))
        elif answers or (self._runs_fences and "EXACTLY ONE action" in text[:200]):
            self._out.notice(NoticeKind.INJECTED, text)
        else:
            self._out.prompt(text)
        self._offered, self._fenced = [], None
