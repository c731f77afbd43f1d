"""Where each agent keeps its sessions."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from slimemold_cli.read import opencode_store
from slimemold_cli.read.places.checkouts import Checkouts
from slimemold_cli.read.places.session import Session, glance
from slimemold_cli.read.projects import small_text
from slimemold_cli.read.records import record_of, text_of
from slimemold_cli.read.times import seconds

_LONGEST_NAME = 190  # at 200 characters, Claude Code cuts a project's name and adds a hash


@dataclass(frozen=True, slots=True)
class Search:
    checkouts: Checkouts | None  # None for every project
    since: float

    @property
    def roots(self) -> list[Path]:
        return sorted(self.checkouts.roots) if self.checkouts else []

    def projects(self, folder: Path) -> Iterator[tuple[Path, str]]:
        """The folders that are named after a root or something inside it, each with the root where it is just that."""
        roots = {_slug(str(root)): str(root) for root in self.roots}
        for project in folder.glob("*"):
            name = _slug(project.name)
            if not self.checkouts or name.startswith(tuple(root[:_LONGEST_NAME] for root in roots)):
                yield project, roots.get(name, "")

    def sessions(self, files: Iterable[Path], agent_name: str, cwd: str = "") -> Iterator[Session]:
        return filter(None, (glance(str(file), agent_name, self.since, cwd) for file in files))


def homes() -> dict[str, Path]:
    def folder(variable: str, usual: str) -> Path:
        return Path(os.environ.get(variable) or Path.home() / usual)

    return {
        "Claude Code": folder("CLAUDE_CONFIG_DIR", ".claude") / "projects",
        "Codex": folder("CODEX_HOME", ".codex"),
        "Gemini CLI": folder("GEMINI_CLI_HOME", "") / ".gemini" / "tmp",
        "Cursor": Path.home() / ".cursor" / "projects",
        "OpenCode": folder("XDG_DATA_HOME", ".local/share") / "opencode",
        "Copilot CLI": folder("COPILOT_HOME", ".copilot") / "session-state",
        "pi": folder("PI_CODING_AGENT_DIR", ".pi/agent") / "sessions",
    }


def _slug(path: str) -> str:
    """Each agent puts dashes for other characters in its own way. This is what they have in common."""
    return re.sub(r"[^A-Za-z0-9]+", "-", path).strip("-")


def _claude_code(search: Search) -> Iterator[Session]:
    for project, root in search.projects(homes()["Claude Code"]):
        files = (file for file in project.glob("*.jsonl") if not file.name.startswith("agent-"))
        for session in search.sessions(files, "Claude Code"):
            yield session if session.cwd else replace(session, cwd=root)


def _codex(search: Search) -> Iterator[Session]:
    for folder in "sessions", "archived_sessions":
        files = set((homes()["Codex"] / folder).rglob("rollout-*.jsonl*"))
        plain = {file for file in files if file.suffix == ".jsonl"}
        packed = {file for file in files if file.suffix == ".zst" and file.with_suffix("") not in plain}
        yield from search.sessions(plain | packed, "Codex")


def _gemini(search: Search) -> Iterator[Session]:
    """A project's folder has a file that names it. Older versions name the folder by the path's hash."""
    tried = (*search.roots, Path.cwd())
    hashed = {hashlib.sha256(os.fsencode(root)).hexdigest(): str(root) for root in tried}
    for project in homes()["Gemini CLI"].glob("*"):
        cwd = small_text(project / ".project_root") or hashed.get(project.name, "")
        if not search.checkouts or search.checkouts.holds(cwd):
            files = set(project.glob("chats/session-*.json*"))
            current = (file for file in files if file.with_name(f"{file.name}l") not in files)
            yield from (replace(s, cwd=cwd) for s in search.sessions(current, "Gemini CLI", cwd or os.sep))


def _cursor(search: Search) -> Iterator[Session]:
    for project, root in search.projects(homes()["Cursor"]):
        cwd = root or _folder_named(_slug(project.name), Path(Path.home().anchor))
        files = (file for depth in ("", "*/") for file in project.glob(f"agent-transcripts/{depth}*.jsonl"))
        yield from (replace(s, cwd=cwd) for s in search.sessions(files, "Cursor", cwd or os.sep))


def _folder_named(slug: str, inside: Path) -> str:
    """Cursor records no directory, so its project's name is held against the folders that exist."""
    try:
        names = {name: _slug(name) for name in sorted(os.listdir(inside))}
    except OSError:
        return ""
    for name, part in names.items():
        if part == slug:
            return str(inside / name)
        if part and slug.startswith(f"{part}-") and (found := _folder_named(slug[len(part) + 1 :], inside / name)):
            return found
    return ""


def _opencode(search: Search) -> Iterator[Session]:
    for path, info in opencode_store.listed(homes()["OpenCode"]):
        started, ended = (seconds(record_of(info, "time").get(key)) for key in ("created", "updated"))
        yield Session(path, "OpenCode", text_of(info, "id"), text_of(info, "directory"), frozenset(), started, ended)


def _copilot(search: Search) -> Iterator[Session]:
    home = homes()["Copilot CLI"]
    return search.sessions((*home.glob("*/events.jsonl"), *home.glob("*.jsonl")), "Copilot CLI")


def _pi(search: Search) -> Iterator[Session]:
    for project, _ in search.projects(homes()["pi"]):
        yield from search.sessions(project.glob("*.jsonl"), "pi")


FINDERS = (_claude_code, _codex, _gemini, _cursor, _opencode, _copilot, _pi)
