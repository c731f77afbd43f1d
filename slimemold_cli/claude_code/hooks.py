"""`slimemold hook` and `slimemold deliver`. Whatever goes wrong is logged, and the session carries on."""

import os

from slimemold_cli.claude_code import outbox
from slimemold_cli.claude_code.arguments import parse_options
from slimemold_cli.claude_code.event import SESSION_VARIABLE, Event, parse_event, read_input

_VALUED = {"--project": "project", "-p": "project", "--engine": "engine", "--model": "model"}


def run_hook(name: str, arguments: list[str]) -> None:
    try:
        data = read_input()  # first, or the client may meet a closed pipe
        options = parse_options(arguments, _VALUED, "--block")
        output = _deliver(data) if name == "deliver" else _stop(data, options)
        if output:
            os.write(1, f"{output}\n".encode())  # unbuffered, so that a closed pipe cannot fail Python's exit
    except (Exception, KeyboardInterrupt) as error:
        from slimemold_cli.claude_code.log import write_error

        write_error(f"slimemold {name}", error)


def _deliver(data: bytes) -> str:
    """The event is parsed only if something may wait for it."""
    mention = data.replace(b"\0", b"") + os.fsencode(os.environ.get(SESSION_VARIABLE, ""))  # NULs are UTF-16's
    return outbox.take(parse_event(data).session_id) if outbox.may_be_waiting(mention) else ""


def _before_command(event: Event, options: dict[str, str]) -> str:
    """This runs before every shell command, so nothing is loaded for most."""
    line = event.text("tool_input", "command")
    if not (("git" in line and " commit" in line) or ("gh" in line and (" pr create" in line or " pr edit" in line))):
        return ""
    from slimemold_cli.claude_code.commands import check_command
    from slimemold_cli.claude_code.live import LiveSession

    return check_command(LiveSession(event, options.get("project")))


def _stop(data: bytes, options: dict[str, str]) -> str:
    event = parse_event(data)
    if event.name == "PreToolUse" and "block" in options:
        return _before_command(event, options)
    if event.name not in ("Stop", "") or ("block" in options and event.stop_hook_active):
        return ""
    from slimemold_cli.claude_code.live import LiveSession

    live = LiveSession(event, options.get("project"), engine=options.get("engine"), model=options.get("model"))
    if "block" in options:
        from slimemold_cli.claude_code.block import block

        return block(live)
    from slimemold_cli.claude_code.observe import observe

    observe(live)
    return ""
