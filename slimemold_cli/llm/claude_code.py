"""The back end that asks through the user's own Claude Code, which signs in as it always does."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import tempfile
from typing import Any

from slimemold_cli.files import cause_of
from slimemold_cli.llm.deadline import OUT_OF_TIME, seconds_left
from slimemold_cli.llm.request import Request
from slimemold_cli.llm.usage import Usage
from slimemold_cli.model import EngineError
from slimemold_cli.text import excerpt

LONGEST_WAIT = 900.0  # seconds
_FLAGS = (
    "--print",
    "--output-format=json",
    "--tools=",
    "--strict-mcp-config",
    "--disable-slash-commands",
    "--no-session-persistence",
    "--setting-sources=user",  # they may say how to sign in
    '--settings={"disableAllHooks": true}',
)
_VARIABLES = {
    "CLAUDE_CODE_SAFE_MODE": "1",  # no plugins either; as a flag, older versions would refuse it
    "CLAUDE_CODE_DISABLE_CLAUDE_MDS": "1",
    "CLAUDE_CODE_DISABLE_AUTO_MEMORY": "1",
    "CLAUDE_CODE_MAX_RETRIES": "3",
    "SLIMEMOLD_NESTED": "1",  # an organisation's hooks run whatever we say, and ours may be among them
}
_OF_THE_CALLING_SESSION = ("CLAUDECODE", "CLAUDE_PROJECT_DIR", "CLAUDE_CODE_SESSION_ID", "CLAUDE_CODE_SSE_PORT")
_INPUT_COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


def find_program() -> str:
    """Never by a relative path, which would lead into the repository that is audited."""
    found = shutil.which("claude", path=os.pathsep.join(filter(os.path.isabs, os.get_exec_path())))
    if not (found and os.path.isabs(found)):
        raise EngineError("the claude-code back end needs Claude Code, and `claude` is not on PATH")
    return found


def send(request: Request, model: str, program: str, usage: Usage) -> str:
    """The text of a whole answer. Claude Code does the retrying."""
    done = _run(request, model, program)
    result = _result(done.stdout)
    if isinstance(used := result.get("usage"), dict):
        read = sum(used.get(name) or 0 for name in _INPUT_COUNTS)
        usage.add(input_tokens=read, output_tokens=used.get("output_tokens") or 0)
    if done.returncode or not result or result.get("is_error"):
        said = result.get("result") or result.get("subtype") or (done.stderr or done.stdout).decode(errors="replace")
        cause = excerpt(str(said), 300) or f"exit code {done.returncode}, and no answer"
        raise EngineError(f"{request.about}: Claude Code failed ({cause}); see that `claude -p hello` works")
    return json.dumps(result["structured_output"]) if "structured_output" in result else str(result.get("result"))


def _run(request: Request, model: str, program: str) -> subprocess.CompletedProcess[bytes]:
    command = [program, *_FLAGS, f"--model={model}", f"--json-schema={json.dumps(request.schema)}"]
    environment = {name: value for name, value in os.environ.items() if name not in _OF_THE_CALLING_SESSION}
    # Even with no tools, Claude Code attaches any file that a prompt names as @path.
    prompt = request.prompt.replace("@", "\\u0040").encode()
    wait = min(LONGEST_WAIT, seconds_left())
    try:
        with tempfile.TemporaryDirectory(prefix="slimemold-", ignore_cleanup_errors=True) as folder:
            with open(os.path.join(folder, "system.txt"), "w", encoding="utf-8") as system:
                system.write(request.system)
            return subprocess.run(
                [*command, f"--system-prompt-file={system.name}"],
                input=prompt,
                capture_output=True,
                cwd=folder,
                env=environment | _VARIABLES,
                timeout=max(wait, 0),
                check=False,
            )
    except subprocess.TimeoutExpired:
        cause = OUT_OF_TIME if wait < LONGEST_WAIT else f"Claude Code did not answer in {wait:.0f} s"
        raise EngineError(f"{request.about}: {cause}") from None
    except OSError as error:
        raise EngineError(f"cannot run {program}: {cause_of(error)}") from None


def _result(output: bytes) -> dict[str, Any]:
    """With `verbose` in the user's settings, it is the last of a list of events."""
    try:
        events = json.loads(output)
    except (ValueError, RecursionError):
        return {}
    events = events if isinstance(events, list) else [events]
    return next((event for event in reversed(events) if isinstance(event, dict) and event.get("type") == "result"), {})
