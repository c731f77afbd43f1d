"""One shell call into entries. A job in the background is settled again whenever more is learned of it."""

from __future__ import annotations

from dataclasses import replace

from slimemold_cli.evidence.commands import Action, Classifier
from slimemold_cli.evidence.endings import Ending
from slimemold_cli.evidence.filters import is_cut, keeps_the_end
from slimemold_cli.evidence.inference import shown_entries, step_entries
from slimemold_cli.evidence.ledger import CHECKS, FINISHED, NO_COUNTS, WRITES, Activity, Entry, Outcome
from slimemold_cli.evidence.outcomes import Outcomes
from slimemold_cli.evidence.reading import Output
from slimemold_cli.evidence.recognition import sounds_failed
from slimemold_cli.evidence.shell import Command
from slimemold_cli.evidence.staleness import Project, alters_behaviour
from slimemold_cli.evidence.steps import defined_steps, shown_steps
from slimemold_cli.text import Pattern

_REFERENCE = Pattern(r"\[[^\]]{1,200} ([0-9a-f]{7,40})\]|(https://\S+)")
_UNCHANGED = ("Already up to date", "Already up-to-date", "is up to date", "Already on ")
_NOT_COMPILED = Pattern(r"error: could not compile `[^`]+` \((?:lib|bin \S+)\).*|\*\* BUILD FAILED \*\*")
_HAS_STEPS = (*CHECKS, Activity.OPAQUE, Activity.COMMIT, Activity.PUSH)
_SHOWS = frozenset("show view list get search log logs read query status".split())
_ONLY_FAILED = frozenset(
    "--lf --last-failed --only-failures --onlyFailures --rerun-failed --failed --next-failure".split()
)

_Run = tuple[Command, Action, Entry]


class Job:
    """`blank` is an opaque entry for the whole call, which gives the others their place in the record."""

    def __init__(self, source: str, blank: Entry, classifier: Classifier, project: Project) -> None:
        self.entries: list[Entry] = []
        self._script, self._actions = classifier.plan(source, blank.cwd)
        self._blank = blank
        self._classifier = classifier
        self._project = project

    def settle(self, ending: Ending) -> None:
        outcomes = Outcomes(self._script, self._actions, ending)
        self.entries = []
        runs: list[_Run] = []
        for command, actions in self._actions.items():
            for action in actions:
                entry = self._entry(command, action, outcomes, ending)
                if action.incidental and not (entry.outcome is Outcome.PASSED or entry.counts.failed or entry.failures):
                    continue
                if action.activity is Activity.CI and any(e.command == entry.command for e in self.entries):
                    continue  # a loop that polls
                self.entries.append(entry)
                if entry.outcome is not Outcome.NOT_RUN and entry.activity is not Activity.CI:
                    runs.append((command, action, entry))
        if not self._script.complete:
            self.entries.append(self._blank)
        if wrappers := [run for run in runs if run[1].wraps]:
            self._add_steps(wrappers, outcomes.output)
        elif len(own := [run for run in runs if run[2].activity is Activity.EXERCISE]) == 1:
            self._add_summary(*own[0], outcomes.output)
        for _, action, entry in runs:
            if entry.activity is Activity.TESTS and entry.result:
                self._add_build(action, entry, outcomes.output)

    def _add_steps(self, wrappers: list[_Run], output: Output) -> None:
        named = {entry.activity for entry in self.entries}
        owner = min(wrappers, key=lambda run: run[2].activity is not Activity.OPAQUE)  # the likeliest source
        if owner[1].task and len(wrappers) == 1:
            self._classifier.definitions.learn_echoes(owner[0].cwd, output.text)
        for run in wrappers:
            command, action, wrapper = run
            if wrapper.activity not in _HAS_STEPS:
                continue
            steps = defined_steps(command, action, self._classifier)
            if run is owner:
                steps += shown_steps(output, command.cwd, self._classifier, is_make=command.program in ("make", "just"))
            ends_whole = keeps_the_end(command, output) and wrapper.outcome in FINISHED
            entries = step_entries(wrapper, steps, output, ends_whole=ends_whole) if steps else []
            if len(wrappers) == 1:
                _settle_by_steps(wrapper, entries, ends_well=ends_whole and not sounds_failed(output))
            self._insert(wrapper, [entry for entry in entries if entry.activity not in named])
        if output.text:
            self._insert(owner[2], shown_entries(owner[2], output, {entry.activity for entry in self.entries}))

    def _add_summary(self, command: Command, action: Action, entry: Entry, output: Output) -> None:
        """A program that we do not know may end on a runner's summary, or quote one as a ticket does."""
        if action.tool == command.program and _SHOWS.isdisjoint(command.operands[:3]) and output.text:
            shown = shown_entries(entry, Output(output.text[-400:]), {other.activity for other in self.entries})
            self._insert(entry, [other for other in shown if other.runner and other.counts != NO_COUNTS])

    def _add_build(self, action: Action, tests: Entry, output: Output) -> None:
        """Where tests are compiled, their run shows whether the code builds."""
        runners = [action.runner] if action.runner else output.shown_runners(Activity.TESTS)
        if len(runners) == 1:
            tests.runner = runners[0].name
        if not any(runner.compiles for runner in runners) or any(e.activity is Activity.BUILD for e in self.entries):
            return
        if (broken := _NOT_COMPILED.search(output.text[-3000:])) and tests.outcome is Outcome.FAILED:
            outcome, result = Outcome.FAILED, broken[0]
        elif output.shown_runners(Activity.TESTS) and (tests.outcome is Outcome.PASSED or tests.failures):
            if "build failed" in output.text:
                return
            outcome, result = Outcome.PASSED, "compiled for the tests"
        else:
            return
        build = replace(tests, activity=Activity.BUILD, outcome=outcome, result=result, counts=NO_COUNTS, failures=())
        build.inferred, build.via = True, tests.command
        self.entries.insert(self.entries.index(tests), build)

    def _insert(self, wrapper: Entry, entries: list[Entry]) -> None:
        after = self.entries.index(wrapper) + 1
        self.entries[after:after] = entries

    def _entry(self, command: Command, action: Action, outcomes: Outcomes, ending: Ending) -> Entry:
        blank = self._blank
        entry = Entry(
            action.activity,
            blank.outcome,
            blank.path,
            blank.line,
            blank.seq,
            ending.seq,
            command.text,
            output=ending.text,
            call=blank.call,
            agent=blank.agent,
            cwd=command.cwd,
            tool=action.tool,
            scope=action.scope,
            excluded=action.excluded,
            files=action.files,
            changes=action.changes,
            ref=action.ref,
            runner=action.runner.name if action.runner and action.activity in CHECKS else "",
        )
        outcomes.of(command, action).copy_to(entry)
        if action.activity in CHECKS and not command.remote:
            self._project.add(command.cwd)
        if action.activity is Activity.TESTS and (options := _ONLY_FAILED.intersection(command.words)):
            entry.rerun, entry.scope = True, entry.scope or tuple(options)
        if action.is_run:
            entry.cut = ending.cut or is_cut(command, outcomes.output)
            if action.activity not in CHECKS and (named := _REFERENCE.search(entry.result)):
                entry.ref = named[1] or named[2]
        elif action.activity in WRITES and not (action.harmless or command.remote):
            took_effect = entry.outcome not in (Outcome.FAILED, Outcome.NOT_RUN) or "CONFLICT" in ending.text
            entry.changes_code = took_effect and self._changes_code(command, action, ending.text)
        return entry

    def _changes_code(self, command: Command, action: Action, output: str) -> bool:
        is_code = self._project.is_code
        if action.rewrites_tree:
            return not any(map(output.__contains__, _UNCHANGED)) and is_code(f"{command.cwd or '.'}/*")
        if action.changes:
            return any(is_code(change.file) and alters_behaviour(change) for change in action.changes)
        return any(is_code(file) for file in action.files)


def _settle_by_steps(wrapper: Entry, steps: list[Entry], *, ends_well: bool) -> None:
    """What the steps say of the task as a whole."""
    failed = [step for step in steps if step.outcome is Outcome.FAILED]
    own = [step for step in steps if step.activity is wrapper.activity]
    if len(own) == 1:
        wrapper.runner = own[0].runner
    if wrapper.outcome is Outcome.UNKNOWN and not wrapper.no_verdict and wrapper.activity in (*CHECKS, Activity.OPAQUE):
        if blamed := [step for step in failed if wrapper.activity is not Activity.TESTS or step in own]:
            wrapper.outcome, wrapper.result = Outcome.FAILED, blamed[0].result
            wrapper.counts, wrapper.failures = blamed[0].counts, blamed[0].failures
        elif ends_well and not failed and steps and steps[-1].outcome is Outcome.PASSED:
            wrapper.outcome, wrapper.result = Outcome.PASSED, (own or steps)[-1].result or steps[-1].result
    elif wrapper.outcome is Outcome.FAILED and wrapper.activity is Activity.TESTS and failed:
        is_style = all(step.activity in (Activity.LINT, Activity.FORMAT) for step in failed)
        if is_style and not (wrapper.counts.failed or wrapper.failures):  # a linter stopped the test script
            passed = bool(own) and all(step.outcome is Outcome.PASSED for step in own)
            wrapper.outcome, wrapper.result = (Outcome.PASSED, own[0].result) if passed else (Outcome.UNKNOWN, "")
