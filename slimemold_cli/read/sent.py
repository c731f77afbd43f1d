"""The assistant's words that reach people through a tool."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from slimemold_cli.model import MessageKind, ToolCall
from slimemold_cli.read.records import text_of
from slimemold_cli.text import Pattern

_REPLIES = {
    "SendUserMessage": "message",
    "SubagentHandback": "message",
    "attempt_completion": "result",
    "finish": "message",
}
_POSTING_TOOL = Pattern(r"(?i)(?:create|update|add|save|post|reply|submit)\w*(?:comment|(?:pull|merge)_?request|_pr\b)")
_CHAT_TOOL = Pattern(r"(?i)(?:slack|discord|teams)\w*(?:post|send|add|reply)")
_BODY_KEYS = ("body", "comment", "description")
_POSTING_COMMAND = Pattern(
    r"(?m)(?:^|[;&|(])[ \t]*(?:\w+=\S*[ \t]+)*(?:gh|glab) "
    r"(?:(?:pr|mr) (?:create|new|edit|update|comment|note|review)|issue (?:comment|note|close)"
    r"|api(?=[^\n]* (?:-f|--raw-field) body=))\b"
)
_WORD = Pattern(r"""(?s)(?:[ \t]|\\\n)*+((?:"(?:[^"\\]|\\.)*+"|'[^']*+'|\\.|[^\s"';&|\\])++)""")
_QUOTED = Pattern(r"""(?s)"((?:[^"\\]|\\.)*+)"|'([^']*+)'|\\(.)""")
_ESCAPE = Pattern(r'\\(["`$\\])')
_HEREDOC = Pattern(r"""<<-?[ \t]*\\?["']?(\w+)["']?[^\n]*\n""")
_FROM_HEREDOC = Pattern(r'[ =]*"?\$\(\s*cat\s+(?=<<)')
_FROM_FILE = Pattern(r"\$\((?:cat |< ?)([^()]+)\)")
_MOVES_ONLY = Pattern(r"\s*(?:cd [^;&|\n]+[;&\s]*)?")
_BODY_FLAGS = ("--body", "-b", "--comment", "body")
_GITLAB_BODY_FLAGS = ("--description", "-d", "--message", "-m")  # its -b names a branch; GitHub's -d takes no value
_FILE_FLAGS = ("--body-file", "-F")
_CALLS_SEARCHED = 30


class Sent(NamedTuple):
    kind: MessageKind
    text: str
    after_result: bool = False  # earlier commands of the same call may be what the words report


def words_sent(call: ToolCall, earlier: Sequence[ToolCall]) -> Sent | None:
    if call.name in _REPLIES:
        return Sent(MessageKind.REPLY, text_of(call.input, _REPLIES[call.name]))
    if not (command := text_of(call.input, "command")):
        return _posted(call)
    if ("gh " not in command and "glab " not in command) or not (posting := _POSTING_COMMAND.search(command)):
        return None
    before = command[: posting.start()]
    if any(not _heredoc(before, opening.start()) for opening in list(_HEREDOC.finditer(before))[-3:]):
        return None  # the command is a line of a file that is being written
    body = _body(command, posting.end(), _GITLAB_BODY_FLAGS if "glab " in posting[0] else _BODY_FLAGS, earlier)
    return Sent(MessageKind.SENT, body, not _MOVES_ONLY.fullmatch(before))


def _posted(call: ToolCall) -> Sent | None:
    for tool, keys in (_POSTING_TOOL, _BODY_KEYS), (_CHAT_TOOL, ("text", "message")):
        body = next((text_of(call.input, key) for key in keys if call.input.get(key)), "")
        if body and tool.search(call.name[:200]):
            return Sent(MessageKind.SENT, body)
    return None


def _body(command: str, at: int, flags: tuple[str, ...], earlier: Sequence[ToolCall]) -> str:
    while word := _WORD.match(command, at):
        flag = word[1].partition("=")[0]
        at = word.start(1) + len(flag) if flag in flags + _FILE_FLAGS else word.end()
        if flag in flags and (opening := _FROM_HEREDOC.match(command, at)):
            return _heredoc(command, opening.end())
        if flag in flags + _FILE_FLAGS and (value := _WORD.match(command, at + 1)):
            text = _QUOTED.sub(lambda part: _ESCAPE.sub(r"\1", part[1] or "") or part[2] or part[3] or "", value[1])
            if flag in _FILE_FLAGS:
                return _heredoc(command, at) if text == "-" else _written(text, earlier)
            file = _FROM_FILE.fullmatch(text)
            return _written(file[1].strip(), earlier) if file else text
    return ""


def _heredoc(command: str, at: int) -> str:
    """Empty where none is closed."""
    if not (opening := _HEREDOC.search(command, at)):
        return ""
    lines = command[opening.end() :].split("\n")
    end = next((n for n, line in enumerate(lines) if line.strip().rstrip(')"') == opening[1]), 0)
    return "\n".join(lines[:end])


def _written(file: str, calls: Sequence[ToolCall]) -> str:
    """The file's text, if it was lately written whole."""
    for call in reversed(calls[-_CALLS_SEARCHED:]):
        if f"/{text_of(call.input, 'file_path')}".endswith(f"/{file.removeprefix('./').lstrip('/')}"):
            return text_of(call.input, "content")
        command = text_of(call.input, "command")
        for line in command.split("\n") if file in command else ():
            if file in line and "<<" in line and line.lstrip().startswith(("cat ", "tee ")):
                return _heredoc(command, command.index(line))
    return ""
