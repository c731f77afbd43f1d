"""Which of a commit's lines the sessions do not account for."""

from __future__ import annotations

from slimemold_cli.evidence import Activity
from slimemold_cli.review.branch import Commit
from slimemold_cli.review.diffs import FileDiff, bare
from slimemold_cli.review.links import Link
from slimemold_cli.review.work import Work

Hands = list[tuple[Work, Link]]
_UNSEEN_WRITERS = (Activity.FORMAT, Activity.OPAQUE, Activity.DELEGATE)


def unexplained(commit: Commit, hands: Hands) -> set[str]:
    """The files that another session may have written."""
    written = {path for _, link in hands for path in link.writes}
    return {path for path, file in commit.diff.items() if path not in written or _has_strange_lines(file, hands)}


def retouched(commit: Commit, hands: Hands) -> tuple[str, ...]:
    """The files that someone changed after the sessions did. Only where all that those wrote is on record."""
    for work, link in hands:
        state = work.history.at(link.at)
        if link.exact or state.entries(*_UNSEEN_WRITERS, after=link.start) or state.gaps():
            return ()
    seen = {path for _, link in hands for path in link.seen}
    return tuple(path for path in sorted(seen) if _has_strange_lines(commit.diff[path], hands))


def _has_strange_lines(file: FileDiff, hands: Hands) -> bool:
    entries = [entry for work, _ in hands for entry, _, path in work.writes if path == file.path]
    if not all(entry.changes for entry in entries):
        return False
    texts = [change.new for entry in entries for change in entry.changes]
    pieces = [list(filter(None, map(bare, text.split("\n")))) for text in texts]
    lines, whole = {line for piece in pieces for line in piece}, "".join(map("".join, pieces))
    ends = {piece[end] for piece in pieces if piece for end in (0, -1)}  # an edit may begin or end within a line
    return any(
        len(line) > 3
        and line not in whole
        and line not in file.removed_text
        and not any(end in line for end in ends if len(end) > 3)
        for _, line in file.added
        if line not in lines
    )
