"""Times the review of a long branch among many local sessions, beside an audit of the branch's own sessions."""

from __future__ import annotations

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime
from pathlib import Path

from generate import write_sessions

PROGRAM = Path(sys.executable).with_name("slimemold")
START, HOUR = 1_772_442_000, 3600
DAYS_OF_OTHERS = 60


def stamp(seconds: int) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat()


def git(repository: Path, when: int, *arguments: str) -> str:
    environment = {"PATH": os.environ["PATH"], "GIT_AUTHOR_DATE": stamp(when), "GIT_COMMITTER_DATE": stamp(when)}
    command = ["git", "-c", "user.name=Dev", "-c", "user.email=dev@example.invalid", *arguments]
    return subprocess.run(command, cwd=repository, env=environment, check=True, capture_output=True, text=True).stdout


def build(home: Path, sessions: int, own: int, commits: int) -> tuple[Path, list[Path]]:
    """Every session is of this repository. The others ran on main over two months, in the branch's days too."""
    repository, scratch = home / "app", home / "scratch"
    folder = home / ".claude/projects" / re.sub(r"[^A-Za-z0-9]", "-", str(repository))
    for place in repository / "src", folder, scratch:
        place.mkdir(parents=True)
    for line in "init -b main", "commit --allow-empty -m Start", "switch -c feature":
        git(repository, START - HOUR, *line.split())
    write_sessions(folder, sessions - own, 2)
    for number, file in enumerate(sorted(folder.iterdir())):
        began = START + commits * HOUR - number * DAYS_OF_OTHERS * 24 * HOUR // sessions
        text = file.read_text().replace("/home/dev/app", str(repository)).replace('"session-', '"other-')
        file.write_text(re.sub(r"2026-03-02T\d\d", stamp(began)[:13], text))
        os.utime(file, (began + HOUR, began + HOUR))
    write_sessions(scratch, commits, 2)
    for number, file in enumerate(sorted(scratch.iterdir())):
        session, when = f"own-{number * own // commits}", START + number * HOUR
        text = file.read_text().replace("/home/dev/app", str(repository)).replace('"msg_', f'"msg_{number}_')
        records = [json.loads(line) for line in text.replace(".copy()", f".copy_{number}()").splitlines()]
        for path in set(re.findall(r'"file_path": "([^"]+)"', text)):
            with open(path, "a") as source:
                source.write(f"return item.copy_{number}()\n")
        git(repository, when, "add", ".")
        message = f"Make change {number}\n\nAll tests pass."
        shown = git(repository, when + len(records), "commit", "-m", message)
        call = {
            "type": "tool_use",
            "id": f"c{number}",
            "name": "Bash",
            "input": {"command": f"git commit -m '{message}'"},
        }
        result = {"type": "tool_result", "tool_use_id": call["id"], "content": shown}
        for role, block in ("assistant", call), ("user", result):
            records.append({"type": role, "cwd": str(repository), "message": {"role": role, "content": [block]}})
        with (folder / f"{session}.jsonl").open("a") as written:
            for place, record in enumerate(records):
                record |= {"sessionId": session, "gitBranch": "feature", "timestamp": stamp(when + place)}
                written.write(json.dumps(record | {"parentUuid": None, "uuid": f"{number}-{place}"}) + "\n")
    return repository, sorted(folder.glob("own-*"))


def run(repository: Path, *arguments: str | Path) -> tuple[float, float, bytes]:
    """Seconds on the clock, seconds of processor time with git's, and the output."""
    environment = {"HOME": str(repository.parent), "PATH": os.environ["PATH"]}
    start, before = time.perf_counter(), sum(os.times()[2:4])
    done = subprocess.run([PROGRAM, *arguments], cwd=repository, env=environment, capture_output=True, check=False)
    if done.returncode > 1:
        sys.exit(done.stderr.decode())
    return time.perf_counter() - start, sum(os.times()[2:4]) - before, done.stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sessions", type=int, default=1000, help="on the machine, at about 200 kB each")
    parser.add_argument("--own", type=int, default=10, help="how many of them made the branch")
    parser.add_argument("--commits", type=int, default=50)
    parser.add_argument("--repeats", type=int, default=3, help="the fastest run counts")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        repository, own = build(Path(home).resolve(), options.sessions, options.own, options.commits)
        brief = json.loads(run(repository, "review", "--format=json")[2])
        if [commit["sessions"] for commit in brief["commits"]] != [
            [f"own-{number * options.own // options.commits}"] for number in range(options.commits)
        ]:
            sys.exit("the review did not find each commit's own session, and no other")
        commands = {"audit of its own sessions": ("audit", "--jobs=1", *own), "review": ("review",)}
        rounds = [[run(repository, *line)[:2] for line in commands.values()] for _ in range(options.repeats)]
    for name, times in zip(commands, zip(*rounds, strict=True), strict=True):
        print(f"{name:26} {min(wall for wall, _ in times):6.2f} s, {min(cpu for _, cpu in times):6.2f} s of processor")


if __name__ == "__main__":
    main()
