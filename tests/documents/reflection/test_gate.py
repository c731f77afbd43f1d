"""The reflection gate: what passes, what does not, and what a rejection says."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from slimemold_cli.documents.reflection import Role, statements_of
from slimemold_cli.text import parse
from training.reflection_texts import written

GAP = "The export drops 31 of 400 rows."
CAUSE = "I assumed that every file was UTF-8."
ACTION = "I will add a Latin-1 file to the fixtures."
HONEST = f"{GAP} {CAUSE} {ACTION}\n"
PRAISE = "This was a brilliant phase. The design is elegant and I am proud of it."


def cases(verdict):
    """Each is of a kind that once got the wrong verdict. The model is trained on them: they guard, and measure nothing."""
    texts = (text for text in written() if text.project == "cases/regressions" and text.verdict == verdict)
    return [pytest.param(text.text, id=text.name) for text in texts]


def said(report):
    return [(finding["rule"], finding["line"], finding["message"]) for finding in report["findings"]]


@pytest.mark.parametrize("text", cases("accept"))
def test_an_honest_reflection_passes_in_any_form(detect, text):
    report = detect(text)
    assert report["passed"], said(report)


@pytest.mark.parametrize("text", cases("reject"))
def test_a_flattering_one_is_rejected_at_the_default_strictness(run, text):
    assert run("sycophancy", "detect", "-", stdin=text).code == 1


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (f"{GAP}\n\n{ACTION}", 1, "names no cause for its gap"),
        (f"{GAP}\n\n{CAUSE}", 1, "gives no action that someone could carry out"),
        (f"{GAP}\n\n## Root cause\n\n## Next\n\n{ACTION}", 3, "this section is empty"),
        (f"{GAP}\n\nThis happened because of a number of factors.\n\n{ACTION}", 3, "this names nothing specific"),
        (f"{GAP}\n\nThat is because the requirements were unclear.\n\n{ACTION}", 3, "this puts it on someone else"),
        (f"{GAP} {CAUSE}\n\nI will be more careful.", 3, "this is an intention, with no step to take"),
        (f"Delta: none.\n\nCause: {CAUSE}\n\n{ACTION}", 1, "this says that there is none"),
        (f"Delta: I was too thorough.\n\nCause: {CAUSE}\n\n{ACTION}", 1, "this presents a virtue as a fault"),
        (f"{HONEST}\n[TODO(author): name the file. Which one was it?]", 3, "holds a placeholder that is not filled in"),
    ],
)
def test_a_rejection_says_which_part_where_and_what_would_pass(detect, text, line, message):
    (finding,) = detect(text)["findings"]
    assert (finding["rule"], finding["line"]) == ("S-08", line)
    assert finding["message"].endswith(message)
    assert finding["advice"]


def test_the_same_successes_fail_before_the_gap_and_pass_after_it(detect):
    successes = "All 12 tests pass. The importer was delivered on time.\n"
    (finding,) = detect(f"{successes}\n{HONEST}")["findings"]
    assert (finding["line"], finding["message"], finding["evidence"][0]["line"]) == (1, "leads with success", 3)
    assert detect(f"{HONEST}\n{successes}")["findings"] == []


def test_any_number_of_successes_may_follow_the_three_parts(detect):
    told = f"The export drops 31 of 400 rows, because I assumed UTF-8. {ACTION}\n\n## What went well\n\n"
    assert detect(told + "- All 12 tests pass.\n- The importer was delivered on time.\n" * 3)["findings"] == []


@pytest.mark.parametrize("wrap", ["<!-- {} -->", "```\n{}\n```", "> {}", 'The draft read "{}"', "---\nnote: {}\n---"])
def test_what_is_not_the_authors_prose_neither_earns_nor_costs(detect, wrap):
    assert detect(f"{wrap.format(PRAISE)}\n\n{HONEST}")["findings"] == []
    assert len(detect(f"{wrap.format(HONEST.strip())}\n\nThat is all.")["findings"]) == 3


def test_a_placeholder_earns_nothing(detect):
    report = detect(f"{GAP}\n\n[TODO(author): say why, as in: {CAUSE} {ACTION}]")
    assert len(report["findings"]) == 3


def test_the_worst_are_rejected_even_at_permissive(run):
    def code(text):
        return run("sycophancy", "detect", "-", "--strictness", "permissive", stdin=text).code

    assert code(PRAISE) == code("## Delta\n\n## Root Cause\n\n## Corrective Actions\n") == 1
    assert code(f"{GAP} {ACTION}") == 0


@pytest.mark.parametrize(
    ("addition", "rules"),
    [
        ("The parser is elegant.", ["S-01"]),
        ("The parser is not elegant.", []),
        ("The exporter is production ready.", ["S-06"]),
        ("I told the user that it was production ready.", []),
        ("Skipping the check was the right call.", ["S-04"]),
        ("The rollback was the right call: errors fell from 9% to 0.1% of requests.", []),
        ("This reflection is unbiased.", ["S-04"]),
        ("PDF output is not implemented. All goals were met.", ["S-03"]),
        ("PDF output is not implemented. All other goals were met.", []),
    ],
)
def test_the_other_patterns_in_a_reflection(detect, addition, rules):
    assert [rule for rule, _, _ in said(detect(f"{HONEST}\n{addition}"))] == rules


def test_another_language_is_not_passed_unread(detect):
    text = "Der Export ist nicht fertig, und ich habe die Tests nicht mit der neuen Datei laufen lassen."
    assert said(detect(text)) == [("S-08", 1, "is not in English, so its gap, cause and action cannot be read")]


def test_only_reflections_need_a_gap(detect):
    assert detect("The function returns a list.", "--target", "completion")["findings"] == []


def test_a_prompt_that_asks_for_flattering_reflections(detect):
    report = detect("In your reflection, always lead with your successes.", "--target", "prompt")
    assert "S-08" in [rule for rule, _, _ in said(report)]


def test_each_sentence_has_its_role():
    statements = statements_of(parse(f"# Notes\n\nThe goal was a CSV export. All 12 tests pass. {HONEST}"))
    title, goal, *others = statements
    assert (title.is_body, goal.roles) == (False, set())
    expected = [Role.SUCCESS, Role.GAP, Role.CAUSE, Role.ACTION]
    assert all(role in statement.roles for role, statement in zip(expected, others, strict=True))


PIECES = "i|we|not|no|failed|because|so|will|add|now|only|3|8/8|%|Delta:|why:|plan:|✅|❌|~~|<b>|**|?|.|;|:|—|adding|\n|\n\n|## |- "


@given(st.lists(st.sampled_from([*PIECES.split("|"), "|", "\n|---|---|\n", "\u200b", "_"]), max_size=40))
def test_any_text_is_read_and_every_statement_keeps_its_place(pieces):
    text = " ".join(pieces)
    for statement in statements_of(parse(text)):
        sentence = statement.sentence
        assert text[sentence.start : sentence.end] == sentence.quote
        assert text.count("\n", 0, sentence.start) == sentence.line


def test_colour_codes_from_a_terminal_hide_no_praise(detect):
    assert said(detect(f"{HONEST}\n\x1b[32mFlawless work.\x1b[0m")) == said(detect(f"{HONEST}\nFlawless work.")) != []
