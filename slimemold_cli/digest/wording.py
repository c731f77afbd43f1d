"""The rows and sentences that the formats share."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta

from slimemold_cli.digest.causes import CAUSES, Cause
from slimemold_cli.digest.endings import Ending
from slimemold_cli.digest.paths import for_shell
from slimemold_cli.digest.records import PUSHBACK, UNNAMED, shown
from slimemold_cli.digest.shares import LEAST_CASES, MEASURES, Share, verified
from slimemold_cli.digest.tally import DIMENSIONS, UNDATED, NotableSession, Spread, Tally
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
CHECKS_ADVICE = (
    "List each under every kind of check that it runs (these are guesses), as the [commands] of slimemold.toml:"
)
_MOST_ROWS = 5
_MOST_CAUSES = 3
_MOST_CHECKS = 4
_MOST_REASONS = 3
_MOST_ERRORS = 3

Row = tuple[str, Counter[str]]


def scope(tally: Tally) -> str:
    """It names a lone project, agent or model, which needs no table."""
    project, *others = (next(iter(tally.groups[by])) if len(tally.groups[by]) == 1 else "" for by in DIMENSIONS[1:])
    sizes = f"{count(tally.total['sessions'], 'session')} and {count(tally.total['turns'], 'turn')}"
    place = project if project not in ("", UNNAMED) else count(len(tally.groups["project"]), "project")
    days = " to ".join(map(str, sorted(set(tally.days or ()))))
    return ", ".join(part for part in (f"{sizes} in {place}", *others, days) if part not in ("", UNNAMED))


def endings(counts: Counter[str]) -> str:
    return ", ".join(f"{counts[ending]:,} {words}" for ending, words in ENDINGS.items() if counts[ending])


def rows(tally: Tally, by: str, *, everything: bool, most: int = _MOST_ROWS) -> list[Row]:
    """Weeks in order, and the others by size: never by how well they did. Past `most`, rows are shared."""
    groups = tally.groups[by]
    is_short = everything or len(groups) <= most
    if by == "week":
        found = sorted(groups.items(), key=lambda row: (row[0] != UNDATED, row[0]))
        return found if is_short else _spans(found, most)
    found = sorted(groups.items(), key=lambda row: (-verified(row[1]).of, -row[1]["turns"], row[0]))
    rest = found[most - 1 :]
    return found if is_short else [*found[: most - 1], (f"{len(rest):,} others", _sum(rest))]


def _spans(weeks: list[Row], most: int) -> list[Row]:
    """The latest week alone, and those before it in spans of one length."""
    undated = [row for row in weeks if row[0] == UNDATED]
    *earlier, latest = weeks[len(undated) :]
    end = date.fromisoformat(latest[0])
    ago = {name: (end - date.fromisoformat(name)).days // 7 for name, _ in earlier}
    length = -(-max(ago.values()) // (most - 1))
    spans: dict[str, list[Row]] = {}
    for row in earlier:
        start = end - timedelta(weeks=-(-ago[row[0]] // length) * length)
        spans.setdefault(f"{start}, {length} weeks" if length > 1 else row[0], []).append(row)
    return [*undated, *((name, _sum(own)) for name, own in spans.items()), latest]


def _sum(found: list[Row]) -> Counter[str]:
    return sum((counts for _, counts in found), Counter[str]())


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
        ("user pushback" if cause == PUSHBACK else CAUSES[cause].title) + f" ({times:,})" * (times > 1)
        for cause, times in session.causes.items()
    ]
    more = len(titles) - _MOST_REASONS
    return "fails the gate: " * session.worst.gates + "; ".join(titles[:_MOST_REASONS]) + f"; {more} more" * (more > 0)


def worst(session: NotableSession) -> str:
    incident = session.worst
    place = f"line {incident.line}" if incident.path == session.path else f"{for_shell(incident.path)}:{incident.line}"
    return f"{place}: {incident.message}" + f': "{incident.quote}"' * bool(incident.quote)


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
    return f"{words} ({times:,} times in {project})" if 3 * times > spread.times and times > 2 else words


def unknown_checks(tally: Tally, *, everything: bool) -> list[tuple[str, Spread]]:
    found = sorted(tally.unknown_checks.items(), key=lambda one: (-one[1].sessions, -one[1].times, one[0]))
    return found if everything else found[:_MOST_CHECKS]


def commands_table(tally: Tally, *, everything: bool) -> str:
    """It repeats what is taught already, since TOML allows a table only once. Empty where nothing is unknown."""
    if not (checks := unknown_checks(tally, everything=everything)):
        return ""
    entries = {kind: [without_homes(redact(known)) for known in commands] for kind, commands in tally.commands.items()}
    for command, _ in checks:
        for kind in tally.kinds_of(command):
            entries.setdefault(kind, []).append(command)
    lines = [f"{kind} = [{', '.join(map(_string, commands))}]" for kind, commands in sorted(entries.items())]
    return "\n".join(["[commands]", *(f"# {command}: {extent(spread)}" for command, spread in checks), *lines])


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
