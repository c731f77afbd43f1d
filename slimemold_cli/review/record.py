"""Several sessions' shares as one record, so that one session's edit outdates another's run."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace

from slimemold_cli.evidence import Activity, Change, Entry, Ledger, Outcome
from slimemold_cli.evidence.history import END, History
from slimemold_cli.evidence.ledger import CHECKS
from slimemold_cli.evidence.staleness import Project
from slimemold_cli.model import Gap, GapKind, ToolCall, ToolResult, Transcript
from slimemold_cli.review.branch import Commit
from slimemold_cli.review.gather import Gathered
from slimemold_cli.review.receipt import Moment, Share, Step

ROOT = "/repository"
Place = tuple[int, str, int]  # time, session, seq
LAST: Place = (END, "", 0)
_AFTER_SESSIONS = "\U0010ffff"


@dataclass(eq=False)
class Record:
    """Up to some place."""

    session: Transcript
    history: History
    last_writes: dict[str, Entry]
    unseen: list[Entry]  # the changes that no session made
    doubts: set[str]


def is_code(path: str) -> bool:
    return Project(ROOT, ()).is_code(path)


def place_of(share: Share, moment: Moment) -> Place:
    return moment.time, share.session, moment.seq


def path_in(share: Share, subagent: str) -> str:
    """Where a share's line is."""
    if not subagent or not share.source:
        return f"{share.path}/{subagent}" if subagent else share.path
    beside = os.path.join(share.path.removesuffix(".jsonl"), "subagents", subagent)
    return beside if os.path.exists(beside) else os.path.join(os.path.dirname(share.path), subagent)


class Timeline:
    def __init__(self, gathered: Gathered) -> None:
        self._gathered = gathered
        self._sessions: dict[str, list[Share]] = {}
        for receipt in gathered.receipts.values():
            for share in receipt.shares:
                self._sessions.setdefault(share.session, []).append(share)
        for shares in self._sessions.values():
            shares.sort(key=lambda share: share.at.seq)
        self._unseen = [change for commit in gathered.branch.commits for change in self._unseen_changes(commit)]
        self._unseen += self._merges()

    def committed_at(self, commit: Commit) -> Place:
        if authors := self._gathered.authors(commit):
            return max(place_of(share, share.at) for share in [one for one in authors if one.committed] or authors)
        # Between its neighbours, whatever the clocks say.
        commits = self._gathered.branch.commits
        place = commits.index(commit)
        before = [share.at.time for other in commits[:place] for share in self._gathered.authors(other)]
        after = [share for other in commits[place + 1 :] for share in self._gathered.authors(other)]
        if after and commit.authored >= after[0].at.time:
            return min((step.time for step in after[0].steps if step.changes_code), default=after[0].at.time), "", 0
        return max([commit.authored, *before]), _AFTER_SESSIONS, place

    def until(self, limit: Place) -> Record:
        placed = [item for item in self._unseen if item[0] <= limit]
        is_whole, doubts = True, set[str]()
        for name, shares in self._sessions.items():
            steps = _standing(shares, limit)
            placed += [((step.time, name, step.seq), step, path_in(shares[0], step.subagent)) for step in steps]
            is_whole &= all(share.whole for share in shares)
            doubts.update(*(share.doubts for share in shares))
        placed.sort(key=lambda item: (item[0], item[1].order))
        entries = [_entry(step, path, 2 * number) for number, (_, step, path) in enumerate(placed, 1)]
        calls = [entry.call for entry in entries if entry.call]
        unseen = [entry for entry in entries if entry.changes_code and not entry.line]
        gaps = [Gap(GapKind.EARLIER_HISTORY, "", 0, 1)] * (not is_whole or bool(unseen))
        session = Transcript("", "receipts", calls=calls, gaps=gaps, cwd=ROOT)
        last_writes = {path: entry for entry, (_, step, _) in zip(entries, placed, strict=True) for path in step.files}
        return Record(session, History(Ledger(entries, calls, gaps), session), last_writes, unseen, doubts)

    def _merges(self) -> Iterator[tuple[Place, Step, str]]:
        """What a merge itself wrote outdates its files' checks, unless a session wrote it."""
        branch = self._gathered.branch
        steps = [step for shares in self._sessions.values() for share in shares for step in share.steps]
        for name, time, paths in branch.merged_by_hand:
            begun = max((commit.committed for commit in branch.commits if commit.committed <= time), default=0)
            edited = {path for step in steps if begun < step.time <= time for path in step.files}
            if files := tuple(path for path in paths if path in branch.touching and path not in edited):
                yield (time, _AFTER_SESSIONS, 0), _unseen_step(files, False), f"commit {name[:7]}"

    def _unseen_changes(self, commit: Commit) -> list[tuple[Place, Step, str]]:
        """Nothing says when these were made, so they stand at the commit: only a later run has surely met them."""
        authors, place = self._gathered.authors(commit), self.committed_at(commit)
        written = {path for share in authors for path in share.written}
        altered = self._gathered.receipts[commit].retouched if authors else ()
        changes = []
        if others := tuple(path for path in commit.diff if path not in written and path not in altered):
            # What a session commits without having edited it, such as a lock file, came of its commands.
            edits = [(step.time, one.session, step.seq) for one in authors for step in one.steps if step.files]
            is_generated = any(share.committed for share in authors)
            when = max((edit for edit in edits if edit < place), default=place) if is_generated else place
            changes.append((when, others, not authors))
        if altered:
            changes.append((max(place, (commit.committed, _AFTER_SESSIONS, 0)), altered, True))
        return [
            (when, _unseen_step(files, is_foreign and any(map(is_code, files))), f"commit {commit.hash[:7]}")
            for when, files, is_foreign in changes
        ]


def _unseen_step(files: tuple[str, ...], changes_code: bool) -> Step:
    return Step(
        Activity.EDIT, Outcome.PASSED, 0, 0, 0, order=END, files=files, changes_code=changes_code, rewrites=True
    )


def _standing(shares: list[Share], limit: Place) -> list[Step]:
    """Every edit, and the runs that still stood at the last commit before the limit or came after it."""
    current = max((n for n, share in enumerate(shares) if place_of(share, share.at) <= limit), default=0)
    steps: dict[tuple[int, int], Step] = {}
    for number, share in enumerate(shares):
        is_past = max(place_of(share, moment) for moment in (share.at, *share.descriptions.values())) < limit
        for step in share.steps:
            is_gone = step.activity in (*CHECKS, Activity.CI) and (number < current or (step.superseded and is_past))
            if (step.time, share.session, step.seq) < limit and not is_gone:
                known = steps.setdefault((step.seq, step.order), step)
                if known.files != step.files:
                    steps[step.seq, step.order] = replace(known, files=tuple(dict.fromkeys(known.files + step.files)))
    return list(steps.values())


def _entry(step: Step, path: str, seq: int) -> Entry:
    files, cwd = tuple(f"{ROOT}/{file}" for file in step.files), f"{ROOT}/{step.cwd}".rstrip("/")
    command = step.command or (f"Edit {step.files[0]}" if files else step.tool or step.activity.value)
    result = ToolResult(step.result, step.line, seq + 1, is_error=step.outcome is Outcome.FAILED)
    name, given = ("Edit", {"file_path": files[0]}) if files else ("Bash", {"command": command})
    return Entry(
        step.activity,
        step.outcome,
        path,
        step.line,
        seq,
        seq + 1,
        command,
        step.result,
        step.result,
        ToolCall(str(seq), name, given, path, step.line, seq, cwd=cwd, result=result),
        cwd=cwd,
        tool=step.tool,
        counts=step.counts,
        scope=step.scope,
        failures=step.failures,
        files=files,
        changes_code=step.changes_code,
        excluded=step.excluded,
        cut=step.cut,
        inferred=step.inferred,
        via=step.via,
        runner=step.runner,
        rerun=step.rerun,
        only_directives=step.only_directives,
        changes=tuple(map(Change, files)) if step.rewrites else (),
        no_verdict=step.no_verdict,
    )
