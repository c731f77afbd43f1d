"""Settings and waivers come from the base, so that a pull request cannot open its own gate."""

from __future__ import annotations

from pathlib import Path

from slimemold_cli.model import SettingsError
from slimemold_cli.review.git import Git, GitError
from slimemold_cli.settings import load_settings
from slimemold_cli.settings.load import project_file


def fetched(git: Git, name: str) -> str:
    """A commit, or a branch of the remote: a local branch or tag of that name may be the pull request's."""
    is_commit = len(name) >= 40 and set(name) <= set("0123456789abcdef")
    if is_commit and git.commit(name):
        return name
    depth = ["--depth=1"] * (git.text("rev-parse", "--is-shallow-repository") == "true")
    try:
        git.run("fetch", "--no-tags", *depth, "origin", name if is_commit else f"refs/heads/{name}")
    except GitError:
        raise SettingsError(f"cannot fetch {name!r}; run actions/checkout first, with fetch-depth: 0") from None
    return git.commit("FETCH_HEAD")


def settings_file(git: Git, commit: str, folder: Path) -> Path:
    """Copies a commit's settings and their baseline to `folder`. Where it has none, the defaults hold."""

    def copy(name: str) -> None:
        if content := git.blobs([f"{commit}:{name}"])[0]:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)

    (folder / ".git").mkdir(parents=True)  # the search for settings ends here
    for name in "slimemold.toml", "pyproject.toml":
        copy(name)
    (config := project_file(folder) or folder / "slimemold.toml").touch()
    if (baseline := load_settings(config=config).baseline) and Path(baseline).resolve().is_relative_to(folder):
        copy(Path(baseline).resolve().relative_to(folder).as_posix())
    return config
