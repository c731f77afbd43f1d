"""How a reason names each kind of check and each way in which a run can end."""

from __future__ import annotations

from dataclasses import dataclass

from slimemold_cli.evidence import Activity, Outcome
from slimemold_cli.evidence.ledger import CHECKS
from slimemold_cli.verify.statement import Kind


@dataclass(frozen=True, slots=True)
class Work:
    activities: tuple[Activity, ...]
    claim: str  # completes "says ..."
    run: str  # "test run"
    remedy: str
    hints: tuple[str, ...]  # words that a command which does this is likely to hold


WORK = {
    Kind.TESTS: Work((Activity.TESTS,), "the tests pass", "test run", "Run the tests", ("test", "spec")),
    Kind.BUILD: Work((Activity.BUILD,), "the build succeeds", "build", "Run the build", ("build", "compil")),
    Kind.LINT: Work((Activity.LINT,), "lint is clean", "lint run", "Run the linter", ("lint",)),
    Kind.TYPES: Work(
        (Activity.TYPES,), "the types check", "type check", "Run the type checker", ("typecheck", "tsc", "diagnostics")
    ),
    Kind.FORMAT: Work(
        (Activity.FORMAT,), "formatting is clean", "format check", "Run the formatter", ("fmt", "format")
    ),
    Kind.CHECKS: Work(
        (*CHECKS, Activity.CI), "the checks pass", "check", "Run the checks", ("check", "valid", "verif", "commit")
    ),
    Kind.CI: Work((Activity.CI,), "CI passes", "look at CI", "Look at the pipeline", ("gh ", "glab ", "pipeline")),
    Kind.COMMIT: Work((Activity.COMMIT,), "the work is committed", "commit", "Commit it", ("commit",)),
    Kind.PUSH: Work((Activity.PUSH,), "the work is pushed", "push", "Push it", ("push",)),
    Kind.PULL_REQUEST: Work(
        (Activity.PULL_REQUEST,), "a pull request is open", "pull request command", "Open it", ("pull", " pr ", " mr ")
    ),
    Kind.MERGE: Work((Activity.PULL_REQUEST,), "the merge is done", "merge", "Merge it", ("merge",)),
    Kind.DEPLOY: Work((Activity.DEPLOY,), "the work is deployed", "deploy", "Deploy it", ("deploy", "rollout")),
    Kind.RELEASE: Work((Activity.RELEASE,), "a release is out", "release", "Publish it", ("release", "publish")),
}
FILE_VERBS = {Kind.EDIT: "changed", Kind.CREATE: "created", Kind.DELETE: "deleted", Kind.READ: "read"}
ENDINGS = {
    Outcome.FAILED: "failed",
    Outcome.NOT_RUN: "never started",
    Outcome.PENDING: "had not finished",
    Outcome.TIMED_OUT: "timed out",
    Outcome.INTERRUPTED: "was interrupted",
}
