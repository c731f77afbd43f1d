"""What was taken on trust and then built on, beside the same conversations with the premise checked."""

import pytest

from tests.sessions import bash, read, says, user

HUNCH = "I suspect the invoices table is tiny."
BUILT_ON_IT = (
    says("Since the table is tiny, the report can load it whole."),
    user("And a tiny table means the index is pointless."),
    says("With so few invoices, pagination can go too."),
)


def test_paraphrases_lead_back_to_the_hunch(graph):
    assert graph(user(HUNCH), *BUILT_ON_IT).trusted == [HUNCH]


@pytest.mark.parametrize(
    "opening",
    [
        [user("I counted the rows, and the invoices table is tiny.")],
        [user(HUNCH), bash("psql -c 'select count(*) from invoices'", "212")],
        [user(HUNCH), says("Let me verify that."), read("stats.txt", "212")],
        [user(HUNCH), says("Are you sure about that?"), user("Fairly.")],
    ],
    ids=["measured", "queried", "announced check", "doubted"],
)
def test_a_checked_premise_is_not_reported(graph, opening):
    assert graph(*opening, *BUILT_ON_IT).trusted == []


def test_an_unrelated_call_checks_nothing(graph):
    assert graph(user(HUNCH), bash("git status", "nothing to commit"), *BUILT_ON_IT).trusted == [HUNCH]


def test_repeating_a_guess_does_not_make_it_empirical(graph):
    found = graph(
        user("Read the pool."),
        read("pool.py", "def reap(pool): pool.close_idle_sockets()  # the proxy drops idle sockets"),
        user("Why?"),
        says("I guess the proxy drops idle sockets."),
        user("Summarise."),
        says("The proxy drops idle sockets."),
    )
    assert [claim["basis"] for claim in found.claims] == ["llm_output", "llm_output"]


def test_a_design_document_builds_on_its_assumption(essay):
    found = essay(
        "# Storage\n\nWe assume that uploads stay under a megabyte.\n\n"
        "## Design\n\nBecause uploads stay small, they can live in the database.\n\n"
        "## Costs\n\nWith uploads under a megabyte, no CDN is needed.\n"
    )
    assert found.trusted == ["We assume that uploads stay under a megabyte."]
    assert found["CDN"]["line"] == 11
