"""Puts the policy and the hooks around a call. Pluggy and Cedar are imported only where they have work."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from slimemold_cli.governance.call import Call
from slimemold_cli.governance.discovery import installed_hooks
from slimemold_cli.governance.invocation import Invocation
from slimemold_cli.settings.skill import SkillConfig

if TYPE_CHECKING:
    from slimemold_cli.governance.chain import Chain


class Governor:
    def __init__(self, config: SkillConfig, log: Callable[[str], None]) -> None:
        self._config = config
        self._chain: Chain | None = None
        hooks = installed_hooks()
        audits = config.audit_hook and config.audit_enabled
        if hooks or audits or config.tracing_hook:
            from slimemold_cli.governance import builtin, chain

            if config.tracing_hook:
                hooks.append(("builtin.tracing", builtin.TracingHook(log)))
            if audits:
                hooks.append(("builtin.audit", builtin.AuditHook(config.audit_file, log)))
            self._chain = chain.Chain(hooks)

    @property
    def hooks(self) -> dict[str, int]:
        """The priority of each hook, in running order."""
        return self._chain.priorities if self._chain else {}

    @contextmanager
    def invoke(self, call: Call) -> Iterator[Invocation]:
        """Checks the policy first, and runs `on_error` for whatever goes wrong within."""
        invocation = Invocation(call, self._chain.run if self._chain else None, self._config)
        try:
            if self._config.cedar_policy:
                from slimemold_cli.governance.cedar import authorise

                authorise(call, self._config.cedar_policy, self._config)
            yield invocation
        except Exception as error:
            invocation.at("on_error", error=error)
            raise
