"""The digest in a terminal. Prose is wrapped, and what is meant to be copied is not."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator

from slimemold_cli.digest import wording
from slimemold_cli.digest.lessons import lessons
from slimemold_cli.digest.tally import DIMENSIONS, Tally
from slimemold_cli.report import View
from slimemold_cli.report.terminal import columns, paint

_WIDTH = 118
_NAME_WIDTH = 30

Line = tuple[str, str]  # its text and its style


def render(tally: Tally, view: View) -> str:
    parts = (_opening(tally), _tables(tally, view), _sessions(tally), _causes(tally, view), _checks(tally, view))
    notes = [line for note in wording.notes(tally) for line in _wrapped(note, "dim")]
    blocks = filter(None, (*map(list, parts), notes))
    painted = ("\n".join(paint(text, style, view.colour and bool(style)) for text, style in block) for block in blocks)
    return "\n\n".join(painted) + "\n"


def _wrapped(text: str, style: str = "", indent: str = "") -> list[Line]:
    lines = textwrap.wrap(text, _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False)
    return [(line, style) for line in lines]


def _opening(tally: Tally) -> Iterator[Line]:
    yield wording.scope(tally), "bold"
    for lesson in lessons(tally):
        yield from _wrapped(lesson)


def _tables(tally: Tally, view: View) -> Iterator[Line]:
    """One set of columns. A lone group would only repeat the total."""
    if not tally.total["sessions"]:
        return
    rows = [(row, "") for row in wording.table("", [("all", tally.total)])]
    for by in DIMENSIONS:
        if len(tally.groups[by]) > 1 or view.everything:
            head, *body = wording.table(by, wording.rows(tally, by, everything=view.everything))
            rows.append(([head[0], *[""] * (len(head) - 1)], "dim"))
            rows += [([f"  {_short(name)}", *cells], "") for name, *cells in body]
    lines = columns([row for row, _ in rows])
    yield lines[0], "bold"
    yield from zip(lines[1:], (style for _, style in rows[1:]), strict=True)
    if endings := wording.endings(tally.total):
        yield f"Turns that changed code: {endings}.", ""


def _short(name: str) -> str:
    return name if len(name) <= _NAME_WIDTH else f"{name[: _NAME_WIDTH - 11]}…{name[-10:]}"


def _sessions(tally: Tally) -> Iterator[Line]:
    yield (wording.SESSIONS, "bold") if tally.notable else (wording.NO_SESSIONS, "")
    for number, session in enumerate(tally.notable, 1):
        yield f"{number}. {wording.heading(session)}", ""
        yield from _wrapped(wording.reasons(session), "red" if session.worst.gates else "yellow", "   ")
        yield from _wrapped(wording.worst(session), "", "   ")
        yield f"   {wording.command(session)}", "cyan"


def _causes(tally: Tally, view: View) -> Iterator[Line]:
    found = wording.causes(tally, everything=view.everything)
    if more := len(tally.causes) - len(found):
        yield f"{wording.CAUSES_TITLE} (--all lists {more} more)", "bold"
    elif found:
        yield wording.CAUSES_TITLE, "bold"
    for number, (cause, spread) in enumerate(found, 1):
        yield f"{number}. {cause.title.capitalize()}: {wording.extent(spread)}. For {cause.remedies[0].place}:", ""
        yield f"   {cause.remedies[0].text}", "cyan"
        for remedy in cause.remedies[1:]:
            yield f"   In {remedy.place}, this {remedy.effect}:", ""
            yield f"   {remedy.text}", "cyan"


def _checks(tally: Tally, view: View) -> Iterator[Line]:
    if table := wording.commands_table(tally, everything=view.everything):
        yield wording.CHECKS_TITLE, "bold"
        yield wording.CHECKS_ADVICE, ""
        yield from ((f"   {line}", "cyan") for line in table.split("\n"))
