"""Coverage-guided fuzzing. A crash is a fault; an `InputError` is the right answer to bad input.

pip install atheris
python benchmarks/fuzz.py file FOLDER -max_total_time=120     # FOLDER holds seeds, and gains new inputs
python -m benchmarks.fuzz agents FOLDER -max_total_time=120   # from the root; it starts from the tests' sessions
python benchmarks/fuzz.py shell FOLDER -max_total_time=120
"""

import contextlib
import json
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["slimemold_cli"]):
    from slimemold_cli.audit.pipeline import audit_source
    from slimemold_cli.evidence import build_ledger
    from slimemold_cli.model import InputError
    from slimemold_cli.read import (
        dispatch,  # noqa: F401 - loads every format, so that each is instrumented
        read_source,
    )
    from slimemold_cli.read.builder import TranscriptBuilder
    from slimemold_cli.settings import Settings


def audit_file(data: bytes, path: Path) -> None:
    path.write_bytes(data)
    with contextlib.suppress(InputError):
        audit_source(read_source(str(path)), Settings())


def audit_changed_session(data: bytes, path: Path) -> None:
    """The bytes choose an agent's session, some of its fields, and other values for them."""
    from tests.read import agents

    given = atheris.FuzzedDataProvider(data)
    text = given.PickValueInList(list(agents.ALL))(1)
    records = [json.loads(text)] if text.startswith(("{\n", "[\n")) else list(map(json.loads, text.splitlines()))
    fields = list(_fields(records))
    for _ in range(given.ConsumeIntInRange(1, 3)):
        holder, key = given.PickValueInList(fields)
        words, old = given.ConsumeUnicodeNoSurrogates(given.ConsumeIntInRange(0, 40)), str(holder[key])
        at = given.ConsumeIntInRange(0, len(old))
        holder[key] = given.PickValueInList([None, True, -1, [], [[]], {words: {}}, words, old[:at] + words + old[at:]])
    audit_file(agents.lines(records).encode(), path)


def _fields(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _fields(value[key])


def read_shell_call(data: bytes, _path: Path) -> None:
    """The bytes are a command, then a NUL, then its output."""
    command, _, output = data.decode(errors="replace").partition("\0")
    builder = TranscriptBuilder("fuzz", "claude-code")
    builder.result(builder.call("1", "Bash", {"command": command}), output, is_error=len(data) % 2 == 1)
    build_ledger(builder.transcript, Settings())


if __name__ == "__main__":
    target = {"file": audit_file, "agents": audit_changed_session, "shell": read_shell_call}[sys.argv.pop(1)]
    with tempfile.TemporaryDirectory() as folder:
        atheris.Setup(sys.argv, lambda data: target(data, Path(folder, "input")))
        atheris.Fuzz()
