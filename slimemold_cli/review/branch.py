"""The commits under review."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from slimemold_cli.review.diffs import Diff, bare, commit_diffs, merge_changes, range_diff
from slimemold_cli.review.git import Git, GitError
from slimemold_cli.text import Pattern

_USUAL_DEFAULTS = ("main", "master", "trunk", "develop")
_MOST_EARLIER = 2000
_LONGEST = 1 << 20  # bytes
_CHECKPOINT = Pattern(r"(?m)^\s*Entire-Checkpoint: *([0-9a-f]{12})\s*$")
_SIGNATURE = Pattern(
    r"(?im)^\s*(?:co-authored-by|assisted-by|author):[^\n]{0,80}?"
    r"(?:noreply@(?:anthropic|openai)\.com|@(?:opencode\.ai|aider\.chat|ampcode\.com|all-hands\.dev)|cursoragent@"
    r"|\(aider\)|\b(?:claude(?: (?:code|opus|sonnet|haiku)[^<\n]*)?|codex|copilot|gemini(?:[ -]cli)?|copilot-swe-agent"
    r"|devin-ai-integration|google-labs-jules)(?:\[bot\])? *(?:<|$))"
    r"|^\W*generated (?:with|by) \[?(?:claude|codex|opencode|gemini|cursor|copilot)|^\s*entire-checkpoint:"
)


@dataclass(eq=False)
class Commit:
    hash: str
    author: str
    authored: int  # an amend or a rebase keeps this
    committed: int
    message: str
    diff: Diff

    @property
    def subject(self) -> str:
        return self.message.partition("\n")[0].strip()

    @property
    def checkpoints(self) -> list[str]:
        return _CHECKPOINT.findall(self.message)

    @property
    def signed_by_agent(self) -> bool:
        return bool(_SIGNATURE.search(f"author: {self.author}\n{self.message}"))


@dataclass(eq=False)
class Branch:
    git: Git
    title: str  # "main..feature"
    base: str  # where it forked; empty where it holds the first commit
    tip: str
    name: str  # empty for a default branch, whose name tells nothing about a session
    commits: list[Commit]  # oldest first, without merges

    @cached_property
    def diff(self) -> Diff:
        return range_diff(self.git, self.base, self.tip)

    @cached_property
    def touching(self) -> dict[str, list[Commit]]:
        found: dict[str, list[Commit]] = {}
        for commit in self.commits:
            for path in commit.diff:
                found.setdefault(path, []).append(commit)
        return found

    @property
    def begun(self) -> int:
        """A squash leaves no date of the first work, but the branch's reflog has one."""
        log = self.git.answer("reflog", "--format=%gd", "--date=unix", f"refs/heads/{self.name}", "--").split()
        created = [int(entry.rpartition("{")[2].rstrip("}")) for entry in log[-1:]]
        return min(created + [commit.authored for commit in self.commits])

    @cached_property
    def earlier(self) -> frozenset[str]:
        """The first seven digits of the commits just before the range."""
        listed = self.git.text("rev-list", f"--max-count={_MOST_EARLIER}", self.base, "--") if self.base else ""
        return frozenset(name[:7] for name in listed.split())

    @cached_property
    def texts_before(self) -> dict[str, str]:
        """Each changed file as it was before the range, bare."""
        paths = [path for path in self.touching if "\n" not in path] if self.base else []
        blobs = self.git.blobs([f"{self.base}:{path}" for path in paths])
        return {path: bare(blob[:_LONGEST].decode(errors="replace")) for path, blob in zip(paths, blobs, strict=True)}

    @cached_property
    def merged_by_hand(self) -> list[tuple[str, int, tuple[str, ...]]]:
        """Each merge's hash and time, and the files to which it gave lines that none of its parents had."""
        span = (self.tip, *[f"^{self.base}"] * bool(self.base), "--")
        listed = self.git.text("rev-list", "--merges", "--timestamp", *span).split()
        return [
            (name, int(time), merge_changes(self.git, name))
            for time, name in zip(listed[::2], listed[1::2], strict=True)
        ]

    @cached_property
    def worktrees(self) -> list[str]:
        listed = self.git.text("worktree", "list", "--porcelain").splitlines()
        return [line.removeprefix("worktree ") for line in listed if line.startswith("worktree ")]

    @cached_property
    def rivals(self) -> frozenset[str]:
        """The local branches that hold other work: neither part of this range's history, nor built on it."""
        listed = ("for-each-ref", "--format=%(refname:lstrip=2)", "--no-merged", self.tip, "--no-contains", self.tip)
        return frozenset(self.git.text(*listed, "refs/heads").split()) - {self.name, *default_names(self.git)}


def find_branch(git: Git, wanted: str | None = None) -> Branch:
    """`wanted` is BASE..TIP, a base, or a branch to hold against the default one."""
    if git.text("rev-parse", "--is-shallow-repository") == "true":
        raise GitError(f"{git.root}: a shallow clone lacks the range's history; run `git fetch --unshallow`")
    base, dots, tip = (wanted or "").replace("...", "..").partition("..")
    if not dots and base and not _is_base(git, base):
        base, tip = "", base
    tip = tip or "HEAD"
    end = _resolved(git, tip)
    name = _branch_name(git, tip, end)
    bases = [base or "HEAD"] if base or dots else default_bases(git, name)
    if not bases and name in default_names(git):
        raise GitError(f"{name} is the default branch and has no remote copy; name a range, as in {name}~3..{name}")
    if not bases:
        raise GitError(f"no default branch to hold {name or tip} against; name a range, as in BASE..{tip}")
    return between(git, [_resolved(git, one) for one in bases], end, name, f"{bases[0]}..{name or tip}")


def between(git: Git, bases: list[str], tip: str, name: str, title: str) -> Branch:
    base = git.answer("merge-base", tip, *bases) if bases else ""
    layout = "--format=%H%x00%an <%ae>%x00%at%x00%ct%x00%B%x00"
    order = ("--reverse", "--topo-order", "--no-merges", "--no-show-signature", "--encoding=UTF-8")
    fields = git.text("log", *order, layout, tip, *(f"^{one}" for one in bases), "--").split("\0")
    rows = [[field.strip() for field in fields[at : at + 5]] for at in range(0, len(fields) - 4, 5)]
    diffs = commit_diffs(git, (row[0] for row in rows))
    commits = [Commit(id, who, int(a or 0), int(c or 0), text, diffs.get(id, {})) for id, who, a, c, text in rows]
    return Branch(git, title, base, tip, "" if name in default_names(git) else name, commits)


def default_names(git: Git) -> list[str]:
    """A clone of someone's working copy takes whatever they had checked out for `origin/HEAD`; so that comes last."""
    known = git.text("for-each-ref", "--format=%(refname:lstrip=2) %(symref:lstrip=3)", "refs/heads", "refs/remotes")
    refs = dict(line.partition(" ")[::2] for line in known.splitlines())
    usual = [name for name in _USUAL_DEFAULTS if refs.keys() & {name, f"origin/{name}", f"upstream/{name}"}]
    stated = refs.get("origin/HEAD")
    if stated in usual:
        return [stated, *(name for name in usual if name != stated)]
    return usual or ([stated] if stated else [])


def default_bases(git: Git, own: str) -> list[str]:
    """The default branch, here and on the remotes, since either may lag. On that branch, what has been pushed."""
    names = [f"{place}{name}" for name in default_names(git)[:1] for place in ("", "origin/", "upstream/")]
    return [name for name in names if name != own and git.commit(name)]


def _is_base(git: Git, name: str) -> bool:
    commit = _resolved(git, name)
    is_behind = commit != git.commit("HEAD") and git.answer("merge-base", commit, "HEAD") == commit
    return is_behind or name.rpartition("/")[2] in default_names(git)


def _resolved(git: Git, name: str) -> str:
    if not (commit := git.commit(name)):
        raise GitError("HEAD has no commit yet" if name == "HEAD" else f"{name}: no such branch, tag or commit")
    return commit


def _branch_name(git: Git, tip: str, commit: str) -> str:
    full = git.answer("rev-parse", "--verify", "--quiet", "--symbolic-full-name", tip)
    if not full.startswith(("refs/heads/", "refs/remotes/")):
        full = git.text("for-each-ref", "--count=1", "--format=%(refname)", "--points-at", commit, "refs/heads")
    return full.split("/", 3 if full.startswith("refs/remotes/") else 2)[-1]
