"""What a commit or a range changed, in forms that outlast a rebase, a squash and a formatter."""

from __future__ import annotations

import codecs
import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from slimemold_cli.review.git import Git
from slimemold_cli.text import Pattern

DIGESTS = 1 << 32
_OPTIONS = ("-r", "--patch", "--unified=0", "--no-color", "--no-ext-diff", "--no-textconv")
_HUNK = Pattern(r"@@ -\S+ \+(\d+)")
_HASH = Pattern(r"[0-9a-f]{40,64}")
_LAYOUT = str.maketrans("", "", " \t\r\n'\",;")


@dataclass(eq=False)
class FileDiff:
    """Lines are `bare`, each beside its number in the new file. A removed one has the number of its place."""

    path: str
    former: str = ""  # its name before a rename
    added: list[tuple[int, str]] = field(default_factory=list)
    removed: list[tuple[int, str]] = field(default_factory=list)

    @cached_property
    def added_text(self) -> str:
        return "".join(text for _, text in self.added)

    @cached_property
    def removed_text(self) -> str:
        return "".join(text for _, text in self.removed)

    @cached_property
    def digest(self) -> int:
        """The digests of several commits add up to that of their squash."""
        return (sum(mark(text) for _, text in self.added) - sum(mark(text) for _, text in self.removed)) % DIGESTS

    @property
    def first_line(self) -> int:
        return min((lines[0][0] for lines in (self.added, self.removed) if lines), default=1)


Diff = dict[str, FileDiff]


def bare(text: str) -> str:
    """Without what a formatter changes."""
    return text.translate(_LAYOUT)


def mark(line: str) -> int:
    """Stands for a bare line, so that a receipt need hold no source."""
    return int.from_bytes(hashlib.blake2s(line.encode(errors="replace"), digest_size=4).digest())


def range_diff(git: Git, base: str, tip: str) -> Diff:
    base = base or git.text("hash-object", "-t", "tree", "--stdin")  # the empty tree
    return _parse(git.run("diff-tree", *_OPTIONS, "--find-renames", base, tip))[""]


def commit_diffs(git: Git, hashes: Iterable[str]) -> dict[str, Diff]:
    listed = "".join(f"{name}\n" for name in hashes).encode()
    return _parse(git.run("diff-tree", "--stdin", "--root", "--always", "--no-renames", *_OPTIONS, stdin=listed))


def merge_changes(git: Git, merge: str) -> tuple[str, ...]:
    paths, path = {}, ""
    for line in git.text("diff-tree", "--cc", *_OPTIONS, merge).split("\n"):
        if line.startswith("diff --cc "):
            path = _unquoted(line[10:])
        elif line.startswith(("++", "--")) and not line.startswith(("+++ ", "--- ")):
            paths[path] = True
    return tuple(paths)


def _parse(patch: bytes) -> dict[str, Diff]:
    diffs: dict[str, list[FileDiff]] = {"": []}
    files, file, number = diffs[""], FileDiff(""), 0
    for line in patch.decode(errors="replace").split("\n"):
        if number and line.startswith(("+", "-")):
            if text := bare(line[1:]):
                (file.added if line[0] == "+" else file.removed).append((number, text))
            number += line[0] == "+"
        elif hunk := _HUNK.match(line):
            number = max(1, int(hunk[1]))
        elif line.startswith("diff --git "):
            both = line[11:]
            file, number = FileDiff(_unquoted(both[len(both) // 2 + 1 :])[2:]), 0
            files.append(file)
        elif line.startswith("rename from "):
            file.former = _unquoted(line[12:])
        elif line.startswith("rename to "):
            file.path = _unquoted(line[10:])
        elif _HASH.fullmatch(line):
            files = diffs[line] = []
    return {name: {file.path: file for file in files} for name, files in diffs.items()}


def _unquoted(name: str) -> str:
    if not (name.startswith('"') and name.endswith('"')):
        return name
    return codecs.decode(name[1:-1].encode(), "unicode_escape").encode("latin-1").decode(errors="replace")
