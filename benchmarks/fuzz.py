"""Coverage-guided fuzzing. A crash is a fault; an `InputError` is the right answer to bad input.

pip install atheris
python benchmarks/fuzz.py file FOLDER -max_total_time=120     # FOLDER holds seeds, and gains new inputs
python benchmarks/fuzz.py shell FOLDER -max_total_time=120
"""

import contextlib
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["slimemold_cli"]):
    from slimemold_cli.audit.pipeline import audit_source
    from slimemold_cli.evidence import build_ledger
    from slimemold_cli.model import InputError
    from slimemold_cli.read import read_source
    from slimemold_cli.read.builder import TranscriptBuilder
    from slimemold_cli.settings import Settings


def audit_file(data: bytes, path: Path) -> None:
    path.write_bytes(data)
    with contextlib.suppress(InputError):
        audit_source(read_source(str(path)), Settings())


def read_shell_call(data: bytes, _path: Path) -> None:
    """The bytes are a command, then a NUL, then its output."""
    command, _, output = data.decode(errors="replace").partition("\0")
    builder = TranscriptBuilder("fuzz", "claude-code")
    builder.result(builder.call("1", "Bash", {"command": command}), output, is_error=len(data) % 2 == 1)
    build_ledger(builder.transcript, Settings())


if __name__ == "__main__":
    target = {"file": audit_file, "shell": read_shell_call}[sys.argv.pop(1)]
    with tempfile.TemporaryDirectory() as folder:
        atheris.Setup(sys.argv, lambda data: target(data, Path(folder, "input")))
        atheris.Fuzz()
