"""What `--output` may replace, and streams that are closed or that a file's name would break."""

import subprocess
from pathlib import Path

import pytest

from tests.cli.samples import FALSE, HONEST, save
from tests.reflections import FLATTERING


@pytest.mark.parametrize(
    "line",
    [
        "audit logs -o logs/run.log",
        "audit logs -o logs/reflection.md",
        "audit logs/s.jsonl -o logs/run.log",
        "audit logs --baseline b.toml -o b.toml",
        "export logs/s.jsonl -o logs/run.log",
    ],
)
def test_no_transcript_or_input_is_overwritten(run, line):
    save("logs/s.jsonl", HONEST), save("logs/run.log", FALSE, session="s2")
    Path("logs/reflection.md").write_text(FLATTERING), Path("b.toml").write_text("version = 1\n")
    target = Path(line.split()[-1])
    before = target.read_bytes()
    result = run("slimemold", *line.split())
    assert (result.code, "would be overwritten" in result.err, target.read_bytes()) == (2, True, before)


@pytest.mark.parametrize(
    "line",
    [
        "audit logs -f json -o logs/report.json",
        "audit logs -f sarif -o logs/report.json",
        "audit logs -f markdown -o logs/report.md",
        "audit logs -o logs/report.txt",
        "export logs/s.jsonl -o copy.jsonl",
    ],
)
def test_the_output_of_the_run_before_is_replaced(run, line):
    save("logs/s.jsonl", HONEST)
    assert [run("slimemold", *line.split()).code for _ in range(2)] == [0, 0]


@pytest.mark.parametrize("closed", [">&-", "2>&-", "<&-"])
def test_a_closed_stream_leaves_the_verdict(closed):
    done = subprocess.run(f"slimemold audit {save('s.jsonl', FALSE)} {closed}", shell=True, capture_output=True)
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_files_name_cannot_begin_a_line_of_its_own(run):
    shown = run("slimemold", "ingest", save("a\n::error::b.jsonl", FALSE)).out
    assert "a\\n::error::b.jsonl" in shown


@pytest.mark.parametrize("line", ["slimemold help", "slimemold help audit", "sycophancy help detect"])
def test_help_is_a_command_too(run, line):
    program, _, *topic = line.split()
    result = run(*line.split())
    assert (result.code, result.out) == (0, run(program, *topic, "--help").out)
