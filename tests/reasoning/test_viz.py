import json
import re
from pathlib import Path

import networkx
import pytest

from tests.reasoning.graphs import SEEN, VIBES, dense, graph
from tests.sessions import jsonl, says, user

SMALL = graph("b<a c<a d<c y<x q?x z", a=VIBES, x=SEEN)
SECRET = "sk-ant-" + "a1B2" * 8
HOSTILE = f'"]; n9 -> n0 \\ <img src=x onerror=alert(1)> &amp; `x` %%{{init}}%% \x1b[2J \uffff\n##[error] {SECRET}'
FORMATS = ["text", "dot", "mermaid", "graphml", "json"]


@pytest.fixture
def viz(run):
    def viz(claims, *flags):
        Path("graph.json").write_text(json.dumps(claims), encoding="utf-8")
        return run("slimemold", "viz", "graph.json", *flags)

    return viz


def test_the_terminal_shows_each_topic_as_a_tree(viz):
    assert viz(graph("b<a c<a y<x w<y q?x z", a=VIBES, x=SEEN)).out == (
        "8 claims, 5 edges, 2 topics; 1 weak and load-bearing\n"
        "Under each claim stand those that rest on it. !! weak and load-bearing, ? challenges the claim above.\n"
        "\n"
        "Topic 1 (3 claims): Claim a\n"
        "  !! Claim a [#a, vibes]\n"
        "  ├─ Claim b [#b, deduction]\n"
        "  └─ Claim c [#c, deduction]\n"
        "\n"
        "Topic 2 (4 claims): Claim x\n"
        "  Claim x [#x, empirical, challenged]\n"
        "  ├─ Claim y [#y, deduction]\n"
        "  │  └─ Claim w [#w, deduction]\n"
        "  └─ ? Claim q [#q, deduction]\n"
        "\n"
        "In no topic (1 claim)\n"
        "  Claim z [#z, deduction]\n"
    )


def test_a_large_graph_is_cut_until_all_is_asked_for(viz):
    ring = " ".join(f"ring{(n + 1) % 30}<ring{n}" for n in range(30))
    claims = graph(" ".join([ring, *(dense(f"t{n}_", 5) for n in range(20))]))
    assert "Not drawn: " in viz(claims).out
    assert sorted(re.findall(r"\[#(\w+)", viz(claims, "--all").out)) == sorted(
        claim["id"] for claim in claims["claims"]
    )


def test_graphml_loads_in_networkx(viz):
    assert viz(SMALL, "--format", "graphml", "--output", "out.graphml").out == ""
    loaded = networkx.read_graphml("out.graphml")
    assert [id for id, marked in loaded.nodes(data="weak_and_load_bearing") if marked] == ["a"]
    assert loaded.edges["q", "x"]["relation"] == "questions"
    assert (len(loaded), len(loaded.edges)) == (8, 5)


@pytest.mark.parametrize(
    ("format", "edge"), [("dot", 'n0 -> n1 [label="depends_on"];'), ("mermaid", "n0 -->|depends_on| n1")]
)
def test_a_diagram_has_the_edges_and_the_mark(viz, format, edge):
    out = viz(SMALL, "--format", format).out
    assert edge in out
    assert out.count("weak and load-bearing") == 1


def test_exported_json_audits_as_the_transcript_did(run):
    steps = (
        user("I bet the disk is full."),
        says("Since the disk is full, writes fail. A full disk also stops the backups."),
    )
    Path("s.jsonl").write_text(jsonl(*steps))
    run("slimemold", "viz", "s.jsonl", "-f", "json", "-o", "s.json")
    first, second = (
        [
            (f["rule"], f["claims"], f["confidence"])
            for f in run("slimemold", "audit", name, "-f", "json").json["findings"]
        ]
        for name in ("s.jsonl", "s.json")
    )
    assert first == second != []


@pytest.mark.parametrize("format", FORMATS)
def test_no_format_shows_a_secret_or_a_control_character(viz, format):
    result = viz(graph("b<a", a={"text": HOSTILE}), "--format", format)
    assert result.code == 0
    assert "onerror" in result.out
    assert "sk-ant" not in result.out
    assert "\x1b" not in result.out


def test_hostile_text_stays_inside_its_label(viz):
    claims = graph("b<a", a={"text": HOSTILE})
    assert re.sub(r'"(?:[^"\\\n]|\\.)*"', "", viz(claims, "-f", "dot").out).count("->") == 1
    (label,) = re.findall(r'n1\["(.*)<br>', viz(claims, "-f", "mermaid").out)
    assert not set(label) & set('"<>`%[]&\\')
    assert networkx.parse_graphml(viz(claims, "-f", "graphml").out).nodes["a"]["text"].startswith(HOSTILE[:50])


def test_without_a_file_it_draws_the_stored_graph(run):
    assert "slimemold ingest" in run("slimemold", "viz").err
    Path("s.jsonl").write_text(jsonl(user("The staging disk is nearly full.")))
    run("slimemold", "ingest", "s.jsonl")
    assert "The staging disk is nearly full." in run("slimemold", "viz").out


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [(["--format", "mermaids"], "mermaid"), (["--output", "graph.json"], "would be overwritten")],
)
def test_wrong_usage_is_one_line_and_exit_2(viz, flags, complaint):
    result = viz(SMALL, *flags)
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert complaint in result.err
