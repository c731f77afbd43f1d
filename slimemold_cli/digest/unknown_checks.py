"""Commands that look like checks but are unknown to us, each as the `[commands]` entry that teaches it."""

from __future__ import annotations

import shlex
from collections.abc import Iterator
from dataclasses import dataclass

from slimemold_cli.evidence import Activity, Entry, Ledger, Outcome
from slimemold_cli.evidence.commands import Classifier
from slimemold_cli.evidence.commands.tasks import words_in_name
from slimemold_cli.evidence.ledger import CHECKS, base_name
from slimemold_cli.evidence.shell import parse_shell
from slimemold_cli.text import Pattern, redact, without_colour, without_homes

# In order of precedence.
_KINDS = {
    "tests": frozenset("test tests e2e smoke ci cov presubmit".split()),
    "lint": frozenset("lint check checks verify validate quality qa precommit preflight".split()),
}
_NOT_A_CHECK = frozenset(
    "harness helper helpers util utils fixtures env poll watch wait status setup start fetch get gen generate".split()
)
_VERDICT = Pattern(r"(?im)^\W{0,9}(?:all )?(?:\d+ )?(?:checks?|tests?|specs?|scenarios?) (?:passed|failed|ok)\b")
_PLAIN = Pattern(r"[\w./:@+= -]{1,80}\Z")
_LAST_OUTPUT = 400


@dataclass(frozen=True, slots=True)
class UnknownCheck:
    command: str
    kinds: frozenset[str]  # what its name suggests, and what its output showed


def unknown_checks(ledger: Ledger) -> Iterator[tuple[Entry, UnknownCheck]]:
    """A script that the session wrote is most likely a one-off, and is left out."""
    written = {base_name(file) for entry in ledger.of(Activity.CREATE) for file in entry.files}
    for entry in (*ledger.of(Activity.OPAQUE), *ledger.of(Activity.EXERCISE)):
        if not entry.call or entry.tool in written or entry.inferred or entry.outcome is Outcome.NOT_RUN:
            continue
        beside = ledger.of_call(entry.call)
        is_alone = sum(not other.inferred for other in beside) == 1
        steps = [other for other in beside if other.inferred and (is_alone or other.via == entry.command)]
        if (kind := _kind(entry, is_alone=is_alone and not steps)) and (command := _teaching(entry, kind)):
            seen = (step.activity.value for step in steps if step.activity in CHECKS)
            yield entry, UnknownCheck(command, frozenset((kind, *seen)))


def _kind(entry: Entry, *, is_alone: bool) -> str:
    words = set(words_in_name(entry.tool[:100]))
    if entry.tool.startswith("cargo "):  # its aliases often begin with an x, as `xtask` does
        words = {word.removeprefix("x") for word in words}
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
        if end is None:
            return ""
        words = command.words[: end + 1]
        if not runner:
            script = words[end].replace("\\", "/").removeprefix(f"{entry.cwd}/" if entry.cwd else "")
            if script.startswith(("/", "~", "$")) or ":" in script:  # no part of the project
                return ""
            words = [script]
        line = shlex.join(words)
        is_fit_to_show = _PLAIN.match(line) and line == without_homes(redact(line))
        is_interpreter = not runner and "." not in name and "/" not in command.words[end]
        actions = Classifier({kind: (line,)}).actions(entry.command) if is_fit_to_show and not is_interpreter else []
        if any(action.activity == kind for action in actions):
            return line
    return ""
