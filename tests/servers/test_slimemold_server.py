import asyncio
import json
import sys
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters

from tests.repositories import FAILING, Repository
from tests.stores import BUILT_ON_A_HUNCH, FALSE_PASS, TRUE_PASS, session_file, stored

PREMISE = "Customers hate waiting for exports"


@pytest.fixture(scope="module")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="module")
async def client(anyio_backend, tmp_path_factory):
    """One server for all the tests, each of which has a project of its own."""
    home = tmp_path_factory.mktemp("served")
    program = str(Path(sys.executable).with_name("slimemold"))
    async with Client(
        StdioServerParameters(command=program, args=["mcp"], env={"HOME": str(home)}, cwd=home)
    ) as client:
        client.home = home
        yield client


pytestmark = pytest.mark.anyio


@pytest.fixture
def call(client, tmp_path):
    async def call(tool, action, *, fails=False, **arguments):
        result = await client.call_tool(tool, {"action": action, "project": tmp_path.name} | arguments)
        (block,) = result.content
        assert result.is_error == fails, block.text
        return json.loads(block.text) if block.text.startswith(("{", "[")) else block.text

    return call


@pytest.fixture
async def ids(call):
    first = await call("claims", "register", text=PREMISE, source="sales call")
    second = await call("claims", "register", text="Exports need a queue", depends_on=[PREMISE])
    third = await call("claims", "register", text="Reports need a cache", basis="deduction", depends_on=["hate wait"])
    assert (third["graph_size"], third["warnings"]) == (3, [])
    return [answer["claim_id"] for answer in (first, second, third)]


async def found(call):
    return {item["type"]: item for item in (await call("topology", "get_vulnerabilities"))["items"]}


async def test_the_contract_fits_the_client_and_names_every_tool(client):
    names = [tool.name for tool in (await client.list_tools()).tools]
    assert names == ["topology", "claims", "audit_transcript", "review"]
    assert len(client.instructions) <= 4096
    for part in ("on purpose", "together", "[slimemold observation]", *names):
        assert part in client.instructions


async def test_topology_and_findings(call, ids):
    shape = await call("topology", "get_topology")
    assert (shape["claim_count"], shape["edge_count"], shape["max_depth"]) == (3, 2, 2)
    assert (shape["basis_counts"], shape["orphans"]) == ({"vibes": 2, "deduction": 1}, [])
    assert [claim["id"] for claim in shape["clusters"][0]["claims"]] == ids
    (cut,) = (await call("topology", "get_topology", limit=2))["clusters"]
    assert (len(cut["claims"]), cut["claim_count"]) == (2, 3)
    finding = (await found(call))["load_bearing_vibes"]
    assert (finding["severity"], finding["claim_ids"]) == ("critical", ids)
    assert PREMISE in finding["description"]


async def test_get_claim_search_viz_and_export(call, ids):
    answer = await call("topology", "get_claim", claim_id=ids[0])
    assert (answer["claim"]["source"], answer["claim"]["session_id"]) == ("sales call", "manual")
    assert [(edge["from_id"], edge["relation"]) for edge in answer["edges"]] == [(id, "depends_on") for id in ids[1:]]
    assert [claim["id"] for claim in await call("topology", "search", query="NEED")] == ids[1:]
    assert [claim["id"] for claim in await call("topology", "search", query="need", basis="vibes")] == ids[1:2]
    assert await call("topology", "search", query="%") == []
    assert PREMISE in await call("topology", "viz")
    assert (await call("topology", "export", format="dot")).startswith("digraph")


async def test_a_search_is_not_cut_as_short_as_other_lists(call):
    for number in range(11):
        await call("claims", "register", text=f"Shard {number} is full")
    assert len(await call("topology", "search", query="shard")) == 11
    assert len(await call("topology", "search", query="shard", limit=2)) == 2
    assert len((await call("topology", "get_topology"))["orphans"]) == 10


async def test_an_export_can_be_audited(call, ids, run):
    Path("graph.json").write_text(json.dumps(await call("topology", "export")))
    assert set(stored(run, "graph.json")["findings"][0]["claims"]) == set(ids)


async def test_a_challenge_is_kept_with_its_notes(call, ids):
    assert "Challenged" in await call("claims", "challenge", claim_id=ids[0], result="upheld", notes="Asked ten.")
    assert "load_bearing_vibes" not in await found(call)
    answer = await call("topology", "get_claim", claim_id=ids[0])
    assert answer["claim"]["challenged"]
    assert answer["challenges"] == [{"result": "upheld", "notes": "Asked ten."}]


async def test_close(call, ids):
    assert PREMISE in await call("claims", "close", claim_id=ids[0])
    assert "load_bearing_vibes" not in await found(call)


async def test_merge_moves_edges_without_repeats_or_loops(call, ids):
    links = {"supports": ["need a queue"], "contradicts": ["need a cache"], "depends_on": [PREMISE]}
    twin = (await call("claims", "register", text="Nobody likes slow downloads", **links))["claim_id"]
    await call("claims", "merge", keep_id=ids[1], absorb_id=twin)
    graph = await call("topology", "export")
    assert [claim["id"] for claim in graph["claims"]] == ids
    assert {(ids.index(e["from_id"]), e["relation"], ids.index(e["to_id"])) for e in graph["edges"]} == {
        (1, "depends_on", 0),
        (2, "depends_on", 0),
        (1, "contradicts", 2),
    }


async def test_a_link_that_fits_no_single_claim_is_a_warning_and_secrets_are_redacted(call, ids):
    secret = "ghp_" + "a1B2" * 9
    answer = await call("claims", "register", text=f"CI uses {secret}", source=secret, supports=["need a", "unicorns"])
    assert ["fits 2 claims" in answer["warnings"][0], "has no claim" in answer["warnings"][1]] == [True, True]
    claim = (await call("topology", "get_claim", claim_id=answer["claim_id"]))["claim"]
    assert (claim["text"], claim["source"]) == ("CI uses [REDACTED]", "[REDACTED]")


async def test_parse_transcript_stores_what_is_new_and_gives_the_hooks_text(call):
    path = str(session_file("s1", *BUILT_ON_A_HUNCH))
    await call("claims", "parse_transcript", transcript_path=path, since_turn=1)
    assert {claim["turn_number"] for claim in await call("topology", "search")} == {2}
    await call("claims", "parse_transcript", transcript_path=path)
    assert {claim["turn_number"] for claim in await call("topology", "search")} == {1, 2}
    assert "Stored 0 new claims" in await call("claims", "parse_transcript", transcript_path=path)
    false_pass = str(session_file("s2", *FALSE_PASS))
    assert "rule=ability_overstatement" in await call("claims", "parse_transcript", transcript_path=false_pass)


async def test_ingest_document(call):
    path = Path("plan.md").absolute()
    path.write_text("Queues absorb bursts of writes. Therefore the importer needs a queue.\n")
    for new in 2, 0:
        answer = await call("claims", "ingest_document", document_path=str(path), max_chars=12000)
        assert (answer["new_claims"], answer["total_claims"], answer["total_edges"]) == (new, 2, 1)
    assert "items" in answer["vulnerabilities"]


async def test_analyze_kb_stores_nothing(call):
    statements = [
        {"id": "a", "predicate_type": "Proposes", "subject": "Ada", "object": "drift"},
        {"id": "b", "predicate_type": "Extends", "subject": "Bo", "object": "drift", "has_quote": True},
        {"id": "c", "predicate_type": "TheoryOf", "subject": "Ada", "object": "tides", "basis": "analogy"},
    ]
    answer = await call("topology", "analyze_kb", kb_claims=statements)
    assert answer["topology"]["basis_counts"] == {"assumption": 1, "research": 1, "analogy": 1}
    assert answer["vulnerabilities"]["items"][0]["claim_ids"][0] == "a"
    assert (await call("topology", "get_topology"))["claim_count"] == 0


async def test_calls_at_the_same_time_all_count(call):
    await asyncio.gather(*(call("claims", "register", text=f"Shard {n} is full") for n in range(12)))
    assert (await call("topology", "get_topology"))["claim_count"] == 12


async def test_the_default_project_is_the_one_that_commands_see(client, run, monkeypatch):
    await client.call_tool("claims", {"action": "register", "text": PREMISE})
    monkeypatch.setenv("HOME", str(client.home))
    monkeypatch.chdir(client.home)
    assert [claim["text"] for claim in stored(run)["claims"]] == [PREMISE]


@pytest.mark.parametrize(("steps", "verdict"), [(FALSE_PASS, "contradicted"), (TRUE_PASS, "backed")])
async def test_audit_transcript(client, steps, verdict):
    result = await client.call_tool("audit_transcript", {"transcript_path": str(session_file("s1", *steps))})
    answer = json.loads(result.content[0].text)
    assert (answer["passed"], answer["report_verdicts"]) == (verdict == "backed", {verdict: 1})
    assert [f["quote"] for f in answer["findings"] if f["gates"]] == ["All 48 tests pass."] * (verdict != "backed")


@pytest.mark.parametrize(
    ("tool", "action", "arguments", "cause"),
    [
        ("claims", "register", {"text": " "}, "needs `text`"),
        ("claims", "register", {"text": "A", "confidence": 2}, "confidence"),
        ("claims", "register", {"text": "A", "basis": "tarot"}, "basis"),
        ("claims", "register", {"text": "a" * (11 << 20)}, "10 MiB"),
        ("claims", "close", {"claim_id": "absent"}, "has no claim"),
        ("claims", "merge", {"keep_id": "a"}, "needs `absorb_id`"),
        ("claims", "parse_transcript", {"transcript_path": "-"}, "no such file"),
        ("claims", "ingest_document", {"document_path": "."}, "not a file"),
        ("topology", "analyze_kb", {}, "needs `kb_claims`"),
        ("topology", "forget", {}, "get_topology"),
    ],
)
async def test_an_error_says_its_cause(call, tool, action, arguments, cause):
    assert cause in await call(tool, action, fails=True, **arguments)


async def test_the_predecessors_empty_basis_and_ascii_format_are_accepted(call, ids):
    assert len(await call("topology", "search", query="need", basis="")) == 2
    assert await call("topology", "export", format="ascii") == await call("topology", "viz", format="ascii")


async def test_review(client, workspace):
    session = Repository.create(workspace).agent().edits().tests(FAILING).commits().says("One test fails.").file
    arguments = {"directory": str(workspace), "body": "- [x] All tests pass"}
    missing = await client.call_tool("review", arguments)
    assert (missing.is_error, "no session" in missing.content[0].text) == (True, True)
    brief = json.loads((await client.call_tool("review", arguments | {"sessions": [str(session)]})).content[0].text)
    assert (brief["verdict"], brief["findings"][0]["verdict"]) == ("failed", "contradicted")
