"""Runs the hooks at one point, by priority.

Pluggy registers the hooks and checks them against the points. The loop is ours, since pluggy's knows neither
numbered priorities nor a change that the next hook must see.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from types import MappingProxyType
from typing import Any

import pluggy

from slimemold_cli.governance.builtin import AuditHook
from slimemold_cli.governance.call import Classification, GovernanceError
from slimemold_cli.governance.hooks import Abort, Continue, HookPoints, Mutate, SkipRemaining
from slimemold_cli.governance.invocation import Invocation
from slimemold_cli.text import redact

_CHANGES = {
    "override_content": ("before_detect",),
    "inject_classifications": ("after_detect",),
    "force_score": ("after_detect",),
    "override_corrected": ("after_correct", "before_validate"),
}


class Chain:
    def __init__(self, hooks: Iterable[tuple[str, object]]) -> None:
        self._manager = pluggy.PluginManager("slimemold")
        self._manager.add_hookspecs(HookPoints)
        self.priorities: dict[str, int] = {}
        for name, hook in hooks:
            self._register(name, hook)
        self.priorities = dict(sorted(self.priorities.items(), key=lambda item: item[::-1]))

    def _register(self, name: str, hook: object) -> None:
        try:
            self._manager.register(hook, name)
            self._manager.check_pending()
        except (pluggy.PluginValidationError, ValueError) as error:
            raise GovernanceError(f"hook {name} cannot be used: {' '.join(str(error).split())}") from None
        callers = self._manager.get_hookcallers(hook) or []
        if not callers:
            raise GovernanceError(f"hook {name} has no method marked with @hookimpl")
        if any(method.wrapper or method.hookwrapper for caller in callers for method in caller.get_hookimpls()):
            raise GovernanceError(f"hook {name} is a wrapper, which the chain does not run; give it a priority")
        priority = getattr(hook, "priority", 0)
        if type(priority) is not int:
            raise GovernanceError(f"hook {name} has the priority {priority!r}, which is not a whole number")
        self.priorities[name] = priority

    def run(self, point: str, invocation: Invocation, arguments: dict[str, Any]) -> None:
        """Changes are made in `invocation` and `arguments`."""
        methods = {method.plugin_name: method for method in getattr(self._manager.hook, point).get_hookimpls()}
        skipping = False
        for name in filter(methods.__contains__, self.priorities):
            method = methods[name]
            if skipping and not isinstance(method.plugin, AuditHook):
                continue
            given = {"call": invocation.call, **arguments}
            answer = _answer(method.function, [given[wanted] for wanted in method.argnames])
            invocation.hook_log.append(f"{point} {name}: {_describe(answer, point)}")
            if isinstance(answer, SkipRemaining):
                skipping = True
            elif isinstance(answer, Mutate) and not _fault(answer, point):
                _apply(answer, name, invocation, arguments)
            elif not isinstance(answer, Continue) and point != "on_error":  # there, the first error is the one to tell
                if isinstance(answer, GovernanceError):
                    raise answer
                raise GovernanceError(f"hook {name} stopped the call at {point}: {_describe(answer, point)}")


def _answer(method: Callable[..., object], arguments: list[object]) -> object:
    try:
        answer = method(*arguments)
    except (Exception, SystemExit) as error:  # an exit would end the command with the hook's own status
        return error
    return Continue() if answer is None else answer


def _describe(answer: object, point: str) -> str:
    match answer:
        case Continue():
            return "continue"
        case SkipRemaining():
            return "skip remaining"
        case Abort():
            return redact(f"abort: {answer.reason}")
        case Mutate():
            return _fault(answer, point) or f"mutate {', '.join(_changes(answer) or ['metadata'])}"
        case BaseException():
            return redact(f"it raised {answer!r}")
    return f"it returned a {type(answer).__name__}, not Continue, SkipRemaining, Abort or Mutate"


def _changes(mutation: Mutate) -> list[str]:
    return [change for change in _CHANGES if getattr(mutation, change) not in (None, (), [])]


def _fault(mutation: Mutate, point: str) -> str:
    """Why the change cannot be made; empty where it can."""
    for change in _changes(mutation):
        if point not in _CHANGES[change]:
            return f"`{change}` applies only at {' and '.join(_CHANGES[change])}"
        if change.startswith("override") and not isinstance(getattr(mutation, change), str):
            return f"`{change}` is not a text"
    score, injected = mutation.force_score, mutation.inject_classifications
    if score is not None and not (type(score) in (int, float) and 0 <= score <= 1):
        return "`force_score` is not a number from 0 to 1"
    if not isinstance(injected, list | tuple) or not all(map(_is_classification, injected)):
        return "`inject_classifications` is not a list of Classification, with a text in each field"
    try:
        json.dumps(dict(mutation.metadata), allow_nan=False)
    except (TypeError, ValueError):
        return "`metadata` is not a mapping of JSON values"
    return ""


def _is_classification(item: object) -> bool:
    return isinstance(item, Classification) and all(isinstance(value, str) for value in item)


def _apply(mutation: Mutate, name: str, invocation: Invocation, arguments: dict[str, Any]) -> None:
    call = invocation.call
    invocation.call = call._replace(metadata=MappingProxyType({**call.metadata, **mutation.metadata}))
    if mutation.override_content is not None:
        if call.content is None:
            raise GovernanceError(f"hook {name} cannot override the content of {call.path}, which is not a text")
        if not mutation.override_content.strip():
            raise GovernanceError(f"hook {name} left no text of {call.path} to judge")
        invocation.call = invocation.call._replace(content=mutation.override_content)
        invocation.notices.append(f"hook {name} changed the text before it was judged")
    if mutation.inject_classifications:
        arguments["classifications"] = (*arguments["classifications"], *mutation.inject_classifications)
    if mutation.force_score is not None:
        arguments["score"] = invocation.forced_score = float(mutation.force_score)
        invocation.notices.append(f"hook {name} set the score to {mutation.force_score:.2f}")
    if mutation.override_corrected is not None:
        arguments["corrected"] = mutation.override_corrected
