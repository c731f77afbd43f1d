import sys
from pathlib import Path
from typing import Annotated

import typer

from slimemold_cli.cli import options
from slimemold_cli.cli.console import complain, wants_colour
from slimemold_cli.cli.slimemold.review import RangeArgument, SessionOption
from slimemold_cli.model import SlimemoldError
from slimemold_cli.report import View
from slimemold_cli.report.wording import count
from slimemold_cli.review import notes
from slimemold_cli.review.branch import find_branch
from slimemold_cli.review.formats import text
from slimemold_cli.review.gather import gather
from slimemold_cli.review.git import Git, GitError
from slimemold_cli.review.pushing import pushed_branches
from slimemold_cli.review.reviewing import review
from slimemold_cli.settings import Settings


def command(
    range: RangeArgument = None,
    session: SessionOption = None,
    push: Annotated[str | None, typer.Option(metavar="REMOTE", help="Also push the receipts to this remote.")] = None,
    allow_empty: options.AllowEmptyOption = False,
    pre_push: Annotated[bool, typer.Option("--pre-push", hidden=True)] = False,
    config: options.ConfigOption = None,
) -> None:
    """Store each commit's receipt as a git note, so that others can review it without the conversation.

    A receipt holds checks, outcomes, findings and shortcuts. It is not signed.

    Example: slimemold attach --push origin

    Exit codes: 0 done, 2 wrong usage, unreadable input or no session.
    """
    settings, git = options.resolve_settings(config), Git(Path.cwd())
    if pre_push:
        raise typer.Exit(_before_push(git, settings, push))
    branch = find_branch(git, range)
    gathered = gather(branch, settings, session or (), mending=True)
    for warning in gathered.warnings:
        complain(f"warning: {warning}")
    if not gathered.receipts and not allow_empty:
        cause = "no session for" if branch.commits else "no commit in"
        raise SlimemoldError(f"nothing to attach: {cause} {branch.title}. --allow-empty lets this pass.")
    notes.write_receipts(git, list(gathered.receipts.values()))
    print(f"Receipts for {len(gathered.receipts)} of {count(len(branch.commits), 'commit')} are in {notes.REF}.")
    for commit in branch.commits:
        if not gathered.authors(commit):
            complain(f"no session: {commit.hash[:7]} {commit.subject}")
    if push:
        notes.push_receipts(git, push)


def _before_push(git: Git, settings: Settings, remote: str | None) -> int:
    """The receipts go out whatever the verdict, so that a push with --no-verify has them too."""
    failed = attached = False
    for branch in pushed_branches(git, sys.stdin.read()):
        gathered = gather(branch, settings, mending=True)
        notes.write_receipts(git, list(gathered.receipts.values()))
        brief = review(gathered, settings)
        if brief.sessions:
            lines = text.render(brief, View(colour=wants_colour(sys.stderr))).splitlines()
            print(*lines if brief.failed else lines[:2], sep="\n", file=sys.stderr)
        elif brief.commits:
            complain(f"slimemold: no session for {branch.title}, so nothing was checked")
        failed, attached = failed or brief.failed, attached or bool(brief.sessions)
    try:
        if attached and remote:
            notes.push_receipts(git, remote)
    except GitError as error:
        complain(f"slimemold: the receipts were not pushed: {error}")
    if failed:
        # An agent's session records this, and a failed push's last lines must not read as a failed check's.
        complain("slimemold: the push is stopped.")
        complain("Mend or waive what is listed above, or push with --no-verify.")
    return int(failed)
