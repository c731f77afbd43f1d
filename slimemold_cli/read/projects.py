"""Names the project that a session worked in."""

from __future__ import annotations

from pathlib import Path

from slimemold_cli.text import Pattern

# Codex and Cursor keep worktrees in their own folders, as ID/PROJECT and PROJECT/ID.
_KEPT_BY_AGENT = Pattern(r"/\.codex/worktrees/[^/]+/([^/]+)|/\.cursor/worktrees/([^/]+)")
_WORKTREES = Pattern(r"(?:/\.[\w-]+)?(?:/\.?|__|[.-])worktrees?/")


def project_of(cwd: str) -> str:
    """The name of its repository, for a worktree too. The folder may be gone, or on another machine."""
    path = cwd.replace("\\", "/").rstrip("/")
    if kept := _KEPT_BY_AGENT.search(path):
        return kept[1] or kept[2]
    if Path(path).is_absolute() and (checkout := checkout_of(Path(path))):
        common = common_folder(checkout)
        return common.parent.name if common.name.startswith(".") else common.name.removesuffix(".git")
    return _WORKTREES.split(path)[0].rpartition("/")[2]


def checkout_of(folder: Path) -> Path | None:
    try:
        return next((above for above in (folder, *folder.parents) if (above / ".git").exists()), None)
    except (OSError, ValueError):
        return None


def git_folder(checkout: Path) -> Path:
    """Where its HEAD is kept."""
    link = small_text(checkout / ".git").removeprefix("gitdir:").strip()
    return (checkout / link).resolve() if link else checkout / ".git"


def common_folder(checkout: Path) -> Path:
    """What all worktrees of a repository share."""
    own = git_folder(checkout)
    return (own / small_text(own / "commondir")).resolve()


def small_text(path: Path) -> str:
    """Empty where it cannot be read."""
    try:
        return path.read_text(encoding="utf-8", errors="replace").strip().replace("\0", "") if path.is_file() else ""
    except (OSError, ValueError):
        return ""
