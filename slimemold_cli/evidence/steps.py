"""The steps of a task, a script or a hook: those that its definition lists, that it echoed, or that it reported on."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from slimemold_cli.evidence.commands import Action, Classifier
from slimemold_cli.evidence.commands.tasks import is_task_name, named_action
from slimemold_cli.evidence.ledger import CHECKS, Outcome
from slimemold_cli.evidence.reading import Output
from slimemold_cli.evidence.shell import Command
from slimemold_cli.text import Pattern

# How npm, pnpm, bun, yarn, mise, task, turbo, tox, nox and `set -x` show the command that they are about to run.
_ECHOED = Pattern(
    r"(?:(?:\[[\w:.-]{1,40}\] |[\w@/:-]{1,60}: |nox )?[$>+] |task: \[[\w:.-]{1,40}\] "
    r"|[\w@/.-]{1,60} [\w:-]{1,40}\$ |[\w.-]{1,40}: commands\[\d+\]> )([a-zR.].+)"
)
_ECHO_CUES = ("$ ", "> ", "task: [", "\n+ ")
_MOST_LINES = 30
_MAX_DEPTH = 3
_PASSED, _FAILED = Outcome.PASSED, Outcome.FAILED
# Lines that name a step and say how it ended: a cue, the pattern, and the outcome.
_REPORTS = [
    (cue, Pattern(pattern), outcome)
    for cue, pattern, outcome in (
        ("...Passed", r"(.+?)\.{3}", _PASSED),
        ("...Failed", r"(.+?)\.{3}", _FAILED),
        ("[COMPLETED] ", r"\[COMPLETED\] ([a-z].+)", _PASSED),
        ("[FAILED] ", r"\[FAILED\] ([a-z][^\[]+)", _FAILED),
        ("] Finished in ", r"\[([\w:.-]+)\] Finished in", _PASSED),
        ("] ERROR task failed", r"\[([\w:.-]+)\] ERROR", _FAILED),
        (": OK (", r"([\w.-]+): OK \([\d.]+", _PASSED),
        (": FAIL code ", r"([\w.-]+): FAIL code", _FAILED),
        ("nox > Session ", r"nox > Session (\S+) was successful", _PASSED),
        ("nox > Session ", r"nox > Session (\S+) failed", _FAILED),
        (" nx run ", r"[✔✅]\W+nx run [^:]+:(\S+)", _PASSED),
        (" nx run ", r"[✖❌]\W+nx run [^:]+:(\S+)", _FAILED),
        ("Failed:  ", r"Failed: +\S+#([\w:-]+)", _FAILED),
        ("*** [", r"g?make(?:\[\d+\])?: \*\*\* \[(?:\S+:\d+: )?([\w:-]+)\] Error \d+$", _FAILED),
        ("error: Recipe `", r"error: Recipe `([\w:-]+)` failed", _FAILED),
        ("Failed to run task ", r'.*Failed to run task "([\w:-]+)"', _FAILED),
        ('error: script "', r'error: script "([\w:-]+)" exited', _FAILED),
    )
]
# lefthook, hk, lint-staged and home-made scripts tick their steps, but test runners tick their tests too.
_TICKED = Pattern(r"(?:([✔✓✅])|[✖✗❌🥊])\ufe0f? +([^(\[]{2,60}?)(?::| passed| failed)? *(?:[(\[].*)?$")
_LISTED = Pattern(r"([\w :-]{2,30}?)(?::| \.{3,})? +(passed|failed|PASS|FAIL|PASSED|FAILED|OK|ok)$")
_LISTED_ENDS = ("passed", "failed", "PASS", "FAIL", "PASSED", "FAILED", "OK", "ok")
_TICKS = "✔✓✅✖✗❌🥊"


@dataclass(slots=True)
class Step:
    action: Action
    command: str
    needed: bool = True  # the task cannot succeed unless this does
    in_order: bool = False  # starts only once the steps before it have succeeded
    began: bool = False  # the output shows that it started
    reported: Outcome | None = None  # by the task runner


def defined_steps(command: Command, action: Action, classifier: Classifier, depth: int = 0) -> list[Step]:
    """Nothing where the session has not shown what the task runs."""
    body = classifier.definitions.body(command.cwd, command.program, action.task) if action.task else ""
    if not body or depth >= _MAX_DEPTH:
        return []
    steps = _steps_of(body, command.cwd, classifier, depth + 1)
    for step in steps:
        step.in_order &= command.program != "mise"  # runs what a task depends on side by side
    return steps


def shown_steps(output: Output, cwd: str, classifier: Classifier, *, is_make: bool) -> list[Step]:
    lines = [line for cue in _ECHO_CUES for line, _ in output.lines_with(cue.lstrip("\n"), _MOST_LINES * 2)]
    echoed = [match[1] for match in map(_ECHOED.match, lines) if match]
    if is_make:  # make and just show a recipe's lines as they are
        echoed += [line for line in output.lines[:200] if classifier.may_start_check(line)]
    steps = []
    for line in list(dict.fromkeys(echoed))[:_MOST_LINES]:
        own = [step for step in _steps_of(line, cwd, classifier, _MAX_DEPTH) if _is_plain(step.action)]
        for step in own:
            step.began, step.in_order = line.startswith(step.command), False
        steps += own
    return steps + list(_reported(output, classifier))


def _steps_of(source: str, cwd: str, classifier: Classifier, depth: int) -> list[Step]:
    script, actions = classifier.plan(source, cwd)
    steps = []
    for n, (command, own) in enumerate(list(actions.items())[:_MOST_LINES]):
        for action in own:
            inner = defined_steps(command, action, classifier, depth)
            if action.activity in CHECKS and not any(step.action.activity is action.activity for step in inner):
                inner.append(Step(action, command.text, in_order=True))
            for step in inner:
                step.needed &= command in script.status.proves
                step.in_order &= n == 0 or command.after_success is not None
            steps += inner
    return steps[: _MOST_LINES * 2]


def _is_plain(action: Action) -> bool:
    """A line of output that only looks like a script's name is no step."""
    return bool(action.runner or action.tool.startswith(("npm ", "pnpm ", "yarn ", "bun ")))


def _reported(output: Output, classifier: Classifier) -> Iterator[Step]:
    found = [
        (match[1].strip(), outcome, True)
        for cue, pattern, outcome in _REPORTS
        for line, _ in output.lines_with(cue, _MOST_LINES)
        if (match := pattern.match(line))
    ]
    for line, _ in (found for tick in _TICKS for found in output.lines_with(tick, _MOST_LINES)):
        if match := _TICKED.match(line):
            found.append((match[2], _PASSED if match[1] else _FAILED, False))
    for line in output.last_lines:
        if line.endswith(_LISTED_ENDS) and (match := _LISTED.match(line)):
            found.append((match[1], _FAILED if match[2].lower().startswith("f") else _PASSED, False))
    for name, outcome, is_surely_a_step in found:
        actions = classifier.actions(name) if classifier.may_start_check(name) else []
        actions = [action for action in actions if _is_plain(action)]
        if not actions and (is_task_name(name) or (is_surely_a_step and " " not in name)):
            actions = [named_action(name, name)]
        yield from (Step(action, name, began=True, reported=outcome) for action in actions if action.activity in CHECKS)
