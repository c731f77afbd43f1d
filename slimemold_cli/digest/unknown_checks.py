"""Commands that look like checks but are unknown to us, each as the `[commands]` entry that teaches it."""

from __future__ import annotations

import shlex
from collections.abc import Iterator
from dataclasses import dataclass

from slimemold_cli.evidence import Activity, Entry, Ledger, Outcome
from slimemold_cli.evidence.commands import Classifier
from slimemold_cli.evidence.ledger import CHECKS, base_name
from slimemold_cli.evidence.shell import parse_shell
from slimemold_cli.text import Pattern, redact, without_colour, without_homes

_NAME_PARTS = Pattern(r"[A-Z]?[a-z0-9]+|[A-Z]+")
# In order of precedence. `x` is the usual prefix of a Cargo alias.
_KINDS = {
    "tests": frozenset("test tests e2e smoke ci xci xtest xcov presubmit".split()),
    "lint": frozenset("lint xlint check checks verify validate quality qa precommit preflight".split()),
}
_NOT_A_CHECK = frozenset(
    "harness helper helpers util utils fixtures env poll watch wait status setup start fetch get gen generate".split()
)
_VERDICT = Pattern(r"(?im)^\W{0,9}(?:all )?(?:\d+ )?(?:checks?|tests?|specs?|scenarios?) (?:passed|failed|ok)\b")
_PLAIN = Pattern(r"[\w./:@+= -]{1,80}\Z")
_LAST_OUTPUT = 400


@dataclass(frozen=True, slots=True, order=True)
class UnknownCheck:
    kind: str  # a guess
    command: str


def unknown_checks(ledger: Ledger) -> Iterator[tuple[Entry, UnknownCheck]]:
    for entry in (*ledger.of(Activity.OPAQUE), *ledger.of(Activity.EXERCISE)):
        if not entry.call or not entry.tool or entry.inferred or entry.outcome is Outcome.NOT_RUN:
            continue
        beside = ledger.of_call(entry.call)
        if any(other.inferred and other.activity in CHECKS for other in beside):
            continue  # its output already showed what it runs
        if (kind := _kind(entry, is_alone=len(beside) == 1)) and (command := _teaching(entry, kind)):
            yield entry, UnknownCheck(kind, command)


def _kind(entry: Entry, *, is_alone: bool) -> str:
    words = {word.lower() for word in _NAME_PARTS.findall(entry.tool[:100])}
    if words & _NOT_A_CHECK:
        return ""
    is_script = entry.activity is Activity.OPAQUE
    if is_script and (kind := next((kind for kind, names in _KINDS.items() if words & names), "")):
        return kind
    may_be_check = is_alone and (is_script or entry.command.startswith(("./", "bin/")))
    return "tests" if may_be_check and _VERDICT.search(without_colour(entry.output[-_LAST_OUTPUT:])) else ""


def _teaching(entry: Entry, kind: str) -> str:
    """The command up to its script or task. Empty unless the classifier, given that, does know the run."""
    *runner, name = entry.tool.split() or [""]
    for command in parse_shell(entry.command).commands[:1]:
        end = next((n for n, word in enumerate(command.words) if base_name(word) == name), None)
        if end is None or "/tmp/" in command.words[end]:
            return ""
        words = command.words[0 if runner else end : end + 1]
        if not runner and not _is_in_project(words[0]):
            words = [name]  # a program is matched by its name, wherever it lies
        line = shlex.join(words)
        is_fit_to_show = _PLAIN.match(line) and line == without_homes(redact(line))
        is_interpreter = not runner and "." not in name and "/" not in command.words[end]
        actions = Classifier({kind: (line,)}).actions(entry.command) if is_fit_to_show and not is_interpreter else []
        if any(action.activity == kind for action in actions):
            return line
    return ""


def _is_in_project(path: str) -> bool:
    return bool(_PLAIN.match(path)) and not path.startswith(("/", "..")) and ":" not in path
