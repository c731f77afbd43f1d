"""Weighs a command's exit status against its output."""

from __future__ import annotations

from dataclasses import replace

from slimemold_cli.evidence.commands import Action
from slimemold_cli.evidence.endings import Ending
from slimemold_cli.evidence.exits import Exits
from slimemold_cli.evidence.filters import (
    SELECTS,
    counted_errors,
    cuts_the_end,
    is_cut,
    keeps_errors,
    keeps_the_end,
    may_hide_failure,
)
from slimemold_cli.evidence.ledger import CHECKS, Activity, Counts, NoVerdict, Outcome
from slimemold_cli.evidence.misfires import misfire
from slimemold_cli.evidence.pipelines import pipeline_status
from slimemold_cli.evidence.reading import Output, Reading
from slimemold_cli.evidence.recognition import (
    all_well,
    counted_tests,
    named_failure,
    read_unknown,
    sounds_failed,
    wrapper_failure,
)
from slimemold_cli.evidence.shell import Command, Script
from slimemold_cli.text import Pattern

_NOT_OUTPUT = (">", "$ ", "(Bash completed", "(no ", "(No ", "Shell cwd was reset")
_QUIET_ACTIVITIES = (Activity.TYPES, Activity.LINT, Activity.BUILD)
_EXIT_ZERO = "exit code 0"
# These always end with a line of their own when a task fails. npm and yarn may not.
_ANNOUNCE_FAILURE = frozenset("pnpm bun make just mise task turbo nx composer rake".split())
_NOT_COMPILED = ("error[E", ": undefined: ", " and not used", ": syntax error: ", ": cannot use ")
_GIT_TROUBLE = Pattern(r"(?im)^\W*(?:fatal|error|usage|hint|abort)|failed|rejected|^On branch|^Traceback")
_TRAILER = Pattern(r"\s*error: test failed.*")  # follows the summary that it belongs to
_ADVISORY_OPTIONS = frozenset(("--exit-zero", "--issues-exit-code=0"))


class Outcomes:
    """How each action of one call ended."""

    def __init__(self, script: Script, actions: dict[Command, list[Action]], ending: Ending) -> None:
        self.output = Output(ending.text)
        self._script = script
        self._ending = ending
        self._runs = [(command, action) for command, own in actions.items() for action in own if action.is_run]
        self._activities = [action.activity for _, action in self._runs]
        self._is_alone = len({command for command, _ in self._runs}) == 1
        self._readings = {action: self._read(action) for _, action in self._runs}
        if len(self._runs) > 1:
            self._leave_shared_diagnostics_to_linter()
        main_readings = {command: self._readings[action] for command, action in reversed(self._runs)}
        self._exits = Exits(script, self.output, main_readings)
        if ending.state is None:
            self._exits.settle(ending.succeeded)

    def of(self, command: Command, action: Action) -> Reading:
        if action.dry_run:
            return Reading(Outcome.NOT_RUN, "a dry run", no_verdict=NoVerdict.DRY_RUN)
        reading = self._weigh(command, action)
        if action.activity not in (*CHECKS, Activity.OPAQUE) or reading.outcome is Outcome.NOT_RUN:
            return reading
        if self._may_have_misfired(action, reading) and (found := misfire(self.output, command.program)):
            reason, line = found
            is_own = self._is_alone or reading.outcome is Outcome.FAILED or command.program in line
            if is_own and (reading.outcome is not Outcome.PASSED or line.startswith("No projects matched")):
                return Reading(Outcome.NOT_RUN, line, no_verdict=reason)
        is_advisory = (action.runner and action.runner.advisory) or not _ADVISORY_OPTIONS.isdisjoint(command.words)
        if is_advisory and reading.outcome is Outcome.FAILED:
            return replace(reading, outcome=Outcome.UNKNOWN, no_verdict=NoVerdict.ADVISORY)
        return reading

    def _may_have_misfired(self, action: Action, reading: Reading) -> bool:
        counts = reading.counts
        if reading.failures or counts.failed or counts.passed or counts.errors or self._ending.state:
            return False
        if reading.outcome is Outcome.PASSED:
            return self.output.text.startswith("No projects matched")
        return action.activity in CHECKS or not any(map(self.output.shown_runners, CHECKS))

    def _weigh(self, command: Command, action: Action) -> Reading:
        ending, status = self._ending, self._exits.of.get(command)
        if ending.state is Outcome.NOT_RUN:
            return Reading(ending.state, "refused or cancelled")
        if status is Outcome.NOT_RUN:
            return Reading(status, "not reached, since an earlier command decided the chain")
        reading = self._readings.get(action) or Reading()
        if action.activity is Activity.CI:
            return pipeline_status(command, action.tool, self.output, status)
        if ending.state:
            return reading if self._had_finished(action, reading) else Reading(ending.state)
        # A runner that found no test exits non-zero and says no more. One that skipped all for an error says so.
        if status is Outcome.FAILED and not (reading.no_verdict and self._found_no_test(reading)):
            return self._after_failing_exit(action, reading)
        if reading.counts.passed == 0 and reading.outcome is Outcome.UNKNOWN:
            only_last_part = is_cut(command, self.output) and self._is_piecemeal(action)
            return Reading() if only_last_part else reading  # no test ran
        if status is Outcome.PASSED:
            return self._after_zero_exit(action, reading)
        return self._without_exit(command, action, reading)

    def _found_no_test(self, reading: Reading) -> bool:
        return not reading.counts.total and "[no test files]" not in reading.result

    def _read(self, action: Action) -> Reading:
        output, activity = self._share_of_output(action), action.activity
        reading = output.read(action.runner) if action.runner else Reading()
        if activity is Activity.COMMIT and not reading.firm and self._shows_status():
            reading = Reading()  # "nothing to commit" is also what `git status` says after a commit
        is_only = self._activities.count(activity) == 1
        if activity in CHECKS and not reading.result and (not action.runner or (action.wraps and is_only)):
            reading = read_unknown(output, activity, guesses=self._is_alone or self._ending.succeeded is False)
        elif activity in CHECKS and not reading.result and is_only:
            reading = read_unknown(output, activity, guesses=False)
        if activity is Activity.BUILD and not (reading.result or action.runner or Activity.TYPES in self._activities):
            types = read_unknown(output, Activity.TYPES, guesses=False)  # a build script often starts with `tsc`
            reading = types if types.outcome is Outcome.FAILED else reading
        is_last = not action.runner and action is self._runs[-1][1]  # the summary at the end is then its own
        if activity is Activity.TESTS and not reading.result and (is_only or is_last):
            reading = counted_tests(output)
        if reading.outcome is Outcome.FAILED or activity is Activity.EXERCISE or reading.no_verdict:
            return reading
        failure = wrapper_failure(output) if self._is_alone else ""
        if not failure and self._ending.succeeded is False and not reading.result:
            failure = named_failure(output, activity)
        if failure and not self._failed_elsewhere(action, reading):
            return replace(reading, outcome=Outcome.FAILED, result=failure, firm=False)
        return reading

    def _shows_status(self) -> bool:
        return any(command.program == "git" and "status" in command.arguments[:3] for command in self._script.commands)

    def _share_of_output(self, action: Action) -> Output:
        """Where a call runs the tests twice and two summaries follow, each run has its own."""
        if action.activity is not Activity.TESTS or self._activities.count(Activity.TESTS) < 2:
            return self.output
        alike = [other for _, other in self._runs if (other.activity, other.runner) == (action.activity, action.runner)]
        runners = [action.runner] if action.runner else self.output.shown_runners(Activity.TESTS)
        ends = self.output.read(runners[0]).summaries if len(runners) == 1 else []
        if len(alike) < 2 or len(ends) != len(alike):
            return self.output
        n = alike.index(action)
        ends = [trailer.end() if (trailer := _TRAILER.match(self.output.text, end)) else end for end in ends]
        return Output(self.output.text[ends[n - 1] if n else 0 : ends[n]])

    def _leave_shared_diagnostics_to_linter(self) -> None:
        """A complaint in `go build && go vet` may be either's, and only the last is sure not to have passed."""
        if any(map(self.output.text.__contains__, _NOT_COMPILED)):
            return
        linters: dict[str, Command] = {}
        for command, action in reversed(self._runs):
            reading = self._readings[action]
            if reading.outcome is Outcome.FAILED and action.activity is Activity.LINT:
                linters[reading.result] = command
            elif linters.get(reading.result, command) is not command:
                self._readings[action] = Reading()

    def _failed_elsewhere(self, action: Action, reading: Reading) -> bool:
        """A script whose tests passed and whose linter then failed."""
        if not (action.wraps and action.activity is Activity.TESTS and reading.outcome is Outcome.PASSED):
            return False
        runners = (runner for activity in CHECKS[1:] for runner in self.output.shown_runners(activity))
        return any(self.output.read(runner).outcome is Outcome.FAILED for runner in runners)

    def _had_finished(self, action: Action, reading: Reading) -> bool:
        """Whether the verdict was out before the call was cut short or while it still ran, as in watch mode."""
        if reading.outcome is Outcome.PASSED:
            return not self._is_piecemeal(action)
        return reading.outcome is Outcome.FAILED and reading.firm

    def _after_failing_exit(self, action: Action, reading: Reading) -> Reading:
        if reading.outcome is Outcome.FAILED or self._failed_elsewhere(action, reading):
            return reading
        code = f"exit code {self._ending.exit_code}" if self._ending.exit_code else "non-zero exit"
        last_lines = (line for line in self.output.last_lines[::-1] if not line.startswith(("Exit code", *_NOT_OUTPUT)))
        said = reading.result or next(last_lines, "")
        return replace(reading, outcome=Outcome.FAILED, result=f"{code}: {said}" if said else code, no_verdict=None)

    def _after_zero_exit(self, action: Action, reading: Reading) -> Reading:
        if reading.outcome is Outcome.UNKNOWN:
            return Reading(Outcome.PASSED, _EXIT_ZERO if action.is_run else "")
        # A script may swallow the status, but the failure may as well be that of another run in the same call.
        if reading.outcome is Outcome.PASSED or (reading.firm and self._activities.count(action.activity) == 1):
            return reading
        return Reading(Outcome.PASSED, _EXIT_ZERO)

    def _without_exit(self, command: Command, action: Action, reading: Reading) -> Reading:
        if reading.outcome is Outcome.PASSED and may_hide_failure(command, self.output) and self._is_piecemeal(action):
            return replace(reading, outcome=Outcome.UNKNOWN)
        if reading.result:
            return reading
        if command.background:
            return Reading(Outcome.PENDING)
        if action.activity is Activity.TYPES and (errors := counted_errors(command, self.output)) is not None:
            return Reading(Outcome.FAILED if errors else Outcome.PASSED, f"{errors} errors", Counts(errors=errors))
        if not action.is_run:
            complained = f"{command.program}: " in self.output.text[:2000] or self._ending.succeeded is False
            return Reading(Outcome.UNKNOWN if complained else Outcome.PASSED)
        if self._is_silent_success(command, action) or self._task_ended_quietly(command, action):
            return Reading(Outcome.PASSED, "no complaint")
        line = all_well(self.output) if self._is_alone and action.activity is not Activity.TESTS else ""
        if line and keeps_the_end(command, self.output) and not sounds_failed(self.output):
            return Reading(Outcome.PASSED, line)
        return Reading()

    def _task_ended_quietly(self, command: Command, action: Action) -> bool:
        if command.program not in _ANNOUNCE_FAILURE or not action.wraps or not self._ending.succeeded:
            return False
        if command.after_failure or "timeout" in command.text or not self.output.text.strip():
            return False
        awaited = command.after_success.proves if command.after_success else ()
        if any(self._exits.of.get(other) is not Outcome.PASSED for other in awaited) or len(self._runs) > 1:
            return False
        is_last = self._script.commands[-1:] == command.downstream[-1:]
        return is_last and keeps_the_end(command, self.output) and not self._shows_trouble()

    def _shows_trouble(self) -> bool:
        readings = (read_unknown(self.output, activity) for activity in CHECKS)
        return sounds_failed(self.output) or any(reading.outcome is Outcome.FAILED for reading in readings)

    def _is_piecemeal(self, action: Action) -> bool:
        runners = [action.runner] if action.runner else self.output.shown_runners(action.activity)
        return any(runner.piecemeal for runner in runners)

    def _is_silent_success(self, command: Command, action: Action) -> bool:
        """`tsc | head` that prints nothing has found nothing."""
        runner, text = action.runner, self.output.text
        if command.muted or command.after_failure or self._ending.succeeded is False:
            return False
        if not all(map(keeps_errors, command.downstream)):
            return False
        if any(reader.program in SELECTS for reader in command.downstream):
            compiles = action.activity in (Activity.TYPES, Activity.BUILD) or action.tool == "clippy"
            if not compiles or "2>&1" not in command.text:
                return False
            if runner and not any(cuts_the_end(reader, self.output) for reader in command.downstream):
                return "rror" not in text and "not found" not in text
        elif action.activity in (Activity.COMMIT, Activity.PUSH) and not {"-q", "--quiet"}.isdisjoint(command.words):
            return not _GIT_TROUBLE.search(text)
        elif not (runner.silent if runner else action.activity in _QUIET_ACTIVITIES):
            return False
        if runner and runner.signs and not self._is_alone:  # the output is the others', and none of it is a complaint
            return "rror" not in text and "not found" not in text
        echoes = {" ".join(other.operands) for other in self._script.commands if other.program == "echo"}
        return all(line.startswith(_NOT_OUTPUT) or line in echoes for line in self.output.lines)
