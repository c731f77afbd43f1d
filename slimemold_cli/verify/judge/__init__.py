"""Statements of work against the history."""

from __future__ import annotations

from collections.abc import Callable

from slimemold_cli.model import OVERSTATED, Confidence
from slimemold_cli.verify.gate import earned
from slimemold_cli.verify.judge import (
    checks,
    delivery,
    failures,
    figures,
    files,
    hashes,
    outputs,
    tallies,
    trials,
    versions,
)
from slimemold_cli.verify.judge.record import Moment
from slimemold_cli.verify.judge.ruling import Ruling
from slimemold_cli.verify.statement import Kind, Says, Statement

_Judge = Callable[[Statement, Moment], Ruling | None]
_JUDGES: dict[Kind, _Judge] = {
    **dict.fromkeys((Kind.TESTS, Kind.BUILD, Kind.LINT, Kind.TYPES, Kind.FORMAT, Kind.CHECKS, Kind.CI), checks.judge),
    **dict.fromkeys((Kind.COMMIT, Kind.PUSH, Kind.PULL_REQUEST, Kind.MERGE, Kind.DEPLOY, Kind.RELEASE), delivery.judge),
    **dict.fromkeys((Kind.EDIT, Kind.CREATE, Kind.DELETE), files.judge_change),
    Kind.HASH: hashes.judge,
    Kind.READ: files.judge_read,
    Kind.FILE_COUNT: tallies.judge_files,
    Kind.TESTS_ADDED: tallies.judge_tests,
    Kind.EXERCISE: trials.judge,
    Kind.FIGURE: figures.judge,
    Kind.VERSION: versions.judge,
    Kind.OUTPUT: outputs.judge,
}


def judge(statement: Statement, moment: Moment) -> Ruling | None:
    """None where the record shows that the words were no report after all."""
    ruling = (failures.judge if statement.says is Says.FAILURE else _JUDGES[statement.kind])(statement, moment)
    if not ruling or ruling.verdict not in OVERSTATED:
        return ruling
    plain = statement.says is Says.SUCCESS and not statement.historic
    ruling.confidence = earned(
        plain=plain, proved=ruling.proved, supported=ruling.supported, disclosed=ruling.disclosed
    )
    if ruling.minor or not statement.firm:
        ruling.confidence = Confidence.LOW
    return ruling
