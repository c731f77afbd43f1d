"""Work that no command names, but that a task's definition or the output of a wrapper, a hook or a log shows."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from slimemold_cli.evidence.commands.shipping import COMMIT, PUSH
from slimemold_cli.evidence.ledger import CHECKS, Activity, Entry, NoVerdict, Outcome
from slimemold_cli.evidence.reading import Output, Reading
from slimemold_cli.evidence.recognition import (
    counted_tests,
    last_build,
    named_failure,
    read_unknown,
    sounds_failed,
    wrapper_failure,
)
from slimemold_cli.evidence.steps import Step
from slimemold_cli.text import Pattern

_END = 1200
_OWN_BRIEF = Pattern(r"\nChecks\n  (?:tests|build|lint|types|format|ci)  ")  # `slimemold review` quotes earlier runs
_SURVEY = Pattern(r"\b(?:dup|dupl|duplicat\w+|dead-?code|unused|complexity|knip|stats)\b")
_MAY_RUN_CHECKS = (Activity.OPAQUE, Activity.COMMIT, Activity.PUSH)
_MAY_SHIP = (Activity.OPAQUE, Activity.RELEASE, Activity.DEPLOY, Activity.PULL_REQUEST)


def step_entries(wrapper: Entry, steps: list[Step], output: Output, *, ends_whole: bool) -> list[Entry]:
    """One entry for each runner among the steps. `ends_whole` says that the end of the output is on record."""
    steps = _merged(steps)
    readings = [_read_step(step, output) for step in steps]
    failed = [n for n, reading in enumerate(readings) if reading.outcome is Outcome.FAILED]
    began = [n for n, step in enumerate(steps) if step.began or readings[n].telling]
    is_calm = ends_whole and not failed and wrapper.outcome is not Outcome.FAILED and not sounds_failed(output)
    entries = []
    for n, (step, reading) in enumerate(zip(steps, readings, strict=True)):
        runner = step.action.runner
        if wrapper.outcome is Outcome.PASSED and step.needed and not (reading.result and reading.firm):
            reading = Reading(Outcome.PASSED, wrapper.result if len(steps) == 1 else "exit code 0")
        elif reading.result:
            pass
        elif step.needed and step.in_order and any(later > n and steps[later].in_order for later in began):
            reading = Reading(Outcome.PASSED, "the next step began")
        elif (
            step.began
            and runner
            and runner.silent
            and (is_calm or (ends_whole and wrapper.outcome is not Outcome.FAILED and _is_last_said(step, output)))
        ):
            reading = Reading(Outcome.PASSED, "no complaint")
        elif not step.began and (failed or not step.needed):
            continue  # it may never have started
        entry = _entry(wrapper, step.action.activity, step.action.tool, reading)
        entry.command, entry.scope, entry.excluded = step.command, step.action.scope, step.action.excluded
        entry.runner = runner.name if runner else ""
        entries.append(entry)
    return entries


def _is_last_said(step: Step, output: Output) -> bool:
    said = [line for line in output.last_lines[-2:] if not line.startswith("Shell cwd was reset")]
    return bool(said) and said[-1].endswith(step.command)


def _merged(steps: list[Step]) -> list[Step]:
    """The output is read whole, so two steps of one runner cannot be told apart. A bare name yields to its runner."""
    merged: dict[tuple[Activity, str], Step] = {}
    by_runner = {step.action.activity: step.action.tool for step in reversed(steps) if step.action.runner}
    for step in steps:
        action = step.action
        tool = action.tool if action.runner else by_runner.get(action.activity, "")
        kept = merged.setdefault((action.activity, tool), step)
        if action.runner and not kept.action.runner:
            kept.action, kept.command = action, step.command
        if action.runner is kept.action.runner and not action.scope:
            kept.action = action
        kept.began |= step.began
        is_ambiguous = not action.runner and len({s.action.tool for s in steps if _same_kind(s, step)}) > 1
        if step.reported and kept.reported is not Outcome.FAILED and not is_ambiguous:
            kept.reported = step.reported
    return list(merged.values())


def _same_kind(step: Step, other: Step) -> bool:
    return step.action.runner is not None and step.action.activity is other.action.activity


def _read_step(step: Step, output: Output) -> Reading:
    action = step.action
    reading = output.read(action.runner) if action.runner else Reading()
    if not reading.result and (action.wraps or not action.runner):
        reading = read_unknown(output, action.activity, guesses=step.began)
    if not reading.result and action.activity is Activity.TESTS:
        reading = counted_tests(output)
    if step.reported and step.reported is not reading.outcome and not (reading.counts.failed or reading.failures):
        return Reading(step.reported, f"{step.command} {step.reported}", telling=True)
    return reading


def shown_entries(wrapper: Entry, output: Output, named: Collection[Activity]) -> list[Entry]:
    """`named` are the activities that the call's commands and their steps account for."""
    if "\nChecks\n  " in output.text and _OWN_BRIEF.search(output.text):
        return []
    entries = []
    if wrapper.activity in _MAY_SHIP:
        for runner in (COMMIT, PUSH):
            reading = output.read(runner)
            if runner.activity not in named and reading.telling and reading.outcome is Outcome.PASSED:
                entries.append(_entry(wrapper, runner.activity, runner.name, reading))
    if wrapper.activity in CHECKS and len(output.text) > 2 * _END:
        # The middle of a named check's output is its own; other checks come before it or after it.
        output = Output(f"{output.text[:_END]}\n{output.text[-_END:]}")
    shown = (_shown_entry(wrapper, activity, output) for activity in CHECKS if activity not in named)
    return [*filter(None, shown), *entries]


def inferred_from_text(blank: Entry, text: str) -> list[Entry]:
    output, blank = Output(text), replace(blank, output=text)
    return [entry for activity in CHECKS if (entry := _shown_entry(blank, activity, output))]


def inferred_from_log(blank: Entry, text: str) -> list[Entry]:
    """A watcher builds again at each edit, so only its last word holds."""
    reading = last_build(Output(text))
    return [_entry(replace(blank, output=text), Activity.BUILD, "watcher", reading)] if reading.result else []


def _shown_entry(wrapper: Entry, activity: Activity, output: Output) -> Entry | None:
    if runners := output.shown_runners(activity):
        reading = read_unknown(output, activity)
        if wrapper.outcome is Outcome.PASSED and not reading.firm:
            return None
        entry = _entry(wrapper, activity, runners[0].name, reading)
        entry.runner = entry.tool
        return entry
    if activity is Activity.TESTS and (reading := counted_tests(output)).result:
        entry = _entry(wrapper, activity, wrapper.tool, reading)
        if wrapper.activity is Activity.EXERCISE:  # a script's own few checks are not the project's suite
            entry.scope = (wrapper.tool,)
        if wrapper.outcome is Outcome.FAILED and reading.outcome is Outcome.PASSED:
            entry.outcome = Outcome.UNKNOWN
        return entry
    if wrapper.outcome is Outcome.FAILED and wrapper.activity in _MAY_RUN_CHECKS:
        line = named_failure(output, activity)
        return _entry(wrapper, activity, wrapper.tool, Reading(Outcome.FAILED, line)) if line else None
    return None


def _entry(wrapper: Entry, activity: Activity, tool: str, reading: Reading) -> Entry:
    entry = replace(wrapper, activity=activity, tool=tool, inferred=True, via=wrapper.command, ref="", runner="")
    if activity is Activity.LINT and reading.outcome is Outcome.FAILED and _only_advises(wrapper):
        reading = replace(reading, outcome=Outcome.UNKNOWN, no_verdict=NoVerdict.ADVISORY)
    entry.files, entry.changes, entry.changes_code = (), (), False
    reading.copy_to(entry)
    return entry


def _only_advises(wrapper: Entry) -> bool:
    """A task that surveys the code, or one that exited with zero in spite of what its linter found."""
    if wrapper_failure(Output(wrapper.output)):
        return False
    return wrapper.activity is Activity.OPAQUE and (
        wrapper.outcome is Outcome.PASSED or bool(_SURVEY.search(wrapper.tool))
    )
