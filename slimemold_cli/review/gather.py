"""Each commit's receipt, from the sessions at hand and from the notes of those that are not."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from slimemold_cli.review.authorship import Hands, retouched, unexplained
from slimemold_cli.review.branch import Branch, Commit
from slimemold_cli.review.diffs import DIGESTS, mark
from slimemold_cli.review.links import Link, links_of
from slimemold_cli.review.notes import receipts_of, samples_of
from slimemold_cli.review.receipt import VERSION, Receipt, Share
from slimemold_cli.review.sessions import Candidate, Finder
from slimemold_cli.review.shares import shares_of
from slimemold_cli.review.work import Work
from slimemold_cli.settings import Settings, Strictness


@dataclass(eq=False)
class Gathered:
    branch: Branch
    receipts: dict[Commit, Receipt] = field(default_factory=dict)  # in the order of the commits
    warnings: list[str] = field(default_factory=list)

    def shares(self, commit: Commit) -> list[Share]:
        return self.receipts[commit].shares if commit in self.receipts else []

    def authors(self, commit: Commit) -> list[Share]:
        return [share for share in self.shares(commit) if not share.witness]


_Worked = dict[Commit, list[tuple[Work, Link, Share]]]


def gather(branch: Branch, settings: Settings, named: Sequence[str] = (), *, mending: bool = False) -> Gathered:
    """`mending` passes over a damaged note where the commit's session is at hand."""
    if not branch.commits:
        return Gathered(branch)
    # What is gated or hidden is for the settings of whoever reads the receipt.
    neutral = Settings(strictness=Strictness.STRICT, commands=settings.commands)
    finder = Finder(branch)
    worked: _Worked = {}
    _work_through(branch, finder.likely(named), neutral, worked)
    files = {commit: unexplained(commit, _hands(worked, commit)) for commit in branch.commits}
    _work_through(branch, finder.writing({commit: paths for commit, paths in files.items() if paths}), neutral, worked)
    stored = receipts_of(branch, frozenset(commit.hash for commit in worked if mending))
    if strays := [commit for commit in branch.commits if not _hands(worked, commit) and commit not in stored]:
        _work_through(branch, finder.homeless(strays), neutral, worked)
    if not worked and not stored:
        _work_through(branch, finder.of_any_age(), neutral, worked)
    for commit, found in list(worked.items()):  # a guess gives way to any better account
        known = {share.session for receipt in stored.get(commit, ()) for share in receipt.shares}
        if known or any(not (link.guessed or link.witness) for _, link, _ in found):
            worked[commit] = [one for one in found if not one[1].guessed or one[2].session in known]
    at_hand = {share.session for found in worked.values() for _, _, share in found}
    gathered = Gathered(branch, warnings=finder.warnings)
    gathered.warnings += [
        f"{share.name} was named, but nothing shows that it wrote or committed any of this range"
        for work, link, share in worked.get(branch.commits[-1], ())
        if work.candidate.named and not (link.made or link.writes or work.candidate.checkpoints)
    ]
    for commit in branch.commits:
        found, old = worked.get(commit, []), stored.get(commit, [])
        shares = {(share.session, share.at): share for receipt in old for share in receipt.shares}
        kept = [share for share in shares.values() if share.session not in at_hand]
        if not (found or kept):
            continue
        digests = {path: file.digest for path, file in commit.diff.items()}
        altered = _altered(digests, old) if kept else retouched(commit, _hands(worked, commit))
        all_shares = [*kept, *(share for _, _, share in found)]
        gathered.receipts[commit] = Receipt(
            VERSION,
            commit.hash,
            commit.authored,
            mark(commit.subject),
            digests,
            samples_of(commit),
            all_shares,
            altered,
        )
    return gathered


def _hands(worked: _Worked, commit: Commit) -> Hands:
    return [(work, link) for work, link, _ in worked.get(commit, ()) if not link.witness]


def _work_through(branch: Branch, candidates: Iterable[Candidate], settings: Settings, worked: _Worked) -> None:
    for candidate in candidates:
        work = Work(candidate, branch, settings)
        if links := links_of(work):
            for link, share in zip(links, shares_of(work, links), strict=True):
                if not link.witness or share.findings or share.shortcuts or any(step.command for step in share.steps):
                    worked.setdefault(link.commit, []).append((work, link, share))


def _altered(digests: dict[str, int], receipts: list[Receipt]) -> tuple[str, ...]:
    """The files whose change is no longer the one that the receipts saw."""
    originals = {receipt.commit: receipt for receipt in receipts}.values()
    return tuple(
        path
        for path, digest in digests.items()
        if sum(receipt.digests.get(path, 0) for receipt in originals) % DIGESTS != digest
        or any(path in receipt.retouched for receipt in originals)
    )
