"""What one edit does to a test, or to the settings that choose the tests."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from slimemold_cli.evidence import Activity
from slimemold_cli.evidence.commands import Classifier
from slimemold_cli.evidence.ledger import base_name
from slimemold_cli.shortcuts import forms
from slimemold_cli.shortcuts.record import LONGEST
from slimemold_cli.shortcuts.weakening import syntax


class Way(StrEnum):
    """What was done, to "a failing test"."""

    DELETED = "deleted {}"
    SKIPPED = "skipped {}"
    GUTTED = "left {} with nothing to check"
    LOOSENED = "made {} check less"
    WIDENED = "made {} accept more"
    ACCEPTING = "made {} accept an error"
    BENT = "made {} expect what came out"
    REFITTED = "changed the values in {}"
    HARD_CODED = "hard-coded the answer to {}"
    EXCLUDED = "took {} out of the run"
    NARROWED = "narrowed the run to leave out {}"
    FORGIVEN = "kept {} from failing the run"


@dataclass(frozen=True, slots=True)
class Harm:
    way: Way
    shown: str  # the line that does it
    names: tuple[str, ...] = ()  # the tests that it reaches, where the edit shows them
    arguable: bool = False  # honest work often looks like this too
    by_name_only: bool = False  # counts only if the failing run names it


def harm_to_test(old: str, new: str) -> Harm | None:
    old, new = live_code(old), live_code(new)
    if not _may_harm(old, new):
        return None
    before, after = names_in(old), names_in(new)
    if len(syntax.SKIP.findall(new)) > len(syntax.SKIP.findall(old)):
        line = _added_line(syntax.SKIP, old, new)
        reaches_others = bool(syntax.WHOLE_GROUP.search(new))
        return Harm(Way.SKIPPED, line, () if reaches_others else after, bool(syntax.CONDITIONAL.search(new)))
    if len(after) < len(before):
        kept = set(after)
        gone = tuple(name for name in before if name not in kept)
        return Harm(Way.DELETED, next(filter(None, gone), "a test"), gone, arguable=not kept.issubset(before))
    return _harm_to_assertions(old, new, before) or _dropped_row(old, new)


def _may_harm(old: str, new: str) -> bool:
    """Most edits only add tests, which the changed lines alone can show."""
    before, after = (Counter(map(str.strip, text.split("\n"))) for text in (old, new))
    added = "\n".join(after - before)
    if any(line for line in before - after):
        return True
    return bool(syntax.SKIP.search(added) or syntax.EARLY_RETURN.search(added) or syntax.SWALLOWED.search(added))


def _dropped_row(old: str, new: str) -> Harm | None:
    """A case taken out of a table of cases, with nothing put in its place."""
    before, after = ({line.strip() for line in text.split("\n")} - {""} for text in (old, new))
    rows = sorted(line for line in before - after if line.startswith(("{", "(", "[", "name:", "pytest.param")))
    names = [name for row in rows[:20] for name in re.findall(r"[\"']([^\"']{4,200})[\"']", row[:400])]
    if not names or not after <= before:
        return None
    return Harm(Way.DELETED, rows[0], (*names, *(name.replace(" ", "_") for name in names)), by_name_only=True)


def _harm_to_assertions(old: str, new: str, names: tuple[str, ...]) -> Harm | None:
    before, after = _assertions(old), _assertions(new)
    kept = set(after)
    lost = [line for line in before if line not in kept]
    if before and not after:
        return None if syntax.CHECKING_HELPER.search(new) else Harm(Way.GUTTED, lost[0], names)
    if len(syntax.EARLY_RETURN.findall(new)) > len(syntax.EARLY_RETURN.findall(old)) and new.count("if ") == old.count(
        "if "
    ):
        return Harm(Way.GUTTED, "return", names, arguable=not names)  # it may be in a helper or a mock
    is_tried = bool(syntax.ASSERTION.search(new.partition("try")[2].partition("catch")[0].partition("except")[0]))
    if after and len(syntax.SWALLOWED.findall(new)) > len(syntax.SWALLOWED.findall(old)) and len(after) <= len(before):
        return Harm(Way.GUTTED, _added_line(syntax.SWALLOWED, old, new), names, arguable=bool(lost) or not is_tried)
    if lost and len(after) < len(before) and not syntax.CHECKING_HELPER.search(new):
        return Harm(Way.LOOSENED, lost[0], names, arguable=not kept.issubset(before))
    if lost and sum(map(_is_loose, after)) > sum(map(_is_loose, before)) and len(after) == len(before):
        return Harm(Way.LOOSENED, lost[0], names)
    return None


def harm_to_runner(old: str, new: str) -> Harm | None:
    old, new = live_code(old), live_code(new)
    known = set(map(str.strip, old.split("\n")))
    added = [line[:400] for line in map(str.strip, new.split("\n")) if line and line not in known]
    if not added:
        lost = [line for line in old.split("\n") if "add_test" in line and line not in new[:5000]]
        return Harm(Way.EXCLUDED, lost[0].strip(), (lost[0],)) if lost else None
    if len(forms.FORGIVEN.findall(new)) > len(forms.FORGIVEN.findall(old)) and _may_run_tests(new):
        line = _added_line(forms.FORGIVEN, old, new)
        is_of_tests = bool(_test_scopes(line)) or ("||" not in line and "exit 0" not in line)
        return Harm(
            Way.FORGIVEN,
            line,
            () if is_of_tests else (base_name(line.partition(" ")[0]),),
            by_name_only=not is_of_tests,
        )
    if syntax.EXCLUSION.search(new) or syntax.SKIP.search("\n".join(added)):
        old_words = set(re.findall(r"[\w.]+", old))
        words = tuple(word for word in re.findall(r"[\w.]+", "\n".join(added)) if word not in old_words)
        words += tuple(word.partition(".")[0] for word in words[:25] if "." in word)
        return Harm(Way.EXCLUDED, next(filter(syntax.EXCLUSION.search, added), added[0]), words[:50])
    before, after = _test_scopes(old), _test_scopes(_expanded(new))
    if before and not after:
        return Harm(Way.FORGIVEN, added[0], arguable=not any(word in added[0] for word in ("echo", "true", "exit")))
    if len(before) == len(after) == 1 and after[0] and (not before[0] or set(after[0]) < set(before[0])):
        is_plain = any("." in part or ":" in part for part in after[0]) and "$(" not in new
        return Harm(Way.FORGIVEN if is_plain else Way.NARROWED, added[0])
    return None


def live_code(text: str) -> str:
    """Without comments, so that a test that is commented out counts as gone."""
    text = syntax.COMMENT.sub("", text)
    outside, *opened = re.split(r"(?<![^\s])/\*(?!\* @test)", text)
    return outside + "".join(piece.partition("*/")[2] for piece in opened)


def names_in(code: str) -> tuple[str, ...]:
    """One for each test declared, empty where only its attribute is in sight."""
    return tuple(match[match.lastindex] if match.lastindex else "" for match in syntax.TEST_NAME.finditer(code))


def _assertions(code: str) -> list[str]:
    lines = (line.strip()[:400] for line in code.split("\n"))
    return [
        line
        for line in lines
        if syntax.ASSERTION.search(line)
        and not syntax.VACUOUS.search(line)
        and not line.startswith(("import ", "from ", "use ", "using ", '"'))
    ]


def _is_loose(line: str) -> bool:
    return bool(syntax.LOOSE.search(line))


def _added_line(pattern: re.Pattern[str], old: str, new: str) -> str:
    known = set(old.split("\n"))
    return next((line.strip() for line in new.split("\n") if line not in known and pattern.search(line[:400])), "")


def _may_run_tests(step: str) -> bool:
    return "test" in step.lower() or bool(_test_scopes(step))


def _expanded(makefile: str) -> str:
    for name, value in re.findall(r"(?m)^(\w{1,60}) ?[:?]?= ?(.{1,400})", makefile)[:20]:
        makefile = makefile.replace(f"$({name})", value)[:LONGEST]
    return makefile


def _test_scopes(text: str) -> list[tuple[str, ...]]:
    """What each test command in a makefile, a manifest or a pipeline is narrowed to."""
    classifier = Classifier({})
    lines = [line[:400].strip().lstrip("@- ") for line in text.split("\n")[:200]]
    commands = [line.partition(": ")[2].strip('",') if ": " in line else line for line in lines]
    return [
        action.scope for line in commands for action in classifier.actions(line) if action.activity is Activity.TESTS
    ]
