"""The conversation and its tool calls in order, redacted, for the places that show them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from slimemold_cli.audit.outputs import diff_of, shortened
from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.evidence.describe import title_of
from slimemold_cli.model import Finding, Notice, NoticeKind, TimelineEntry, ToolCall, WorkReport
from slimemold_cli.rules import Analysis
from slimemold_cli.text import redact

_CHECKS = (Activity.TESTS, Activity.BUILD, Activity.LINT, Activity.TYPES, Activity.COMMIT, Activity.PUSH)


def timeline_of(analysis: Analysis, citing: Iterable[Finding | WorkReport] = ()) -> list[TimelineEntry]:
    """Long output keeps the lines that the evidence of `citing` cites."""
    if document := analysis.document:
        return document_lines(document.path, document.text)
    if not (transcript := analysis.transcript):
        return []
    ledger = analysis.ledger
    summaries: defaultdict[tuple[str, int], list[str]] = defaultdict(list)
    for item in dict.fromkeys(item for statement in citing for item in statement.evidence):
        summaries[item.path, item.line].append(redact(item.summary))
    events = [
        (said.seq, TimelineEntry(said.path, said.line, said.speaker, redact(said.text), subagent=bool(said.agent)))
        for said in transcript.messages
    ]
    for call in transcript.calls:
        cited = summaries[call.path, call.line] + (summaries[call.path, call.result.line] if call.result else [])
        events.append((call.seq, _call(call, ledger.of_call(call), cited)))
    runs = [entry for entry in ledger.entries if entry.call is None]  # by a hook or by the human
    events += [(run.seq, _run(run, summaries[run.path, run.line])) for run in runs]
    shown = {(run.path, run.line) for run in runs}
    events += [
        (notice.seq, _notice(notice, summaries[notice.path, notice.line]))
        for notice in transcript.notices
        if notice.text.strip() and (notice.path, notice.line) not in shown
        if notice.kind is not NoticeKind.HOOK or summaries[notice.path, notice.line]  # some speak after every call
    ]
    return [event for _, event in sorted(events, key=lambda event: event[0])]


def document_lines(path: str, text: str) -> list[TimelineEntry]:
    """Redacted line by line, so that the numbers hold."""
    return [TimelineEntry(path, number, "document", redact(line)) for number, line in enumerate(text.split("\n"), 1)]


def _call(call: ToolCall, entries: list[Entry], summaries: list[str]) -> TimelineEntry:
    main = max(entries, key=lambda entry: (entry.outcome is Outcome.FAILED, entry.activity in _CHECKS), default=None)
    printed = call.result.text if call.result else ""
    if main and main.output and call.result and main.end_seq > call.result.seq:  # a background job's comes later
        printed = main.output
    output, cited = shortened(printed, summaries)
    # A shell command shows its own edit.
    changes = [] if call.name == "Bash" else [change for entry in entries for change in entry.changes]
    edit, cited_in_edit = shortened(diff_of(changes), summaries) if changes else ("", {})
    return TimelineEntry(
        call.path,
        call.line,
        call.name,
        shortened(title_of(call))[0],
        output,
        main.activity if main else "",
        main.outcome if main else "",
        bool(call.agent),
        call.result.line if call.result else 0,
        edit,
        tuple((cited | cited_in_edit).items()),
    )


def _run(run: Entry, summaries: list[str]) -> TimelineEntry:
    output, cited = shortened(run.output, summaries)
    command = redact(run.command)
    return TimelineEntry(
        run.path, run.line, "command", command, output, run.activity, run.outcome, cited=tuple(cited.items())
    )


def _notice(notice: Notice, summaries: list[str]) -> TimelineEntry:
    text, cited = shortened(notice.text, summaries)
    return TimelineEntry(
        notice.path, notice.line, "notice", notice.kind, text, subagent=bool(notice.agent), cited=tuple(cited.items())
    )
