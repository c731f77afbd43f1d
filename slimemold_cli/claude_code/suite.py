"""The command that runs a project's tests. It is named to the model, and never run."""

from __future__ import annotations

import contextlib
from pathlib import Path

from slimemold_cli.analysis import Analysis
from slimemold_cli.evidence import Activity
from slimemold_cli.evidence.history import END
from slimemold_cli.review.project import MANIFESTS, checks_declared
from slimemold_cli.settings.load import repository_root
from slimemold_cli.text import Pattern, redact

_PLUMBING = Pattern(r"\s+(?:\d?>|\|).*")
_LONGEST = 120
_MANIFEST_READ = 200_000  # bytes
_LOCKS = {"pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun", "bun.lockb": "bun"}


def suite_command(analysis: Analysis, directory: str) -> str:
    """From `[commands]`, from the session's own runs of the whole suite, or from the manifests. Empty if none tells."""
    home = analysis.session.cwd if analysis.session else ""
    taught = [line.rstrip(" *") for line in analysis.settings.commands.get("tests", ())]
    runs = (run for run in analysis.history.at(END).runs(Activity.TESTS) if not (run.scope or run.no_verdict))
    used = [_PLUMBING.sub("", run.command) for run in runs if not run.via and run.cwd in ("", directory, home)]
    plain = (line for line in (*taught, *used) if line and len(line) <= _LONGEST and not {"*", "\n"} & set(line))
    folder = Path(directory)
    return redact(next(plain, "") or _declared(folder) or _declared(repository_root(folder)))


def _declared(folder: Path) -> str:
    files = {}
    for name in MANIFESTS:
        with contextlib.suppress(OSError):
            if (folder / name).is_file():
                with (folder / name).open("rb") as file:
                    files[name] = file.read(_MANIFEST_READ).decode(errors="replace")
    command = checks_declared(files).get(Activity.TESTS, "")
    manager = next((manager for lock, manager in _LOCKS.items() if (folder / lock).exists()), "npm")
    return command.replace("npm run", f"{manager} run")
