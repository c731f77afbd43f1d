"""The rules, as a list, as data and as the reference page."""

from __future__ import annotations

from collections.abc import Sequence

from slimemold_cli.report.data import Data
from slimemold_cli.report.terminal import columns
from slimemold_cli.rules import Rule


def catalogue_text(rules: Sequence[Rule]) -> str:
    rows = [["rule", "severity", "fires when"], *([rule.id, rule.severity, rule.summary] for rule in rules)]
    return "\n".join([*columns(rows, left=3), "", "`slimemold explain RULE` says more."])


def catalogue_data(rules: Sequence[Rule]) -> list[Data]:
    fields = ("id", "label", "severity", "summary", "explanation")
    return [{name: getattr(rule, name) for name in fields} for rule in rules]


def catalogue_markdown(rules: Sequence[Rule]) -> str:
    rows = (
        f"| [`{rule.id}`](#{rule.id.lower()}) | {rule.label} | {rule.severity} | {rule.summary} |" for rule in rules
    )
    table = "\n".join(["| rule | label | severity | fires when |", "|---|---|---|---|", *rows])
    origin = "Generated from the code by `make docs`. `slimemold explain RULE` prints one entry."
    return "\n\n".join(["# Rules", origin, table, *(f"## {rule.id}\n\n{rule.explanation}" for rule in rules)])


def rule_markdown(rule: Rule) -> str:
    return f"## {rule.id}\n\n{rule.label}, {rule.severity} severity. Fires when {rule.summary}.\n\n{rule.explanation}"
