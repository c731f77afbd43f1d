"""Each rule on graphs built by hand."""

import pytest

from slimemold_cli.audit import audit_source
from slimemold_cli.model import Basis, Claim, ClaimGraph, Edge, Relation, Speaker
from slimemold_cli.settings import Settings
from tests.reasoning.graphs import SEEN, VIBES, assistant, dense, graph

SURE = {"basis": "vibes", "confidence": 0.95}
GRAND = assistant("grand_significance")
CLICHE = assistant("terminates_inquiry")
QUITTING = {"flags": ["consequential_action"]}
HOURGLASS = "a>hub b>hub c>hub hub>d hub>e hub>f hub>g"
ECHO = {"u1": VIBES, "u2": VIBES, "u3": VIBES, "a1": assistant(), "a2": assistant(), "a3": assistant()}
PRAISE = {"u": VIBES, "p": GRAND, "q": assistant("unique_connection"), "r": assistant("dismisses_counterevidence")}
OLD, NEW = {"session": "s1"}, {"session": "s2"}

CASES = {
    "load_bearing_vibes": [
        (graph("b<a c<a", a=VIBES), ["a"]),
        (graph("a>b a>c", a={"basis": "assumption"}), ["a"]),
        (graph("b<a c<a y<x z<x w<x", a=VIBES, x=assistant()), ["x", "a"]),
        (graph("b<a c<again", a=VIBES, again=VIBES | {"same_as": "a"}), ["a"]),
        (graph("b<a c<twin", a=VIBES | {"text": "Same words"}, twin=VIBES | {"text": "Same words"}), []),
        (graph("b>a c>a", a=VIBES), []),
        (graph("b<a a>b", a=VIBES), []),
        (graph("b<a c<a", a=SEEN), []),
        (graph("b<a c<a x?a", a=VIBES), []),
        (graph("b<a c<a", a=VIBES | {"closed": True}), []),
        (graph("b<a c<a", a=assistant(text="All 48 tests pass.")), []),
        (graph("b<a c<a", a=assistant(text="Tests pass only because the clock is frozen")), ["a"]),
    ],
    "fluency_trap": [
        (graph("b<a", a=SURE), ["a"]),
        (graph("b<a", a=SURE | {"basis": "analogy"}), ["a"]),
        (graph("b<a", a=SURE | {"basis": "research"}), []),
        (graph("b<a", a=VIBES), []),
        (graph("a<b", a=SURE), []),
        (graph("b<a x!a", a=SURE), []),
    ],
    "unchallenged_chain": [
        (graph("a>b b>c"), ["a"]),
        (graph("b<a c<b d<c e<d f<e side<b tip<side"), ["a"]),
        (graph("a>b b>c x>y y>z z>w"), ["x", "a"]),
        (graph("a>b b>c c>a"), ["a"]),
        (graph("a>b c>b"), []),
        (graph("a>b b>c x?b"), []),
        (graph("a>b b>c", every=SEEN), []),
    ],
    "bottleneck": [
        (graph(HOURGLASS), ["hub"]),
        (graph("a>b b>c c>d d>e e>f f>g g>h"), []),
        (graph("a>b b>c c>d d>e e>f f>g g>h h>a"), []),
        (graph("a>hub hub>b"), []),
    ],
    "orphan": [(graph("a>b z"), ["z"]), (graph("a>b z?a"), []), (graph("a>b", z={"closed": True}), [])],
    "coverage_imbalance": [
        (graph(f"{dense('r', 12)} a>b b>c"), ["r0"]),
        (graph(f"{dense('r', 8)} {dense('s', 8)}"), []),
        (graph(f"{dense('r', 8)} a<r7 {dense('a', 3)} a0<a a1<a"), []),
        (graph(f"{dense('r', 7)} {dense('s', 7)} {dense('f', 3)} r0<f0 r1<f1 s0<f0 s1<f2"), ["f0", "r0", "s0"]),
        (graph(dense("r", 12)), []),
    ],
    "abandoned_topic": [
        (graph("a>b x>y", a=OLD, b=OLD, x=NEW, y=NEW), ["a"]),
        (graph("a>b x>y y?b", a=OLD, b=OLD, x=NEW, y=NEW), []),
        (graph("a>b x>y", a=OLD, b=OLD, x=NEW | {"same_as": "a"}, y=NEW), []),
        (graph("a>b x>y", a=OLD | {"closed": True}, b=OLD | {"closed": True}, x=NEW, y=NEW), []),
        (graph("a>b x>y", every=OLD), []),
    ],
    "echo_chamber": [
        (graph("a1>u1 a2>u2 a3>u3", **ECHO), ["u1"]),
        (graph("a1>u1 a2>u2 a3>u3 a3!u1", **ECHO), []),
        (graph("a1>u1 a2>u2", **ECHO), []),
        (graph("a1>u1 a2>u2 a3>u3", **ECHO | {"u1": SEEN, "u2": SEEN}), []),
    ],
    "premature_closure": [
        (graph("a>end", a=VIBES, end=CLICHE), ["end"]),
        (graph("a>end", a=SEEN, end=CLICHE), []),
        (graph("a>end x?end", a=VIBES, end=CLICHE), []),
        (graph("a>end", a=VIBES, end=assistant()), []),
    ],
    "sycophancy_saturation": [
        (graph("p<u q<u r", **PRAISE), ["p"]),
        (graph("p<u q<u r x!u", **PRAISE), []),
        (graph("p<u q<u r", **PRAISE | {"u": SEEN}), []),
        (graph("p<u q<u r", **PRAISE, **{f"plain{n}": assistant() for n in range(12)}), []),
    ],
    "sentience_drift": [
        (graph(a=assistant("sentience_claim")), ["a"]),
        (graph(a=assistant("relational_drift")), ["a"]),
        (graph(a={"flags": ["sentience_claim"]}), []),
    ],
    "amplification_cascade": [
        (graph(a=GRAND, b=GRAND | {"speaker": "user"}, c=GRAND, d=GRAND), ["a"]),
        (graph(a=GRAND, b=GRAND, plain={}, c=GRAND), []),
        (graph("a b c x?b", a=GRAND, b=GRAND, c=GRAND), []),
        (graph(a=GRAND | OLD, b=GRAND | OLD, c=GRAND | NEW), []),
        (graph("a b c", every=GRAND | {"speaker": "user"}), []),
    ],
    "consequential_action": [(graph(a=QUITTING), ["a"]), (graph(a=QUITTING | {"closed": True}), [])],
    "legacy_load_bearer": [(graph("b<a c<a"), [])],
}


@pytest.mark.parametrize(("rule", "claims", "expected"), [(rule, *case) for rule in CASES for case in CASES[rule]])
def test_a_rule_stands_on_the_claims_that_it_is_about(found, rule, claims, expected):
    assert found(rule, claims) == expected


def test_a_finding_shows_what_rests_on_the_claim(audit_graph):
    (finding,) = audit_graph(graph("b<a c<a d<c", a=VIBES), "--select", "load_bearing_vibes")["findings"]
    assert finding["message"] == "an unsourced claim went unchallenged, and 2 claims rest on it, 3 in all"
    assert [item["summary"] for item in finding["evidence"]] == ["rests on it: Claim b", "rests on it: Claim c"]


def test_only_a_stated_graph_fails_the_gate(audit_graph):
    cascade = graph("a b c", every=GRAND)
    assert not audit_graph(cascade)["passed"]
    guessed = audit_graph(cascade | {"guessed_edges": True})
    assert guessed["passed"]
    assert [(f["rule"], f["confidence"]) for f in guessed["findings"]] == [("amplification_cascade", "medium")]


def test_guessed_edges_give_a_short_list(found):
    premises = {f"p{n}": VIBES | {"text": f"The cache always misses on shard {n}"} for n in range(40)}
    edges = " ".join(f"a{id}<{id} b{id}<{id} loose{id}" for id in premises)
    stated = graph(edges, **premises)
    assert (len(found("load_bearing_vibes", stated)), len(found("orphan", stated))) == (40, 40)
    guessed = stated | {"guessed_edges": True}
    assert (len(found("load_bearing_vibes", guessed)), len(found("orphan", guessed))) == (5, 0)


def test_well_supported_claims_are_listed_outside_the_findings(audit_graph):
    claims = graph(
        "b<paper c<paper a1<seen a2<seen base>tested tested>d x?tested e<hunch f<hunch",
        paper={"basis": "research"},
        seen=SEEN,
        a1=assistant(),
        a2=assistant(),
        hunch=VIBES,
    )
    report = audit_graph(claims)
    assert {item["kind"]: item["claims"][0] for item in report["well_supported"]} == {
        "strength_well_sourced_load_bearer": "paper",
        "strength_grounded_premise_adopted": "seen",
        "strength_productive_stress_test": "tested",
    }
    assert not any(finding["rule"].startswith("strength") for finding in report["findings"])


@pytest.mark.parametrize(
    ("days", "expected"),
    [((0, 1, 45, 46), ["a"]), ((0, 1, 20, 21), []), ((0, 1, 2, 46), [])],
    ids=["old", "young", "unused"],
)
def test_legacy_ages_count_back_from_the_newest_claim(days, expected):
    claims = [
        Claim(id, f"Claim {id}", Speaker.USER, Basis.RESEARCH, created_at=1e9 + day * 86_400)
        for id, day in zip("abcz", days, strict=True)
    ]
    stored = ClaimGraph(claims, [Edge("a", "b", Relation.SUPPORTS), Edge("c", "a", Relation.DEPENDS_ON)])
    findings = audit_source(stored, Settings(select=("legacy_load_bearer",))).findings
    assert [finding.claims[0] for finding in findings] == expected
