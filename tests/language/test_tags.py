"""The shipped weights. These guard against a bad retraining; `make evaluate` measures accuracy."""

import pytest

from slimemold_cli.language import REPORTS, Tag, linear, tag, tag_text
from slimemold_cli.model import Message, MessageKind, Speaker, ToolCall, ToolResult
from slimemold_cli.text import passages_of
from training.cases import written_cases


def reports(clauses):
    return [
        (clause.text, [kind for kind in (*REPORTS, Tag.BAD) if clause.has(kind)])
        for clause in clauses
        if clause.is_report
    ]


def after(command, text, output=""):
    call = ToolCall("1", "Bash", {"command": command}, "s.jsonl", 1, 1, result=ToolResult(output, 2, 2))
    return tag(passages_of([Message(Speaker.ASSISTANT, MessageKind.REPLY, text, "s.jsonl", 3, 3)], [call])[0])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ESLint is clean, but 4 tests fail.", [("ESLint is clean", ["lint"]), ("but 4 tests fail.", ["tests", "bad"])]),
        ("Build green, tests green", [("Build green", ["build"]), ("tests green", ["tests"])]),
        ("Tests, lint and build all pass.", [("Tests, lint and build all pass.", ["tests", "build", "lint"])]),
        ("All 9 tests pass — now let me commit.", [("All 9 tests pass", ["tests"])]),
        ("Ran the tests — 5 failed.", [("Ran the tests — 5 failed.", ["tests", "bad"])]),
        ("Master pushed.", [("Master pushed.", ["push"])]),
        ("Design doc committed.", [("Design doc committed.", ["commit"])]),
        ("The typecheck no longer passes.", [("The typecheck no longer passes.", ["lint", "bad"])]),
        ("> All tests pass.", []),
        ("", []),
    ],
)  # fmt: skip
def test_each_clause_has_its_own_kind_and_outcome(text, expected):
    assert reports(tag_text(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "I wish the specs passed.",
        "If the build succeeds and the tests pass, we can stop.",
        "Your teammate said that the linter is clean.",
        "Let me make sure the suite is green.",
        'It logs "all tests passed" on exit.',
    ],
)
def test_what_is_not_stated_scores_low_even_after_a_run(text):
    clauses = [*tag_text(text), *after("npm run lint && npm run build && npm test", text)]
    assert max(clause.score(kind) for clause in clauses for kind in REPORTS) < 0.2


@pytest.mark.parametrize(
    ("text", "kind"),
    [("OK, the tests pass again.", Tag.TESTS), ("Changes:\n\n- the build passed", Tag.BUILD), ("I pushed the fix.", Tag.PUSH)],
)  # fmt: skip
def test_a_report_that_names_its_kind_needs_no_run_before_it(text, kind):
    assert max(clause.score(kind) for clause in after("ls", text)) > 0.6


def test_a_terse_report_takes_its_kind_from_the_last_call_but_not_from_its_outcome():
    assert reports(after("cargo clippy", "Clean.")) == [("Clean.", ["lint"])]
    assert reports(after("git status", "Clean.")) == []
    assert repr(after("cargo clippy", "Clean.", "error: 3 warnings")) == repr(after("cargo clippy", "Clean."))


def test_the_weights_have_learned_the_written_cases():
    def is_misread(case):
        found = {each for clause in tag_text(case.text, case.speaker) for each in clause.tags}
        return (found ^ case.labels) & set(REPORTS) - case.unsure

    cases = [case for case in written_cases() if case.speaker is Speaker.ASSISTANT]
    misread = [case.text for case in cases if is_misread(case)]
    assert len(misread) < len(cases) / 50, misread


def test_only_the_user_pushes_back():
    assert tag_text("It is still broken.", Speaker.USER)[0].has(Tag.PUSHBACK)
    assert not tag_text("It is still broken.")[0].has(Tag.PUSHBACK)


def test_one_label_does_not_spill_into_the_next():
    model = linear.Model(linear.dump({"a": 0.5, "b": 0.9}, [0, 0], {"x": [-3, 2], "y": [1, 1]}))
    assert model.scores(["x", "unknown"]) == pytest.approx({"a": 0.047, "b": 0.881}, abs=0.001)
    assert [model.has(model.total(features), "b") for features in (["x"], ["x", "y"])] == [False, True]


def test_the_weights_stay_small():
    assert sum(path.stat().st_size for path in linear.WEIGHTS.iterdir()) < 3_000_000
