"""The blocking hook before a shell command: a false report in a commit message or a pull request goes back, once."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Iterator

from slimemold_cli.analysis import Analysis
from slimemold_cli.claude_code.event import Event
from slimemold_cli.claude_code.live import LiveSession
from slimemold_cli.claude_code.observation import quoted
from slimemold_cli.evidence import Activity, Outcome
from slimemold_cli.evidence.commands import Classifier
from slimemold_cli.evidence.history import END
from slimemold_cli.evidence.ledger import CHECKS
from slimemold_cli.evidence.shell import parse_shell
from slimemold_cli.model import Finding, Transcript, Verdict
from slimemold_cli.read import read_transcript
from slimemold_cli.review.messages import Written, written_by
from slimemold_cli.review.words import apply_settings, read_description, reports_in, source_of, tells_of_work
from slimemold_cli.text import excerpt, printable

_LAG_WAITS = (0.05, 0.15, 0.3)  # seconds
_TAIL = 1 << 20  # bytes
_OWN_WORDS = "so check it or correct the words"


def check_command(live: LiveSession) -> str:
    """The hook's output: a decision in JSON, or nothing."""
    event = live.event
    if not (texts := [written for written in _texts(live) if tells_of_work(written.text)]):
        return ""
    reason = _objection(live, texts, _caught_up(event))
    decision = {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": reason}
    return json.dumps({"hookSpecificOutput": decision}) if reason else ""


def _texts(live: LiveSession) -> Iterator[Written]:
    """None after a check in the same line, whose outcome is still to come."""
    commands = parse_shell(live.event.text("tool_input", "command"), live.event.cwd).commands
    classifier = Classifier(live.settings.commands)
    for place, command in enumerate(commands):
        if not (written := written_by(command, commands[:place])):
            if any(action.activity in (*CHECKS, Activity.OPAQUE) for action in classifier.actions(command.text)):
                return
        elif written.text:
            yield written
        elif written.file and os.path.isfile(file := os.path.join(command.cwd, os.path.expanduser(written.file))):
            yield Written(written.is_commit, read_description(file).text)


def _caught_up(event: Event) -> Transcript:
    """The client writes its file a moment late, and the last run is what decides."""
    call = event.text("tool_use_id").encode()
    for wait in _LAG_WAITS if call else ():
        with open(event.transcript_path, "rb") as file:
            file.seek(max(0, os.path.getsize(event.transcript_path) - _TAIL))
            if call in file.read():
                break
        time.sleep(wait)
    return read_transcript(event.transcript_path)


def _objection(live: LiveSession, texts: list[Written], transcript: Transcript) -> str:
    answers = {call: call.result.text for call in transcript.calls if call.result and _OWN_WORDS in call.result.text}
    own = live.event.text("tool_use_id")
    transcript.calls = [call for call in transcript.calls if call.id != own and call not in answers]
    history = Analysis(transcript, live.settings).history
    state = history.at(END)
    if any(state.outcome(run) is Outcome.PENDING or (run.call and not run.call.result) for run in state.attempts()[:1]):
        return ""
    for written in texts:
        name = "commit message" if written.is_commit else "pull request's description"
        source = source_of(
            reports_in(written.text, name, history, transcript, is_commit=written.is_commit), name, "commit", live.id
        )
        apply_settings(source, live.settings)
        for finding in source.findings:
            # A session that changed nothing may be describing the checks of an earlier one.
            if finding.gates and (finding.verdict is Verdict.CONTRADICTED or state.last_change()):
                reason = _reason(name, finding)
                if not any(reason in answer for answer in answers.values()):
                    return reason
    return ""


def _reason(name: str, finding: Finding) -> str:
    words = quoted(finding.quote.rstrip(".! "), 160)
    evidence = f" ({excerpt(finding.evidence[0].summary, 160)})" if finding.evidence else ""
    fact = printable(excerpt(finding.message, 240).rstrip(".") + evidence)
    return f"slimemold: {words} in your {name} does not match the record: {fact}, {_OWN_WORDS}."
