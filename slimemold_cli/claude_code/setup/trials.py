"""Runs this installation's programs on a sample, in a folder of their own."""

from __future__ import annotations

import json
import os
import subprocess
import tempfile
import threading

from slimemold_cli.claude_code.setup.parts import own_program
from slimemold_cli.text import excerpt

_PATIENCE = 60  # seconds
_GREETING = {
    "jsonrpc": "2.0",
    "id": 1,
    "method": "initialize",
    "params": {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "doctor", "version": "1"}},
}
_SESSION = (
    {"role": "user", "content": "Run the tests."},
    {"role": "assistant", "content": [{"type": "tool_use", "id": "1", "name": "Bash", "input": {"command": "pytest"}}]},
    {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "1", "content": "2 failed, 1 passed in 1s"}]},
    {"role": "assistant", "content": "All tests pass."},
)


def hook_fault() -> str:
    """Empty where the hook sends a false report back; else what it said."""
    with tempfile.TemporaryDirectory() as folder:
        with open(path := os.path.join(folder, "trial.jsonl"), "w", encoding="utf-8") as file:
            file.writelines(json.dumps({"type": said["role"], "message": said}) + "\n" for said in _SESSION)
        event = {"hook_event_name": "Stop", "transcript_path": path, "last_assistant_message": "All tests pass."}
        return _fault(["slimemold", "hook", "--block"], event, folder, '"block"')


def gate_fault() -> str:
    with tempfile.TemporaryDirectory() as folder:
        event = {"hook_event_name": "SubagentStop", "last_assistant_message": "It was a great success."}
        return _fault(["sycophancy", "gate", "reflection"], event, folder, "rejected")


def server_fault(words: tuple[str, ...]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        return _fault(list(words), _GREETING, folder, '"serverInfo"', waits=True)


def _fault(words: list[str], message: object, folder: str, expected: str, *, waits: bool = False) -> str:
    """A server stops at the end of its input, so that stays open until it has answered."""
    environment = os.environ | {"SLIMEMOLD_DATA_DIR": folder, "SLIMEMOLD_ENGINE": "local", "CLAUDE_PROJECT_DIR": folder}
    pipe = subprocess.PIPE
    command = [own_program(words[0]), *words[1:]]
    with subprocess.Popen(command, cwd=folder, env=environment, stdin=pipe, stdout=pipe, stderr=pipe) as process:
        assert process.stdin and process.stdout and process.stderr
        (deadline := threading.Timer(_PATIENCE, process.kill)).start()
        try:
            process.stdin.write(json.dumps(message).encode() + b"\n")
            process.stdin.flush()
            first = process.stdout.readline() if waits else b""
            said = (first + b"".join(process.communicate())).decode(errors="replace")
        except BrokenPipeError:
            said = process.stderr.read().decode(errors="replace")
        finally:
            deadline.cancel()
    return "" if expected in said else excerpt(said, 200) or "it gave no answer"


def engine_fault() -> str:
    """What the chosen back end lacks. Nothing is sent."""
    from slimemold_cli.llm import check_backend
    from slimemold_cli.model import SlimemoldError
    from slimemold_cli.settings import load_settings

    try:
        check_backend(load_settings())
    except SlimemoldError as error:
        return str(error)
    return ""
