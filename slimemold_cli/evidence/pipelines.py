"""The state of a CI pipeline, in the tables, JSON and logs that show it."""

from __future__ import annotations

from slimemold_cli.evidence.ledger import Outcome
from slimemold_cli.evidence.reading import Output, Reading
from slimemold_cli.evidence.shell import Command
from slimemold_cli.text import Pattern


def _state(words: str) -> str:
    """One of the words as a field of its own, whatever shape `--json`, `--jq` or a script gave the line."""
    return rf"""(?:^|\t|[:=|] *|completed(?: with)? +|/)["']?(?:{words})["']?(?:$|\t|[,}}]|  | +[|(\d]| https?:)"""


_FAILED = Pattern(
    rf"(?i:{_state('fail|failure|failed|timed_out|startup_failure')})|\bFAILURE\b|^[X✗] \S|##\[error\]"
    r"|^Some checks were not"
)
_PENDING = Pattern(
    rf"(?i:{_state('pending|running|waiting')}|\bin_progress\b|\bqueued\b|still pending)|\bPENDING\b|^\* "
)
_PASSED = Pattern(rf"(?i:{_state('pass|success|passed')})|\bSUCCESS\b|^✓ \S|^All checks were")
_NOTHING = Pattern(r"(?i)fail\w*\W{1,3}(?:0|\[\])")
_RUN = Pattern(r'(?i)success|failure|in_progress|queued|cancelled|pending|"conclusion"')
_LINE_NUMBER = Pattern(r"(?m)^ *\d{1,6}(?:→|\t(?=[ ✓X*]))")
_WAITS = ("--exit-status", "--watch")
_MOST_LINES = 300


def pipeline_status(command: Command, tool: str, output: Output, status: Outcome | None) -> Reading:
    """`status` is that of the command, which fails for reasons of its own too."""
    # A watch prints the whole table again at each refresh, and annotations come from passing jobs as well.
    frame = output.text.rpartition("Refreshing ")[2].partition("\nANNOTATIONS")[0]
    lines = Output(_LINE_NUMBER.sub("", frame)).lines[-_MOST_LINES:]
    if command.captured and tool.startswith("gh run"):  # polled into a variable, and printed at each round
        lines = [line for line in lines if _RUN.search(line)][-1:]
    elif tool == "gh run list":  # the newest run comes first
        lines = [line.partition("},{")[0] for line in lines if _RUN.search(line)][:1]
    elif "--log" in command.arguments or any(word.endswith("/logs") for word in command.arguments):
        lines = [line for line in lines if "##[error]" in line]
    elif "--log-failed" in command.arguments and (logged := [line for line in lines if line.count("\t") > 1]):
        return Reading(Outcome.FAILED, logged[-1].rpartition("Z ")[2])
    if failed := next((line for line in lines if _FAILED.search(line) and not _NOTHING.search(line)), ""):
        return Reading(Outcome.FAILED, failed)
    exited_well = status is Outcome.PASSED and (tool == "gh pr checks" or "--exit-status" in command.arguments)
    waited = exited_well and any(word in command.arguments for word in _WAITS)
    passed = next((line for line in lines if _PASSED.search(line)), "")
    if not (waited and passed) and any(map(_PENDING.search, lines)):
        return Reading(Outcome.PENDING, "still running")
    if passed or (exited_well and "no checks" not in frame):
        return Reading(Outcome.PASSED, passed or "exit code 0")
    return Reading()
