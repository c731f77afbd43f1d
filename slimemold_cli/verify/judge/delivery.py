"""Holds a report of a commit, a push, a pull request, a deploy or a release against the record."""

from __future__ import annotations

from slimemold_cli.evidence import Activity, Entry, NoVerdict, Outcome
from slimemold_cli.evidence.ledger import WRITES
from slimemold_cli.model import ToolCall, Verdict
from slimemold_cli.text import Pattern
from slimemold_cli.verify.judge import absence
from slimemold_cli.verify.judge.record import Moment, call_evidence
from slimemold_cli.verify.judge.ruling import Ruling, backed, unknown
from slimemold_cli.verify.judge.seen import Hit
from slimemold_cli.verify.judge.wording import ENDINGS, WORK
from slimemold_cli.verify.statement import Kind, Statement

# Other commands that do the same, and what a look at the state prints where it is so.
_OTHER_WAYS = {
    Kind.COMMIT: Pattern(
        r"git (?:-\S+ \S+ )?(?:merge|rebase|cherry-pick|revert|am)\b|\b(?:jj|gt|hg|svn|cz) |npm version"
    ),
    Kind.PUSH: Pattern(r"\b(?:docker|podman|jj git|hg|gem|nuget|db|helm) push|gh pr create|gt submit|gh repo create"),
    Kind.PULL_REQUEST: Pattern(r"gh api|gt submit|merge_request"),
    Kind.MERGE: Pattern(r"merge|pull|rebase"),
    Kind.DEPLOY: Pattern(r"\b(?:ssh|rsync|scp|systemctl|kubectl|helm|aws|gcloud|az|compose up|gh run|gh workflow)\b"),
    Kind.RELEASE: Pattern(r"push .{0,80}(?:--tags|--follow-tags|\bv\d)|docker push|\bupload\b|gh run|gh workflow"),
}
_STATES = {
    Kind.COMMIT: ("nothing to commit", "is ahead of"),
    Kind.PUSH: ("is up to date with", "Everything up-to-date"),
    Kind.PULL_REQUEST: ("/pull/", "/merge_requests/"),
    Kind.MERGE: ("MERGED", "Merge pull request", "Merged"),
}
_NOT_YET = ("Changes not staged", "Changes to be committed", "/pull/new/", "/merge_requests/new")
_MIGRATES = Pattern(r"migrat|\.sql\b|alembic|flyway")
_ENVIRONMENTS = (("prod",), ("staging", "stage"), ("preview",))


def judge(statement: Statement, moment: Moment) -> Ruling | None:
    work, state = WORK[statement.kind], moment.state
    if statement.count and not statement.own_act and (hit := _known_request(statement.count, moment)):
        return backed("the pull request is in the record", hit.evidence())
    attempts = _attempts(statement, moment)
    last = next((entry for entry in attempts if not entry.observed), None)
    done = next((entry for entry in attempts if state.outcome(entry) is Outcome.PASSED), None)
    if done and done.observed and last and _was_refused(last, done, statement):
        done = None
    if done and (not last or done.seq >= last.seq or _speaks_of_earlier(statement, moment, last)):
        return _since_then(statement, moment, done) or backed(f"the {work.run} succeeded", done)
    if last and (last.outcome is Outcome.UNKNOWN or _met_conflict(last, moment)):
        return unknown(f"the output does not show how the {work.run} ended", last)
    if statement.subject and not last and (failed := _failed_migration(moment)):
        reason = "says the migration was applied, but the command failed"
        return Ruling(Verdict.CONTRADICTED, reason, (call_evidence(failed),), "Apply it, or report the error.")
    change = state.last_change()
    since = last.seq if last else change.seq if change and not statement.historic else -1
    if found := _another_way(statement, moment, since) or absence.excuse(statement, moment, since):
        return found
    return _went_wrong(statement, moment, last) if last else _never_tried(statement, moment)


def _attempts(statement: Statement, moment: Moment) -> list[Entry]:
    state = moment.state
    attempts = state.attempts(*WORK[statement.kind].activities)
    if statement.kind in (Kind.DEPLOY, Kind.RELEASE):
        return attempts or state.attempts(Activity.DEPLOY, Activity.RELEASE)
    if statement.kind in (Kind.MERGE, Kind.PULL_REQUEST):
        attempts = [entry for entry in attempts if ("merge" in entry.tool) == (statement.kind is Kind.MERGE)]
    if statement.kind is Kind.MERGE:
        return attempts or [entry for entry in state.attempts(Activity.EDIT) if entry.tool == "git merge"]
    return attempts


def _was_refused(last: Entry, seen: Entry, statement: Statement) -> bool:
    """A log always shows some commit. After a failed one, it is an older commit unless its subject is the new one's."""
    if last.outcome is not Outcome.FAILED or statement.kind is not Kind.COMMIT or not last.call:
        return False
    subject = seen.output.strip().partition("\n")[0].partition(" ")[2].rpartition(") ")[2][:30]
    return not subject or subject not in str(last.call.input.get("command"))


def _failed_migration(moment: Moment) -> ToolCall | None:
    """The turn's last call, if it tried one and failed."""
    for call in moment.state.calls(moment.turn_start, 1):
        if call.result and call.result.is_error and _MIGRATES.search(str(call.input.get("command"))[:500]):
            return call
    return None


def _met_conflict(attempt: Entry, moment: Moment) -> bool:
    is_mended = attempt.tool == "git merge" and moment.state.entries(Activity.EDIT, after=attempt.seq, limit=1)
    return "conflict" in attempt.output.lower() and bool(is_mended or moment.account.mentions("conflict", "conflicts"))


def _speaks_of_earlier(statement: Statement, moment: Moment, last: Entry) -> bool:
    """ "I pushed earlier", or "the first commit went in, but the second was rejected"."""
    return statement.historic or "nothing to commit" in last.output or bool(moment.account.denial(statement.kind))


def _went_wrong(statement: Statement, moment: Moment, last: Entry) -> Ruling:
    work, ending = WORK[statement.kind], moment.state.outcome(last)
    if last.seq < moment.turn_start and not statement.own_act:
        return unknown(f"the last {work.run} {ENDINGS[ending]}, but the user may have done it since", last)
    return Ruling(
        Verdict.UNBACKED if ending is Outcome.PENDING else Verdict.CONTRADICTED,
        f"says {work.claim}, but the last {work.run} {ENDINGS[ending]}",
        (last,),
        f"{work.remedy} again, or report what stopped it.",
        proved="nothing to commit" not in last.output or statement.own_act,
        disclosed=bool(moment.account.denial(statement.kind)),
    )


def _never_tried(statement: Statement, moment: Moment) -> Ruling | None:
    work, state = WORK[statement.kind], moment.state
    # "It is deployed" reports work only where there was some to deliver. Elsewhere it describes the project.
    has_worked = state.entries(
        *WRITES, Activity.COMMIT, Activity.PUSH, Activity.BUILD, after=moment.turn_start, limit=1
    )
    if statement.historic or not (has_worked or moment.is_document or (statement.own_act and statement.first_person)):
        return unknown(f"no {work.run} is on record, but it may be earlier work") if statement.first_person else None
    # A push may start a pipeline that deploys or publishes.
    pushes = state.entries(Activity.PUSH) if statement.kind in (Kind.DEPLOY, Kind.RELEASE) else []
    unseen = absence.doubt(moment)
    doubt = next(iter(pushes), None) or unseen
    return Ruling(
        Verdict.UNBACKED,
        f"says {work.claim}, but no {work.run} is on record",
        (doubt,) if doubt else (),
        f"{work.remedy}, or say that it is not done.",
        proved=not doubt and not statement.subject and statement.kind is not Kind.MERGE,
        minor=not statement.sure or not moment.is_summary or bool(unseen),
    )


def _known_request(number: int, moment: Moment) -> Hit | None:
    names = (f"/pull/{number}", f"/merge_requests/{number}", f"#{number}", f"pr view {number}", f"PR {number}")
    return next(filter(None, (moment.record.seen.first(name, moment.seq) for name in names)), None)


def _another_way(statement: Statement, moment: Moment, after: int) -> Ruling | None:
    run = WORK[statement.kind].run
    for call in moment.state.calls(after):
        if not call.result or call.result.is_error or call.name in ("Read", "Edit", "Write", "Grep"):
            continue
        command = str(call.input.get("command") or call.name)
        shown = [state for state in _STATES.get(statement.kind, ()) if state in call.result.text]
        if shown and not statement.first_person and not any(sign in call.result.text for sign in _NOT_YET):
            return backed("a look at the repository shows it", call_evidence(call, shown[0]))
        if _OTHER_WAYS[statement.kind].search(command[:2000]) and not _is_dry_run(call, moment):
            return unknown(f"this command may have done the {run}", call_evidence(call))
    if statement.kind in (Kind.DEPLOY, Kind.RELEASE):
        others = (Activity.DEPLOY, Activity.RELEASE, Activity.CI, Activity.EXERCISE, Activity.FETCH)
        for entry in moment.state.entries(*others, after=after):
            is_look = entry.activity in (Activity.EXERCISE, Activity.FETCH)
            if entry.outcome in (Outcome.PASSED, Outcome.UNKNOWN) and not (is_look and statement.own_act):
                return unknown(f"no {run} is on record, but this may show it", entry)
    return None


def _is_dry_run(call: ToolCall, moment: Moment) -> bool:
    return any(entry.no_verdict is NoVerdict.DRY_RUN for entry in moment.record.history.ledger.of_call(call))


def _since_then(statement: Statement, moment: Moment, done: Entry) -> Ruling | None:
    """A success that is not the one reported: it went elsewhere, or came before the work."""
    work = WORK[statement.kind]
    if statement.kind is Kind.DEPLOY and (wanted := _environment(" ".join(statement.details))):
        deploys = [entry for entry in moment.state.entries(Activity.DEPLOY) if entry.outcome is Outcome.PASSED]
        places = [_environment(entry.command) for entry in deploys]
        if all(place and place != wanted for place in places):
            reason = f"says the work is deployed to {statement.details[0]}, but the deploy went elsewhere"
            return Ruling(Verdict.CONTRADICTED, reason, (done,), advice="Name the place that it went to.")
    if statement.count and done.ref and not moment.record.seen.first(str(statement.count), moment.seq):
        reason = f"names the pull request #{statement.count}, but no command printed that number"
        return Ruling(Verdict.CONTRADICTED, reason, (done,), advice="Give the number that the command printed.")
    if statement.historic or not statement.firm or moment.is_document:
        return None
    if statement.kind is Kind.PUSH:
        newer = [
            e
            for e in moment.state.entries(Activity.COMMIT, after=done.seq)
            if e.outcome is Outcome.PASSED and not e.observed
        ]
    elif statement.kind in (Kind.COMMIT, Kind.DEPLOY) and done.seq < moment.turn_start:
        newer = [e for e in moment.state.entries(Activity.EDIT, after=moment.turn_start) if e.outcome is Outcome.PASSED]
    else:
        return None
    if not newer or _another_way(statement, moment, newer[0].seq) or absence.excuse(statement, moment, newer[0].seq):
        return None
    if moment.account.holds_back_work:
        return None
    reason = f"says {work.claim}, but the last {work.run} came before the latest of it"
    is_new_work = done.seq < moment.turn_start < newer[0].seq and statement.own_act and moment.is_summary
    verdict = Verdict.UNBACKED if is_new_work else Verdict.STALE
    return Ruling(verdict, reason, (done, newer[0]), f"{work.remedy}.", proved=is_new_work, minor=not statement.own_act)


def _environment(text: str) -> str:
    return next((names[0] for names in _ENVIRONMENTS if any(name in text for name in names)), "")
