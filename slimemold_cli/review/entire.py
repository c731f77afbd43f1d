"""The sessions that the Entire CLI keeps on a branch of the repository."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from slimemold_cli.model import InputError, Transcript
from slimemold_cli.read import read_transcript
from slimemold_cli.review.branch import Branch, Commit
from slimemold_cli.review.git import GitError
from slimemold_cli.text import Pattern

BRANCH = "entire/checkpoints/v1"
# A long transcript goes on in `full.jsonl.001`.
_LISTED = Pattern(r"(?m)^\d+ blob (\w+) +(\d+)\t((\w\w)/(\w+)/(?:\d+/)?full\.jsonl)(?:\.\d+)?$")


def fetch_checkpoints(branch: Branch, remote: str) -> None:
    if any(commit.checkpoints for commit in branch.commits):
        refs = f"+refs/heads/{BRANCH}:refs/remotes/{remote}/{BRANCH}"
        with suppress(GitError):  # those commits are then named as having no session
            branch.git.run("fetch", "--quiet", "--no-tags", "--no-write-fetch-head", remote, refs)


def checkpoint_sessions(branch: Branch) -> Iterator[tuple[Transcript, dict[Commit, int]]]:
    """Each session, with the number of lines that it had at each commit that names it.

    Every checkpoint holds the whole session so far, so only the longest copy is parsed.
    """
    named: dict[str, list[Commit]] = {}
    for commit in branch.commits:
        for checkpoint in commit.checkpoints:
            named.setdefault(checkpoint, []).append(commit)
    sessions: list[tuple[bytes, Transcript, dict[Commit, int]]] = []
    for (checkpoint, path), blobs in _copies(branch, list(named)):
        data = b"".join(blob.removesuffix(b"\n") + b"\n" for blob in branch.git.blobs(blobs))
        lengths = next((lengths for longer, _, lengths in sessions if longer.startswith(data)), None)
        if lengths is None:
            transcript = _read(data, f"{BRANCH}:{path}")
            same = (lengths for _, known, lengths in sessions if known.session_id == transcript.session_id != "")
            if (lengths := next(same, None)) is None:
                sessions.append((data, transcript, lengths := {}))
        for commit in named[checkpoint]:
            lengths.setdefault(commit, data.count(b"\n"))
    return ((transcript, lengths) for _, transcript, lengths in sessions)


def _copies(branch: Branch, checkpoints: list[str]) -> list[tuple[tuple[str, str], list[str]]]:
    """The blobs of each checkpoint's transcripts, the longest transcript first."""
    if not checkpoints:
        return []
    git, folders = branch.git, [f"{checkpoint[:2]}/{checkpoint[2:]}" for checkpoint in checkpoints]
    copies: dict[tuple[str, str], list[tuple[str, int]]] = {}
    for ref in git.text(
        "for-each-ref", "--format=%(refname)", f"refs/heads/{BRANCH}", f"refs/remotes/*/{BRANCH}"
    ).split():
        found: dict[tuple[str, str], list[tuple[str, int]]] = {}
        for blob, size, path, first, rest in _LISTED.findall(git.text("ls-tree", "-r", "-l", ref, "--", *folders)):
            if int(size):
                found.setdefault((first + rest, path), []).append((blob, int(size)))
        copies = found | copies
    ranked = sorted(copies.items(), key=lambda copy: -sum(size for _, size in copy[1]))
    return [(place, [blob for blob, _ in chunks]) for place, chunks in ranked]


def _read(data: bytes, name: str) -> Transcript:
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "full.jsonl")).write_bytes(data)
        try:
            transcript = read_transcript(str(file))
        except InputError as error:
            raise InputError(name, error.cause) from None
    transcript.path = name
    for items in transcript.messages, transcript.calls, transcript.notices, transcript.gaps:
        for item in items:
            item.path = name
    return transcript
