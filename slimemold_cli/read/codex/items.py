"""What Codex's client records of a command, beside what the model was shown."""

from __future__ import annotations

from slimemold_cli.read.foreign import Output
from slimemold_cli.read.foreign.outputs import whole_number
from slimemold_cli.read.records import Record, text_of


def command_output(item: Record) -> Output:
    text = text_of(item, "aggregated_output") or text_of(item, "stdout") + text_of(item, "stderr")
    if item.get("status") == "declined":
        return Output(text, refused=True)
    if item.get("exit_code") == -1:  # it was still running when its session was closed
        return Output(f"Command was aborted\n{text}", failed=True)
    return Output(text, whole_number(item.get("exit_code")), status_known=False)
