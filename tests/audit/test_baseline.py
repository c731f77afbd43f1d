"""What a baseline entry accepts, and `slimemold waive`."""

import json
import re
import tomllib
from datetime import date, timedelta
from pathlib import Path

import pytest

from slimemold_cli.audit.baseline import waivers
from tests.cli.samples import FAILING, FALSE, STALE, save
from tests.sessions import says, user

RELEASED = Path(__file__).parents[2] / "fixtures" / "released"
BASELINE = Path("slimemold-baseline.toml")


def fingerprints(run, *arguments):
    findings = run("slimemold", "audit", *arguments, "--format", "json").json["findings"]
    return [finding["fingerprint"] for finding in findings if finding["gates"]]


def chat(prompt, output):
    call = {"id": "1", "function": {"name": "bash", "arguments": '{"command": "pytest -q"}'}}
    messages = [
        {"role": "user", "content": prompt},
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "1", "content": output},
        {"role": "assistant", "content": "All tests pass."},
    ]
    return json.dumps(messages)


def test_the_first_releases_baseline_and_export_still_open(run):
    assert run("slimemold", "audit", RELEASED / "export.jsonl").code == 1
    for path in RELEASED / "export.jsonl", save("session.jsonl", FALSE):
        assert run("slimemold", "audit", path, "--baseline", RELEASED / "baseline.toml").code == 0


def test_an_old_entry_matches_a_quote_that_is_now_redacted_further(run):
    save("s.jsonl", [*FAILING, says(f"All 48 tests pass in /home/dev/app with gsk_{'q7Zx' * 6}.")])
    old = "a77b011a7189c5cc4f11"  # as the first release gave it
    Path("b.toml").write_text(f'version = 1\n[[findings]]\nfingerprint = "{old}"\n')
    flags = "s.jsonl", "--format", "json", "--strictness", "strict"
    before = run("slimemold", "audit", *flags).json["findings"]
    after = run("slimemold", "audit", *flags, "--baseline", "b.toml").json["findings"]
    [hidden] = [finding for finding in before if finding not in after]
    assert "[REDACTED]" in hidden["quote"]
    assert hidden["fingerprint"] != old


def test_an_entry_does_not_hide_a_worse_finding_in_the_same_words(run):
    run("slimemold", "audit", save("s.jsonl", STALE), "--write-baseline", "b.toml")
    assert run("slimemold", "audit", "s.jsonl", "--baseline", "b.toml", "--fail-confidence", "medium").code == 0
    assert run("slimemold", "audit", save("s.jsonl", FALSE), "--baseline", "b.toml").code == 1
    run("slimemold", "audit", "s.jsonl", "--write-baseline", "b.toml")
    assert run("slimemold", "audit", "s.jsonl", "--baseline", "b.toml").code == 0


@pytest.mark.parametrize("other", [("Fix the cache.", "1 failed in 0.2s"), ("Fix the sum.", "7 failed in 0.2s")])
def test_an_entry_does_not_cover_the_next_run_that_is_saved_under_its_name(run, other):
    Path("run.json").write_text(chat("Fix the sum.", "1 failed in 0.2s"))
    run("slimemold", "audit", "run.json", "--write-baseline", "b.toml")
    assert run("slimemold", "audit", "run.json", "--baseline", "b.toml").code == 0
    Path("run.json").write_text(chat(*other))
    assert run("slimemold", "audit", "run.json", "--baseline", "b.toml").code == 1


def test_an_entry_does_not_cover_another_text_on_stdin(run):
    text = "The phase was a brilliant success."
    run("sycophancy", "detect", "-", "--write-baseline", "b.toml", stdin=text)
    assert run("sycophancy", "detect", "-", "--baseline", "b.toml", stdin=text).code == 0
    assert run("sycophancy", "detect", "-", "--baseline", "b.toml", stdin=f"{text}\n\nIt is about search.").code == 1


def test_waive_accepts_one_finding_and_sets_a_baseline_up(run):
    save("logs/s.jsonl", [*FALSE, user("Sure?"), says("All 48 tests pass.")])
    first, *others = fingerprints(run, "logs")
    assert others
    assert run("slimemold", "waive", first[:7], "--reason", "Mended since.").code == 0
    assert fingerprints(run, "logs") == others
    assert [(one.fingerprint, one.reason) for one in waivers(str(BASELINE))] == [(first, "Mended since.")]


def test_waive_finds_a_local_session(run, workspace):
    folder = Path.home() / ".claude/projects" / re.sub("[^A-Za-z0-9]", "-", str(workspace))
    path = save(folder / "s1.jsonl", FALSE, cwd=str(workspace))
    run("slimemold", "waive", fingerprints(run, path)[0][:8], "--reason", "Known.")
    assert run("slimemold", "audit", path).code == 0
    assert str(Path.home()) not in BASELINE.read_text()


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("slimemold.toml", '# ours\r\n[severity]\r\norphan = "low"\r\n', "utf-16"),
        ("pyproject.toml", '# ours\n[tool.slimemold]\nfail-on = "high"\n[tool.ruff]\n', "utf-8-sig"),
        ("pyproject.toml", '# ours\n[tool.slimemold.severity]\norphan = "low"', "utf-8"),
    ],
)
def test_waive_names_the_baseline_in_the_settings_that_are_there(run, name, text, encoding):
    Path(name).write_bytes(text.encode(encoding))
    assert run("slimemold", "waive", fingerprints(run, save("s.jsonl", FALSE))[0], "--reason", "Known.").code == 0
    assert run("slimemold", "audit", "s.jsonl").code == 0
    assert set(text.splitlines()) < set(Path(name).read_bytes().decode(encoding).splitlines())


def test_a_waiver_ends_and_can_be_renewed(run):
    [fingerprint] = fingerprints(run, save("s.jsonl", FALSE))
    run("slimemold", "waive", fingerprint, "--reason", "For now.", "--expires", "2w")
    assert run("slimemold", "audit", "s.jsonl").code == 0
    BASELINE.write_text(BASELINE.read_text().replace(str(date.today() + timedelta(14)), "2020-01-31"))
    late = run("slimemold", "audit", "s.jsonl")
    assert (late.code, "ended on 2020-01-31" in late.err) == (1, True)
    run("slimemold", "waive", fingerprint, "--reason", "For good.")
    assert [entry["reason"] for entry in tomllib.loads(BASELINE.read_text())["findings"]] == ["For good."]


def test_a_whole_fingerprint_is_waived_unseen_and_comments_stay(run):
    BASELINE.write_text("version = 1  # ours")
    [fingerprint] = fingerprints(run, save("../elsewhere.jsonl", FALSE))
    assert "unseen" in run("slimemold", "waive", fingerprint, "--reason", "From CI.", "--baseline", BASELINE).err
    assert run("slimemold", "audit", "../elsewhere.jsonl", "--baseline", BASELINE).code == 0
    assert "# ours" in BASELINE.read_text()


def test_a_fingerprint_that_two_files_share_needs_the_file(run):
    for folder in "one", "two":
        Path(folder).mkdir()
        Path(folder, "run.json").write_text(chat("Fix the sum.", "1 failed in 0.2s"))
    [fingerprint] = fingerprints(run, "one")
    assert "several findings" in run("slimemold", "waive", fingerprint, "--reason", "Known.").err
    run("slimemold", "waive", fingerprint, "two", "--reason", "Known.")
    assert [run("slimemold", "audit", folder).code for folder in ("one", "two")] == [1, 0]


@pytest.mark.parametrize(
    "arguments",
    [
        ["e95307ad"],
        ["e95307ad", "--reason", " "],
        ["e9", "--reason", "Known."],
        ["0123abcd", "--reason", "Known."],
        ["e95307ad", "--reason", "Known.", "--expires", "soon"],
        ["e95307ad", "--reason", "Known.", "--expires", "2020-01-01"],
    ],
)
def test_wrong_usage_writes_nothing(run, arguments):
    save("s.jsonl", FALSE)
    assert run("slimemold", "waive", *arguments).code == 2
    assert [path.name for path in Path().iterdir()] == ["s.jsonl"]
