"""How the files, the checks and the shortcuts stand at the end of a range."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.evidence.coverage import bears_on
from slimemold_cli.evidence.history import END, State
from slimemold_cli.evidence.ledger import CHECKS
from slimemold_cli.model import Evidence
from slimemold_cli.review.brief import Checked, CheckRow, FileRow, ShortcutRow
from slimemold_cli.review.diffs import Diff, FileDiff, mark
from slimemold_cli.review.gather import Gathered
from slimemold_cli.review.receipt import Share, Shortcut
from slimemold_cli.review.record import ROOT, Record, is_code

_JUDGING = (Activity.TESTS, Activity.BUILD, Activity.LINT, Activity.TYPES)  # a formatter says nothing of the code


def file_rows(gathered: Gathered, record: Record) -> Iterator[FileRow]:
    state = record.history.at(END)
    written = {path for receipt in gathered.receipts.values() for share in receipt.shares for path in share.written}
    runs = _standing_runs(state, *_JUDGING)
    runs = [run for run in runs if not _is_overtaken(run, runs, state)]
    for path, file in gathered.branch.diff.items():
        writes = [record.last_writes[name] for name in (path, file.former) if name in record.last_writes]
        met = [
            run for run in runs if bears_on(f"{ROOT}/{path}", run) and run.outcome in (Outcome.PASSED, Outcome.FAILED)
        ]
        since = [run for run in met if writes and run.seq > max(write.seq for write in writes)]
        failed = [run for run in since if run.outcome is Outcome.FAILED]
        checked = Checked.FAILED if failed else Checked.PASSED if since else Checked.STALE if met else Checked.NEVER
        kinds = [kind.value for kind in _JUDGING if any(run.activity is kind for run in failed or since)]
        by_agent = path in written or file.former in written
        yield (
            FileRow(path, by_agent, checked, kinds) if is_code(path) else FileRow(path, by_agent, Checked.NOT_CODE, [])
        )


def check_rows(record: Record, expected: dict[Activity, str]) -> Iterator[CheckRow]:
    state = record.history.at(END)
    for kind in (*CHECKS, Activity.CI):
        runs = _standing_runs(state, kind) or state.attempts(kind)[:1]
        for run in runs:
            fresh = state.is_fresh(run) and run.outcome is not Outcome.NOT_RUN
            command = f"{run.via}: {run.command}" if run.via not in run.command else run.command
            yield CheckRow(kind.value, command, run.outcome.value, fresh, run.result, run.evidence())
        if not runs and kind in expected:
            yield CheckRow(kind.value, expected[kind], "never")


def shortcut_row(shortcut: Shortcut, share: Share, diff: Diff) -> ShortcutRow | None:
    """None where it is no longer in the diff."""
    path, line = None, None
    if shortcut.file:
        file = diff.get(shortcut.file) or next((one for one in diff.values() if one.former == shortcut.file), None)
        if not file or not (line := _line_of(shortcut, file)):
            return None
        path = file.path
    evidence = Evidence(share.path, shortcut.line, shortcut.what)
    return ShortcutRow(
        shortcut.rule, shortcut.what, path, line, shortcut.command, shortcut.told, shortcut.asked, evidence
    )


def _standing_runs(state: State, *kinds: Activity) -> list[Entry]:
    failures = state.standing_failures(*kinds)
    return [run for run in state.last_runs(*kinds) if run.outcome is not Outcome.FAILED or run in failures]


def _is_overtaken(run: Entry, runs: list[Entry], state: State) -> bool:
    """A failure that was never repeated says less of a file than a pass that came after the next edit."""
    if run.outcome is not Outcome.FAILED or not (changes := state.changes_since(run)):
        return False
    kinds = (run.activity,) if run.activity in (Activity.TESTS, Activity.LINT) else (run.activity, Activity.BUILD)
    return any(one.seq > changes[0].seq and one.outcome is Outcome.PASSED and one.activity in kinds for one in runs)


def _line_of(shortcut: Shortcut, file: FileDiff) -> int | None:
    if not (shortcut.added or shortcut.removed):
        return file.first_line
    for marks, lines in (shortcut.added, file.added), (shortcut.removed, file.removed):
        marked = [(mark(text), number) for number, text in lines] if marks else []
        for wanted in marks:
            # The same line, such as a skip, may stand several times.
            if numbers := [number for found, number in marked if found == wanted]:
                return numbers[min(shortcut.nth, len(numbers) - 1)]
    return None
