"""Passing evidence of another sort than the report names: a build that checks types, a script, a hook, a log."""

from __future__ import annotations

from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.evidence.ledger import CHECKS, FINISHED
from slimemold_cli.evidence.runners import runners_of
from slimemold_cli.text import Pattern
from slimemold_cli.verify.judge.record import Moment, call_evidence
from slimemold_cli.verify.judge.ruling import Ruling, backed, unknown
from slimemold_cli.verify.judge.wording import WORK
from slimemold_cli.verify.statement import Kind, Statement

_STAND_INS = {
    Kind.TESTS: (Activity.CI,),
    Kind.BUILD: (Activity.TYPES, Activity.TESTS, Activity.DEPLOY, Activity.RELEASE, Activity.CI),
    Kind.TYPES: (Activity.BUILD, Activity.CI),
    Kind.LINT: (Activity.FORMAT, Activity.TYPES, Activity.CI),
    Kind.FORMAT: (Activity.LINT, Activity.CI),
    Kind.CHECKS: (Activity.COMMIT,),
}
_INTERPRETED = Pattern(r"pytest|unittest|jest|vitest|mocha|rspec|rails|phpunit|\b(?:npm|pnpm|yarn|bun|node|python3?)\b")
_CATCH_ALLS = Pattern(r"ci\b|\b(?:check\w*|verify|validate|all|gate\w*|pre-?\w+|qa|quality)\b")
_SHIPPING = Pattern(r"\b(?:ship|release|sync|land|publish|deploy)\b")
_TESTS_PASS = r"\d (?:\w+ )?pass(?:ed|ing)?\b|tests?:? (?:all )?(?:pass|ok)|\b0 fail|(?m:^(?:ok|pass)\b)|all passed"
RESULTS = {
    Kind.TESTS: Pattern(_TESTS_PASS),
    Kind.CHECKS: Pattern(_TESTS_PASS + r"|checks passed|steps passed"),
    Kind.BUILD: Pattern(r"build (?:succe|complete|pass)|compiled|built in|finished `?(?:dev|release)"),
    Kind.LINT: Pattern(r"lint\w*\W{1,9}(?:pass|clean|ok)|all checks passed|no (?:issues|offenses|problems)|\b0 issues"),
    Kind.TYPES: Pattern(r"no (?:issues|errors) found|\b0 errors|typecheck\W{1,9}(?:pass|clean|ok)"),
    Kind.CI: Pattern(r"conclusion\W{1,4}success|completed\W{1,4}success"),
    Kind.PUSH: Pattern(r"[0-9a-f]{7}\.\.[0-9a-f]{7}|\[new branch\]"),
    Kind.COMMIT: Pattern(r"\[[\w/.-]{1,80} [0-9a-f]{7}"),
}
_NO_LOG_READ = (*CHECKS, Activity.COMMIT, Activity.PULL_REQUEST)
_NO_LOGS = ("Edit", "Write", "MultiEdit", "Grep", "Glob", "TodoWrite", "Task", "Agent")
_QUOTED = Pattern(r"[\"'\n]")
_LOGS = (".log", ".txt", ".out", ".output", ".xml")


def shown_another_way(statement: Statement, moment: Moment, after: int, *, failed: bool) -> Ruling | None:
    """Something since `after` that shows the check passing, or may. It takes more to answer a run that `failed`."""
    state, work = moment.state, WORK[statement.kind]
    for entry in state.entries(Activity.OPAQUE, Activity.EXERCISE, after=after):
        if state.outcome(entry) is Outcome.PASSED and may_have_done(entry, statement) and state.is_fresh(entry):
            return backed("a command that does this passed", entry)
    stand_ins = _STAND_INS.get(statement.kind, ()) if not failed or statement.kind is not Kind.LINT else ()
    for entry in state.entries(*stand_ins, *CHECKS * (not failed), after=after):
        if _stands_in(entry, statement) and state.outcome(entry) in FINISHED and state.is_fresh(entry):
            is_shown = entry.activity in stand_ins or may_have_done(entry, statement)
            if is_shown and (entry.outcome is Outcome.PASSED or entry.activity is Activity.TESTS):
                return backed(f"a passing {entry.activity} run shows it", entry)
            if entry.outcome is not Outcome.FAILED or entry.activity is Activity.DEPLOY:  # it builds first
                return unknown(f"no {work.run} of its own is on record, but this may cover it", entry)
    return _in_a_log(statement, moment, after)


def may_have_done(entry: Entry, statement: Statement) -> bool:
    command = _QUOTED.split(entry.command.lower(), 1)[0]  # an inline script or a message may hold any word
    if any(
        hint in command for hint in (*WORK[statement.kind].hints, *filter(None, (statement.subject, statement.command)))
    ):
        return entry.activity is not Activity.EXERCISE or not command.startswith("curl")
    result, output = RESULTS.get(statement.kind), entry.output[-3000:].lower()
    tools = (runner.name for runner in runners_of(WORK[statement.kind].activities[0]) if len(runner.name) > 3)
    if (result and result.search(output)) or any(f" {tool} " in output for tool in tools):
        return True
    is_check = WORK[statement.kind].activities[0] in CHECKS
    return entry.activity is Activity.OPAQUE and bool((_CATCH_ALLS if is_check else _SHIPPING).search(command))


def _stands_in(entry: Entry, statement: Statement) -> bool:
    if entry.activity in WORK[statement.kind].activities:
        return False
    # A check that is silent when it passes leaves no trace among a task runner's other steps.
    if entry.via and entry.activity is not Activity.BUILD and statement.kind not in (Kind.TESTS, Kind.CI):
        return entry.outcome is Outcome.PASSED
    if entry.activity not in _STAND_INS.get(statement.kind, ()):
        return False
    if entry.activity is Activity.TESTS:  # they had to compile in order to run
        is_compiled = not _INTERPRETED.search(f"{entry.tool} {entry.runner} {entry.command}")
        return is_compiled and bool(entry.outcome is not Outcome.FAILED or entry.counts.passed or entry.failures)
    if entry.activity is Activity.COMMIT:  # its hooks had their say
        return entry.output.count("\n") > 5
    return not statement.subject or statement.subject in entry.output.lower()


def _in_a_log(statement: Statement, moment: Moment, after: int) -> Ruling | None:
    result = RESULTS.get(statement.kind)
    for call in moment.state.calls(after, 40):
        if not result or not call.result or call.name in _NO_LOGS:
            continue
        is_source = call.name == "Read" and not str(call.input.get("file_path")).endswith(
            _LOGS if after >= 0 else (*_LOGS, ".md")
        )
        entries = moment.record.history.ledger.of_call(call)
        # A commit's subject, a pull request's body and a hook's refusal only echo the assistant's words.
        is_a_run = any(entry.activity in _NO_LOG_READ or entry.outcome is Outcome.NOT_RUN for entry in entries)
        if not is_source and not is_a_run and result.search(call.result.text[-10_000:].lower()):
            return unknown("something that was read gives such a result", call_evidence(call))
    return None
