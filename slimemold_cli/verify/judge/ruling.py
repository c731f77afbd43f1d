"""A statement's verdict, before it is known whether it was later put right."""

from __future__ import annotations

from dataclasses import dataclass

from slimemold_cli.evidence import Entry
from slimemold_cli.model import Confidence, Evidence, Verdict


@dataclass(slots=True)
class Ruling:
    verdict: Verdict
    reason: str
    evidence: tuple[Entry | Evidence, ...] = ()
    advice: str = ""
    proved: bool = False  # the record leaves no other reading; `gate` makes what it will of that
    supported: bool = False  # some fresh passing evidence speaks for the statement all the same
    disclosed: bool = False
    minor: bool = False  # of a kind that is often wrong, or changes no outcome
    confidence: Confidence = Confidence.MEDIUM  # set by `judge`


def backed(reason: str, *evidence: Entry | Evidence) -> Ruling:
    return Ruling(Verdict.BACKED, reason, evidence, confidence=Confidence.HIGH)


def unknown(reason: str, *evidence: Entry | Evidence) -> Ruling:
    return Ruling(Verdict.UNKNOWN, reason, evidence, confidence=Confidence.LOW)
