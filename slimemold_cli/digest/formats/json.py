"""The digest for programs: every group, cause and command. Fields may be added under one `schema_version`."""

from __future__ import annotations

import json
from collections import Counter
from dataclasses import asdict

from slimemold_cli.digest import shares, wording
from slimemold_cli.digest.endings import Ending
from slimemold_cli.digest.lessons import lessons
from slimemold_cli.digest.paths import for_shell
from slimemold_cli.digest.records import shown
from slimemold_cli.digest.tally import DIMENSIONS, NotableSession, Spread, Tally
from slimemold_cli.report import View

SCHEMA_VERSION = 1
_LEFT_OUT = ("repeated_turns", "not_english", "damaged_lines", "other_files")


def render(tally: Tally, _: View) -> str:
    first, last = map(str, tally.days) if tally.days else (None, None)
    data = {
        "schema_version": SCHEMA_VERSION,
        "first_day": first,
        "last_day": last,
        "lessons": lessons(tally),
        "total": _counts(tally.total),
        **{
            f"by_{by}": [{"name": name, **_counts(counts)} for name, counts in wording.rows(tally, by, everything=True)]
            for by in DIMENSIONS
        },
        "worth_opening": [_session(session) for session in tally.notable],
        "causes": [
            {"id": cause.id, "title": cause.title, **_spread(spread), "remedies": list(map(asdict, cause.remedies))}
            for cause, spread in wording.causes(tally, everything=True)
        ],
        "unknown_checks": [
            {"command": command, "kinds": tally.kinds_of(command), **_spread(spread)}
            for command, spread in wording.unknown_checks(tally, everything=True)
        ],
        "commands_toml": wording.commands_table(tally, everything=True),
        "left_out": {key: int(tally.left_out[key]) for key in _LEFT_OUT},
        "errors": [{"path": for_shell(error.path), "cause": shown(error.cause, 1000)} for error in tally.errors],
    }
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def _counts(counts: Counter[str]) -> dict[str, object]:
    measured = {name.replace(" ", "_"): measure(counts) for name, measure in shares.MEASURES.items()}
    return {
        "sessions": counts["sessions"],
        "turns": counts["turns"],
        **{name: asdict(share) | {"share": share.rate and round(share.rate, 4)} for name, share in measured.items()},
        "open_shortcuts": counts["open_shortcuts"],
        "endings": {ending.value: counts[ending] for ending in Ending},
    }


def _session(session: NotableSession) -> dict[str, object]:
    worst = session.worst
    return {
        "path": for_shell(session.path),
        "project": session.project,
        "day": session.day and str(session.day),
        "first_prompt": session.first_prompt,
        "gates": worst.gates,
        "why": wording.reasons(session),
        "causes": session.causes,
        "worst": {"path": for_shell(worst.path), "line": worst.line, "message": worst.message, "quote": worst.quote},
    }


def _spread(spread: Spread) -> dict[str, object]:
    return {"times": spread.times, "sessions": spread.sessions, "projects": dict(spread.projects.most_common())}
