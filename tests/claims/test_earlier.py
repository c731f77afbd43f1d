"""Reading only the new messages of a session, as the hooks do."""

from pathlib import Path

from slimemold_cli.claims import Material, extract
from slimemold_cli.model import Edge, Relation
from slimemold_cli.read import read_source
from slimemold_cli.rules import Analysis
from slimemold_cli.settings import Settings
from tests.sessions import bash, jsonl, says, user

HUNCH = user("I suspect the invoices table is tiny.")


def in_two_readings(*steps, earlier_session="s1"):
    """The graph of all messages but the last, and that of the last."""
    Path("session.jsonl").write_text(jsonl(*steps), encoding="utf-8")
    analysis = Analysis(read_source("session.jsonl"), Settings())

    def read(session, passages, earlier):
        return extract(Material("session.jsonl", session, passages, analysis.ledger, [], earlier), Settings())

    first = read(earlier_session, analysis.passages[:-1], ())
    return first, read("s1", analysis.passages[-1:], first.claims)


def test_new_claims_link_to_earlier_ones_under_new_ids():
    first, second = in_two_readings(HUNCH, says("A tiny table means the index is pointless."))
    (hunch,), (built,) = first.claims, second.claims
    assert built.id != hunch.id
    assert second.edges == [Edge(hunch.id, built.id, Relation.SUPPORTS)]


def test_a_denial_answers_its_own_session_only():
    denial = says("No, that is wrong.")
    assert [edge.relation for edge in in_two_readings(HUNCH, denial)[1].edges] == [Relation.CONTRADICTS]
    assert in_two_readings(HUNCH, denial, earlier_session="yesterday")[1].edges == []


def test_only_a_call_after_the_claim_checks_it():
    query, done = bash("psql -c 'select count(*) from invoices'", "212"), says("Done.")
    assert in_two_readings(HUNCH, query, done)[0].claims[0].challenged
    assert not in_two_readings(user("Go."), query, HUNCH, done)[0].claims[0].challenged
