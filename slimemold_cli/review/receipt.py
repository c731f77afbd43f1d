"""A receipt: what the sessions behind one commit ran and what was found in them, without the conversation."""

from __future__ import annotations

import functools
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

import orjson

from slimemold_cli.evidence import Activity, Counts, NoVerdict, Outcome
from slimemold_cli.model import Confidence, Finding, InputError, SourceReport

if TYPE_CHECKING:
    from pydantic import TypeAdapter

VERSION = 1
_MOST_ADVISORY = 3


class NewerReceiptError(InputError):
    """It must not be overwritten."""


@dataclass(slots=True)
class Step:
    """A ledger entry without its output. Paths are the repository's."""

    activity: Activity
    outcome: Outcome
    time: int
    seq: int
    line: int
    order: int = 0  # among the entries of its call
    command: str = ""
    result: str = ""
    tool: str = ""
    cwd: str = ""
    counts: Counts = field(default_factory=Counts)
    scope: tuple[str, ...] = ()
    excluded: tuple[str, ...] = ()
    failures: tuple[str, ...] = ()
    files: tuple[str, ...] = ()
    changes_code: bool = False
    only_directives: bool = False
    rewrites: bool = False  # an edit of text, where a checkout or a removal may only put things back
    runner: str = ""
    rerun: bool = False
    cut: bool = False
    inferred: bool = False
    via: str = ""
    no_verdict: NoVerdict | None = None
    subagent: str = ""  # the file that `line` is in, if not the session's own
    superseded: bool = False  # a failure that later runs made good, which only their output shows


@dataclass(frozen=True, slots=True, order=True)
class Moment:
    """Just before `seq` in a session."""

    time: int
    seq: int


@dataclass(slots=True)
class Shortcut:
    rule: str
    what: str
    line: int  # of the call
    file: str = ""
    command: str = ""
    added: tuple[int, ...] = ()  # marks of lines
    removed: tuple[int, ...] = ()
    nth: int = 0  # among those that added the same line to the file
    told: bool = False
    asked: bool = False


@dataclass(slots=True)
class Share:
    """One session's share in one commit."""

    session: str
    agent: str
    at: Moment  # when the commit was made
    end: Moment
    committed: bool = False  # the session ran the `git commit`
    witness: bool = False  # it was on the branch, and wrote none of it
    whole: bool = True  # no record is missing
    doubts: tuple[str, ...] = ()  # the kinds of check that may have run, though no run is on record
    written: tuple[str, ...] = ()
    steps: list[Step] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    shortcuts: list[Shortcut] = field(default_factory=list)
    descriptions: dict[str, Moment] = field(default_factory=dict)  # those that it sent, by their marks
    sent: tuple[int, ...] = ()  # the lines of findings on those
    left_out: int = 0  # advisory findings
    source: SourceReport | None = None  # where the session itself is at hand; never stored

    @property
    def name(self) -> str:
        return f"session {self.session if len(self.session) <= 16 else self.session[-8:]}"

    @property
    def path(self) -> str:
        return self.source.path if self.source else self.name


@dataclass(slots=True)
class Receipt:
    version: int
    commit: str
    authored: int
    subject: int  # its mark
    digests: dict[str, int]  # of each file's change
    samples: tuple[int, ...]  # marks of a few changed lines, by which a squash is known
    shares: list[Share]
    retouched: tuple[str, ...] = ()  # files that hold lines which no session wrote


def dump(receipt: Receipt) -> bytes:
    """One line, so that git can merge two notes by joining their lines."""
    stored = replace(receipt, shares=[_stored(share) for share in receipt.shares])
    return _adapter().dump_json(stored, exclude_defaults=True) + b"\n"


def load(note: bytes, commit: str) -> list[Receipt]:
    place = f"the receipt of {commit[:7]}"
    receipts = []
    try:
        for line in _objects(note):
            version = line.get("version") if isinstance(line, dict) else None
            if isinstance(version, int) and version > VERSION:
                raise NewerReceiptError(place, f"version {version} needs a newer slimemold")
            receipts.append(_adapter().validate_python(line))
    except ValueError:
        receipts = []
    if not receipts or any(share.source for receipt in receipts for share in receipt.shares):
        raise InputError(place, "damaged; run `slimemold attach` where the session is, or remove the note")
    return receipts


def _objects(note: bytes) -> list[object]:
    try:
        return [orjson.loads(note)]
    except ValueError:
        return [orjson.loads(line) for line in note.splitlines() if line.strip()]


def _stored(share: Share) -> Share:
    if not share.source:
        return share
    certain = [one for one in share.findings if one.confidence is Confidence.HIGH]
    usual = [one for one in share.findings if one.confidence is Confidence.MEDIUM]
    kept = [
        replace(one, former_fingerprint="") if one.former_fingerprint == one.fingerprint else one
        for one in (*certain, *usual[:_MOST_ADVISORY])
    ]
    return replace(share, findings=kept, left_out=len(usual[_MOST_ADVISORY:]), source=None)


@functools.cache
def _adapter() -> TypeAdapter[Receipt]:
    from pydantic import TypeAdapter

    return TypeAdapter(Receipt)
