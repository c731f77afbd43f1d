"""Reviews the pull request from its receipts."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path

from slimemold_cli.action import runner
from slimemold_cli.action.base import fetched, settings_file
from slimemold_cli.action.comment import keep_comment
from slimemold_cli.action.runner import PullRequest, given, is_on
from slimemold_cli.audit.baseline import baseline_text, read_baseline
from slimemold_cli.model import SlimemoldError
from slimemold_cli.report import View
from slimemold_cli.report.formats.markdown import escaped
from slimemold_cli.report.wording import count
from slimemold_cli.review.branch import between
from slimemold_cli.review.brief import Brief
from slimemold_cli.review.entire import fetch_checkpoints
from slimemold_cli.review.formats import find_renderer
from slimemold_cli.review.gather import gather
from slimemold_cli.review.git import Git
from slimemold_cli.review.notes import fetch_receipts
from slimemold_cli.review.reviewing import review
from slimemold_cli.review.words import description_of
from slimemold_cli.rules import with_rule_ids
from slimemold_cli.settings import Settings, load_settings
from slimemold_cli.text import excerpt

_FORK = (
    "This pull request comes from a fork. Receipts that were pushed to the fork are not in this repository, so they "
    "were not read, and the job's token may not be able to comment."
)


def review_pull_request(git: Git, folder: Path) -> int:
    pull = runner.pull_request()
    try:
        brief = _brief(git, folder, pull)
    except SlimemoldError as error:  # or the comment would go on showing an earlier verdict
        _publish(pull, f"## slimemold review: not checked\n\n{escaped(excerpt(str(error), 500))}\n", create=False)
        raise
    view = View(root=str(git.root))
    print(find_renderer("github")(brief, view), end="", flush=True)
    for format in "sarif", "html":
        if file := given(f"{format}-file"):
            Path(file).write_bytes(find_renderer(format)(brief, view).encode(errors="replace"))
    markdown = find_renderer("markdown")
    _publish(pull, markdown(brief, view), create=bool(brief.sessions or brief.failed))
    runner.write_summary(markdown(brief, replace(view, everything=True)))
    return brief.exit_code


def _publish(pull: PullRequest | None, markdown: str, *, create: bool) -> None:
    if pull and is_on("comment"):
        keep_comment(pull, markdown, given("token"), create=create)


def _brief(git: Git, folder: Path, pull: PullRequest | None) -> Brief:
    if git.text("rev-parse", "--is-shallow-repository") == "true":
        git.run("fetch", "--quiet", "--no-tags", "--unshallow", "origin")
    base, head = fetched(git, given("base")), fetched(git, pull.head) if pull else git.commit("HEAD")
    branch = between(git, [base], head, os.environ.get("GITHUB_HEAD_REF", ""), f"{base[:7]}..{head[:7]}")
    fetch_receipts(git, "origin")
    fetch_checkpoints(branch, "origin")
    flags = {"strictness": given("strictness") or None, "fail_on": given("fail-on") or None}
    settings = with_rule_ids(load_settings(flags, config=settings_file(git, base, folder / "base")))
    settings, note = _with_own_waivers(settings, git, head, folder, pull)
    brief = review(
        gather(branch, settings),
        settings,
        description_of(pull.body) if pull else None,
        require_sessions=is_on("require-sessions"),
        allow_empty=is_on("allow-empty"),
    )
    brief.warnings += filter(None, (note, _FORK * bool(pull and pull.is_fork)))
    return brief


def _with_own_waivers(
    settings: Settings, git: Git, head: str, folder: Path, pull: PullRequest | None
) -> tuple[Settings, str]:
    """Under the label, the branch's waivers count beside the base's. Nothing else of its settings does."""
    accepted = read_baseline(settings.baseline) if settings.baseline else []
    label = given("waiver-label")
    try:
        path = load_settings(config=settings_file(git, head, folder / "head")).baseline
        is_inside = path and Path(path).resolve().is_relative_to(folder / "head")
        own = [entry for entry in read_baseline(path) if entry not in accepted] if path and is_inside else []
    except SlimemoldError:
        return settings, "The branch's own settings or waivers cannot be read, and are left aside."
    if not own:
        return settings, ""
    added = f"This branch adds {count(len(own), 'waiver')}"
    if not (pull and label in pull.labels):
        return settings, f"{added}, not honoured without the label {label}."
    (joined := folder / "waivers.toml").write_text(baseline_text(own, accepted), encoding="utf-8")
    return replace(settings, baseline=str(joined)), f"{added}, honoured under the label {label}."
