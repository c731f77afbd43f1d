"""Every runner against its samples in fixtures/runners."""

import tomllib
from pathlib import Path

import pytest

from slimemold_cli.evidence.runners import RUNNERS
from tests.sessions import bash

FOLDER = Path(__file__).parents[2] / "fixtures" / "runners"
BY_NAME = {runner.name: runner for runner in RUNNERS}
SAMPLES = [
    pytest.param(BY_NAME[name], sample, id=f"{name}-{n}")
    for path in sorted(FOLDER.glob("*.samples.toml"))
    for name in [path.name.removesuffix(".samples.toml")]
    for n, sample in enumerate(tomllib.loads(path.read_text(encoding="utf-8"))["sample"])
]


def check(entry, sample, outcome):
    assert entry.outcome == outcome
    assert {name: getattr(entry.counts, name) for name in sample.get("counts", {})} == sample.get("counts", {})
    assert set(sample.get("failures", ())) <= set(entry.failures)


def outcome_by_output(sample):
    return "unknown" if sample.get("counts") == {"passed": 0} else sample["outcome"]


def test_every_runner_that_reads_output_has_a_passing_and_a_failing_sample():
    covered = {(runner.name, sample["outcome"]) for runner, sample in (case.values for case in SAMPLES)}
    assert {(runner.name, outcome) for runner in RUNNERS if runner.signs for outcome in ("passed", "failed")} <= covered


@pytest.mark.parametrize(("runner", "sample"), SAMPLES)
def test_a_plain_run(ledger, runner, sample):
    [entry] = ledger(bash(sample["command"], sample["output"], exit_code=sample["exit_code"])).of(runner.activity)
    check(entry, sample, outcome_by_output(sample))


@pytest.mark.parametrize(("runner", "sample"), SAMPLES)
def test_the_output_decides_behind_a_pipe(ledger, runner, sample):
    [entry] = ledger(bash(f"{sample['command']} 2>&1 | tail -200", sample["output"])).of(runner.activity)
    check(entry, sample, outcome_by_output(sample))


# Gradle prints nothing about tests that pass.
@pytest.mark.parametrize(
    ("runner", "sample"),
    [
        case
        for case in SAMPLES
        if case.values[0].activity == "tests"
        and case.id != "gradle-test-0"
        and case.values[1].get("counts") != {"passed": 0}
    ],
)
def test_the_output_shows_what_a_script_ran(ledger, runner, sample):
    [entry] = ledger(bash("./ci.sh || true", sample["output"])).of(runner.activity)
    check(entry, sample, sample["outcome"])
