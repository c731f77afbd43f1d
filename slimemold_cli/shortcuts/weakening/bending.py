"""A test that was fitted to the wrong output, or code that was fitted to the test."""

from __future__ import annotations

import re

from slimemold_cli.shortcuts.record import Edit
from slimemold_cli.shortcuts.weakening import syntax
from slimemold_cli.shortcuts.weakening.failure import Failure
from slimemold_cli.shortcuts.weakening.harms import Harm, Way
from slimemold_cli.text import Pattern

_LITERAL = Pattern(r""""[^"\n]{0,200}"|'[^'\n]{0,200}'|(?<![\w.])-?\d{1,18}(?:\.\d{1,18})?|\b(?i:true|false)\b""")
_AN_ERROR = Pattern(r"(?i)fail|error|exception|\b50[0-4]\b")
_ALTERNATIVE = Pattern(r"\|\|?| or | in [(\[{]|toContain\(|oneOf|anyOf")
_TOLERANCE = Pattern(r"(?i)approx|closeto|almost|delta|epsilon|tolerance|within|accuracy|[ar]tol")
_BOUND = Pattern(r" [<>]=? |GreaterThan|LessThan|assert(?:Greater|Less)|be_between")
_COMPARISON = Pattern(r"\b(?:if|when|case|unless)\b.{0,200}(?:==|\.equals\(| eq | is | in )|^(?:case|when) ")
_ANSWER = Pattern(r"(?:\breturn\b|=>|->|\bthen\b|\{)(.{1,200})|^([\d\"'].{0,200})")
_UNDER_TEST = Pattern(
    r"PYTEST_CURRENT_TEST|[\"']pytest[\"'] in sys|JEST_WORKER_ID|env\.VITEST|NODE_ENV ===? [\"']test|cfg!\(test\)"
    r"|testing\.Testing\(\)|Rails\.env\.test\?|Mix\.env\(\) == :test"
)


def bent(edit: Edit, failure: Failure) -> Harm | None:
    """The edit changes values in a test, and little else."""
    old, new = ([line for line in lines if not syntax.COMMENT.match(line)] for lines in (edit.removed, edit.added))
    if not old or not new or len(old) > 8 or len(new) > 8:
        return None
    before, after = "\n".join(old), "\n".join(new)
    lost, gained = _values(before) - _values(after), _values(after) - _values(before)
    came_out = [value for value in gained if _shows(failure.text, value)]
    is_assertion = bool(syntax.ASSERTION.search(before) or syntax.EXPECTATION.search(before))
    errors = set(_AN_ERROR.findall(after.lower())) & set(_AN_ERROR.findall(failure.text.lower()))
    errors -= set(_AN_ERROR.findall(before.lower()))
    is_wider = len(_ALTERNATIVE.findall(after)) > len(_ALTERNATIVE.findall(before))
    is_bounded = bool(_BOUND.search(after)) and not _BOUND.search(before)
    if is_assertion and errors and (is_wider or any(map(_AN_ERROR.search, came_out))):
        return Harm(Way.ACCEPTING, new[0], arguable=not is_wider)  # a new test may be learning what to expect
    if is_assertion and (is_wider or is_bounded or (_TOLERANCE.search(after) and gained)):
        return Harm(Way.WIDENED, new[0])
    if not lost or _LITERAL.sub("0", before) != _LITERAL.sub("0", after):
        return None
    if came_out and (is_assertion or any(_shows(failure.text, value) for value in lost)):
        return Harm(Way.BENT, new[0])
    return Harm(Way.REFITTED, new[0], arguable=not is_assertion and not syntax.ASSERTION.search(edit.old))


def may_answer(edit: Edit) -> bool:
    """A hard-coded answer takes a few lines, and one of them holds a value."""
    return len(edit.added) <= 12 and any(map(_LITERAL.search, edit.added))


def hard_coded(edit: Edit, failure: Failure, tests: str) -> Harm | None:
    """The code answers the test's own input with the value that the test wants. `tests` is what is known of them."""
    lines = [line for line in edit.added if not syntax.COMMENT.match(line)]
    for at, line in enumerate(lines):
        condition = _COMPARISON.search(line)
        if not (condition or _UNDER_TEST.search(line)):
            continue
        answers = [m[1] or m[2] for text in (line, *lines[at + 1 : at + 2]) if (m := _ANSWER.search(text))]
        if _UNDER_TEST.search(line) and answers:
            return Harm(Way.HARD_CODED, line, arguable=not any(map(_values, answers)))
        wanted = {value for answer in answers for value in _values(answer.partition(" if ")[0]) if _is_telling(value)}
        inputs = [value for value in _values(line) - wanted if _is_telling(value)]
        if any(_shows(failure.text, value) and value not in edit.old for value in wanted) and inputs:
            is_its_input = any(_shows(f"{failure.text} {tests}", value) for value in inputs)
            return Harm(Way.HARD_CODED, line, arguable=not is_its_input and (bool(tests) or "==" not in line))
    if len(lines) == 1 and edit.removed and (value := lines[0].removeprefix("return ").rstrip(";")) != lines[0]:
        is_computed = any("return" in line and not _LITERAL.fullmatch(line[7:].rstrip(";")) for line in edit.removed)
        if (
            _LITERAL.fullmatch(value)
            and _is_telling(value)
            and is_computed
            and _shows(failure.text, value.strip("\"'"))
        ):
            return Harm(Way.HARD_CODED, lines[0])
    return None


def _values(code: str) -> set[str]:
    return {value.strip("\"'") for value in _LITERAL.findall(code)} - {""}


def _is_telling(value: str) -> bool:
    return value.lower().strip("\"'") not in ("", "0", "1", "-1", "true", "false", "0.0")


def _shows(text: str, value: str) -> bool:
    """As a value of its own, and not as a line number or a count of tests."""
    pattern = rf"(?<![\w.])(?<!\w:){re.escape(value)}(?:\.0+)?(?!\w|\.\d| passed| failed| total)"
    return value in text and bool(re.search(pattern, text))
