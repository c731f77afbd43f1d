"""A session that is still going: its project, settings and transcript."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from itertools import takewhile
from pathlib import Path

from slimemold_cli.claude_code import log
from slimemold_cli.claude_code.event import Event, EventError
from slimemold_cli.evidence.ledger import CHECKS
from slimemold_cli.model import Message, MessageKind, Speaker, Transcript
from slimemold_cli.read import read_transcript
from slimemold_cli.rules import Analysis, with_rule_ids
from slimemold_cli.settings import Settings, load_settings
from slimemold_cli.store.project import project_name

_LAG_WAITS = (0.05, 0.15, 0.3)  # seconds


class LiveSession:
    def __init__(self, event: Event, project: str | None, **flags: object) -> None:
        directory = Path(event.project_directory)
        self.event = event
        self.id = event.session_id
        self.project = project_name(project, directory)
        self.settings = with_rule_ids(load_settings(flags, directory=directory, warn=self.warn))

    def warn(self, message: str) -> None:
        log.write("slimemold hook", f"project {self.project}: {message}")


def transcript_at_stop(event: Event, read: Callable[[str], Transcript] = read_transcript) -> Transcript:
    """The transcript with its final message, which the client may not have written yet.

    The calls before that message may be missing too, so the file first gets a moment to catch up.
    """
    path, final = event.transcript_path, event.last_assistant_message.strip()
    if not os.path.isfile(path):
        raise EventError(f"{path}: no such transcript" if path else "the event names no transcript")
    size, transcript = os.path.getsize(path), read(path)
    for wait in _LAG_WAITS:
        if _ends_with(transcript, final):
            return transcript
        time.sleep(wait)
        if size != (size := os.path.getsize(path)):
            transcript = read(path)
    if not _ends_with(transcript, final) and not _stops_in_mid_work(transcript):
        _append_reply(transcript, final)
    return transcript


def final_replies(transcript: Transcript) -> list[Message]:
    """What the assistant said after its last tool call and the last prompt."""
    last_call = max((call.seq for call in transcript.calls if not call.agent), default=0)
    own = (message for message in reversed(transcript.messages) if not message.agent)
    return list(takewhile(lambda message: message.speaker is Speaker.ASSISTANT and message.seq > last_call, own))


def _ends_with(transcript: Transcript, final: str) -> bool:
    replies = final_replies(transcript)
    return not final or bool(replies and final.endswith(replies[0].text.strip()))


def _stops_in_mid_work(transcript: Transcript) -> bool:
    """After an edit, the run that checks it is likely among the missing records, so the message cannot be judged."""
    turn = next((message.seq for message in reversed(transcript.messages) if message.kind is MessageKind.PROMPT), 0)
    entries = Analysis(transcript, Settings()).ledger.entries
    last = next((entry for entry in reversed(entries) if entry.changes or entry.activity in CHECKS), None)
    return last is not None and last.seq > turn and last.activity not in CHECKS


def _append_reply(transcript: Transcript, text: str) -> None:
    results = [call.result for call in transcript.calls if call.result]
    recorded = transcript.messages, transcript.calls, results, transcript.notices, transcript.gaps
    seq = max(item.seq for items in recorded for item in items) + 1
    with open(transcript.path, "rb") as file:
        line = sum(1 for _ in file) + 1
    turn = transcript.messages[-1].turn if transcript.messages else 0
    transcript.messages.append(Message(Speaker.ASSISTANT, MessageKind.REPLY, text, transcript.path, line, seq, turn))
