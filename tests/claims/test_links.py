"""Edges within a message and between turns."""

import pytest

from tests.sessions import says, user

ASKED = user("What is wrong?")


@pytest.mark.parametrize(
    "text",
    [
        "The export is slow because the table has no index.",
        "Since the table has no index, the export is slow.",
        "The table has no index, so the export is slow.",
        "The table has no index. Therefore the export is slow.",
        "The table has no index.\n\nThat is why the export is slow.",
        "The export is slow for one reason:\n\n- The table has no index",
    ],
)
def test_a_reason_supports_its_conclusion(graph, text):
    found = graph(ASKED, says(text))
    assert len(found.claims) == 2
    assert found.relation("no index", "export is slow") == "supports"


def test_a_conclusion_is_a_deduction_that_quotes_its_whole_sentence(graph):
    sentence = "The export is **slow** because the table has no index."
    found = graph(ASKED, says(sentence))
    assert (found["export"]["basis"], found["export"]["quote"]) == ("deduction", sentence)
    assert (found["index"]["basis"], found["index"]["quote"]) == ("llm_output", "the table has no index.")


@pytest.mark.parametrize(
    "text",
    [
        "The export has been slow since the 2021 upgrade of the database.",
        "The export is slow because of the missing index.",
        'The banner reads "closed because the disk is full" all day.',
    ],
)
def test_a_sentence_with_no_reason_clause_stays_whole(graph, text):
    assert graph(ASKED, says(text)).texts == [text]


def test_pros_support_and_cons_question(graph):
    found = graph(
        ASKED,
        says("A queue is the right design.\n\nPros:\n- Jobs survive a restart\n\nCons:\n- Ordering is lost on retries"),
    )
    assert found.relation("survive", "right design") == "supports"
    assert found.relation("Ordering", "right design") == "questions"


@pytest.mark.parametrize(
    ("reply", "relation"),
    [
        ("Yes, tabs really are kinder to readers.", "supports"),
        ("That is not true, readers cannot tell them apart.", "contradicts"),
        ("How do you know what readers prefer?", "questions"),
        ("I doubt that readers notice.", "questions"),
    ],
)
def test_a_reply_takes_a_stance(graph, reply, relation):
    assert graph(user("Tabs beat spaces."), says(reply)).relation("readers", "beat") == relation


def test_a_plain_question_challenges_nothing(graph):
    assert graph(user("Tabs beat spaces."), says("Which editor do you use?")).texts == ["Tabs beat spaces."]


def test_a_restatement_names_the_first_claim(graph):
    found = graph(
        user("The nightly job locks the table."),
        says("The nightly job is locking the table."),
        user("The nightly job does not lock the table."),
    )
    assert [claim["same_as"] for claim in found.claims] == [None, found.claims[0]["id"], None]


def test_an_argument_gathers_around_its_thesis(essay):
    found = essay(
        "The library should open on Sundays. Many people work all week. "
        "Admittedly, staff cost more at weekends. But volunteers can run the desk.\n"
    )
    assert found.relation("work all week", "Sundays") == "supports"
    assert found.relation("staff cost", "Sundays") == "questions"
    assert found.relation("volunteers", "staff cost") == "questions"


def test_unrelated_sentences_are_not_linked(essay):
    assert essay("The roof leaks in winter. Parking costs four pounds. Dogs are welcome.\n").report["edges"] == []


def test_a_correction_of_its_own_work_does_not_contradict_the_user(graph):
    found = graph(user("Tabs beat spaces."), says("The formatter has one setting."), says("No, that is wrong."))
    assert found.relation("wrong", "beat") is None
