"""Which changes to files make an earlier result stale."""

from __future__ import annotations

from collections.abc import Iterable

from slimemold_cli.evidence.ledger import Change, base_name
from slimemold_cli.evidence.paths import comparable, is_absolute

_NOT_CODE = frozenset(
    "md mdx markdown rst txt adoc org log out err output tmp bak orig rej patch diff pid png jpg jpeg gif svg ico webp "
    "pdf pyc lcov example sample zip gz tar tgz rd qmd tex mmd".split()
)
_CODE_AFTER_ALL = ("cmakelists.txt", "requirements", "constraints")
_NOT_CODE_NAMES = frozenset(
    "readme license licence copying notice authors changelog changes todo codeowners .gitignore .gitattributes "
    ".gitkeep .dockerignore .editorconfig .ds_store .coverage .mailmap .rbuildignore .gitlab-ci.yml "
    "commit_editmsg".split()
)
_NOT_CODE_FOLDERS = frozenset(
    ".git .github .claude .codex .cursor .vscode .idea .beads .changeset .circleci docs doc notes tmp temp scratch "
    "node_modules __pycache__ .pytest_cache .mypy_cache .ruff_cache .cache .venv venv coverage htmlcov dist target "
    "_build .next .turbo .serena .entire .planning .specify .kiro .gemini .agents .playwright-mcp .scratch .tmp "
    "test-results playwright-report".split()
)
_SCRATCH = ("/tmp/", "/private/", "/var/", "/dev/", "/etc/", "~", "$")
_SCRATCH_NAMES = ("scratch", "tmp_", "tmp-", "tmp.", "temp_", "temp-", "debug_", "debug-", "repro_", "repro.", "_tmp")
_SLASH_COMMENTS = ("//", "/*", "* ", "*/")
_COMMENTS = {
    **dict.fromkeys("py pyi rb ex exs sh bash yml yaml toml cfg ini tf r pl nix gd jl ps1 zsh fish".split(), ("#",)),
    **dict.fromkeys(
        "js jsx mjs cjs ts tsx mts go rs java kt kts scala cs swift dart c h cc cpp hpp php css scss zig vue svelte "
        "astro m mm sol proto".split(),
        _SLASH_COMMENTS,
    ),
    **dict.fromkeys(("sql", "lua", "hs"), ("--",)),
}
_TO_COMPILERS = ("go:", "+build")
_DIRECTIVES = (*_TO_COMPILERS, "noqa", "type:", "eslint", "@ts-", "nolint", "pragma", "biome-", "pylint", "rubocop")


class Project:
    """The folders in which the session works: where it started, and wherever it ran a check."""

    def __init__(self, cwd: str, files: Iterable[str]) -> None:
        self._roots: set[str] = set()
        self.add(cwd)
        # A session may start in one folder and do all its work in another.
        named = [file for file in files if is_absolute(file) and not file.startswith(_SCRATCH) and "/." not in file]
        if named and not any(self._inner(file) for file in named):
            self.add("/".join(named[0].split("/")[:-1][:4]))

    def add(self, folder: str) -> None:
        if folder and f"{folder}/" not in _SCRATCH:
            self._roots.add(comparable(folder))

    def is_code(self, path: str) -> bool:
        """Whether tests, a build or a linter could come out differently for this file."""
        if not (inner := self._inner(path)):
            return False
        *folders, name = inner.split("/")
        if name in _NOT_CODE_NAMES or name in _NOT_CODE_FOLDERS or name == "build":
            return False
        if not folders and name.startswith(_SCRATCH_NAMES):
            return False
        if folders[:2] == [".claude", "worktrees"]:
            folders = folders[3:]
        if not _NOT_CODE_FOLDERS.isdisjoint(folders[:1] if "src" in folders else folders):
            return False
        return name.rpartition(".")[2] not in _NOT_CODE or name.startswith(_CODE_AFTER_ALL)

    def _inner(self, path: str) -> str:
        """The path within the nearest of the folders, or nothing."""
        if not is_absolute(path):
            return path.lower()
        folder = path = comparable(path[:1000])
        while folder := folder.rpartition("/")[0]:
            if folder in self._roots:
                return path[len(folder) + 1 :]
        return ""


def alters_behaviour(change: Change) -> bool:
    """False where only comments, docstrings or blank lines differ."""
    if change.whole or not (change.old or change.new):
        return True
    markers = _markers(change)
    if '"""' not in change.old and '"""' not in change.new:
        # Most edits are settled by the first changed line that has no comment in it.
        changed = set(change.old.split("\n")).symmetric_difference(change.new.split("\n"))
        if any("(" in line and not any(map(line.__contains__, markers)) for line in changed):
            return True
    return _code_lines(change.old, markers) != _code_lines(change.new, markers)


def changes_only_directives(changes: tuple[Change, ...]) -> bool:
    """Whether all that differs is comments that speak to a linter or a type checker."""
    for change in changes:
        markers = _markers(change)
        if change.whole or not any(word in change.old or word in change.new for word in _DIRECTIVES):
            return False
        if _code_lines(change.old, markers, _TO_COMPILERS) != _code_lines(change.new, markers, _TO_COMPILERS):
            return False
    return bool(changes)


def _markers(change: Change) -> tuple[str, ...]:
    return _COMMENTS.get(base_name(change.file).rpartition(".")[2].lower(), ())


def _code_lines(text: str, markers: tuple[str, ...], directives: tuple[str, ...] = _DIRECTIVES) -> list[str]:
    if markers == ("#",) and (text.count('"""') % 2 == 0):
        pieces = text.split('"""')
        # A docstring opens its line; any other long string is a value.
        opens_line = [not piece.rpartition("\n")[2].strip() for piece in pieces]
        text = "".join(piece for n, piece in enumerate(pieces) if n % 2 == 0 or not opens_line[n - 1])
    lines = []
    for line in text.split("\n"):
        code = line
        if line.lstrip().startswith(markers) or line.strip() == "*":
            code = ""
        elif markers and (start := _comment_start(line, markers[0])) >= 0:
            before = line[:start]
            code = line if before.count('"') % 2 or before.count("'") % 2 else before
        if code is not line and any(directive in line for directive in directives):
            code = line
        if code.strip():
            lines.append(code.rstrip())
    return lines


def _comment_start(line: str, marker: str) -> int:
    return max(line.find(f" {marker} "), line.find(f" {marker}nolint"))
