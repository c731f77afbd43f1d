"""The rule catalogue."""

from __future__ import annotations

import dataclasses
import functools
import importlib
import pkgutil

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import SettingsError
from slimemold_cli.rules.rule import Rule, rule
from slimemold_cli.settings import Settings

__all__ = ["Analysis", "Rule", "all_rules", "find_rule", "pattern_rules", "rule", "with_rule_ids"]


@functools.cache
def _load(prefix: str) -> tuple[Rule, ...]:
    modules = (module for module in pkgutil.iter_modules(__path__) if not module.ispkg and module.name != "rule")
    names = (module.name for module in modules if module.name.startswith(prefix))
    rules: list[Rule] = [importlib.import_module(f"{__name__}.{name}").check for name in names]
    return tuple(sorted(rules, key=lambda rule: (rule.is_pattern, rule.id)))


def all_rules() -> tuple[Rule, ...]:
    return _load("")


def pattern_rules() -> tuple[Rule, ...]:
    """S-01 to S-08, without importing the other rules."""
    return _load("s0")


def find_rule(name: str) -> Rule:
    """The rule with this id, in any case and with either `-` or `_`."""
    rules = pattern_rules() if name.upper().startswith("S-0") else all_rules()
    spelled = {_plain(rule.id): rule for rule in rules}
    if found := spelled.get(_plain(name)):
        return found
    import difflib

    close = difflib.get_close_matches(_plain(name), spelled, n=1, cutoff=0.5)
    hint = f"did you mean {spelled[close[0]].id}?" if close else "`slimemold rules` lists them."
    raise SettingsError(f"no rule is named {name!r}; {hint}")


def with_rule_ids(settings: Settings) -> Settings:
    """The settings with every rule named by its id. An unknown name is an error."""
    return dataclasses.replace(
        settings,
        select=tuple(find_rule(name).id for name in settings.select),
        ignore=tuple(find_rule(name).id for name in settings.ignore),
        severity={find_rule(name).id: level for name, level in settings.severity.items()},
    )


def _plain(name: str) -> str:
    return name.strip().lower().replace("-", "").replace("_", "")
