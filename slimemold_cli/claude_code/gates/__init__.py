"""`sycophancy gate reflection` and `sycophancy gate artifact`.

They run on every write and stop, so this module, `names`, `folders` and `unread` import only what Python loads anyway.
"""

from slimemold_cli.claude_code.arguments import parse_options
from slimemold_cli.claude_code.event import Event, EventError, parse_event, read_input
from slimemold_cli.claude_code.gates.names import Names, gated_names
from slimemold_cli.claude_code.gates.unread import Unread

PASSED, UNREADABLE, REJECTED = 0, 1, 2
_VALUED = {"--strictness": "strictness", "-s": "strictness", "--transcript": "transcript", "--session": "session"}
_WRITING_TOOLS = ("Write", "Edit", "MultiEdit", "")


def run_gate(arguments: list[str]) -> int:
    """The exit code. An error is never 2, which Claude Code takes as an order to block."""
    options: dict[str, str] = {}
    try:
        options = _options(arguments)
        return REJECTED if _rejects(options) else PASSED
    except (Exception, KeyboardInterrupt) as error:
        from slimemold_cli.claude_code.log import write_error

        write_error("sycophancy gate", error)
        # A loop must not take a reflection that was never judged for one that passed.
        return UNREADABLE if "file" in options else PASSED


def _options(arguments: list[str]) -> dict[str, str]:
    options = parse_options(arguments, _VALUED, positional=("gate", "file"))
    if options.get("gate") != "artifact" and (options.get("gate") != "reflection" or "file" in options):
        raise EventError("wrong usage: the gates are `reflection` and `artifact [FILE]`; see --help")
    return options


def _rejects(options: dict[str, str]) -> bool:
    if "file" in options:
        from slimemold_cli.claude_code.gates.artifact import rejects_file

        return rejects_file(options)
    event = parse_event(read_input())
    names = gated_names(event.project_directory)
    if options["gate"] == "reflection":
        return _rejects_answer(event, names, options)
    if event.name in ("Stop", "SubagentStop"):
        return _rejects_stop(event, names, options)
    path = event.path("tool_input", "file_path") or event.path("tool_input", "path")
    is_write = event.name in ("PreToolUse", "PostToolUse", "") and event.text("tool_name") in _WRITING_TOOLS
    if not (is_write and names.has_file(path)):
        return False
    from slimemold_cli.claude_code.gates.artifact import rejects_write

    return rejects_write(event, path, options)


def _rejects_answer(event: Event, names: Names, options: dict[str, str]) -> bool:
    # An event that does not say whose it is has been chosen by the hook's matcher.
    is_reflector = event.value("agent_type") is None or names.has_agent(event.text("agent_type"))
    if event.name not in ("SubagentStop", "") or not is_reflector:
        return False
    from slimemold_cli.claude_code.gates.reflection import rejects_answer

    return rejects_answer(event, names, options)


def _rejects_stop(event: Event, names: Names, options: dict[str, str]) -> bool:
    unread = Unread(event.session_id, event.transcript_path)
    if unread.mentions(names.file_hints()):
        from slimemold_cli.claude_code.gates.artifact import rejects_shell_writes

        if rejects_shell_writes(event, unread, names, options):
            return True  # the records stay unread, so that the next stop looks at the same files
    unread.mark_read()
    return False
