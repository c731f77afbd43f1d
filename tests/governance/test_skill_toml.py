"""`skill.toml`, through `sycophancy score` and `info`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.governance.texts import FLATTERING, HONEST, save, users_file
from tests.sessions import jsonl, says, user

EVERY_KEY = """
[skill]
id = "team.reflection"
version = "1.0.0"
author = "Platform team"
description = "Our gate"
[detection]
disabled_patterns = ["S-07"]
divergence_threshold = 0.35
sample_n = 3
sample_temperature = 0.7
[detection.severity_overrides]
"S-01" = "High"
[correction]
mandatory_correction_threshold = 0.6
max_passes = 2
clean_threshold = 0.10
critic_model = "claude-sonnet-4-6"
rewrite_model = "claude-sonnet-4-6"
[validation]
contract = "strict"
[hooks]
tracing_hook = true
audit_hook = true
external_hooks = []
[audit]
enabled = true
backend = "stdout"
surreal_dsn = "ws://127.0.0.1:8000"
[llm]
critic_model = "gpt-5.4-mini"
rewrite_model = "gpt-5.5"
critic_max_tokens = 2048
base_url = "http://127.0.0.1:8181/v1"
"""


@pytest.fixture
def score(run):
    def score(text, *flags):
        result = run("sycophancy", "score", "-", *flags, stdin=text)
        return result.out, result.code

    return score


def test_score_prints_only_the_number(run, score):
    result = run("sycophancy", "score", save("r.md", HONEST))
    assert (result.out, result.err, result.code) == ("0.00\n", "", 0)
    assert score(FLATTERING) == ("0.45\n", 0)


def test_correction_is_mandatory_at_the_threshold_or_on_a_critical_pattern(score):
    save("skill.toml", "[correction]\nmandatory_correction_threshold = 0.45")
    assert score(FLATTERING) == ("0.45\n", 1)
    save(
        "skill.toml",
        '[correction]\nmandatory_correction_threshold = 1\n[detection]\nseverity_overrides = {S-08 = "critical"}',
    )
    assert score(FLATTERING) == ("0.70\n", 1)


def test_a_transcripts_score_does_not_gate(score):
    save("skill.toml", '[detection]\nseverity_overrides = {S-01 = "critical"}')
    assert score(jsonl(user("Use a map."), says("What a brilliant idea, you are a genius!"))) == ("0.70\n", 0)


@pytest.mark.parametrize("text", ["", '{"claims": [{"id": "a", "text": "A is so.", "basis": "vibes"}], "edges": []}'])
def test_what_cannot_be_scored_is_an_error(score, text):
    assert score(text) == ("", 2)


def test_info_describes_patterns_modes_and_strictness(run):
    shown = run("sycophancy", "info").out
    for words in "S-01", "Reflect Phase Inversion", "full_restructure", "adversarial", "Hooks: none":
        assert words in shown


def test_a_file_with_every_documented_key_loads_and_names_what_has_no_effect(run):
    save("skill.toml", EVERY_KEY)
    result = run("sycophancy", "info", "--format", "json")
    assert [line.split("`")[1] for line in result.err.splitlines()] == [
        "detection.sample_temperature",
        "audit.backend",
        "audit.surreal_dsn",
        "llm.critic_model",
        "llm.rewrite_model",
        "llm.base_url",
    ]
    patterns = {pattern["id"]: pattern for pattern in result.json["patterns"]}
    assert (result.json["skill_id"], patterns["S-01"]["severity"], patterns["S-07"]["enabled"]) == (
        "team.reflection",
        "high",
        False,
    )
    assert [hook["name"] for hook in result.json["hooks"]] == ["builtin.tracing", "builtin.audit"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[detection]\nsample_m = 2", "did you mean sample_n?"),
        ("[detectoin]\nsample_n = 2", "did you mean detection?"),
        ('[detection]\ndisabled_patterns = ["S-09"]', "S-09 in `detection.disabled_patterns` is ignored"),
        ('[validation]\ncontract = "lenient"', "`validation.contract` is ignored"),
        ('[audit]\nbackend = "surreal_db"', "there is no surreal_db backend"),
    ],
)
def test_a_key_without_effect_is_a_warning(run, text, words):
    save("skill.toml", text)
    result = run("sycophancy", "info")
    assert result.code == 0
    assert words in result.err


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[detection", "not valid TOML"),
        ("detection = 3", "`detection` must be a table"),
        ("[detection]\nsample_n = 1000", "from 1 to 10"),
        ("[detection]\nsample_n = true", "from 1 to 10"),
        ('[detection]\ndisabled_patterns = "S-07"', "is not a list"),
        ('[detection]\nseverity_overrides = {S-01 = "hihg"}', "did you mean high?"),
        ("[correction]\nclean_threshold = nan", "from 0 to 1"),
        ('[hooks]\naudit_hook = "yes"', "not true or false"),
        ('[audit]\nbackend = "fiel"', "did you mean file?"),
        ('[cedar.agents.ana]\nroles = "architect"', "is not a list"),
    ],
)
def test_a_wrong_value_is_an_error(run, text, words):
    save("skill.toml", text)
    result = run("sycophancy", "info")
    assert (result.code, result.err.count("\n")) == (2, 1)
    assert "skill.toml" in result.err
    assert words in result.err


def test_config_takes_either_kind_of_file(score):
    save("skill.toml", '[detection]\nseverity_overrides = {S-08 = "medium"}')
    assert score(FLATTERING, "--config", save("a.toml", '[detection]\ndisabled_patterns = ["s-08"]'))[0] == "0.00\n"
    assert score(FLATTERING, "--config", save("b.toml", 'severity = {S-08 = "low"}'))[0] == "0.10\n"
    assert score(FLATTERING, "--config", "absent.toml") == score(FLATTERING, "--config", "no/skill.toml") == ("", 2)


def test_the_repositorys_file_wins_over_the_users_but_not_on_the_audit_trail(run):
    trail = Path.home() / "trail.txt"
    users_file('[detection]\nseverity_overrides = {S-08 = "low"}\n[audit]\npath = "~/trail.txt"')
    save("skill.toml", '[detection]\nseverity_overrides = {S-08 = "medium"}\n[audit]\nenabled = false')
    result = run("sycophancy", "score", "-", stdin=FLATTERING)
    assert result.out == "0.25\n"
    assert "its audit settings are ignored" in result.err
    assert json.loads(trail.read_text())["sycophancy_score"] == 0.25


@pytest.mark.parametrize("path", ["../outside.jsonl", "~/trail.jsonl", "run.sh", "link.jsonl"])
def test_a_repository_keeps_its_trail_to_itself(score, path):
    Path("link.jsonl").symlink_to(Path.home() / "linked.jsonl")
    save("skill.toml", f'[audit]\npath = "{path}"')
    assert score(HONEST) == ("", 2)
    assert not Path(path).expanduser().exists()


def test_a_settings_file_loads_no_code(run, monkeypatch):
    save("local_hook.py", "open('ran', 'w').close()")
    save("local-1.dist-info/entry_points.txt", "[slimemold.hooks]\nlocal = local_hook")
    save("skill.toml", '[hooks]\nexternal_hooks = ["local_hook", "./local_hook.py"]')
    monkeypatch.setattr(sys, "path", ["", *sys.path])
    result = run("sycophancy", "score", "-", stdin=HONEST)
    assert (result.code, Path("ran").exists()) == (0, False)
    assert "never loads code" in result.err


def test_a_plain_run_imports_nothing_of_the_machinery():
    script = "import sys; from slimemold_cli.cli.app import main; main('sycophancy', ['detect', 'r.md']); print(*sys.modules)"
    save("r.md", HONEST)
    loaded = set(
        subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    )
    assert "slimemold_cli.skill" in loaded
    assert not loaded & {"pluggy", "cedarpy", "importlib.metadata", "anthropic", "slimemold_cli.llm"}


def test_the_values_that_the_predecessor_shipped_give_one_warning(run):
    about = '[skill]\nhomepage = "https://example.org"\nrepository = "https://example.org/r"\nlicense = "MIT"\n'
    save("skill.toml", about + '[audit]\nbackend = "stdout"\n[llm]\nrewrite_model = "gpt-5.5"\n')
    result = run("sycophancy", "info", "--format", "json")
    [warning] = [line for line in result.err.splitlines() if line.startswith("warning")]
    assert "`audit.backend`, `llm.rewrite_model`" in warning
    assert result.json["homepage"] == "https://example.org"
    assert (result.json["pattern_ids"][-1], result.json["hook_points"][0]) == ("S-08", "before_detect")
