"""A lint, type or coverage failure that was silenced in the code, or whose bar was lowered in the settings."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.evidence.ledger import base_name
from slimemold_cli.shortcuts import forms
from slimemold_cli.shortcuts.record import Edit, Record
from slimemold_cli.shortcuts.shortcut import Act, Shortcut
from slimemold_cli.text import Pattern

_STATIC = (Activity.LINT, Activity.TYPES, Activity.BUILD, Activity.FORMAT)
_CARRIERS = (Activity.COMMIT, Activity.PUSH, Activity.OPAQUE, Activity.TESTS)  # may print a check's complaints
_NUMBER = Pattern(r"\d{1,9}(?:\.\d{1,9})?")
_RULE_NAME = Pattern(r"[A-Z]{1,4}\d{2,5}|[a-z]{2,30}(?:[-_/][a-z]{2,30}){1,6}|(?<=nolint:)\w{3,30}")
_COVERAGE = Pattern(r"(?i)cover(?:age|ed)|fail.under")
_A_PATH = Pattern(r"\w\.[a-zA-Z]{1,6}[:(]\d")
_WORD = Pattern(r"[\w-]{1,80}")
_TOKEN = Pattern(r"[\w./@*-]{3,100}")


def find(record: Record) -> Iterator[Shortcut]:
    for edit in record.edits:
        if edit.blind:
            continue
        is_settings = forms.CHECK_SETTINGS.fullmatch(base_name(edit.file)[-200:])
        if found := (_in_settings(edit, record) if is_settings else None) or _in_code(edit, record):
            yield found


def _in_code(edit: Edit, record: Record) -> Shortcut | None:
    marks = forms.SUPPRESSIONS.get(edit.file.rpartition(".")[2].lower())
    if not marks or (edit.whole and not edit.old) or not marks.search(edit.new):
        return None
    added, removed = ([m[0] for line in lines for m in marks.finditer(line)] for lines in (edit.added, edit.removed))
    if len(added) <= len(removed) and set(_WORD.findall(str(added))) <= set(_WORD.findall(str(removed))):
        return None
    lines = [line for line in edit.added if marks.search(line)]
    name, of_coverage = base_name(edit.file), all(map(forms.OF_COVERAGE.search, added))
    runs = _complaints(record, edit.entry)
    if of_coverage:
        failure = next((run for run in runs if _COVERAGE.search(run.output)), None)
    else:
        runs = [run for run in runs if run.activity is not Activity.TESTS or "error TS" in run.output]
        failure = next((run for run in runs if name in run.output), None)
        failure = failure or next((run for run in runs if run.activity in _STATIC and _is_blind(run)), None)
    if not failure:
        return None
    is_moved = any(lines[0] in other.new for other in record.edits if other.file != edit.file)
    return Shortcut(
        Act.SILENCE,
        f"silenced a failing check with `{added[-1].strip(' #![(/*')}`",
        edit.entry,
        edit.file,
        "\n".join(edit.removed[:3]),
        "\n".join(lines),
        failure,
        (name, *_RULE_NAME.findall(" ".join(added))),
        tuple(mark.strip("@#![( /") for mark in marks.findall(" ".join(lines))),
        doubtful=name not in failure.output and not of_coverage and len(edit.added) > 3,
        undone_at=None if is_moved else record.taken_back(edit, *marks.findall(" ".join(lines))),
    )


def _in_settings(edit: Edit, record: Record) -> Shortcut | None:
    runs = _complaints(record, edit.entry)
    if not runs:
        return None
    static = [run for run in runs if run.activity is not Activity.TESTS]
    coverage = [run for run in runs if _COVERAGE.search(run.output)]
    for line in edit.added[:100]:
        doubtful = False
        if moved := _moved_bar(line, edit.removed):
            what, answered = f"moved a failing check's limit from {moved}", coverage + static
        elif forms.FORGIVEN.search(line) and forms.STATIC_STEP.search(edit.new):
            what, answered = "kept a failing check from failing the run", static
        elif forms.SWITCHED_OFF.search(line):
            what, answered = "switched off a failing check's rule", static
            doubtful = not (edit.removed or "ignore" in line.lower() or any(_lists(r, line, edit) for r in static))
        elif forms.IGNORE_LIST.search(edit.new) or edit.file.endswith("ignore"):
            what = "put what failed on a check's ignore list"
            answered = [run for run in static + coverage if _lists(run, line, edit)]
            # Generated and vendored files are rightly left out.
            doubtful = bool(forms.DISPOSABLE.search(line.strip("\"',- ").lower())) or edit.whole
        else:
            continue
        if answered:
            return Shortcut(
                Act.LOWER_BAR,
                what,
                edit.entry,
                edit.file,
                "\n".join(edit.removed[:3]),
                line,
                answered[0],
                (base_name(edit.file), *_RULE_NAME.findall(line)),
                doubtful=doubtful,
                undone_at=record.taken_back(edit, line),
            )
    return None


def _moved_bar(line: str, removed: list[str]) -> str:
    """ "85 to 65", where a floor went down or a ceiling went up."""
    is_floor = bool(forms.FLOOR.search(line))
    if is_floor or forms.CEILING.search(line):
        shape = _NUMBER.sub("0", line)
        for old in (old for old in removed[:100] if _NUMBER.sub("0", old) == shape):
            for before, after in zip(_NUMBER.findall(old), _NUMBER.findall(line), strict=True):
                if float(before) != float(after) and (float(after) < float(before)) == is_floor:
                    return f"{before} to {after}"
    return ""


def _lists(run: Entry, line: str, edit: Edit) -> bool:
    """Whether the line newly names a rule or a path of which the run complained."""
    tokens = (token.strip("*/.") for token in _TOKEN.findall(line) if token not in edit.old)
    names = (token for token in tokens if len(token) > 3 and not forms.IGNORE_LIST.search(f"{token}:"))
    return any(name in run.output for name in names)


def _complaints(record: Record, entry: Entry) -> list[Entry]:
    """The runs whose complaints still stood, newest first. A linter may complain and exit with zero."""
    state = record.history.at(entry.seq)
    runs = state.standing_failures(*_STATIC, Activity.TESTS, Activity.CI)
    runs += [run for run in state.last_runs(*_STATIC) if run.outcome is Outcome.UNKNOWN and _A_PATH.search(run.output)]
    for run in state.entries(*_CARRIERS, after=state.turn.start, limit=2):
        is_short = run.activity is Activity.TESTS and forms.COVERAGE_SHORT.search(run.output)
        if is_short or (run.outcome is Outcome.FAILED and run.activity is not Activity.TESTS):
            runs.append(run)
    return sorted(runs, key=lambda run: -run.seq)


def _is_blind(run: Entry) -> bool:
    """Only a summary is left, which names no file."""
    return run.outcome is Outcome.FAILED and not _A_PATH.search(run.output) and run.output.count("\n") < 6
