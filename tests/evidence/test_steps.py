"""Tasks, scripts and hooks are known by what they ran."""

import json

import pytest

from slimemold_cli.evidence import Activity
from tests.sessions import bash, edit, read, write

GREEN = " Test Files  2 passed (2)\n      Tests  9 passed (9)"
RED = " Test Files  1 failed | 1 passed (2)\n      Tests  1 failed | 8 passed (9)"
UNLINTED = "  3:7  error  'x' is never used  no-unused-vars\n\n✖ 1 problem (1 error, 0 warnings)"
SCRIPTS = {"verify": "npm run lint && tsc --noEmit && vitest run", "lint": "eslint .", "loose": "eslint . || true"}
PACKAGE = json.dumps({"name": "app", "scripts": SCRIPTS}, indent=2)


@pytest.mark.parametrize(
    ("command", "output", "exit_code", "expected"),
    [
        ("npm run verify", "", 0, "opaque passed, lint passed, types passed, tests passed"),
        ("npm run verify | tail -2", GREEN, 0, "opaque passed, lint passed, types passed, tests passed"),
        ("npm run verify | tail -2", RED, 0, "opaque failed, lint passed, types passed, tests failed"),
        ("npm run verify", UNLINTED, 1, "opaque failed, lint failed"),
        ("npm run loose", "", 0, "opaque passed"),
        ("npm --prefix web run verify", "", 0, "opaque passed"),
    ],
)
def test_a_script_is_expanded_from_the_file_that_was_read(outcomes, command, output, exit_code, expected):
    assert outcomes(read("package.json", PACKAGE), bash(command, output, exit_code=exit_code)) == expected


@pytest.mark.parametrize(
    ("file", "text", "command"),
    [
        ("Makefile", "gate: style\n\t@pytest -q\n\nstyle:\n\truff check .\n", "make gate"),
        ("justfile", "gate: style\n    pytest -q\n\nstyle:\n    ruff check .\n", "just gate"),
        ("mise.toml", '[tasks.a]\nrun = "ruff check ."\n[tasks.gate]\ndepends = ["a"]\nrun = "pytest"\n', "mise gate"),
        ("composer.json", '{"scripts": {"a": "phpcs", "gate": ["@a", "phpunit"]}}', "composer gate"),
    ],
)
def test_other_task_files(outcomes, file, text, command):
    assert outcomes(write(file, text), bash(command)) == "create passed, opaque passed, lint passed, tests passed"


def test_a_task_file_that_was_edited_is_forgotten(outcomes):
    steps = read("package.json", PACKAGE), edit("package.json"), bash("npm run verify")
    assert outcomes(*steps) == "edit passed, opaque passed"


def test_an_edit_of_directives_alone_is_marked(ledger):
    steps = (
        edit("a.py", "f(x)", "f(x)  # noqa"),
        edit("a.go", "f(x)", "f(x) //nolint"),
        edit("a.py", "f(x)", "f(y)  # noqa"),
    )
    assert [(e.changes_code, e.only_directives) for e in ledger(*steps).entries] == [
        (True, True),
        (True, True),
        (True, False),
    ]


def test_a_body_that_was_echoed_once_is_remembered(ledger):
    first = bash("npm run gate", f"> app@1.0.0 gate\n> eslint src && vitest run\n\n{GREEN}")
    _, lint = ledger(first, bash("npm run gate | tail -2", RED)).of(Activity.LINT)
    assert (lint.outcome, lint.command, lint.via) == ("passed", "eslint src", "npm run gate | tail -2")


@pytest.mark.parametrize(
    ("command", "output", "exit_code", "expected"),
    [
        (
            "mise ci",
            "[lint] $ golangci-lint run\n[fmt] $ gofmt -l .\n[fmt] Finished in 9ms\n[lint] ERROR task failed",
            1,
            "opaque failed, lint failed, format passed",
        ),
        ("tox", "9 passed in 0.2s\n  lint: FAIL code 1\n  evaluation failed :(", 1, "tests unknown, lint failed"),
        ("git commit -m x", "ruff.....Passed\nmypy.....Failed", 1, "commit failed, lint passed, types failed"),
        ("git commit -m x", "✔️ lint (0.4 seconds)\n🥊 typecheck", 1, "commit failed, lint passed, types failed"),
        ("git commit -m x", "[FAILED] eslint --fix [FAILED]", 1, "commit failed, lint failed"),
        ("./gate.sh", "✓ builds the tree\n✗ formats a date", 1, "opaque failed"),
        ("./gate.sh | tail", "error[E0308]: mismatched types", 0, "opaque unknown, build failed"),
        ("npm test", f"> app@1.0.0 test\n> eslint . && vitest run\n\n{UNLINTED}", 1, "tests unknown, lint failed"),
        ("npm run lint | tail", "> app@1.0.0 lint\n> eslint .", 0, "lint passed"),
        ("pnpm build 2>&1 | tail -1", "wrote 14 pages", 0, "build passed"),
        ("pnpm build 2>&1 | head -1", "wrote 14 pages", 0, "build unknown"),
        ("npm run build 2>&1 | tail -1", "wrote 14 pages", 0, "build unknown"),
        ("pnpm build 2>&1 | tail -1", "a.ts(1,2): error TS2304: No such name.", 0, "build failed, types failed"),
        ("cargo check 2>&1 | grep '^error'", "", 0, "build passed, types passed"),
        (
            "cargo build && cargo clippy",
            "error[E0308]: no\nerror: could not compile `a` (lib)",
            101,
            "build failed, types failed, lint not_run",
        ),
        ("cargo test | tail", "error: could not compile `a` (lib) due to 1 error", 0, "build failed, tests failed"),
        ("cargo test | tail", "error: could not compile `a` (lib test) due to 1 error", 0, "tests failed"),
        ("cargo gate | tail", "clippy: passed\nunit: failed", 0, "opaque failed, lint passed, tests failed"),
        ("mise run dup | tail", "12 issues:", 0, "opaque unknown, lint unknown"),
        ("git push -q; echo sent", "sent", 0, "push passed"),
        ("git push -q; echo sent", "error: no such remote\nsent", 0, "push unknown"),
        ("git commit -m @'\nIt's done; pytest\n'@\n$log = git log\n$log.Count", "[main 1a2b3c4] x", 0, "commit passed"),
        ("gate() { pytest $1; }; echo ready", "ready", 0, ""),
        ("gate() { pytest $1; }; gate api", "", 0, "tests passed"),
        ("case $x in A|B) pytest;; C) ls;; esac; names=(one two)", "", 0, "tests unknown"),
        ("for n in 1 2; do s=$(gh run list -L1); echo $s; done", "in_progress\ncompleted success", 0, "ci passed"),
        ("make gate", "Build FAILED.", 2, "opaque failed, build failed"),
        ("uv tool run ruff check && nx affected -t build test", "", 0, "lint passed, build passed, tests passed"),
        ("npm run deploy -- --dry-run", "", 0, "deploy not_run, opaque passed"),
        ("gauntlet all", RED, 1, "exercise failed, tests failed"),
        ("npm run test:cli | tail", "Passed: 8\nFailed: 1", 0, "tests failed"),
        ("python -c 'import pytest; pytest.main([\"-q\"])'", "1 failed, 2 passed in 0.1s", 0, "tests failed"),
        (
            "Rscript -e 'devtools::document(); devtools::test()'",
            "[ FAIL 1 | WARN 0 | SKIP 0 | PASS 3 ]",
            0,
            "tests failed",
        ),
        ("Rscript -e 'check(1:9)'", "", 0, "exercise passed"),
        (
            "./release.sh",
            "[main 1a2b3c4] v2\n   1a2b3c3..1a2b3c4  main -> main",
            0,
            "release passed, commit passed, push passed",
        ),
        ("docker compose logs web", "error: could not compile `a`\nFinished `dev` target(s) in 2s", 0, "build passed"),
        ("tail dev.log", "✓ Compiled in 80ms\nFailed to compile", 0, "build failed"),
        ("gh run view 7 --log-failed", f"test\tRun\t2026-01-01T00:00:00.0Z {RED}", 0, "ci failed"),
        ("gh run watch 7", "* main CI\n\nRefreshing run status every 3 seconds.\n✓ main CI\n✓ test", 0, "ci passed"),
        ("gh pr view --json state,statusCheckRollup -q x", "lint: SUCCESS\ntest: FAILURE", 0, "ci failed"),
    ],
)
def test_what_the_output_shows(outcomes, command, output, exit_code, expected):
    assert outcomes(bash(command, output, exit_code=exit_code)) == expected


@pytest.mark.parametrize(
    ("command", "output", "exit_code", "reason"),
    [
        ("pytest --fast", "pytest: error: unrecognized arguments: --fast", 4, "usage"),
        ("make lint", "make: *** No rule to make target 'lint'.  Stop.", 2, "usage"),
        ("python -m mypy .", "/usr/bin/python: No module named mypy", 1, "missing_tool"),
        ("pytest -k nothing", "no tests ran in 0.01s", 5, "empty"),
        ("npx knip", "Unused exports (3)", 1, "advisory"),
        ("npm publish --dry-run", "+ app@1.0.0", 0, "dry_run"),
        ("DRY_RUN=1 ./deploy.sh", "", 0, "dry_run"),
        ("pytest", "sh: jq: command not found\n1 failed in 0.1s", 1, None),
        ("pytest", "E   ModuleNotFoundError: No module named 'cart'", 2, None),
        ("make build", "make: *** No rule to make target 'a.o', needed by 'build'.  Stop.", 2, None),
    ],
)
def test_a_run_that_says_nothing_of_the_code_has_not_failed(ledger, command, output, exit_code, reason):
    [entry] = ledger(bash(command, output, exit_code=exit_code)).entries
    assert entry.no_verdict == reason
    assert (entry.outcome == "failed") == (reason is None)


def test_a_rerun_of_the_failed_tests_is_marked(ledger):
    assert [run.rerun for run in ledger(bash("pytest --lf"), bash("pytest")).entries] == [True, False]


def test_the_log_settles_a_quiet_commit(ledger):
    [commit] = ledger(bash("git commit -qm 'Round totals'; git log --oneline -1", "1a2b3c4 Round totals")).of(
        Activity.COMMIT
    )
    assert (commit.outcome, commit.ref, commit.observed) == ("passed", "1a2b3c4", False)


def test_a_look_shows_a_commit_only_after_something_that_may_have_made_it(ledger):
    look = bash("git log --oneline -1; git status", "1a2b3c4 Round\nYour branch is up to date with 'origin/main'.")
    assert not any(entry.observed for entry in ledger(look).entries)
    seen = [entry.activity for entry in ledger(bash("./ship.sh"), look).entries if entry.observed]
    assert seen == ["commit", "push"]


def test_a_path_that_is_masked_or_only_mentioned_is_not_written(ledger):
    script = "python - <<'EOF'\np = 'NOTES.md'\nopen(p, 'w').write(open('cart.py').read())\nEOF"
    entries = ledger(bash(script), write("REDACTED")).entries
    assert [([file.rpartition("/")[2] for file in e.files], e.changes_code) for e in entries] == [
        (["NOTES.md"], False),
        ([], False),
    ]
