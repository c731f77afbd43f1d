"""What holds on every graph."""

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from slimemold_cli.claims.graph import betweenness
from slimemold_cli.model import Basis, Flag, Relation
from tests.reasoning.graphs import VIBES, dense, graph


@st.composite
def graphs(draw):
    ids = [f"c{n}" for n in range(draw(st.integers(2, 14)))]
    fields = {
        "speaker": st.sampled_from(["user", "assistant"]),
        "basis": st.sampled_from(["vibes", "llm_output", *Basis]),
        "confidence": st.sampled_from([0.4, 0.95]),
        "flags": st.lists(st.sampled_from(Flag), max_size=2, unique=True),
        "session": st.sampled_from(["s1", "s2"]),
        "turn": st.integers(0, 5),
    }
    ends = st.sampled_from(ids)
    edge = st.fixed_dictionaries(
        {"from": ends, "to": ends, "relation": st.sampled_from(["depends_on"] * 3 + list(Relation))}
    )
    return {
        "claims": [{"id": id, "text": f"Claim {id}"} | draw(st.fixed_dictionaries(fields)) for id in ids],
        "edges": draw(st.lists(edge, min_size=len(ids) // 2, max_size=25)),
    }


def summary(report):
    return [(f["rule"], f["claims"], f["message"], f["confidence"]) for f in report["findings"]]


@given(graphs(), st.randoms(use_true_random=False))
def test_the_order_of_a_file_does_not_matter(audit_graph, claims, random):
    shuffled = {key: random.sample(items, len(items)) for key, items in claims.items()}
    assert summary(audit_graph(shuffled)) == summary(audit_graph(claims))


@given(graphs(), st.data(), st.sampled_from(["contradicts", "questions"]))
def test_a_challenge_never_adds_a_finding_to_its_target(audit_graph, claims, data, relation):
    source, target = (claim["id"] for claim in data.draw(st.permutations(claims["claims"]))[:2])
    challenged = claims | {"edges": [*claims["edges"], {"from": source, "to": target, "relation": relation}]}
    before, after = (
        {f["rule"] for f in audit_graph(g)["findings"] if f["claims"][0] == target} for g in (claims, challenged)
    )
    assert after <= before


@given(graphs())
def test_supports_is_depends_on_reversed(audit_graph, claims):
    turned = [
        {"from": edge["to"], "to": edge["from"], "relation": "supports"} if edge["relation"] == "depends_on" else edge
        for edge in claims["edges"]
    ]
    assert summary(audit_graph(claims | {"edges": turned})) == summary(audit_graph(claims))


@pytest.mark.parametrize(
    "edges",
    [" ".join(f"c{(n + 1) % 3000}<c{n}" for n in range(3000)), dense("c", 400), f"{dense('c', 400)} c0<c399"],
    ids=["a cycle deeper than the stack", "countless paths", "countless cycles"],
)
def test_cycles_and_dense_graphs_end_in_one_chain(found, edges):
    assert len(found("unchallenged_chain", graph(edges, every=VIBES))) == 1


def test_restatements_may_form_a_loop(found):
    claims = graph("x<a y<b", a=VIBES | {"same_as": "b"}, b=VIBES | {"same_as": "a"})
    assert found("load_bearing_vibes", claims) == ["a"]


@given(st.integers(1, 40), st.integers(0, 60), st.integers(0, 1000))
def test_centrality_by_parts_is_that_of_the_whole(size, edges, seed):
    reference = networkx.gnm_random_graph(size, edges, seed)
    expected = networkx.betweenness_centrality(reference, normalized=False)
    assert betweenness([sorted(reference[node]) for node in reference]) == pytest.approx(list(expected.values()))


def test_sampled_centrality_finds_the_bridge_between_two_large_topics(found):
    wheels = " ".join(f"{side}{n}<{side}{(n * 7 + step) % 150}" for side in "lr" for n in range(150) for step in (1, 2))
    bridge = " ".join(f"l{n}>hub hub>r{n}" for n in range(0, 150, 15))
    assert found("bottleneck", graph(f"{wheels} {bridge}")) == ["hub"]
