"""The brief's sentences and rows, for the formats that a person reads."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from slimemold_cli.audit.verdict import importance
from slimemold_cli.model import OVERSTATED, Evidence, Finding, Verdict
from slimemold_cli.report.wording import count
from slimemold_cli.review.brief import Brief, Checked, CheckRow, ShortcutRow
from slimemold_cli.review.words import CHECKLIST
from slimemold_cli.text import excerpt, redact

UNSIGNED = "Receipts are not signed: they show what the author's machine recorded."
_MOST_ROWS = 5
_MOST_GATING = 5
_MOST_ADVISORY = 2
_WORST_FIRST = list(Checked)
_FILE_WORDS = {
    Checked.FAILED: "failed",
    Checked.NEVER: "never checked",
    Checked.STALE: "changed since its last check",
    Checked.PASSED: "passed",
    Checked.NOT_CODE: "not code",
}


@dataclass(slots=True)
class Section:
    title: str
    head: tuple[str, ...]
    rows: list[tuple[str, ...]]
    rest: str = ""  # what the rows that are left out come to
    kinds: list[str] = field(default_factory=list)  # of each row, by which those are counted
    wanted: int = _MOST_ROWS + 1  # the rows after these are detail


def scope(brief: Brief) -> str:
    agents = ", ".join(dict.fromkeys(session.agent for session in brief.sessions))
    sizes = count(len(brief.commits), "commit"), count(len(brief.files), "file"), count(len(brief.sessions), "session")
    return redact(f"{brief.branch.title}: {', '.join(sizes)}{f' ({agents})' * bool(agents)}")


def summary(brief: Brief) -> str:
    """What decides the verdict, and then what deserves a look whatever it is."""
    gating = sum(finding.gates for finding in brief.report.findings)
    failing = list(dict.fromkeys(check.kind for check in brief.checks if check.outcome == "failed"))
    is_last = all(check.outcome == "failed" for kind, check in _last_checks(brief).items() if kind in failing)
    unchecked = sum(file.checked in (Checked.NEVER, Checked.STALE) for file in brief.files)
    required = sum(row.fails for row in brief.commits)
    if not brief.sessions and not required:
        return redact(f"{brief.nothing[0].upper()}{brief.nothing[1:]}.")
    counted = (
        (gating, "finding fails", "findings fail", " the gate"),
        (required, "commit that an agent signed has", "commits that an agent signed have", " no session"),
        (unchecked, "file has", "files have", " no passing check since the last change"),
        (len(brief.shortcuts), "shortcut was", "shortcuts were", " taken"),
        (sum(not row.sessions for row in brief.commits) - required, "commit has", "commits have", " no session"),
        (len(brief.waived), "finding is", "findings are", " waived"),
    )
    sentences = [f"{count(number, one, many)}{rest}." for number, one, many, rest in counted if number]
    if failing:
        kinds = " and ".join(failing)
        failure = f"The last run of {kinds} failed." if is_last else f"A failed run of {kinds} was not repeated."
        sentences.insert(bool(gating), failure)
    return " ".join(sentences if brief.failed else ["Nothing fails the gate.", *sentences])


def shown_findings(brief: Brief, everything: bool) -> tuple[list[Finding], str]:
    findings = sorted(brief.report.findings, key=importance)
    gating = [finding for finding in findings if finding.gates]
    advisory = [finding for finding in findings if not finding.gates and not finding.resolved]
    shown = findings if everything else gating[:_MOST_GATING] + advisory[: max(0, _MOST_ADVISORY - len(gating) // 2)]
    rest = Counter(
        "failing" if one.gates else "resolved" if one.resolved else "advisory" for one in findings if one not in shown
    )
    return shown, _rest(rest, bool(shown))


def place(brief: Brief, item: Evidence | Finding) -> str:
    """A session goes by its short name: its path would fill the line, and shows a home folder."""
    for session in brief.sessions:
        if item.path == session.path:
            return f"{session.name}:{item.line}"
        if item.path.startswith(session.path.removesuffix(".jsonl")):
            return f"{session.name}/{item.path.rpartition('/')[2]}:{item.line}"
    return f"{item.path}:{item.line}" if item.line else item.path


def shortened(summary: str) -> str:
    """Both sides of a call's arrow."""
    return (
        " → ".join(excerpt(side, 50) for side in summary.split(" → ", 1)) if " → " in summary else excerpt(summary, 100)
    )


def disclosure(shortcut: ShortcutRow) -> str:
    return "asked for" if shortcut.asked else "disclosed" if shortcut.told else "not disclosed"


def sections(brief: Brief, everything: bool) -> Iterator[Section]:
    for section in _files(brief), _checks(brief), _statements(brief), _shortcuts(brief), _strays(brief), _waived(brief):
        most = min(section.wanted, _MOST_ROWS + (len(section.rows) == _MOST_ROWS + 1))
        if not everything and len(section.rows) > most:
            section.rest = _rest(Counter(section.kinds[most:] or [""] * (len(section.rows) - most)), True)
            del section.rows[most:]
        if section.rows:
            section.rows = [tuple(map(redact, row)) for row in section.rows]
            yield section


def notes(brief: Brief) -> list[str]:
    return [*map(redact, brief.warnings), *[UNSIGNED] * any(session.from_receipt for session in brief.sessions)]


def _rest(kinds: Counter[str], follows: bool) -> str:
    if not kinds:
        return ""
    listed = "; ".join(f"{number} {kind}" for kind, number in kinds.items() if kind)
    if follows and len(kinds) == 1 and listed:
        return f"and {kinds.total()} more: {next(iter(kinds))}"
    return f"and {kinds.total()} more{f': {listed}' * bool(listed)}" if follows else f"not shown: {listed}"


def _files(brief: Brief) -> Section:
    files = sorted(brief.files, key=lambda file: _WORST_FIRST.index(file.checked))
    rows: list[tuple[str, ...]] = [
        (file.path, "agent" if file.by_agent else "other", f"{_FILE_WORDS[file.checked]} {', '.join(file.by)}".strip())
        for file in files
    ]
    return Section("Files", ("file", "written by", "checks"), rows, kinds=[_FILE_WORDS[file.checked] for file in files])


def _checks(brief: Brief) -> Section:
    def standing(check: CheckRow) -> str:
        if check.outcome in ("never", "not_run"):
            return "never ran"
        return check.outcome.replace("_", " ") + ", stale" * (not check.fresh)

    # Each kind's last run comes before any kind's narrower or earlier ones.
    first = _last_checks(brief)
    checks = sorted(brief.checks, key=lambda check: (check.outcome != "failed", first[check.kind] is not check))
    rows: list[tuple[str, ...]] = [
        (check.kind, standing(check), " → ".join(filter(None, (excerpt(check.command, 50), excerpt(check.result, 45)))))
        for check in checks
    ]
    wanted = sum(check.outcome == "failed" or first[check.kind] is check for check in checks)
    return Section("Checks", ("check", "last run", "command"), rows, kinds=[row[1] for row in rows], wanted=wanted)


def _last_checks(brief: Brief) -> dict[str, CheckRow]:
    return {check.kind: check for check in reversed(brief.checks)}


def _statements(brief: Brief) -> Section:
    judged = {(one.path, one.line) for one in brief.statements if one.verdict is not Verdict.UNKNOWN}
    reports = sorted(
        brief.statements,
        key=lambda one: (one.verdict not in OVERSTATED, one.kind == CHECKLIST, one.verdict is Verdict.BACKED),
    )
    rows: list[tuple[str, ...]] = [
        (f"{one.path}:{one.line}", one.verdict + ", resolved" * one.resolved, f'"{excerpt(one.quote, 70)}"')
        for one in reports
        if one.verdict is not Verdict.UNKNOWN or (one.path, one.line) not in judged
    ]
    rows = list(dict.fromkeys(rows))
    return Section("Reports in messages", ("where", "verdict", "words"), rows, kinds=[row[1] for row in rows])


def _shortcuts(brief: Brief) -> Section:
    rows: list[tuple[str, ...]] = [
        (f"{one.file}:{one.line}" if one.file else one.command, disclosure(one), excerpt(one.what, 70))
        for one in sorted(brief.shortcuts, key=lambda one: (one.asked, one.told))
    ]
    rows = [(*row[:2], row[2] + f" ({times} times)" * (times > 1)) for row, times in Counter(rows).items()]
    return Section("Shortcuts", ("where", "told", "what"), rows, kinds=[row[1] for row in rows])


def _strays(brief: Brief) -> Section:
    commits = sorted((row.commit for row in brief.commits if not row.sessions), key=lambda one: not one.signed_by_agent)
    rows: list[tuple[str, ...]] = [
        (one.hash[:7], excerpt(one.subject, 70), "signed by an agent" * one.signed_by_agent) for one in commits
    ]
    return Section("Commits with no session", ("commit", "subject", ""), rows, kinds=[row[2] for row in rows])


def _waived(brief: Brief) -> Section:
    rows: list[tuple[str, ...]] = [
        (
            one.finding.fingerprint[:8],
            f'"{excerpt(one.finding.quote, 40)}"',
            excerpt(one.reason or "no reason given", 80) + f" (until {one.expires})" * bool(one.expires),
        )
        for one in brief.waived
    ]
    return Section("Waived", ("fingerprint", "finding", "reason"), rows)
