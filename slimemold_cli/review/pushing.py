"""The pre-push hook: putting it in, taking it out, and what a push is to review."""

from __future__ import annotations

import shlex
from collections.abc import Iterator
from pathlib import Path

from slimemold_cli.files import replace_file
from slimemold_cli.review.branch import Branch, between, default_bases, default_names
from slimemold_cli.review.git import Git, GitError
from slimemold_cli.text import Pattern

_MOST_COMMITS = 1000
_KEPT = "pre-push.before-slimemold"
_SHEBANG = "#!/bin/sh\n"
_RUN_KEPT = f'exec "$(dirname "$0")/{_KEPT}" "$@"\n'
_SHELL = Pattern(r"#![^\n]*\b(?:ba|da|z|k)?sh\b[^\n\r]*\n")
_OURS = Pattern(r"(?ms)^# slimemold: begin\b.*?^# slimemold: end\n")
# Git lists the pushed refs on stdin, which the rest of the hook must get too.
_BLOCK = """\
# slimemold: begin. `slimemold init --git --remove` takes this out.
slimemold_refs=$(cat)
slimemold={program}
[ -x "$slimemold" ] || slimemold=$(command -v slimemold) || echo "slimemold is not installed: no review" >&2
if [ -n "$slimemold" ]; then
  printf '%s\\n' "$slimemold_refs" | "$slimemold" attach --pre-push --push="$1" || [ $? != 1 ] || exit 1
fi
if [ -n "$slimemold_refs" ]; then exec <<SLIMEMOLD
$slimemold_refs
SLIMEMOLD
fi
# slimemold: end
"""


def set_hook(git: Git, program: str | None, *, dry_run: bool = False) -> tuple[Path, list[str]]:
    """Its place, and what changed. No `program` takes it out.

    A shell script gets our lines at its top, since hook managers go by its name. Anything else is moved aside and run.
    """
    path = git.root / git.text("rev-parse", "--git-path", "hooks") / "pre-push"
    kept = path.with_name(_KEPT)
    is_there = path.is_file() or path.is_symlink()
    old = path.read_bytes().decode(errors="surrogateescape") if path.is_file() else ""
    rest = _OURS.sub("", old)
    if not program:
        if rest != old and not dry_run:
            if rest == _SHEBANG + _RUN_KEPT and (kept.exists() or kept.is_symlink()):
                kept.replace(path)
            elif rest in (_SHEBANG, _SHEBANG + _RUN_KEPT):
                path.unlink()
            else:
                replace_file(path, [rest.encode(errors="surrogateescape")])
        return path, ["- review before each push"] * (rest != old)
    is_active = path.is_file() and bool(path.stat().st_mode & 0o111)
    moves = is_there and rest == old and (path.is_symlink() or not is_active or not _SHELL.match(old))
    if moves and (kept.exists() or kept.is_symlink()):
        raise GitError(f"{kept}: is in the way of the hook that must be kept; move it")
    if moves or not is_there:
        rest = _SHEBANG + (_RUN_KEPT if moves and is_active else "")
    first, _, body = rest.partition("\n")
    new = f"{first}\n{_BLOCK.format(program=shlex.quote(program))}{body}"
    if new != old and not dry_run:
        if moves:
            path.rename(kept)
        replace_file(path, [new.encode(errors="surrogateescape")], 0o777)
    changes = ["+ review, attach and push receipts before each push"] * (new != old)
    return path, changes + [f"~ the hook that was here is kept as {_KEPT}"] * moves


def pushed_branches(git: Git, listed: str) -> Iterator[Branch]:
    """`listed` is what git gives the hook: a line for each ref, with its name and commit here and there."""
    for line in listed.splitlines():
        if len(words := line.split()) != 4:
            continue
        own, tip, theirs, former = words
        name = git.answer("rev-parse", "--symbolic-full-name", own).partition("refs/heads/")[2]
        target = theirs.removeprefix("refs/heads/")
        if target == theirs or target.startswith("entire/") or not tip.strip("0"):
            continue
        bases = default_bases(git, name)
        if target in default_names(git) or not bases:
            bases = [former] if git.commit(former) else [base for base in bases if "/" in base]
        if not bases:  # no branch is known as the default, so what the remotes lack is new
            bases = git.text("for-each-ref", "--count=50", "--format=%(refname:short)", "refs/remotes").split()
        title = f"{bases[0][:20]}..{name or target}" if bases else name or target
        known = [git.commit(base) for base in bases]
        if int(git.text("rev-list", "--count", tip, *(f"^{base}" for base in known), "--")) > _MOST_COMMITS:
            raise GitError(f"{title}: more than {_MOST_COMMITS:,} commits are a history, not a branch: not reviewed")
        yield between(git, known, tip, name or target, title)
