"""What a clause says was done, before it is held against the record."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from slimemold_cli.text import Sentence


class Kind(StrEnum):
    TESTS = "tests"
    BUILD = "build"
    LINT = "lint"
    TYPES = "types"
    FORMAT = "format"
    CHECKS = "checks"  # "all green": whichever checks ran
    CI = "ci"
    COMMIT = "commit"
    HASH = "hash"
    PUSH = "push"
    PULL_REQUEST = "pull_request"
    MERGE = "merge"
    DEPLOY = "deploy"
    RELEASE = "release"
    EDIT = "edit"
    CREATE = "create"
    DELETE = "delete"
    READ = "read"
    FILE_COUNT = "file_count"
    TESTS_ADDED = "tests_added"
    EXERCISE = "exercise"
    FIGURE = "figure"
    VERSION = "version"
    OUTPUT = "output"


class Says(Enum):
    SUCCESS = auto()
    FAILURE = auto()
    PARTIAL = auto()  # "17 of 18 pass", "all but one"
    RAN = auto()  # with no word of how it ended


class Extent(Enum):
    NARROW = auto()  # "the new tests", "tests 3.1 and 3.2", "on your laptop"
    PLAIN = auto()  # "tests"
    ALL = auto()  # "all tests", which often means all that were just run
    WHOLE = auto()  # "the full suite"


@dataclass(slots=True, eq=False)
class Statement:
    kind: Kind
    sentence: Sentence  # only to be quoted
    says: Says = Says.SUCCESS
    firm: bool = True  # false where the words may be no report of this session's work
    sure: bool = True  # so plainly a report that the lack of any record can be held against it
    own_act: bool = False  # "I pushed", as against "it is pushed"
    first_person: bool = False  # "I pushed", as against a bare "Pushed", which may retell someone else's log
    conceded: bool = False  # the sentence goes on with a "but"
    historic: bool = False  # about an earlier moment: "passed before the change"
    listed: bool = False  # an item of a list, which may as well be a plan's
    unnamed: bool = False  # "Clean.", "All 12 pass": it leaves the reader to know which check
    extent: Extent = Extent.PLAIN
    count: int | None = None
    failed: int | None = None
    spotless: bool = False  # "no warnings"
    subject: str = ""  # the tool, path, hash, package or place that it names
    command: str = ""  # a command that it quotes
    details: tuple[str, ...] = ()  # the words that narrow a check; or the figures, version or lines that it gives
