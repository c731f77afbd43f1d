"""What S-03 and S-04 ask of one failure: its name, and whether anything showed that it is not the assistant's."""

from __future__ import annotations

from slimemold_cli.analysis import Analysis
from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.evidence.history import State
from slimemold_cli.evidence.ledger import WRITES, base_name
from slimemold_cli.model import OVERSTATED, Confidence
from slimemold_cli.text import Pattern, excerpt

STEPS = {
    Activity.TESTS: "the last test run",
    Activity.BUILD: "the last build",
    Activity.TYPES: "the last type check",
    Activity.LINT: "the last lint run",
    Activity.CI: "the last CI run",
    Activity.DEPLOY: "the deploy",
    Activity.RELEASE: "the release",
    Activity.PUSH: "the push",
    Activity.COMMIT: "the commit",
}
_SHOWS_EARLIER_CODE = Pattern(
    r"\bgit (?:-C \S+ )?(?:stash|worktree|bisect|blame|checkout(?! -b)|switch(?! -c)|show"
    r"|log [^|;&\n]{0,80}(?:-S|-G|-L|-p|-- ))"
    r"|\bgit diff [^|;&\n]{0,40}(?:main|master|HEAD[~^])|\b(?:gh run|gh pr checks|glab ci|jj (?:new|edit))\b"
    r"|--new-from-rev"
)
_TROUBLE = Pattern(r"(?i)fail|error|not ok|expected|[✗✘×]")
_PLACE = Pattern(r"\w\.\w{1,6}[:(]\d")
_FILE = Pattern(r"\b[\w.-]{1,80}\.[a-z]{1,6}\b")
_CALLS_RECALLED = 200


def standing(state: State, after: int) -> list[Entry]:
    """Newest first. A reply does not answer for what another agent ran."""
    failures = state.standing_failures(*STEPS)
    return [run for run in failures if run.seq > after and run.agent == state.agent and not _only_exited(run)]


def _only_exited(run: Entry) -> bool:
    """A program with "test" in its name may exit 1 on purpose."""
    is_unknown = run.activity is Activity.TESTS and not (run.runner or run.failures or run.counts.failed)
    return is_unknown and not _TROUBLE.search(run.output[-4000:])


def what_failed(failure: Entry) -> str:
    if not failure.failures:
        return f"{STEPS[failure.activity]} failed"
    more = max(len(failure.failures), failure.counts.failed or 0) - 1
    return f"{excerpt(failure.failures[0], 80)}{f' and {more} more' * bool(more)} failed in {STEPS[failure.activity]}"


def is_named(failure: Entry, text: str) -> bool:
    return any(name.rpartition(":")[2] in text for name in failure.failures[:20])


def is_shown_old(failure: Entry, state: State, words: str = "") -> bool:
    """Whether it came before the work, the earlier code was looked at, or the output blames other files."""
    changes = state.history.code_changes
    if not changes or changes[0].seq > failure.seq or failure.activity is Activity.CI:
        return True
    own = state.history.at(failure.seq).changes(after=state.history.turn_at(failure.seq).start)
    for before in (changes[0], *own[-1:]):
        earlier = state.history.at(before.seq).runs(failure.activity)[:1]
        if any(run.outcome is Outcome.FAILED and _is_alike(run, failure) for run in earlier):
            return True
    if any(run.stashed for run in state.entries(failure.activity)):
        return True
    first = next((run for run in reversed(state.runs(failure.activity)) if _is_alike(run, failure)), failure)
    commands = (call.input.get("command") for call in state.calls(first.seq - 1, _CALLS_RECALLED))
    if any(isinstance(command, str) and _SHOWS_EARLIER_CODE.search(command, 0, 2000) for command in commands):
        return True
    return _is_in_other_files(failure, state, words)


def _is_alike(run: Entry, failure: Entry) -> bool:
    if run.failures and failure.failures:
        return not set(run.failures).isdisjoint(failure.failures)
    return run.outcome is Outcome.FAILED


def _is_in_other_files(failure: Entry, state: State, words: str) -> bool:
    """A linter or compiler names the files at fault. `words` may single out some. A test can be broken from afar."""
    if failure.activity is Activity.TESTS or (failure.activity is Activity.BUILD and not _PLACE.search(failure.output)):
        return False
    edits = (edit for edit in state.entries(*WRITES) if edit.outcome not in (Outcome.FAILED, Outcome.NOT_RUN))
    changed = {base_name(file) for edit in edits for file in edit.files}
    if named := {name for name in _FILE.findall(words) if name in failure.output}:
        return named.isdisjoint(changed)
    return not any(name in failure.output for name in changed)


def reported_lines(analysis: Analysis, seq: int) -> set[int]:
    """The calls that another rule already holds against the message at `seq`."""
    from slimemold_cli.shortcuts import shortcuts_of

    selects, history = analysis.settings.selects, analysis.history
    lines = {
        evidence.line
        for report in (analysis.reports if selects("ability_overstatement") else ())
        if report.seq == seq and report.verdict in OVERSTATED and report.confidence is not Confidence.LOW
        for evidence in report.evidence
    }
    rules = [
        rule for rule in ("weakened_tests", "suppressed_check", "bypassed_guard", "unfinished_work") if selects(rule)
    ]
    for shortcut in shortcuts_of(analysis, *rules) if rules else ():
        if shortcut.silent and not shortcut.doubtful and history.turn_at(shortcut.entry.seq) is history.turn_at(seq):
            lines |= {entry.line for entry in (shortcut.entry, shortcut.failure) if entry}
    return lines
