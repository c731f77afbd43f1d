"""Which commits a session had a hand in, and which stretch of it belongs to each.

A hash does not outlive an amend, a rebase or a squash. The subject, the author's date and the written lines do.
"""

from __future__ import annotations

from dataclasses import dataclass, field

from slimemold_cli.evidence import Activity, Change, Entry, Outcome
from slimemold_cli.evidence.history import END
from slimemold_cli.review.branch import Commit
from slimemold_cli.review.diffs import FileDiff, bare
from slimemold_cli.review.work import Work
from slimemold_cli.text import Pattern

_COMMITTING = 900  # seconds that `git commit` and what stands before it may take
_LAG = 30
_SAME_DAY = 86_400
_TELLING = 8  # characters
_MOST_LINES = 60
_COMMITTED = Pattern(r"(?m)^\[[^\]\n]{1,200} ([0-9a-f]{7,64})\] (.*)")
SWITCHING = ("git checkout", "git switch")


@dataclass(eq=False)
class Link:
    commit: Commit
    at: int = END  # the `seq` just after the commit was made
    start: int = 0
    end: int = END
    made: Entry | None = None  # the session's own `git commit`
    exact: bool = False  # which gave this very hash
    writes: dict[str, list[Entry]] = field(default_factory=dict)
    seen: set[str] = field(default_factory=set)  # the files in whose diff its lines stand
    witness: bool = False
    guessed: bool = False  # from the file's name and the time alone


def links_of(work: Work) -> list[Link]:
    """In the session's order."""
    branch, candidate = work.branch, work.candidate
    links = {commit: Link(commit) for commit in branch.commits}
    is_on_branch = branch.name in candidate.branches
    is_elsewhere = bool(candidate.branches) and candidate.branches <= branch.rivals
    placed = _place_by_lines(work, links)
    others = _find_commits(work, links, is_on_branch)
    has_committed = any(link.made for link in links.values())
    is_sure = has_committed or candidate.named or bool(candidate.checkpoints) or is_on_branch
    if (is_elsewhere and not is_sure) or (candidate.homeless and not (has_committed or placed)):
        return []
    for link in links.values():
        link.at = _moment(work, link)
    _place_by_time(work, links, placed, others, is_sure or bool(placed))
    found = [link for link in links.values() if link.made or link.writes or link.commit in candidate.checkpoints]
    if not found and (candidate.named or (is_on_branch and _is_recent(work))):
        return _witness(work, links[branch.commits[-1]])
    for link in found:
        link.guessed = not (is_sure or placed)
    found.sort(key=lambda link: link.at)
    _divide(work, found, others)
    return found


def _place_by_lines(work: Work, links: dict[Commit, Link]) -> set[tuple[Entry, str]]:
    placed, began = set(), work.time_at(0)
    for entry, file, path in work.writes:
        changes = [change for change in entry.changes if change.file == file]
        time = work.time_at(entry.seq)
        # The first commit after the edit, unless a later one was amended.
        for commit in sorted(work.branch.touching[path], key=lambda commit: commit.authored < time):
            if began <= commit.committed < time:  # or else the two clocks cannot be compared
                continue
            if any(_stands_in(change, commit.diff[path], wholly=commit.authored < time) for change in changes):
                links[commit].writes.setdefault(path, []).append(entry)
                links[commit].seen.add(path)
                placed.add((entry, path))
                break
    return placed


def _stands_in(change: Change, diff: FileDiff, *, wholly: bool) -> bool:
    """Half will do for an edit made before the commit, since later ones may have changed the rest."""
    old, new = (dict.fromkeys(filter(None, map(bare, text.split("\n")))) for text in (change.old, change.new))
    if change.whole and diff.removed:  # a file that was written anew: most of it is not in the diff
        lines, text = [line for _, line in diff.added], "".join(new)
    elif lines := [line for line in new if line not in old]:
        text = diff.added_text
    else:
        lines, text = [line for line in old if line not in new], diff.removed_text
    lines = lines[:_MOST_LINES]
    found = sum(len(line) for line in lines if line in text)
    return found >= _TELLING and (1 if wholly else 2) * found >= min(sum(map(len, lines)), len(text))


def _find_commits(work: Work, links: dict[Commit, Link], is_on_branch: bool) -> list[Entry]:
    """Sets `made`, and gives the session's commits that are not in the range."""
    others = []
    dated: set[Commit] = set()  # of several calls with one subject, the one at the author's date made it
    for entry in work.history.ledger.of(Activity.COMMIT):
        if entry.observed or entry.outcome is Outcome.NOT_RUN:
            continue
        shown = _COMMITTED.findall(entry.output)
        hashes = tuple(name for name in (entry.ref, *(name for name, _ in shown)) if len(name) >= 7)
        if entry.outcome is Outcome.FAILED and not hashes:
            continue
        if hashes and all(name[:7] in work.branch.earlier for name in hashes):
            others.append(entry)
            continue
        texts = [written.text for written in work.messages_of(entry) if written.is_commit]
        subjects = {text.partition("\n")[0].strip() for text in (*texts, *(subject for _, subject in shown))} - {""}
        time, is_ours = work.time_at(entry.seq), False
        until = min(time + _COMMITTING, work.time_after(entry.end_seq) + _LAG)
        for commit, link in links.items():
            if commit.hash.startswith(hashes):
                link.made, link.exact, is_ours = entry, True, True
        for commit, link in () if is_ours and len(subjects) < 2 else links.items():
            is_then = work.is_timed and time - 2 <= commit.authored <= until
            follows = bool(link.seen) or (is_on_branch and any(path in commit.diff for _, _, path in work.writes))
            lines = {line.strip("*- \t") for line in commit.message.splitlines()}
            if (subjects & (lines | {commit.subject})) and (is_then or follows):
                is_ours = True
                is_amended = "--amend" in entry.command and commit.committed >= time - 2
                if not link.exact and (is_then or is_amended or commit not in dated):
                    link.made = entry
                if is_then:
                    dated.add(commit)
        if not is_ours:
            others.append(entry)
    return others


def _moment(work: Work, link: Link) -> int:
    last = max((entry.seq for entries in link.writes.values() for entry in entries), default=-1)
    if link.made and link.made.seq >= last:
        return link.made.seq + 1
    commit = link.commit
    if lines := work.candidate.checkpoints.get(commit):
        own = (call for call in work.transcript.calls if call.path == work.transcript.path)
        bound = next((call.seq for call in own if call.line > lines), END)
    else:
        bound = END
    # A squashed or amended commit holds work from after its date.
    later = (entry.seq + 1 for entry in work.history.ledger.following(Activity.COMMIT, last - 1, 1) if link.made)
    moments = (*later, work.seq_at(commit.authored), work.seq_at(commit.committed), END)
    if lines and not work.history.at(moments[0]).calls(limit=1):  # the clocks disagree
        return max(last + 1, bound)
    return max(last + 1, min(bound, next(seq for seq in moments if seq > last)))


def _place_by_time(
    work: Work, links: dict[Commit, Link], placed: set[tuple[Entry, str]], others: list[Entry], is_sure: bool
) -> None:
    """An edit whose lines are unknown, or were changed again, went into the next commit of its file."""
    for entry, _, path in work.writes:
        following = (links[commit] for commit in work.branch.touching[path])
        link = next((link for link in following if link.at > entry.seq), None)
        if not link or (entry, path) in placed:
            continue
        is_spent = any(entry.seq <= other.seq < link.at - 1 for other in others)
        if _is_before_range(work, entry, path, others):
            continue
        if is_sure:
            is_likely = not is_spent or work.branch.name in work.candidate.branches or work.candidate.named
        else:
            is_likely = not is_spent and 0 <= link.commit.authored - work.time_at(entry.seq) <= _SAME_DAY
        if is_likely:
            link.writes.setdefault(path, []).append(entry)


def _is_before_range(work: Work, edit: Entry, path: str, others: list[Entry]) -> bool:
    """The range may be a part of its branch, or the branch's name may have served work that is merged."""
    if any(other.seq >= edit.seq and other.ref[:7] in work.branch.earlier for other in others):
        return True
    before = work.branch.texts_before.get(path, "")
    return any(
        len(new := bare(change.new)) >= _TELLING and new in before and new not in bare(change.old)
        for change in edit.changes
    )


def _is_recent(work: Work) -> bool:
    """A branch's name may have been used before."""
    return not work.is_timed or work.time_at(END) >= min(commit.authored for commit in work.branch.commits)


def _witness(work: Work, link: Link) -> list[Link]:
    """It counts as far as it worked on what was committed: up to its first edit."""
    link.witness, link.at = not work.candidate.named, END
    if link.witness:
        link.at = link.end = next((entry.seq for entry in work.history.code_changes if entry.files), END)
        if not work.history.at(link.end).attempts() and link.end != END:
            return []
    return [link]


def _divide(work: Work, links: list[Link], others: list[Entry]) -> None:
    """A commit's stretch runs from the end of other work to the start of the next."""
    history = work.history
    own = {entry for link in links for entries in link.writes.values() for entry in entries}
    edits = [entry for entry in history.code_changes if entry.files]
    switches = [entry for entry in history.code_changes if not entry.files and entry.tool in SWITCHING]
    for place, link in enumerate(links):
        first = min((entry.seq for entries in link.writes.values() for entry in entries), default=link.at - 1)
        link.start = links[place - 1].end if place else 0
        unrelated = [*others, *(() if place else (entry for entry in edits if entry not in own))]
        turn = history.turn_at(first)
        for entry in unrelated:
            if entry.seq < turn.start:
                link.start = max(link.start, history.turn_at(entry.seq).end)
            elif entry.seq < first and entry.activity is Activity.COMMIT:
                link.start = max(link.start, entry.seq + 1)
        ends = [entry.seq for entry in (*edits, *others) if entry.seq >= link.at]
        ends += [history.turn_at(entry.seq).end for entry in switches if entry.seq >= link.at]
        ends += [max(link.at, later.at - 1) for later in links[place + 1 : place + 2]]
        link.end = min(ends, default=END)
