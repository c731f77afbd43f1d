from __future__ import annotations

from dataclasses import dataclass

from slimemold_cli.evidence.ledger import CHECKS, Activity, Change
from slimemold_cli.evidence.runners import Runner


@dataclass(slots=True, eq=False)
class Action:
    activity: Activity
    tool: str
    runner: Runner | None = None  # None where the output has to show which one ran
    wraps: bool = False  # may start other commands: a task, a script, a hook of git
    scope: tuple[str, ...] = ()
    excluded: tuple[str, ...] = ()
    files: tuple[str, ...] = ()
    changes: tuple[Change, ...] = ()
    rewrites_tree: bool = False  # changes code in files that it does not name, as a merge does
    harmless: bool = False  # changes files but not what they do, as a formatter does
    incidental: bool = False  # a side effect, so the command's failure says nothing of it: the commit of a merge
    ref: str = ""
    task: str = ""  # its name in the task file of the folder where it runs
    dry_run: bool = False

    @property
    def is_run(self) -> bool:
        """Whether its output tells how it ended."""
        return self.wraps or self.runner is not None or self.activity in CHECKS
