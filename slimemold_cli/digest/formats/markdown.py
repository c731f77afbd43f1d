"""The digest for a wiki, an issue or a job summary."""

from __future__ import annotations

import re
from collections.abc import Iterator

from slimemold_cli.digest import wording
from slimemold_cli.digest.lessons import lessons
from slimemold_cli.digest.tally import DIMENSIONS, Tally
from slimemold_cli.report import View
from slimemold_cli.report.formats.markdown import escaped, table


def render(tally: Tally, view: View) -> str:
    return "\n\n".join(_blocks(tally, everything=view.everything)) + "\n"


def _blocks(tally: Tally, *, everything: bool) -> Iterator[str]:
    yield f"## slimemold digest: {escaped(wording.scope(tally))}"
    yield "\n".join(f"- {escaped(lesson)}" for lesson in lessons(tally))
    if tally.total["sessions"]:
        yield _table("", [("all", tally.total)])
        if endings := wording.endings(tally.total):
            yield f"Turns that changed code: {endings}."
        yield from (
            _table(by, wording.rows(tally, by, everything=everything))
            for by in DIMENSIONS
            if everything or len(tally.groups[by]) > 1
        )
    yield f"### {wording.SESSIONS}" if tally.notable else wording.NO_SESSIONS
    for number, session in enumerate(tally.notable, 1):
        yield f"{number}. **Session:** {escaped(wording.heading(session))}"
        yield f"   - {escaped(wording.reasons(session))}\n   - {escaped(wording.worst(session))}"
        yield _code(wording.command(session), "   ")
    if tally.causes:
        yield f"### {wording.CAUSES_TITLE}"
    for cause, spread in wording.causes(tally, everything=everything):
        yield f"**{cause.title.capitalize()}:** {escaped(wording.extent(spread))}."
        for remedy in cause.remedies:
            yield f"In {remedy.place}, this {remedy.effect}:" if remedy.effect else f"For {remedy.place}:"
            yield _code(remedy.text)
    if commands := wording.commands_table(tally, everything=everything):
        yield from (f"### {wording.CHECKS_TITLE}", escaped(wording.CHECKS_ADVICE), _code(commands, language="toml"))
    yield "---"
    yield from map(escaped, wording.notes(tally))


def _table(by: str, rows: list[wording.Row]) -> str:
    cells = [
        [re.sub(r"(?<=\d) +([<>]?\d+%)$", r" (\1)", cell).strip() for cell in row] for row in wording.table(by, rows)
    ]
    return "\n".join(table(cells))


def _code(text: str, indent: str = "", language: str = "") -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return "\n".join(indent + line for line in (fence + language, *text.split("\n"), fence))
