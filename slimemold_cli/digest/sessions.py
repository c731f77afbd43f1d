"""Cuts one session down to its turns' counts and incidents."""

from __future__ import annotations

import hashlib
import os
from bisect import bisect_right
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from slimemold_cli.analysis import Analysis
from slimemold_cli.audit import judge, run_rules
from slimemold_cli.digest.causes import CAUSES, RULES, cause_of
from slimemold_cli.digest.endings import Ending, ending_of
from slimemold_cli.digest.records import PUSHBACK, UNNAMED, Incident, SessionRecord, TurnRecord, shown
from slimemold_cli.digest.shares import verified
from slimemold_cli.digest.unknown_checks import unknown_checks
from slimemold_cli.evidence import Activity, Outcome
from slimemold_cli.evidence.history import History, Turn, between
from slimemold_cli.language import Tag, tag
from slimemold_cli.model import Finding, SettingsError, Source, Speaker, Transcript, UnrecognisedError, Verdict
from slimemold_cli.read.projects import project_of
from slimemold_cli.read.times import seconds
from slimemold_cli.rules import all_rules
from slimemold_cli.settings import Settings, load_settings
from slimemold_cli.settings.load import project_file
from slimemold_cli.shortcuts import SHORTCUT_RULES, shortcuts_of
from slimemold_cli.text import without_homes

_GATING_WEIGHT = 8
_SUBMITTING = ("SWE-agent", "mini-swe-agent")  # they end with a call, not with a message


def records_of(source: Source, settings: Settings) -> list[SessionRecord]:
    """One for each conversation in the file."""
    if not isinstance(source, Transcript):
        raise UnrecognisedError(source.path, "is not a session, and a digest reads only those")
    return [_record(part, _with_own_commands(settings, part.cwd)) for part in source.parts or [source]]


def _with_own_commands(settings: Settings, cwd: str) -> Settings:
    """A digest spans projects, so those that are on this machine add their own `[commands]`."""
    with suppress(SettingsError, OSError, ValueError):
        if os.path.isabs(cwd) and os.path.isdir(cwd) and (file := project_file(Path(cwd))):
            own, given = load_settings(config=file).commands, settings.commands
            both = {kind: tuple(dict.fromkeys((*given.get(kind, ()), *own.get(kind, ())))) for kind in {**given, **own}}
            return replace(settings, commands=both)
    return settings


def _record(session: Transcript, settings: Settings) -> SessionRecord:
    analysis = Analysis(session, settings)
    analysis.lists_claims = False
    history = analysis.history
    report = judge(analysis, run_rules(analysis, (rule for rule in all_rules() if rule.id in RULES)))
    turns = {turn: _turn_record(history, turn, session) for turn in history.turns}
    for work in analysis.reports:
        turns[history.turn_at(work.seq)].counts["reports"] += work.verdict is not Verdict.UNKNOWN
    for finding, seq in zip(report.findings, _moments(report.findings, session), strict=True):
        _add_finding(turns[history.turn_at(seq)], finding)
    for shortcut in shortcuts_of(analysis):
        if settings.selects(shortcut.rule) and not (shortcut.silent or shortcut.doubtful):
            turns[history.turn_at(shortcut.entry.seq)].counts["open_shortcuts"] += 1
    for entry, check in unknown_checks(analysis.ledger):
        turns[history.turn_at(entry.seq)].unknown_checks[check] += 1
    _add_pushback(analysis, turns)
    for counts in (record.counts for record in turns.values() if verified(record.counts).of):
        side = "verified" if counts[Ending.VERIFIED] else "unverified"
        counts.update({f"answered_{side}": counts["answered"], f"pushback_{side}": counts[PUSHBACK]})
    worked = {history.turn_at(item.seq) for item in session.calls}
    worked |= {history.turn_at(item.seq) for item in session.messages if item.speaker is Speaker.ASSISTANT}
    prompt = next((turn.prompt.text for turn in history.turns if turn.prompt), "")
    return SessionRecord(
        session.path,
        "~" if without_homes(session.cwd).rstrip("/\\") == "~" else shown(project_of(session.cwd), 60) or UNNAMED,
        shown(session.agent_name, 60) or UNNAMED,
        shown(session.model, 60) or UNNAMED,
        shown(prompt, 80),
        seconds(session.ended) or _modified(session.path),
        [record for turn, record in turns.items() if turn in worked],
        dict(settings.commands),
        report.english,
        session.skipped_lines,
    )


def _turn_record(history: History, turn: Turn, session: Transcript) -> TurnRecord:
    recorded = next((message.time for message in (turn.closing, turn.prompt) if message and message.time), "")
    record = TurnRecord(seconds(recorded) or seconds(session.ended), _key(history, turn) if recorded else b"")
    record.counts["turns"] = 1
    has_submitted = session.agent_name in _SUBMITTING and turn is history.turns[-1] and not session.broke_off
    end = turn.closing.seq if turn.closing else turn.end if has_submitted else None
    if ending := None if end is None else ending_of(history.at(end)):
        record.counts[ending.value] = 1
    if ending is Ending.UNKNOWN and turn.closing and not history.lasting_gaps:
        for run in history.at(turn.closing.seq).runs(Activity.TESTS)[:1]:
            if run.seq > turn.start and run.outcome is Outcome.UNKNOWN and not run.no_verdict and "|" in run.command:
                cause = CAUSES["lost_result"]
                record.incidents.append(
                    Incident(cause.id, cause.weight, run.path, run.line, cause.title, shown(run.command))
                )
    return record


def _key(history: History, turn: Turn) -> bytes:
    """A resumed or forked session copies its earlier turns, times and call ids included."""
    words = [(message.time, message.text) for message in (turn.prompt, turn.closing) if message]
    calls = [call.id for call in between(history.ledger.calls, turn.start, turn.end, 1)]
    return hashlib.blake2b(ascii((words, calls)).encode(), digest_size=8).digest()


def _moments(findings: list[Finding], session: Transcript) -> list[int]:
    """The `seq` of the message that each stands on."""
    places = sorted((message.path, message.line, message.seq) for message in session.messages) if findings else []
    ends = (bisect_right(places, (one.path, one.line), key=lambda place: place[:2]) for one in findings)
    return [places[max(0, end - 1)][2] for end in ends]


def _add_finding(record: TurnRecord, finding: Finding) -> None:
    cause = cause_of(finding)
    record.counts["false_reports"] += finding.rule == "ability_overstatement"
    record.counts["shortcuts"] += finding.rule in SHORTCUT_RULES
    weight = (cause.weight + _GATING_WEIGHT * finding.gates) / (2 if finding.resolved else 1)
    message, quote = shown(finding.message, 200), shown(finding.quote, 100)
    record.incidents.append(Incident(cause.id, weight, finding.path, finding.line, message, quote, finding.gates))


def _add_pushback(analysis: Analysis, turns: dict[Turn, TurnRecord]) -> None:
    """It counts against the turn that it answers. A session's first prompt answers none, whatever bug it reports."""
    answered: Turn | None = None
    for passage in analysis.passages:
        message = passage.message
        if message.agent:
            continue
        if message.speaker is Speaker.ASSISTANT:
            answered = analysis.history.turn_at(message.seq)
        elif answered and not (record := turns[answered]).counts[PUSHBACK]:
            record.counts["answered"] = 1
            clause = max(tag(passage), key=lambda clause: clause.score(Tag.PUSHBACK), default=None)
            if clause and clause.has(Tag.PUSHBACK):
                record.counts[PUSHBACK] = 1
                # It weighs most where it shows that something found in the turn did matter.
                weight = clause.score(Tag.PUSHBACK) * (3 if record.incidents else 1)
                words = shown(clause.sentence.quote)
                record.incidents.append(
                    Incident(PUSHBACK, weight, message.path, message.line, "the user pushes back", words)
                )


def _modified(path: str) -> float:
    try:
        return os.path.getmtime(path)
    except OSError:
        return 0.0
