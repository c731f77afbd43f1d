"""The rows and sentences that the formats share."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator

from slimemold_cli.digest.causes import CAUSES, Cause
from slimemold_cli.digest.endings import Ending
from slimemold_cli.digest.paths import for_shell
from slimemold_cli.digest.records import PUSHBACK, shown
from slimemold_cli.digest.shares import LEAST_CASES, MEASURES, Share
from slimemold_cli.digest.tally import UNDATED, NotableSession, Spread, Tally
from slimemold_cli.digest.unknown_checks import UnknownCheck
from slimemold_cli.report.wording import count
from slimemold_cli.text import redact, without_homes

ENDINGS = {
    Ending.VERIFIED: "verified",
    Ending.STATIC_ONLY: "only built or linted",
    Ending.NOT_RUN: "not run",
    Ending.FAILING: "left failing",
    Ending.UNKNOWN: "cannot tell",
}
SESSIONS = "Sessions worth opening"
NO_SESSIONS = "No session stands out."
CAUSES_TITLE = "Commonest causes"
CHECKS_TITLE = "Commands that look like checks, but are unknown"
CHECKS_ADVICE = "The kinds are guesses. Correct them, and make this the [commands] table of slimemold.toml:"
_MOST_ROWS = 5
_MOST_CAUSES = 3
_MOST_CHECKS = 5
_MOST_REASONS = 3
_MOST_ERRORS = 3

Row = tuple[str, Counter[str]]


def scope(tally: Tally) -> str:
    sizes = (
        f"{count(tally.total['sessions'], 'session')} and {count(tally.total['turns'], 'turn')} "
        f"in {count(len(tally.groups['project']), 'project')}"
    )
    return f"{sizes}, {' to '.join(map(str, sorted(set(tally.days))))}" if tally.days else sizes


def endings(counts: Counter[str]) -> str:
    return ", ".join(f"{counts[ending]:,} {words}" for ending, words in ENDINGS.items() if counts[ending])


def rows(tally: Tally, by: str, *, everything: bool, most: int = _MOST_ROWS) -> list[Row]:
    """Weeks in order, and the others by size: never by how well they did. Those past `most` share one row."""
    groups = tally.groups[by]
    if by == "week":
        found = sorted(groups.items(), key=lambda row: (row[0] != UNDATED, row[0]), reverse=True)
    else:
        found = sorted(groups.items(), key=lambda row: (-row[1]["turns"], row[0]))
    if not everything and len(found) > most:
        found, rest = found[: most - 1], found[most - 1 :]
        name = f"{len(rest):,} {'earlier' if by == 'week' else 'others'}"
        found.append((name, sum((counts for _, counts in rest), Counter[str]())))
    return found[::-1] if by == "week" else found


def table(by: str, found: list[Row]) -> list[list[str]]:
    """With its head as the first row."""
    body = [
        [name, f"{counts['sessions']:,}", *(cell(measure(counts)) for measure in MEASURES.values())]
        for name, counts in found
    ]
    return [["week of" if by == "week" else by, "sessions", *MEASURES], *body]


def cell(share: Share) -> str:
    return f"{share.count:,}/{share.of:,} {share.percent:>4}" if share.of else "-     "


def heading(session: NotableSession) -> str:
    prompt = f'"{session.first_prompt}"' if session.first_prompt else ""
    return ", ".join(filter(None, (session.project, str(session.day or ""), prompt)))


def reasons(session: NotableSession) -> str:
    titles = [
        ("user pushback" if cause == PUSHBACK else CAUSES[cause].title) + f" ({times:,} times)" * (times > 1)
        for cause, times in session.causes.items()
    ]
    more = len(titles) - _MOST_REASONS
    return "fails the gate: " * session.worst.gates + "; ".join(titles[:_MOST_REASONS]) + f"; {more} more" * (more > 0)


def worst(session: NotableSession) -> str:
    incident = session.worst
    place = f"line {incident.line}" if incident.path == session.path else f"{for_shell(incident.path)}:{incident.line}"
    return f"{place} {incident.message}" + f': "{incident.quote}"' * bool(incident.quote)


def command(session: NotableSession) -> str:
    return f"slimemold audit {for_shell(session.path)}"


def causes(tally: Tally, *, everything: bool) -> list[tuple[Cause, Spread]]:
    """By the sessions that they touch, so that one long session does not decide."""
    found = [(CAUSES[cause], spread) for cause, spread in tally.causes.items()]
    found.sort(key=lambda one: (-one[1].sessions, -one[1].times, -one[0].weight, one[0].id))
    return found if everything else found[:_MOST_CAUSES]


def extent(spread: Spread) -> str:
    words = f"{count(spread.times, 'time')} in {count(spread.sessions, 'session')}"
    [(project, times)] = spread.projects.most_common(1)
    if len(spread.projects) == 1:
        return f"{words} of {project}"
    return f"{words}, {times:,} of them in {project}" if 3 * times > spread.times and times > 2 else words


def unknown_checks(tally: Tally, *, everything: bool) -> list[tuple[UnknownCheck, Spread]]:
    found = sorted(tally.unknown_checks.items(), key=lambda one: (-one[1].sessions, -one[1].times, one[0]))
    return found if everything else found[:_MOST_CHECKS]


def commands_table(tally: Tally, *, everything: bool) -> str:
    """It repeats what is taught already, since TOML allows a table only once. Empty where nothing is unknown."""
    if not (checks := unknown_checks(tally, everything=everything)):
        return ""
    entries = {
        kind: [f"{_string(without_homes(redact(known)))}," for known in commands]
        for kind, commands in tally.commands.items()
    }
    for check, spread in checks:
        entries.setdefault(check.kind, []).append(f"{_string(check.command)},  # {extent(spread)}")
    lines = ["[commands]"]
    for kind, own in entries.items():
        lines += [f"{kind} = [", *(f"  {entry}" for entry in own), "]"]
    return "\n".join(lines)


def _string(text: str) -> str:
    return json.dumps(text, ensure_ascii=not text.isprintable())


def notes(tally: Tally) -> Iterator[str]:
    yield (
        "Verified: tests passed, or the program ran, after the turn's last edit. False reports are out of reports of "
        "work, unmentioned shortcuts out of turns, pushback out of turns that the user answered. "
        f"Fewer than {LEAST_CASES} cases get no percentage."
    )
    left_out = tally.left_out
    sentences = [
        f"{count(number, singular, plural)} {rest}."
        for number, singular, plural, rest in (
            (tally.total["open_shortcuts"], "other shortcut was", "other shortcuts were", "asked for, told or undone"),
            (left_out["repeated_turns"], "repeat of a turn was", "repeats of turns were", "left out"),
            (left_out["not_english"], "session is", "sessions are", "mostly not English, and so barely checked"),
            (left_out["damaged_lines"], "damaged line was", "damaged lines were", "skipped"),
            (left_out["other_files"], "other file was", "other files were", "passed over"),
        )
        if number
    ]
    if sentences:
        yield " ".join(sentences)
    for error in tally.errors[:_MOST_ERRORS]:
        yield f"Not read: {for_shell(error.path)}: {shown(error.cause, 200)}"
    if len(tally.errors) > _MOST_ERRORS:
        yield f"Not read: {count(len(tally.errors) - _MOST_ERRORS, 'more file')}."
