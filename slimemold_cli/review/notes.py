"""Receipts as git notes: finding them, also after their commits were rewritten; writing and exchanging them."""

from __future__ import annotations

import time

from slimemold_cli.model import InputError
from slimemold_cli.review.branch import Branch, Commit
from slimemold_cli.review.diffs import mark
from slimemold_cli.review.git import Git, GitError
from slimemold_cli.review.receipt import NewerReceiptError, Receipt, dump, load

REF = "refs/notes/slimemold"
_FETCHED = "refs/notes/slimemold-fetched"
_SAMPLES = 8
_TELLING = 12  # characters of a line
_LOOK_BACK = 30 * 86_400  # before a range's first commit, for the receipts of what was squashed into it
_MOST_FORMER = 2000
_IDENTITY = {
    f"GIT_{role}_{field}": value
    for role in ("AUTHOR", "COMMITTER")
    for field, value in (("NAME", "slimemold"), ("EMAIL", "slimemold@localhost"))
}


def samples_of(commit: Commit) -> tuple[int, ...]:
    return tuple(sorted(_line_marks(commit))[:_SAMPLES])


def receipts_of(branch: Branch, replaceable: frozenset[str] = frozenset()) -> dict[Commit, list[Receipt]]:
    """A damaged receipt is an error, unless its commit is among those that are about to get a new one."""
    git = branch.git
    listed = git.answer("notes", f"--ref={REF}", "list").split()
    notes = dict(zip(listed[1::2], listed[::2], strict=True))
    noted = [commit for commit in branch.commits if commit.hash in notes]
    found: dict[Commit, list[Receipt]] = {}
    for commit, note in zip(noted, git.blobs([notes[commit.hash] for commit in noted]), strict=True):
        try:
            found[commit] = load(note, commit.hash)
        except InputError as error:
            if commit.hash not in replaceable or isinstance(error, NewerReceiptError):
                raise
    if len(notes) > len(noted) and (rest := [commit for commit in branch.commits if commit not in found]):
        former = _former_receipts(branch, notes)
        found |= {commit: heirs for commit in rest if (heirs := _inherited(commit, former))}
    return found


def write_receipts(git: Git, receipts: list[Receipt]) -> None:
    """In one commit, and none where nothing changes."""
    if not receipts:
        return
    parent = git.commit(REF)
    listed = git.answer("notes", f"--ref={REF}", "list").split()
    notes = dict(zip(listed[1::2], listed[::2], strict=True))
    old = git.blobs([notes.get(receipt.commit, "0" * len(receipt.commit)) for receipt in receipts])
    changes = [
        b"N inline %s\ndata %d\n%s\n" % (receipt.commit.encode(), len(note), note)
        for receipt, before in zip(receipts, old, strict=True)
        if (note := dump(receipt)) != before
    ]
    if changes:
        head = f"commit {REF}\ncommitter slimemold <slimemold@localhost> {int(time.time())} +0000\n"
        head += "data 16\nAttach receipts\n" + f"from {parent}\n" * bool(parent)
        git.run("fast-import", "--quiet", stdin=head.encode() + b"".join(changes))


def fetch_receipts(git: Git, remote: str) -> None:
    """Joins the remote's receipts to ours. That it has none is no error."""
    try:
        git.run("fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--", remote, f"+{REF}:{_FETCHED}")
    except GitError as error:
        if "couldn't find remote ref" in str(error):
            return
        raise
    git.run("notes", f"--ref={REF}", "merge", "--quiet", "--strategy=cat_sort_uniq", _FETCHED, environment=_IDENTITY)
    git.run("update-ref", "-d", _FETCHED)


def push_receipts(git: Git, remote: str) -> None:
    if not git.commit(REF):
        return
    push = ("push", "--quiet", "--no-verify", "--no-follow-tags", "--", remote, f"{REF}:{REF}")
    try:
        git.run(*push)
    except GitError:  # someone else's may have come first
        fetch_receipts(git, remote)
        git.run(*push)


def _former_receipts(branch: Branch, notes: dict[str, str]) -> list[Receipt]:
    """Recent receipts of commits that are no longer in this history, newest first, one for each original commit."""
    git, since = branch.git, max(1, min(commit.authored for commit in branch.commits) - _LOOK_BACK)
    written = git.text("log", f"--since=@{since} +0000", "--format=", "--name-only", "--no-renames", REF, "--")
    present = set(git.text("rev-list", f"--since=@{since - _LOOK_BACK} +0000", branch.tip, "--").split())
    names = [name for name in dict.fromkeys(written.replace("/", "").split()) if name in notes and name not in present]
    former: dict[tuple[int, int, tuple[int, ...]], Receipt] = {}
    for name, note in zip(names, git.blobs([notes[name] for name in names[:_MOST_FORMER]]), strict=False):
        try:
            for receipt in load(note, name):
                former.setdefault((receipt.authored, receipt.subject, receipt.samples), receipt)
        except InputError:
            continue  # another branch's trouble
    return list(former.values())


def _inherited(commit: Commit, former: list[Receipt]) -> list[Receipt]:
    """Those of the commits that were amended, rebased, picked or squashed into this one."""
    digests = {path: file.digest for path, file in commit.diff.items()}
    related = [receipt for receipt in former if receipt.digests.keys() & digests.keys()]
    if same := [one for one in related if one.digests == digests and (one.authored == commit.authored or one.samples)]:
        return [next((one for one in same if one.authored == commit.authored), same[0])]
    marks = _line_marks(commit) if related else set()
    subjects = {mark(line.strip("*- \t")) for line in commit.message.splitlines()}
    found: dict[tuple[int, int], Receipt] = {}
    for receipt in related:
        shared = len(marks.intersection(receipt.samples))
        hints = (receipt.authored == commit.authored) + (receipt.subject in subjects) + bool(shared)
        if hints >= 2 or 2 * shared > len(receipt.samples):
            found.setdefault((receipt.authored, receipt.subject), receipt)
    return list(found.values())


def _line_marks(commit: Commit) -> set[int]:
    return {
        mark(f"{path}{sign}{text}")
        for path, file in commit.diff.items()
        for sign, lines in (("+", file.added), ("-", () if file.added else file.removed))
        for _, text in lines
        if len(text) >= _TELLING or len(lines) <= 2
    }
