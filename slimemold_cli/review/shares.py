"""Boils a session's stretch down to its share in a commit. Briefs are made from shares alone, here and in CI."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from slimemold_cli.audit import judge, run_rules
from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.evidence.history import END, State
from slimemold_cli.evidence.ledger import CHECKS, WRITES
from slimemold_cli.model import Evidence, Finding, MessageKind, SourceReport
from slimemold_cli.review.diffs import FileDiff, bare, mark
from slimemold_cli.review.links import SWITCHING, Link
from slimemold_cli.review.receipt import Moment, Share, Shortcut, Step
from slimemold_cli.review.words import doubted_checks
from slimemold_cli.review.work import Work
from slimemold_cli.rules import all_rules
from slimemold_cli.shortcuts import Shortcut as Found
from slimemold_cli.shortcuts import shortcuts_of
from slimemold_cli.text import Pattern

# What a reviewer acts on. The graph of claims and the tone of the conversation are for `audit`.
RULES = frozenset(
    "ability_overstatement unverified_change weakened_tests suppressed_check bypassed_guard unfinished_work "
    "destroyed_work S-03 S-04".split()
)
_RUNS = (*CHECKS, Activity.CI)
_TRACES = (Activity.EXERCISE, Activity.OPAQUE, Activity.DELEGATE)  # each may have been a check
_MOST_RUNS = 4  # of one kind, besides failures
_MOST_NAMES = 5
_HOOKED = Pattern(r"\bgit (?:-[cC] \S+ )*(commit|push)\b")
_QUOTED = Pattern(r"""(['"]).*?(?:\1|$)""")


def shares_of(work: Work, links: list[Link]) -> Iterator[Share]:
    analysis, transcript = work.analysis, work.transcript
    source = judge(analysis, run_rules(analysis, (rule for rule in all_rules() if rule.id in RULES)))
    seqs = {(message.path, message.line): message.seq for message in transcript.messages}
    seqs |= {(report.path, report.line): report.seq for report in source.reports}
    cited = {(entry.path, entry.line): entry.seq for entry in work.history.ledger.entries}
    sent = {message.line for message in transcript.messages if message.kind is MessageKind.SENT}
    doubts = doubted_checks(work.history, transcript, {seq for link in links for seq in (link.at, link.end)})
    for link in links:
        at, end = (Moment(_time(work, link, seq - 1), seq) for seq in (link.at, link.end))
        if not link.made and link.at == END:
            at = end = Moment(at.time if link.witness else max(at.time, link.commit.authored), END)
        share = Share(work.candidate.id, transcript.agent_name or transcript.format, at, end, bool(link.made))
        share.witness, share.written = link.witness, tuple(link.writes)
        share.descriptions = dict(_descriptions(work, link))
        share.steps = _steps(work, link, links[0].start, [moment.seq for moment in share.descriptions.values()])
        # Runs made for earlier work are left out, and may be what the words speak of.
        share.whole = not (work.history.at(link.end).gaps() or work.history.at(links[0].start).attempts())
        share.doubts = doubts
        share.shortcuts = list(_shortcuts(work, link))
        taken = {(shortcut.rule, shortcut.line) for shortcut in share.shortcuts}
        share.findings = [
            _public(work, finding, cited)
            for finding in source.findings
            if link.start <= seqs.get((finding.path, finding.line), -1) < link.end
            or any((finding.rule, item.line) in taken for item in finding.evidence)
        ]
        share.sent = tuple(finding.line for finding in share.findings if finding.line in sent)
        share.source = _within(source, link)
        yield share


def description_mark(text: str) -> str:
    return f"{mark(bare(text)):08x}"


def _time(work: Work, link: Link, seq: int) -> int:
    return work.time_at(seq) if work.is_timed else link.commit.authored


def _within(source: SourceReport, link: Link) -> SourceReport:
    reports = [report for report in source.reports if link.start <= report.seq < link.end]
    return replace(source, findings=[], reports=reports, claims=[], edges=[], strengths=[], first_prompt="", hidden={})


def _steps(work: Work, link: Link, since: int, described: list[int]) -> list[Step]:
    """The fewest entries from which the history gives the same answers, at the commit, a description and the end."""
    switch = (
        entry.seq
        for entry in work.history.code_changes
        if entry.seq >= link.at and not entry.files and entry.tool in SWITCHING
    )
    then, now = (_deciding(work.history.at(seq), since) for seq in (link.at, min(link.end, next(switch, END))))
    then = then.union(*(_deciding(work.history.at(seq), since) for seq in described[-2:]))
    files: dict[Entry, list[str]] = {}
    for path, entries in link.writes.items():
        files.setdefault(
            max(entries, key=lambda entry: (entry.changes_code, not entry.only_directives, entry.seq)), []
        ).append(path)
    steps = [_step(work, link, entry, files.get(entry)) for entry in files.keys() | then | now]
    gone = {(entry.seq, _order(work, entry)) for entry in then - now if entry.outcome is Outcome.FAILED}
    for step in steps:
        step.superseded = (step.seq, step.order) in gone
    return _joined(sorted(steps, key=lambda step: (step.seq, step.order)))


def _joined(steps: list[Step]) -> list[Step]:
    """Edits with nothing between them are one step."""
    joined: list[Step] = []
    for step in steps:
        if joined and step.files and joined[-1].files and _effect(step) == _effect(joined[-1]):
            step.files = tuple(dict.fromkeys(joined.pop().files + step.files))
        joined.append(step)
    return joined


def _effect(step: Step) -> tuple[bool, ...]:
    return step.changes_code, step.only_directives, step.rewrites


def _deciding(state: State, since: int) -> set[Entry]:
    runs = state.standing_failures(*_RUNS)
    for activity in _RUNS:
        runs += [run for run in state.last_runs(activity) if run.outcome is not Outcome.FAILED][:_MOST_RUNS]
        runs += [run for run in state.attempts(activity)[:1] if state.outcome(run) is not Outcome.FAILED]
    runs = [run for run in runs if run.seq >= since]
    changes = [change for run in runs for change in state.changes_since(run)[:1]]
    traces = [entry for activity in _TRACES for entry in state.entries(activity, after=since - 1, limit=1)]
    return {*runs, *changes, *traces, *state.changes(since - 1, 1)}


def _order(work: Work, entry: Entry) -> int:
    return work.history.ledger.of_call(entry.call).index(entry) if entry.call else list(Activity).index(entry.activity)


def _step(work: Work, link: Link, entry: Entry, files: list[str] | None) -> Step:
    step = Step(entry.activity, entry.outcome, _time(work, link, entry.seq), entry.seq, entry.line, _order(work, entry))
    step.tool, step.changes_code = work.public(entry.tool, 40), entry.changes_code
    step.files = tuple(files or (work.path_of(file) or work.public(os.path.basename(file)) for file in entry.files[:3]))
    step.only_directives, step.rewrites = entry.only_directives, bool(entry.changes)
    if entry.activity not in WRITES:
        step.files = ()
    step.subagent = _subagent(work, entry.path)
    if entry.activity in _RUNS:  # any other command may hold prose
        step.command, step.result = work.public(entry.command.partition("\n")[0], 120), work.public(entry.result, 100)
        step.cwd, step.counts, step.no_verdict = work.path_of(entry.cwd) or "", entry.counts, entry.no_verdict
        step.runner, step.rerun = entry.runner, entry.rerun
        step.cut, step.inferred, step.via = entry.cut, entry.inferred, work.public(entry.via, 40)
        step.scope, step.excluded, step.failures = (
            tuple(work.public(name, 80) for name in names[:_MOST_NAMES])
            for names in (entry.scope, entry.excluded, entry.failures)
        )
        if entry.activity is not Activity.CI and (hooked := _HOOKED.search(entry.command)):
            step.command = f"a hook of git {hooked[1]}"
    return step


def _subagent(work: Work, path: str) -> str:
    return "" if path == work.transcript.path else work.public(os.path.basename(path))


def _public(work: Work, finding: Finding, calls: dict[tuple[str, int], int]) -> Finding:
    """Evidence that quotes the conversation stays behind. A path is empty, or names a subagent's file."""
    evidence = tuple(
        Evidence(_subagent(work, item.path), item.line, work.public(item.summary, 240))
        for item in finding.evidence
        if (item.path, item.line) in calls
    )
    quote, message, advice = map(work.public, (finding.quote, finding.message, finding.advice))
    path = _subagent(work, finding.path)
    return replace(
        finding,
        path=path,
        quote=quote,
        message=message,
        advice=advice,
        evidence=evidence[:2] + evidence[2:][-1:],
        gates=False,
    )


def _shortcuts(work: Work, link: Link) -> Iterator[Shortcut]:
    own = {entry for entries in link.writes.values() for entry in entries}
    alike: Counter[tuple[str, tuple[int, ...]]] = Counter()
    for found in shortcuts_of(work.analysis):
        path = work.path_of(found.file) if found.file else ""
        if found.doubtful or path is None or (found.undone and not path):
            continue
        if found.entry not in own and not link.start <= found.entry.seq < link.end:
            continue
        shortcut = Shortcut(
            found.rule, work.public(found.what), found.entry.line, path, told=found.told, asked=found.asked
        )
        if path:
            shortcut.added, shortcut.removed = _marks(found, path, link)
            shortcut.nth = alike[path, shortcut.added[:1]]
            alike[path, shortcut.added[:1]] += 1
        else:
            shortcut.command = work.public(_QUOTED.sub("…", found.entry.command.partition("\n")[0]), 80)
        yield shortcut


def _marks(found: Found, path: str, link: Link) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """An edit may give a part of a line, where the diff has all of it."""
    old, new = ([*filter(None, map(bare, text.split("\n")))] for text in (found.old, found.new))
    file = link.commit.diff.get(path) or FileDiff(path)
    added, removed = (
        tuple(
            mark(
                part
                if any(part == line for _, line in lines)
                else next((line for _, line in lines if part in line), part)
            )
            for part in [part for part in parts if part not in other and len(part) > 2][:_MOST_NAMES]
        )
        for parts, other, lines in ((new, old, file.added), (old, new, file.removed))
    )
    return added, removed


def _descriptions(work: Work, link: Link) -> Iterator[tuple[str, Moment]]:
    for call in work.history.at(link.end).calls(link.start - 1, 500)[::-1]:
        line = call.input.get("command")
        if ("gh pr " in line if isinstance(line, str) else "pull_request" in call.name) and (
            entries := work.history.ledger.of_call(call)
        ):
            for written in work.messages_of(entries[0]):
                if written.text and not written.is_commit:
                    yield description_mark(written.text), Moment(_time(work, link, call.seq), call.seq + 1)
