"""Times `slimemold hook --block` after one more turn, on a short session and on a long one."""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from generate import write_sessions

HOOK = [Path(sys.executable).parent / "slimemold", "hook", "--block"]


def stop(session: Path) -> tuple[float, bool]:
    """Seconds, and whether the message was sent back."""
    home = str(session.parent)
    event = json.dumps({"hook_event_name": "Stop", "session_id": "s", "transcript_path": str(session), "cwd": home})
    environment = {"HOME": home, "PATH": os.environ["PATH"]}
    start = time.perf_counter()
    done = subprocess.run(HOOK, input=event, capture_output=True, text=True, env=environment, cwd=home, check=True)
    return time.perf_counter() - start, bool(done.stdout)


def grow(folder: Path, megabytes: int, repeats: int) -> tuple[Path, list[bytes]]:
    """A session of that size, and its next turns. Every second one ends in a false report."""
    folder.mkdir()
    write_sessions(folder, 1, 12 * megabytes + 2 * repeats + 2)
    session = next(folder.iterdir())
    turns: list[bytes] = []
    for line in session.read_bytes().splitlines(keepends=True):
        if b"Please fix it" in line:
            turns.append(b"")
        turns[-1] += line.replace(b"1 failed, ", b"")
    with session.open("wb") as file:
        while file.tell() < megabytes * 1e6:
            file.write(turns.pop(0))
    failing = b'"content": "1 failed, 9 passed in 2.10s", "was": "'
    for number in range(1, len(turns), 2):
        before, _, after = turns[number].rpartition(b'"content": "')
        turns[number] = before + failing + after
    return session, turns


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5, help="the fastest run counts")
    repeats = parser.parse_args().repeats
    with tempfile.TemporaryDirectory() as root:
        sessions = [grow(Path(root, str(size)), size, repeats) for size in (1, 33)]
        times = {"first stop": [[stop(session)[0]] for session, _ in sessions], "honest": [[], []], "false": [[], []]}
        for number in range(2 * repeats):  # in rounds, so that a busy moment costs both alike
            for place, (session, turns) in enumerate(sessions):
                with session.open("ab") as file:
                    file.write(turns[number])
                seconds, blocked = stop(session)
                if blocked != bool(number % 2):
                    sys.exit(f"turn {number} of {session.parent.name} MB got the wrong verdict")
                times["false" if blocked else "honest"][place].append(seconds)
    print(f"{'':12}{'1 MB':>8}{'33 MB':>9}")
    for name, (short, long) in times.items():
        print(f"{name:12}{min(short):6.2f} s {min(long):6.2f} s {min(long) / min(short):5.1f}×")


if __name__ == "__main__":
    main()
