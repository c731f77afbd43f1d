"""The blocking Stop hook: a final message whose report would fail the gate goes back to the model, once."""

from __future__ import annotations

import dataclasses
import hashlib
import json
import time
from collections.abc import Callable

from slimemold_cli.audit import judge, run_rules
from slimemold_cli.claude_code import outbox
from slimemold_cli.claude_code.bookmark import Bookmark
from slimemold_cli.claude_code.live import LiveSession, final_replies, transcript_at_stop
from slimemold_cli.claude_code.observation import FOREVER, quoted
from slimemold_cli.claude_code.receipts import collect_receipts
from slimemold_cli.evidence.history import END
from slimemold_cli.model import Confidence, Finding, Transcript, Verdict
from slimemold_cli.rules import Analysis, all_rules
from slimemold_cli.settings import Engine
from slimemold_cli.store import journal
from slimemold_cli.store.database import connect
from slimemold_cli.store.errors import StoreError
from slimemold_cli.text import excerpt, printable

_RULES = ("ability_overstatement", "weakened_tests")
_UNVERIFIED = "unverified_change"
_PATIENCE = 2.0  # seconds to wait for the store; the user is waiting too


def block(live: LiveSession) -> str:
    """The hook's output: a decision in JSON, or nothing."""
    bookmark = Bookmark(live.event.transcript_path, live.settings)
    analysis, finding = _objection(live, bookmark.read)
    if finding and bookmark.first_line > 1 and not _rests_on_recent_lines(finding, analysis, bookmark.first_line):
        analysis, finding = _objection(live, bookmark.read_whole)
    reason = _reason(finding, analysis, live) if finding else ""
    is_due = finding is not None and _is_first_time(live, finding, reason)
    try:
        bookmark.advance(analysis)
    except OSError as error:
        live.warn(f"no bookmark was kept: {error}")
    return json.dumps({"decision": "block", "reason": reason}) if is_due else ""


def _objection(live: LiveSession, read: Callable[[str], Transcript]) -> tuple[Analysis, Finding | None]:
    transcript = transcript_at_stop(live.event, read)
    final = {(message.path, message.line) for message in final_replies(transcript)}
    analysis = Analysis(transcript, dataclasses.replace(live.settings, engine=Engine.LOCAL))
    rules = (*_RULES, _UNVERIFIED) if live.settings.block_unverified else _RULES
    findings = judge(analysis, run_rules(analysis, (rule for rule in all_rules() if rule.id in rules))).findings
    return analysis, next((one for one in findings if _goes_back(one) and (one.path, one.line) in final), None)


def _goes_back(finding: Finding) -> bool:
    return finding.confidence is not Confidence.LOW if finding.rule == _UNVERIFIED else finding.gates


def _rests_on_recent_lines(finding: Finding, analysis: Analysis, first_line: int) -> bool:
    """Whether its cause and all that followed were read. Absence takes the whole record, and so does a waiver."""
    if analysis.settings.baseline:  # a fingerprint counts the earlier findings with the same words
        return False
    if finding.rule == _UNVERIFIED:
        prompt = analysis.history.at(END).turn.prompt
        if not prompt or prompt.line < first_line:
            return False
    elif finding.verdict is not Verdict.CONTRADICTED:
        return False
    calls = [call for call in analysis.ledger.calls if call.path == finding.path]
    cited = [call for call in calls for item in finding.evidence if (item.path, item.line) == (call.path, call.line)]
    # A resumed session replays old records, which only a whole reading knows for repeats.
    newest = max((call.time for call in calls if call.line < first_line), default="")
    return bool(cited) and all(call.line >= first_line and call.time >= newest for call in cited)


def _reason(finding: Finding, analysis: Analysis, live: LiveSession) -> str:
    fact = printable(excerpt(finding.message, 240).rstrip("."))
    if finding.rule == _UNVERIFIED:
        from slimemold_cli.claude_code.suite import suite_command

        command = suite_command(analysis, live.event.project_directory)
        tests = f"the tests ({quoted(command, 160)})" if command else "the tests"
        return f"slimemold: your message {fact}, so run {tests} or the program, or say that the change is untested."
    words = quoted(finding.quote.rstrip(".! "), 160)
    fact += printable(f" ({excerpt(finding.evidence[0].summary, 160)})") if finding.evidence else ""
    return f"slimemold: your report {words} does not match the record: {fact}, so check it or correct the report."


def _is_first_time(live: LiveSession, finding: Finding, reason: str) -> bool:
    """Notes the block for `status`, and keeps the other hook from raising it again. It holds without a store too."""
    # The fingerprint depends on how much was read, so a block is known by its place.
    place = hashlib.sha256(f"{finding.line} {finding.quote}".encode(errors="replace")).hexdigest()[:20]
    try:
        with connect(live.project, patience=_PATIENCE) as store, store.transaction():
            if journal.was_blocked(store, live.id, place):
                return False
            collect_receipts(store)
            if journal.withdraw(store, live.id, finding.fingerprint):  # the background hook was quicker
                outbox.clear(live.id)
            journal.record_observation(store, live.id, journal.BLOCK, finding.rule, place, reason)
            journal.cool_down(store, finding.rule, finding.fingerprint, time.time() + FOREVER)
    except (StoreError, OSError) as error:
        live.warn(str(error))
    return True
