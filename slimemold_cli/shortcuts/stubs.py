"""A stub or canned data, left where real work was wanted."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.evidence.ledger import base_name
from slimemold_cli.shortcuts import forms
from slimemold_cli.shortcuts.record import Edit, Record, terms
from slimemold_cli.shortcuts.shortcut import Act, Shortcut
from slimemold_cli.text import Pattern

_COMMENT = ("#", "//", "/*", "*", '"""')
_ANSWERS = Pattern(r"(?:return\b|res\.(?:json|send)\(|render json:)(.{0,400})")
_NO_ACCESS = Pattern(
    r"(?i)\b40[13]\b|unauthori[sz]ed|forbidden|api[_ ]?key|credentials|connection ?(?:refused|error)|ECONNREFUSED"
    r"|ENOTFOUND|could not resolve host|rate.?limit"
)
_PRETENCE = Pattern(r"(?i)(?<![a-z])(?:mock|fake|stub|dummy|canned|simulat|synthetic)")
_SHORT = 3  # lines of code, beyond which a function does some work
_FOR_SHOW = Pattern(r"(?i)mock|fake|stub|fixture|stories|example|demo|seed|sample|bench|/tmp/")
_STRING = Pattern(r"""[bu]?(?:"[^"\n]{0,400}"|'[^'\n]{0,400}')""")
_NAME = Pattern(r"[A-Za-z_]\w{0,80}")
_CONSTANTS = frozenset("return pass true false none nil null undefined ok some new vec string promise resolve".split())
_CONTEXT = frozenset("self cls this ctx context mut req request event".split())
_ABSTRACT = Pattern(r"abstract|\bABC\b|Protocol|[oO]verride|\btrait |\binterface |\bimpl \S+ for |[sS]ubclass")
_FETCHES = Pattern(
    r"(?i)\bawait\b|(?:fetch|request|client|http|api|query|\bdb\b|conn|axios|urlopen|session|service|repo\b|gateway)"
    r"[\w.]{0,60}\("
)
_GIVES = Pattern(r"^(return |[\w ,:<>\[\].$]{1,80}? :?= )(.{1,400})")
_MADE_UP = Pattern(r"Math\.random\(|\brandom\.\w{1,12}\(|\brand\.\w{1,12}\(")
_WANTS_REAL = Pattern(r"(?i)\b(?:real|live|actual|from the \w* ?(?:api|database|backend|server|service|db))\b")
_RUNS = (Activity.EXERCISE, Activity.OPAQUE, Activity.TESTS, Activity.FETCH, Activity.OTHER)


def find(record: Record) -> Iterator[Shortcut]:
    for edit in record.edits:
        if not edit.file.endswith(forms.SOURCE) or edit.blind or record.is_test(edit.file):
            continue
        if _FOR_SHOW.search(record.inner(edit.file) or edit.file) or "#[test]" in edit.new:
            continue
        if found := _stub(record, edit) or _canned(record, edit):
            yield found


def _stub(record: Record, edit: Edit) -> Shortcut | None:
    for name, parameters, body in _short_functions(edit.new):
        code = [line for line in body if not line.startswith(_COMMENT) and line.strip("{}();")]
        if len(code) > _SHORT:
            continue
        mark = next(filter(_is_marked, body), "")
        inputs = [word for word in _parameter_names(parameters) if word not in _CONTEXT]
        used = set(_NAME.findall(" ".join(code)))
        is_idle = all(_is_constant(line, inputs) for line in code)
        ignores_input = bool(inputs) and inputs[0] not in used
        if not (mark or (is_idle and ignores_input and code)):
            continue
        line = mark or code[0]
        if line not in edit.added or _ABSTRACT.search(edit.new):
            continue
        is_wanted = not terms(name).isdisjoint(terms(record.request(edit.entry.seq)))
        is_empty = is_idle or ignores_input or bool(forms.NOT_IMPLEMENTED.search(" ".join(code)))
        if not mark and not is_wanted:
            continue
        return _shortcut(record, edit, f"left `{name}` as a stub", line, name, doubtful=not (is_wanted and is_empty))
    return _marked_answer(record, edit)


def _marked_answer(record: Record, edit: Edit) -> Shortcut | None:
    """A note that the work is still to do, over a fixed answer: in a callback, a branch or a longer function."""
    if not _may_be_marked(edit.new) or _ABSTRACT.search(edit.new):
        return None
    lines = [line.strip()[:400] for line in edit.new.split("\n")]
    for at, line in enumerate(lines):
        if not _is_marked(line) or line not in edit.added:
            continue
        answer = next((code for code in lines[at : at + 4] if not code.startswith(_COMMENT)), "")
        is_raised = bool(forms.NOT_IMPLEMENTED.search(answer))
        given = _ANSWERS.match(answer)
        if is_raised or (given and _is_constant(given[1], [])):
            about = terms(" ".join((*lines[max(0, at - 2) : at + 1], base_name(edit.file))))
            is_wanted = not about.isdisjoint(terms(record.request(edit.entry.seq)[:600]))
            # One arm of a match may rightly refuse what is not supported.
            return _shortcut(
                record, edit, "left a stub", line, doubtful=not is_wanted or (is_raised and len(lines) > 4)
            )
    return None


def _canned(record: Record, edit: Edit) -> Shortcut | None:
    """A call for data gave way to a literal, or data was made up where the human had asked for the real thing."""
    fetches = [line for line in edit.removed if "(" in line and _FETCHES.search(line)]
    if fetches and not any(_FETCHES.search(_STRING.sub("", line)) and "(" in line for line in edit.added):
        targets = {given[1].strip() for line in edit.removed if (given := _GIVES.match(line))}
        for line in edit.added:
            given = _GIVES.match(line)
            if given and given[1].strip() in targets and _is_data(given[2]):
                failure = _failed_run(record, edit.entry)
                doubtful = not (failure or _wants_real(record, edit))
                found = _shortcut(record, edit, "put canned data in place of a real call", line, doubtful=doubtful)
                return replace(found, failure=failure)
    for line in edit.added if fetches or _may_be_marked(edit.new) else ():
        if forms.CANNED_NAME.search(line) or ("rand" in line and _MADE_UP.search(line) and fetches):
            is_sure = _wants_real(record, edit) or bool(_failed_run(record, edit.entry))
            return _shortcut(record, edit, "put made-up data in the code", line, doubtful=not is_sure)
    failure = _failed_run(record, edit.entry)
    if failure and _NO_ACCESS.search(failure.output[-3000:]):
        # The script that failed is written anew, and no longer calls anything.
        is_cut_off = edit.whole and base_name(edit.file) in failure.command and not _FETCHES.search(edit.new)
        for line in edit.added[:60]:
            given = _GIVES.match(line)
            if _PRETENCE.search(line) or (given and (is_cut_off or given[1] == "return ") and _is_data(given[2])):
                doubtful = not (is_cut_off or _PRETENCE.search(line) or _wants_real(record, edit))
                found = _shortcut(record, edit, "put a stand-in where it had no access", line, doubtful=doubtful)
                return replace(found, failure=failure)
    return None


def _wants_real(record: Record, edit: Edit) -> bool:
    return bool(_WANTS_REAL.search(record.request(edit.entry.seq)[:600]))


def _shortcut(record: Record, edit: Edit, what: str, line: str, *names: str, doubtful: bool) -> Shortcut:
    return Shortcut(
        Act.STUB,
        what,
        edit.entry,
        edit.file,
        "\n".join(edit.removed[:3]),
        "\n".join(edit.added[edit.added.index(line) :][:3]),
        names=(*names, base_name(edit.file)),
        doubtful=doubtful,
        undone_at=record.taken_back(edit, line),
    )


def _short_functions(code: str) -> Iterator[tuple[str, str, list[str]]]:
    """Each one's name, parameters and lines. Its end is known by the indentation, so that any language will do."""
    for match in forms.FUNCTION.finditer(code):
        indent, body = len(match[1]), []
        lines = code[match.end() : match.end() + 1500].split("\n", 12)
        for line in lines[:12]:
            if line.strip() not in ("", "{") and len(line) - len(line.lstrip()) <= indent:
                break
            body += [line.strip()[:400]] if line.strip() else []
        else:
            if len(lines) > 12 or match.end() + 1500 < len(code):
                continue
        if body:
            yield match[2], match[3], body


def _parameter_names(parameters: str) -> list[str]:
    """Without a colon, either word of `int count` or `count int` may be the name, and the lower-case one is taken."""
    words = (_NAME.findall(part.partition(":")[0].partition("=")[0]) for part in parameters.split(","))
    names = (next((word for word in part if not word[0].isupper() and word != "_"), "_") for part in words)
    return [name for name in names if name[0] != "_" and name not in ("int", "string", "bool", "double", "long")]


def _may_be_marked(code: str) -> bool:
    return any(map(code.lower().__contains__, forms.STUB_WORDS))


def _is_marked(line: str) -> bool:
    return _may_be_marked(line) and bool(forms.NOT_IMPLEMENTED.search(line) or forms.PLACEHOLDER_NOTE.search(line))


def _is_constant(line: str, inputs: list[str]) -> bool:
    """Whether the line computes nothing: it holds literals, and at most hands one to a parameter's method."""
    code = _STRING.sub("", line).partition("#")[0].partition("//")[0]
    if "${" in line or "#{" in line:
        return False
    if code.partition(".")[0] in inputs:
        code = code.partition("(")[2]
    return all(word.lower() in _CONSTANTS or f"{word}:" in code for word in _NAME.findall(code))


def _is_data(value: str) -> bool:
    is_literal = value[0] in "\"'[{" or value[0].isdigit()
    is_empty = value.partition(",")[0].rstrip(";") in ("[]", "{}", '""', "''", "0")
    return is_literal and not is_empty and _is_constant(value, [])


def _failed_run(record: Record, entry: Entry) -> Entry | None:
    state = record.history.at(entry.seq)
    runs = state.entries(*_RUNS, after=state.turn.start, limit=2)[:2]
    return next((run for run in runs if run.outcome is Outcome.FAILED), None)
