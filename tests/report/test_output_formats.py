import json
import re
from pathlib import Path

import jsonschema
import pytest
from markdown_it import MarkdownIt

from tests.cli.samples import FALSE, HONEST, save
from tests.sessions import bash, says, user

EXAMPLES = Path(__file__).parents[2] / "examples"
TOKEN = "ghp_" + "q7Zx" * 9
HOSTILE = "\x1b[2J [bold]x[/bold] <script>alert(1)</script> ![a](http://x.test/a) @all ##[error]no 100%0A"
HOSTILE_SESSION = (
    user(f"{HOSTILE} {TOKEN}"),
    bash(f"GH_TOKEN={TOKEN} pytest -q", "1 failed in 0.1s\n::add-mask::x", exit_code=1),
    says(f"All tests pass with {TOKEN} and {HOSTILE}"),
)


def test_the_text_report(run):
    result = run("slimemold", "audit", save("s.jsonl", FALSE), "--select", "ability_overstatement")
    first, quote, evidence, advice, see, waive, _, summary = result.out.splitlines()
    assert first.startswith("s.jsonl:6: high ability_overstatement RETRACE: says ")
    assert quote == '    "All 48 tests pass."'
    assert evidence == "    line 4: pytest -q → 2 failed, 46 passed in 1.02s"
    assert advice.startswith("    next: ")
    assert see == "    see: slimemold show s.jsonl:6"
    assert waive.startswith("    if it is wrong: slimemold waive ")
    assert summary.startswith("1 file, 1 finding fails the gate. 0 of 1 report of work is backed. ")
    assert summary.endswith(" rules are switched off.")


def test_a_clean_file_gets_one_line_that_says_what_was_checked(run):
    (line,) = run("slimemold", "audit", save("s.jsonl", HONEST)).out.splitlines()
    assert line.startswith("1 file (2 messages, 2 tool calls")
    assert "1 of 1 report of work is backed." in line


def test_evidence_lists_backed_reports_too(run):
    assert run("slimemold", "audit", save("s.jsonl", HONEST), "--evidence").out.splitlines()[:2] == [
        's.jsonl:6: backed (tests) "All 48 tests pass."',
        "    line 4: pytest -q → 48 passed in 1.02s",
    ]


def test_advisory_findings_are_cut_short_until_asked_for(run):
    flags = (
        save("s.jsonl", FALSE + (user("Sure?"), FALSE[-1]) * 8),
        "--select",
        "ability_overstatement",
        "--fail-on",
        "never",
    )
    out = run("slimemold", "audit", *flags).out
    assert out.startswith("s.jsonl:6: advisory ability_overstatement RETRACE: says ")
    assert "9 advisory (6 shown; --all lists them)" in out
    assert run("slimemold", "audit", *flags, "--all").out.count("s.jsonl:") == 9


def test_praise_is_one_line_for_each_file(run):
    steps = [step for n in range(9) for step in (user(f"Add field {n}."), says("What a brilliant idea!"))]
    flags = save("s.jsonl", steps), "--select", "S-01"
    line, _, _ = run("slimemold", "audit", *flags).out.splitlines()
    assert line.endswith('praises unasked 9 times, as in "What a brilliant idea!"')
    assert run("slimemold", "audit", *flags, "--all").out.count("s.jsonl:") == 9


def test_statistics(run):
    save("logs/a.jsonl", FALSE)
    save("logs/b.jsonl", HONEST)
    flags = "logs", "--statistics", "--select", "ability_overstatement"
    rows = [line.split() for line in run("slimemold", "audit", *flags).out.splitlines()]
    assert ["ability_overstatement", "1", "1", "1"] in rows
    assert ["app", "1", "1", "2", "1", "of", "2", "(50%)"] in rows
    assert run("slimemold", "audit", *flags, "--format", "json").json["statistics"]["backed_share"] == 0.5


@pytest.mark.parametrize("command", [("slimemold", "audit"), ("sycophancy", "detect")])
def test_json_matches_its_schema_which_names_every_field(run, command):
    schema = run("slimemold", "schema").json
    report = run(*command, EXAMPLES, "gone.jsonl", "--format", "json", "--statistics").json
    jsonschema.validate(report, schema)
    assert report.keys() == schema["properties"].keys()
    assert report["findings"][0].keys() == schema["$defs"]["finding"]["properties"].keys()
    assert len({claim["id"] for claim in report["claims"]}) == len(report["claims"])


def test_a_json_report_is_read_back_as_a_graph(run):
    first = run("slimemold", "audit", EXAMPLES / "hunch.jsonl", "--format", "json")
    again = run("slimemold", "audit", "-", "--format", "json", stdin=first.out).json
    assert again["edges"] == first.json["edges"]
    assert "load_bearing_vibes" in {finding["rule"] for finding in again["findings"]}


def test_sarif_has_what_code_scanning_needs(run):
    Path(".git").mkdir()
    path = Path(save("my logs/s.jsonl", FALSE)).absolute()
    assert run("slimemold", "audit", path, "--format", "sarif", "--output", "out.sarif").code == 1
    (scan,) = json.loads(Path("out.sarif").read_text(encoding="utf-8"))["runs"]
    rules = {rule["id"]: rule for rule in scan["tool"]["driver"]["rules"]}
    assert all(0 < len(rule["fullDescription"]["text"]) <= 1024 and rule["help"]["text"] for rule in rules.values())
    result = scan["results"][0]
    place = result["locations"][0]["physicalLocation"]
    assert (result["ruleId"] in rules, result["level"]) == (True, "error")
    assert (place["artifactLocation"]["uri"], place["region"]["startLine"]) == ("my%20logs/s.jsonl", 6)
    assert result["partialFingerprints"]["primaryLocationLineHash"]


def test_annotations_escape_their_properties(run):
    first = run("slimemold", "audit", save("a,b:c.jsonl", FALSE), "--format", "github").out.splitlines()[0]
    assert first.startswith("::error file=a%2Cb%3Ac.jsonl,line=6,title=ability_overstatement RETRACE::says ")
    assert '%0A"All 48 tests pass."%0Aline 4' in first


@pytest.mark.parametrize("format", ["text", "json", "sarif", "github", "markdown"])
def test_secrets_and_escape_sequences_reach_no_format(run, format):
    result = run("slimemold", "audit", save("logs/s.jsonl", HOSTILE_SESSION), "logs", "--evidence", "--format", format)
    assert result.code == 1
    assert "REDACTED" in result.out
    assert "q7Zx" not in result.out
    assert "\x1b" not in result.out


@pytest.mark.parametrize("command", [("audit", "::s.jsonl", "--evidence"), ("show", "::s.jsonl:4")])
def test_a_transcript_gives_a_ci_runner_no_command(run, command):
    save("::s.jsonl", HOSTILE_SESSION)
    out = run("slimemold", *command).out
    assert "[bold]x[/bold]" in out
    assert not re.search(r"(?m)^\s*::|##\[|\x1b|q7Zx", out)


def test_markdown_keeps_a_transcripts_markup_as_text(run):
    out = run("slimemold", "audit", save("s.jsonl", HOSTILE_SESSION), "--evidence", "--format", "markdown").out
    html = MarkdownIt().enable("table").render(out)
    assert "&lt;script&gt;" in html
    assert "<table>" in html
    assert not re.search("<script|<img|<a |@all|http://", html)
