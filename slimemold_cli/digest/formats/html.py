"""The digest as one page that works offline. It has no script: the charts are SVG."""

from __future__ import annotations

import base64
import hashlib
from collections import Counter
from collections.abc import Iterator
from html import escape
from pathlib import Path

from slimemold_cli.digest import charts, shares, wording
from slimemold_cli.digest.lessons import lessons
from slimemold_cli.digest.shares import MEASURES, Share
from slimemold_cli.digest.tally import DIMENSIONS, Tally
from slimemold_cli.report import View

_MOST_ROWS = 8
_OUT_OF = {
    "ended verified": "turns",
    "false reports": "reports of work",
    "shortcuts": "turns",
    "pushback": "answered turns",
}


def render(tally: Tally, view: View) -> str:
    style = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'sha256-{digest}'; base-uri 'none'; form-action 'none'"
    body = "\n".join((*_opening(tally), *_advice(tally, view), *_tables(tally, view)))
    notes = "".join(f"<p>{escape(note)}</p>" for note in wording.notes(tally))
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>slimemold digest</title>
<style>{style}</style>
</head>
<body>
<header><h1>slimemold digest</h1><p class="dim">{escape(wording.scope(tally))}</p></header>
<main>
{body}
</main>
<footer class="dim">{notes}</footer>
</body>
</html>
"""


def _opening(tally: Tally) -> Iterator[str]:
    yield f'<ul class="lessons">{"".join(f"<li>{escape(lesson)}</li>" for lesson in lessons(tally))}</ul>'
    yield '<div class="tiles">'
    for name, measure in MEASURES.items():
        share = measure(tally.total)
        figure = share.percent if name == "ended verified" and share.percent else f"{share.count:,}"
        extent = f"{share.count:,} of {share.of:,}" if figure == share.percent else f"in {share.of:,}"
        label = name.removesuffix("s") if share.count == 1 else name
        yield f'<div><b>{escape(figure)}</b> {label}<p class="dim">{extent} {_OUT_OF[name]}</p></div>'
    yield "</div>"
    if wording.endings(tally.total):
        yield "<h2>How the turns that changed code ended</h2>"
        yield charts.legend(tally.total)
        yield charts.over_time(tally) or charts.bar(tally.total)


def _advice(tally: Tally, view: View) -> Iterator[str]:
    yield f'<div class="halves"><section><h2>{wording.SESSIONS}</h2>'
    yield "<ol>" if tally.notable else f"<p>{wording.NO_SESSIONS}</p><ol>"
    for session in tally.notable:
        yield f"<li><h3>{escape(wording.heading(session))}</h3>"
        yield f'<p class="{"grave" if session.worst.gates else "why"}">{escape(wording.reasons(session))}</p>'
        yield f'<p class="dim">{escape(wording.worst(session))}</p>{_to_copy(wording.command(session))}</li>'
    yield "</ol></section><section>"
    if tally.causes:
        yield f"<h2>{wording.CAUSES_TITLE}</h2><ol>"
        for cause, spread in wording.causes(tally, everything=view.everything):
            yield f"<li><h3>{cause.title.capitalize()}</h3><p>{escape(wording.extent(spread))}</p>"
            for remedy in cause.remedies:
                label = f"In {remedy.place}, this {remedy.effect}:" if remedy.effect else f"For {remedy.place}:"
                yield f'<p class="dim">{label}</p>{_to_copy(remedy.text)}'
            yield "</li>"
        yield "</ol>"
    if commands := wording.commands_table(tally, everything=view.everything):
        yield f'<h2>{wording.CHECKS_TITLE}</h2><p class="dim">{wording.CHECKS_ADVICE}</p>{_to_copy(commands)}'
    yield "</section></div>"


def _to_copy(text: str) -> str:
    return f"<pre>{escape(text)}</pre>"


def _tables(tally: Tally, view: View) -> Iterator[str]:
    for by in DIMENSIONS if tally.total["sessions"] else ():
        rows = wording.rows(tally, by, everything=view.everything, most=_MOST_ROWS)
        name, *heads = (f'<th scope="col">{head}</th>' for head in wording.table(by, [])[0])
        yield f'<h2>By {by}</h2><div class="wide"><table><thead><tr>{name}<th scope="col">endings</th>'
        yield f"{''.join(heads)}</tr></thead><tbody>"
        yield from (_row(name, counts) for name, counts in rows)
        yield "</tbody></table></div>"


def _row(name: str, counts: Counter[str]) -> str:
    """A handful gets no bar, which would invite a comparison."""
    bar = charts.bar(counts) if shares.verified(counts).rate is not None else '<span class="dim">too few</span>'
    cells = "".join(_cell(measure(counts)) for measure in MEASURES.values())
    return f'<tr><th scope="row">{escape(name)}</th><td>{bar}</td><td>{counts["sessions"]:,}</td>{cells}</tr>'


def _cell(share: Share) -> str:
    counts = f"{share.count:,}/{share.of:,}" if share.of else "-"
    return f'<td><span class="dim">{counts}</span> <span class="rate">{escape(share.percent)}</span></td>'
