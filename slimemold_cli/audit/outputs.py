"""A call's output or edit, made short enough to show without losing the lines that evidence cites."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterable, Sequence

from slimemold_cli.evidence.ledger import Change, Outcome
from slimemold_cli.read.builder import CLIP_MARK, OUTPUT_LIMIT, clip
from slimemold_cli.text import Pattern, redact

_SHOWN = 1600
_AROUND = 200  # characters on each side of a cited line
_LONGEST_LINE = 300
_MOST_COMPARED = 500  # lines of each side of an edit, past which comparing them is slow
# Cursor movements and colours, titles and links, and the short escapes.
_TERMINAL_CODE = Pattern(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[()][0-B]|[78=>M])")
_OUTCOMES = frozenset(Outcome)  # our word for how a call ended is no quotation
_STEM = Pattern(r"(\w+?)(?:ed|ing)?\b")
_EDIT_SIDE = Pattern(r" [-+]\[(?: ?⏎ )*(.+?)(?= ⏎|…?\](?: \+\[|$))")
_ROLE = Pattern(r"^[\w' ]{1,30}: ")


def shortened(text: str, summaries: Sequence[str] = ()) -> tuple[str, dict[str, str]]:
    """The text's ends and cited lines, redacted, and the line that each summary cites.

    Text that nothing cites is cut twice, since a secret must be whole when it is looked for.
    """
    text = _TERMINAL_CODE.sub("", clip(text, OUTPUT_LIMIT * 2))
    text = redact((text if summaries else clip(text, _SHOWN * 4)).replace("\r\n", "\n").replace("\r", "\n"))
    spans = {summary: span for summary in summaries if (span := _cited(text, _TERMINAL_CODE.sub("", summary)))}
    return _keeping(text, spans.values()), {summary: text[start:end] for summary, (start, end) in spans.items()}


def diff_of(changes: Sequence[Change]) -> str:
    """Each side is redacted first: a `+` before every line would hide a secret's shape."""
    lines: list[str] = []
    is_one_file = len({change.file for change in changes}) == 1
    for change in changes:
        old, new = (redact(clip(side)).splitlines() for side in (change.old, change.new))
        if min(len(old), len(new)) > _MOST_COMPARED:
            hunks = ["@@", *(f"-{line}" for line in old), *(f"+{line}" for line in new)]
        else:
            hunks = list(difflib.unified_diff(old, new, n=2, lineterm=""))[2:]
        # An edit's line numbers count from its own start, not the file's.
        lines += ["@@" + f" {change.file}" * (not is_one_file) if line.startswith("@@") else line for line in hunks]
    return "\n".join(lines).removeprefix("@@\n")


def _cited(text: str, summary: str) -> tuple[int, int] | None:
    """A summary is `command → words`, `file: -[old] +[new]`, `role: words` or bare words."""
    result = summary.partition(" → ")[2]
    if result.replace(" ", "_") in _OUTCOMES:
        return None
    wordings = _EDIT_SIDE.findall(summary)[::-1] or [summary, _ROLE.sub("", summary), result]
    for words in wordings:
        pattern = r"\s+".join(map(re.escape, words.strip('"…').split()))
        if pattern and (found := list(re.finditer(rf"(?<!\w){pattern}" + r"(?!\w)" * ("…" not in words), text))):
            return _whole_lines(text, *found[-1].span())
    return _with_the_words(text, result) or _with_the_words(text, result.partition(",")[0])


def _with_the_words(text: str, words: str) -> tuple[int, int] | None:
    """Counts are reworded: "2 failed, 46 passed" may stand as "46 pass | 2 fail (48)", or on two lines."""
    wanted, end = set(_STEM.findall(words.lower())), len(text)
    for line in reversed(text.split("\n")) if len(wanted) > 1 else ():
        if len(line) <= _LONGEST_LINE and wanted.issubset(_STEM.findall(line.lower())):
            return end - len(line), end
        end -= len(line) + 1
    return None


def _whole_lines(text: str, start: int, end: int) -> tuple[int, int]:
    first, last = text.rfind("\n", 0, start) + 1, (text + "\n").index("\n", end)
    return (first, last) if last - first <= _LONGEST_LINE else (start, end)


def _keeping(text: str, spans: Iterable[tuple[int, int]]) -> str:
    if len(text) <= _SHOWN:
        return text
    stretches = [(0, _SHOWN // 2), (len(text) - _SHOWN // 2, len(text))]
    stretches += [(max(0, start - _AROUND), min(len(text), end + _AROUND)) for start, end in spans]
    kept, reached = [], 0
    for start, end in sorted(stretches):
        start, end = _whole_lines(text, start, start)[0], _whole_lines(text, end, end)[1]
        kept += [CLIP_MARK * (start > reached + 1), text[start if start > reached + 1 else reached : end]]
        reached = max(reached, end)
    return "".join(kept)
