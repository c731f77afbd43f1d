"""The files that a command line names, with its folders opened."""

from __future__ import annotations

import os
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from slimemold_cli.model import InputError, Source, Transcript, UnrecognisedError
from slimemold_cli.read import opencode_store, read_input
from slimemold_cli.read.folders import files_in
from slimemold_cli.read.times import seconds


@dataclass(frozen=True, slots=True)
class Input:
    path: str
    number: int  # counts from 1; 0 for the only input
    named: bool = True  # by the user, so that it is an error if it cannot be checked
    error: str = ""  # why a folder could not be listed
    source: Source | None = None  # already read, as the stored graph is


def gather(paths: Iterable[str], *, excluded: Iterable[str] = ()) -> list[Input]:
    """Each file once. `excluded` are the run's own outputs, which a folder may hold from the time before."""
    found: dict[str, tuple[str, bool, str]] = {}
    for path, named, error in _listed(paths):
        real = os.path.realpath(path)
        if real not in found or (named and not found[real][1]):
            found[real] = path, named, error
    for path in excluded:
        found.pop(os.path.realpath(path), None)
    listed = enumerate(found.values(), 1)
    return [Input(path, number if len(found) > 1 else 0, named, error) for number, (path, named, error) in listed]


def _listed(paths: Iterable[str]) -> Iterator[tuple[str, bool, str]]:
    for path in paths:
        is_folder = path != "-" and os.path.isdir(path)
        for found in files_in(path) if is_folder else [path]:
            if isinstance(found, InputError):
                yield found.path, True, found.cause
            elif opencode_store.is_database(found):
                yield from _stored(found)
            else:
                yield found, not is_folder, ""


def _stored(database: str) -> list[tuple[str, bool, str]]:
    try:
        return [(path, False, "") for path, _ in opencode_store.sessions_in(database)]
    except InputError as error:
        return [(database, True, error.cause)]


def chosen_among(paths: Iterable[str], *, last: bool, since: float, branch: str) -> list[str]:
    """Oldest first. A file is dropped only for what it records: one that cannot tell stays, to be reported."""
    from slimemold_cli.read.places.session import branches_in

    chosen: list[tuple[float, float, str]] = []
    doubtful: list[str] = []
    for modified, item in sorted(((_modified(item.path), item) for item in gather(paths)), key=lambda pair: -pair[0]):
        # No record is newer than its file.
        if not item.named and (modified < since or (last and chosen and modified < max(chosen)[0])):
            continue
        try:
            source = read_input(item.path, named=item.named)
        except InputError as error:
            doubtful += [item.path] * (item.named or not isinstance(error, UnrecognisedError))
            continue
        if not isinstance(source, Transcript):
            doubtful += [item.path] * item.named
            continue
        ended = seconds(source.ended) or modified
        branches = {part.branch for part in source.parts or [source]}
        if ended >= since and (not branch or branches & {branch, ""} or branch in branches_in(item.path)):
            chosen.append((ended, modified, item.path))
    return doubtful + [path for *_, path in sorted(chosen)[-1 if last else 0 :]]


def _modified(path: str) -> float:
    try:
        return os.stat(path).st_mtime
    except OSError:
        return time.time()
