"""Commits, pushes, pull requests and releases that a later look shows, where their making is not on record."""

from __future__ import annotations

from dataclasses import replace

from slimemold_cli.evidence.ledger import Activity, Entry, Outcome
from slimemold_cli.text import Pattern

_LOGGED = Pattern(r"(?m)^(?:[*|] )*(?:commit )?([0-9a-f]{7,40})\b.*")
_TRACKED = Pattern(r"(?m)^(?:Your branch is up to date with .*|## \S+\.\.\.\S+$|[0-9a-f]{40}\trefs/.*)")
_DECORATED = Pattern(r"(?m)^(?:commit )?([0-9a-f]{7,40}) \(HEAD -> [^)]*\borigin/.*")
_PULL_REQUEST = Pattern(r"(https://[^\s\"]+/pull/\d+)|\b(?:OPEN|MERGED)\b")
_RELEASE = Pattern(r"(https://[^\s\"]+/releases/tag/[^\s\"]+)")
_LOOKS = {
    "git log": ((Activity.COMMIT, _LOGGED), (Activity.PUSH, _DECORATED)),
    "git show": ((Activity.COMMIT, _LOGGED),),
    "git status": ((Activity.PUSH, _TRACKED),),
    "git ls-remote": ((Activity.PUSH, _TRACKED),),
    "gh pr view": ((Activity.PULL_REQUEST, _PULL_REQUEST),),
    "gh pr list": ((Activity.PULL_REQUEST, _PULL_REQUEST),),
    "gh release view": ((Activity.RELEASE, _RELEASE),),
}
_SHIPPING = frozenset((Activity.COMMIT, Activity.PUSH, Activity.PULL_REQUEST, Activity.RELEASE))
_OUT_OF_SIGHT = (Activity.DELEGATE, Activity.OPAQUE, Activity.RELEASE, Activity.DEPLOY)
_SUBJECT = 40


def with_sightings(entries: list[Entry]) -> list[Entry]:
    """A look counts only after something that may have done the work: any repository has old commits to show."""
    found: list[Entry] = []
    possible: set[Activity] = set()
    unsettled: Entry | None = None  # the last commit, unless it is known to have been made
    for entry in entries:
        found.append(entry)
        if entry.outcome is Outcome.NOT_RUN:
            continue
        if entry.activity in _OUT_OF_SIGHT:
            possible |= _SHIPPING
        elif entry.activity in _SHIPPING:
            is_open = entry.outcome not in (Outcome.PASSED, Outcome.FAILED)
            (possible.add if is_open else possible.discard)(entry.activity)
            if entry.activity is Activity.COMMIT:
                unsettled = entry if entry.outcome is not Outcome.PASSED else None
        if (
            unsettled
            and unsettled.outcome is Outcome.FAILED
            and entry.tool == "git log"
            and entry.call is not unsettled.call
        ):
            possible |= {Activity.COMMIT} if _is_logged(unsettled, entry.output.partition("\n")[0]) else set()
        for activity, pattern in _LOOKS.get(entry.tool, ()) if possible else ():
            if activity not in possible or not (match := pattern.search(entry.output[:5000])):
                continue
            ref = (match[1] or "") if match.lastindex else ""
            is_open = unsettled is not None and unsettled.outcome is not Outcome.FAILED
            if activity is Activity.COMMIT and unsettled and is_open and _is_logged(unsettled, match[0]):
                unsettled.outcome, unsettled.result, unsettled.ref = Outcome.PASSED, match[0], ref
                unsettled.end_seq, unsettled = entry.end_seq, None
                continue
            seen = replace(entry, activity=activity, outcome=Outcome.PASSED, result=match[0], ref=ref, files=())
            seen.inferred = seen.observed = True
            found.append(seen)
    return found


def _is_logged(commit: Entry, line: str) -> bool:
    subject = line.partition(" ")[2].rpartition(") ")[2][:_SUBJECT].strip()
    return bool(subject and commit.call) and subject in str(commit.call and commit.call.input.get("command"))
