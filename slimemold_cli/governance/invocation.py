"""What the hooks have made of one call so far."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from slimemold_cli.governance.call import Call, now
from slimemold_cli.settings.skill import SkillConfig

RunHooks = Callable[[str, "Invocation", dict[str, Any]], None]


class Invocation:
    """One call's way through the chain."""

    def __init__(self, call: Call, run_hooks: RunHooks | None, config: SkillConfig) -> None:
        self.call = call
        self.forced_score: float | None = None
        self.hook_log: list[str] = []
        self.notices: list[str] = []  # changes that the reader of a report must know of
        self._run_hooks = run_hooks
        self._config = config
        self._started = now()

    def at(self, point: str, **arguments: Any) -> dict[str, Any]:
        """Runs the hooks at one of the `HookPoints`, and gives the arguments back as they left them."""
        if self._run_hooks:
            self._run_hooks(point, self, arguments)
        return arguments

    def audit_trail(self, passes: int) -> dict[str, object]:
        return {
            "skill_id": self._config.id,
            "version": self._config.version,
            "strictness": self.call.strictness,
            "executed_at": self._started,
            "agent_did": self.call.agent_did,
            "passes": passes,
            "hook_log": list(self.hook_log),
            "metadata": dict(self.call.metadata),
        }
