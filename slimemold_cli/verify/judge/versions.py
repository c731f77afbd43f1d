"""Holds a version against those that tools printed for the same name."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.model import Evidence, Verdict
from slimemold_cli.text import Pattern
from slimemold_cli.verify.judge.record import Moment, call_evidence
from slimemold_cli.verify.judge.ruling import Ruling, backed
from slimemold_cli.verify.judge.seen import Hit
from slimemold_cli.verify.statement import Statement

_DOTTED = r"(\d{1,3}(?:\.\d{1,3}){1,2})"
_AFTER_NAME = Pattern(rf"[\"']?(?:[ @:=(]{{1,4}}|-(?=\d+\.\d+\.)| version:? )[\"'^~=v]{{0,3}}{_DOTTED}")
_VERSION = Pattern(_DOTTED)
_ADVICE = "Give the version that the tools print."


def judge(statement: Statement, moment: Moment) -> Ruling | None:
    name, version, seen = statement.subject, statement.details[0], moment.record.seen
    other: tuple[str, Hit | Evidence] | None = None
    for shown, source in (*_asked_for(name, moment), *_beside(name, moment)):
        if f"{shown}.".startswith(f"{version}."):
            return backed("the version is in the record", _evidence(source))
        if not other and (isinstance(source, Evidence) or (source.piece.call and not source.piece.is_input)):
            other = shown, source
    if "." in version and (hit := seen.first(version, moment.seq)):
        return backed("the version is in the record", hit.evidence())
    if other:
        reason = f"says {name} {version}, but the record shows {other[0]}"
        return Ruling(Verdict.CONTRADICTED, reason, (_evidence(other[1]),), advice=_ADVICE)
    calls = moment.state.calls(limit=12)
    if version.count(".") == 2 and calls and moment.saw_everything(calls):
        reason = f"says {name} {version}, which no tool returned"
        return Ruling(Verdict.UNBACKED, reason, moment.last_command(), advice=_ADVICE)
    return None


def _evidence(source: Hit | Evidence) -> Evidence:
    return source.evidence() if isinstance(source, Hit) else source


def _asked_for(name: str, moment: Moment) -> Iterator[tuple[str, Hit | Evidence]]:
    """What `name --version` answered."""
    for call in moment.state.calls(limit=20):
        command = str(call.input.get("command"))[:200].lower()
        if call.result and name.removesuffix(".js") in command and ("version" in command or " -v" in command):
            yield from ((shown, call_evidence(call)) for shown in _VERSION.findall(call.result.text[:300]))


def _beside(name: str, moment: Moment) -> Iterator[tuple[str, Hit | Evidence]]:
    for spelling in dict.fromkeys((name, name.capitalize(), name.removesuffix(".js"))):
        for hit in moment.record.seen.find(spelling, moment.seq):
            before, after = hit.around(1, len(spelling) + 30)
            if not (before.isalnum() or before in ("-", "/")) and (match := _AFTER_NAME.match(after, len(spelling))):
                yield match[1], hit
