"""Times whole processes on the same transcripts: parsing the JSON alone, slimemold, and proof-of-done."""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from generate import write_sessions

BIN = Path(sys.executable).parent
PARSE_ONLY = """
import pathlib, sys, orjson
for path in pathlib.Path(sys.argv[1]).rglob("*.jsonl"):
    for line in path.open("rb"):
        try:
            orjson.loads(line)
        except ValueError:
            pass
"""


def measure(command: list[str | Path], home: str) -> tuple[float, float, float]:
    """Seconds, seconds of processor, and the megabytes of the largest process."""
    environment = {"HOME": home, "PATH": os.environ["PATH"]}
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=environment, cwd=home)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if (code := os.waitstatus_to_exitcode(status)) not in (0, 1):
        sys.exit(f"{' '.join(map(str, command))} exited {code}")
    return seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="transcripts to use in place of generated ones")
    parser.add_argument("--sessions", type=int, default=20, help="how many to generate")
    parser.add_argument("--turns", type=int, default=15, help="the length of each, at about 100 kB a turn")
    parser.add_argument("--repeats", type=int, default=5, help="the fastest run counts")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as generated:
        folder = (options.folder or Path(generated)).resolve()
        if not options.folder:
            write_sessions(folder, options.sessions, options.turns)
        sizes = [path.stat().st_size for path in folder.rglob("*.jsonl")]
        if not sizes:
            sys.exit(f"{folder}: holds no .jsonl file")
        audit = [BIN / "slimemold", "audit", folder]
        commands = {
            "parsing the JSON alone": [sys.executable, "-c", PARSE_ONLY, folder],
            "slimemold": audit,
            "slimemold --jobs 1": [*audit, "--jobs", "1"],
            "the same, as JSON": [*audit, "--jobs", "1", "--format", "json"],
            "proof-of-done": [BIN / "proof-of-done", "audit", folder],
        }
        # In rounds, so that a busy moment costs every command alike.
        rounds = [[measure(command, home) for command in commands.values()] for _ in range(options.repeats)]
    print(f"{len(sizes):,} files, {sum(sizes) / 1e6:,.0f} MB, {os.cpu_count()} cores")
    best = list(map(min, zip(*rounds, strict=True)))
    for name, (seconds, processor, megabytes) in zip(commands, best, strict=True):
        ratio = seconds / best[0][0]
        print(f"{name:24} {seconds:7.2f} s {ratio:6.1f}× {processor:7.2f} s of processor {megabytes:6.0f} MB")


if __name__ == "__main__":
    main()
