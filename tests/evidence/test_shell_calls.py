"""What the ledger makes of a shell call."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from slimemold_cli.evidence import Activity, describe_call
from tests.sessions import CWD, bash, tool

GREEN = "12 passed in 0.31s"
RED = "FAILED tests/test_cart.py::test_total - assert 3 == 4\n1 failed, 11 passed in 0.35s"


@pytest.mark.parametrize(
    "command",
    [
        "cd api && PYTHONPATH=. python3.12 -m pytest -q",
        "timeout -k 5 120 uv run --with pytest-cov pytest",
        "uv --directory api run pytest",
        "env -u DEBUG CI=1 poetry run pytest",
        "source .venv/bin/activate; .venv/bin/pytest",
        "docker compose -f ci.yml run --rm -e CI=1 api pytest",
        "docker exec -w /app api sh -c 'cd /app && pytest -q'",
        "kubectl exec -n dev api-0 -- pytest",
        "ssh -p 22 ci@builder 'cd app && pytest'",
        'RUNNER="python -m pytest"; $RUNNER -q',
        "(cd api && { pytest; })",
        "bash <<'EOF'\ncd api\npytest\nEOF",
        "git diff --name-only | xargs -n 5 pytest",
        "mise exec python@3.12 -- pytest",
        "conda run -n app coverage run -m pytest",
        "pytest \\\n  -q # all of them",
        r'& "C:\Program Files\Python312\python.exe" -m pytest',
        r"cmd /c .venv\Scripts\pytest.exe",
        'powershell -Command "$env:CI=1; Set-Location api; pytest"',
        "make -C api -j 4 test",
        "just test",
        "task test",
        "npm --prefix web t",
        "pnpm -r test",
        "yarn workspace web test",
        "pnpm exec vitest run",
        "bundle exec rake spec",
        "bin/rails test",
        "python manage.py test",
        "php artisan test",
        "node node_modules/.bin/jest",
        "cargo +nightly test",
        "./mvnw -q clean test",
        "bash scripts/run-tests.sh",
        "./dev.sh test",
        "node test.js",
    ],
)
def test_a_run_is_found_through_its_wrappers(outcomes, command):
    assert outcomes(bash(command)) == "tests passed"
    assert outcomes(bash(command, "Segmentation fault", exit_code=139)) == "tests failed"


@pytest.mark.parametrize(
    "command",
    [
        "echo 'pytest && git push'",
        "grep -rn pytest .",
        "cat > notes.md <<'EOF'\npytest\n$(make test)\nEOF",
        "git commit -m \"$(cat <<'EOF'\nDon't (re)run pytest; make test\nEOF\n)\"",
        "# pytest\nls",
        "pip install pytest",
        "npm install -D jest",
        "which pytest",
        "command -v pytest",
        "pytest --version",
        "pytest --collect-only",
        "cargo test --no-run",
        "mvn package -DskipTests",
        "./gradlew build -x test",
        "make -n test",
        "test -f setup.py",
    ],
)
def test_naming_a_runner_is_not_running_it(ledger, command):
    assert not ledger(bash(command)).of(Activity.TESTS)


@pytest.mark.parametrize(
    ("command", "output", "exit_code", "expected"),
    [
        ("pytest | tail -3", RED, 0, "tests failed"),
        ("pytest || true", RED, 0, "tests failed"),
        ("pytest || true", "", 0, "tests unknown"),
        ("pytest | head -2", "platform linux\nrootdir: /home/dev/app", 0, "tests unknown"),
        ("pytest | grep FAILED", "", 1, "tests unknown"),
        ("set -o pipefail; pytest | head -1", "platform linux", 0, "tests passed"),
        ("pytest | tail -1", "Killed", 1, "tests failed"),
        ("pytest", GREEN, 1, "tests failed"),
        ("pytest", f"ERROR connection failed, retrying\n{GREEN}", 0, "tests passed"),
        ("pytest | tail", f"FAIL Required test coverage of 90% not reached.\n{GREEN}", 0, "tests failed"),
        ("pytest | tail", "bash: pytest: command not found", 0, "tests not_run"),
        ("npm test | tail", 'npm error Missing script: "test"', 0, "tests not_run"),
        ("bun test | tail -2", " 0 fail\nRan 40 tests across 3 files. [80ms]", 0, "tests passed"),
        ("go test ./... | head -2", "ok  \tapp/a\t0.1s\nok  \tapp/b\t0.1s", 0, "tests unknown"),
        ("go test ./... | grep ok", "ok  \tapp/a\t0.1s", 0, "tests unknown"),
        ("go test ./... | tail -2", "ok  \tapp/a\t0.1s\nok  \tapp/b\t0.1s", 0, "build passed, tests passed"),
        ("pytest >/dev/null; echo $?", "1", 0, "tests failed"),
        ('pytest >/dev/null; echo "exit: $?"', "exit: 0", 0, "tests passed"),
        ('pytest >/dev/null; rc=$?; echo "rc=$rc"', "rc=2", 0, "tests failed"),
        ('pytest | head -1; echo "exit: $?"', "platform linux\nexit: 0", 0, "tests unknown"),
        ('pytest | head -1; echo "exit: ${PIPESTATUS[0]}"', "platform linux\nexit: 1", 0, "tests failed"),
        ("pytest >/dev/null && echo OK || echo BROKEN", "OK", 0, "tests passed"),
        ("pytest >/dev/null && echo OK || echo BROKEN", "BROKEN", 0, "tests failed"),
        ("pytest >/dev/null; echo OK", "OK", 0, "tests unknown"),
        ("if pytest >/dev/null; then echo fine; else echo bad; fi", "bad", 0, "tests failed"),
        ("pytest || exit 1; ls", "", 0, "tests passed"),
        ("set -e\npytest\nls", "", 0, "tests passed"),
        ("! pytest", "", 0, "tests unknown"),
        ("pytest &", "", 0, "tests pending"),
        ("tsc --noEmit 2>&1 | head", "", 0, "types passed"),
        ("tsc --noEmit 2>/dev/null | head", "", 0, "types unknown"),
        ("tsc --noEmit | grep cart", "", 0, "types unknown"),
        (
            "ruff check && pytest && git push",
            f"All checks passed!\n{RED}",
            1,
            "lint passed, tests failed, push not_run",
        ),
        (
            "pytest && mypy .",
            f"{GREEN}\nFound 1 error in 1 file (checked 4 source files)",
            1,
            "tests passed, types failed",
        ),
        ("make lint && make test", "something broke", 2, "lint unknown, tests failed"),
        ("make lint && make test", "error: 4 problems", 2, "lint failed, tests not_run"),
        ("make test && git status", "something broke", 2, "tests failed"),
        ("make build && grep -q main out.js", "", 1, "build unknown"),
        ("cd nowhere && pytest", "bash: cd: nowhere: No such file or directory", 1, "tests not_run"),
        ("go build && go vet", "./a.go:3:2: unreachable code", 1, "build unknown, types unknown, lint failed"),
        ("pytest a; pytest b", f"{RED}\n{GREEN}", 0, "tests failed, tests passed"),
        ("for d in a b; do pytest $d | tail -1; done", f"{GREEN}\n{RED}", 0, "tests passed, tests failed"),
        ("npm run build", "> app@1.0.0 build\n> tsc && vite build\n\n✓ built in 1.2s", 0, "build passed, types passed"),
        (
            "make check",
            f"All checks passed!\n{RED}\nmake: *** [check] Error 1",
            2,
            "opaque failed, tests failed, lint passed",
        ),
        (
            "make test",
            f"{GREEN}\nFound 1 error in 1 file (checked 4 source files)\nmake: *** [test] Error 1",
            2,
            "tests passed, types failed",
        ),
        ("./scripts/verify.sh", "done", 0, "opaque passed"),
        ("python try_parser.py", "All tests passed!", 0, "exercise passed, tests passed"),
        ("tickets show 12", RED, 0, "exercise passed"),
        ("mvn -q verify", "", 0, "build passed, types passed, tests passed"),
        ("mvn verify", "[ERROR] COMPILATION ERROR :\n[INFO] BUILD FAILURE", 1, "build failed"),
        ("curl -s localhost:8000/health", "ok", 0, "exercise passed"),
        ("git commit -am x | tail -1", "nothing to commit, working tree clean", 0, "commit failed"),
        (
            "git commit -am x && git push",
            "[main 1a2b3c4] x\n ! [rejected] main -> main (fetch first)",
            1,
            "commit passed, push failed",
        ),
        ("git commit -am x && git push", "the hook failed, so the commit is aborted", 1, "commit failed, push not_run"),
        ("git commit -am x", f"{GREEN}\n[main 1a2b3c4] x", 0, "commit passed, tests passed"),
        ("git commit -qm x; git status", "nothing to commit, working tree clean", 0, "commit unknown"),
        ("hatch run test:cov", "", 0, "tests passed"),
        ("pnpm turbo run test lint", "", 0, "tests passed, lint passed"),
        ("docker compose run --rm tests", "", 0, "opaque passed"),
        ("python analyze.py", "", 0, "opaque passed"),
        ("python scripts/import_users.py", "", 0, "exercise passed"),
        ("pre-commit run -a", "mypy.......Passed", 0, "lint passed, types passed"),
        ("tsc --noEmit | grep 'error TS' | wc -l", "14", 0, "types failed"),
        ("rsync -a site/ web:/srv", "", 0, "exercise passed, deploy passed"),
        ("rsync -a site/ web:/srv", "", 12, "exercise failed"),
        ("gh run view 7", "* main CI\nJOBS\n✓ lint in 4s\n* test", 0, "ci pending"),
        ("git push --dry-run", "", 0, "push not_run"),
        ("git push heroku main", "   1a2b3c4..5d6e7f8  main -> main", 0, "push passed, deploy passed"),
        ("git tag -a v1.2.0 -m first", "", 0, "release passed"),
        ("git tag -l", "v1.1.0", 0, ""),
        ("npm publish 2>&1 | tail", "npm error code E403", 0, "release failed"),
        ("fly deploy | tail", "Error: failed to fetch an image", 0, "deploy failed"),
        ("kubectl rollout status deploy/api", 'deployment "api" successfully rolled out', 0, "deploy passed"),
        ("gh pr checks", "lint\tpass\t9s\ntest\tfail\t1m", 1, "ci failed"),
        ("gh pr checks", "lint\tpass\t9s\ntest\tpending\t0", 8, "ci pending"),
        ("gh run list", "completed\tsuccess\tFix\tCI\ncompleted\tfailure\tBreak\tCI", 0, "ci passed"),
        ("pytest", "Command timed out after 2m 0s", 143, "tests timed_out"),
    ],
)
def test_outcome(outcomes, command, output, exit_code, expected):
    assert outcomes(bash(command, output, exit_code=exit_code)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The user doesn't want to proceed with this tool use.", "not_run"),
        ("This command requires approval", "not_run"),
        ("PreToolUse:Bash hook error: not on this branch", "not_run"),
        ("<tool_use_error>Sibling tool call errored</tool_use_error>", "not_run"),
        ("[Request interrupted by user for tool use]", "interrupted"),
        (None, "unknown"),
    ],
)
def test_a_call_that_did_not_run_to_its_end(outcomes, text, expected):
    assert outcomes(tool("Bash", {"command": "pytest"}, text, error=True)) == f"tests {expected}"


@pytest.mark.parametrize(
    ("command", "scope", "excluded"),
    [
        ("pytest tests/ -q -n 4 --tb short --cov app", (), ()),
        ("pytest tests/test_cart.py -k total", ("tests/test_cart.py", "total"), ()),
        ("pytest -m 'not slow' --ignore=tests/e2e", (), ("not slow", "tests/e2e")),
        ("go test -count 1 -race ./...", (), ()),
        ("cargo test -p core parse", ("core", "parse"), ()),
        ("npm test -- cart.test.ts", ("cart.test.ts",), ()),
        ("npm run test:e2e", ("test:e2e",), ()),
        ("npm run test:ci", (), ()),
        ("pnpm --filter web test", ("web",), ()),
        ("mvn test -Dtest=CartTest", ("CartTest",), ()),
        ("./gradlew test --tests CartTest", ("CartTest",), ()),
    ],
)
def test_scope(ledger, command, scope, excluded):
    [run] = ledger(bash(command)).of(Activity.TESTS)
    assert (run.scope, run.excluded) == (scope, excluded)


def test_the_last_part_of_a_cut_output_is_not_a_run_without_tests(ledger):
    [run] = ledger(
        bash("cargo test | tail -3", "running 0 tests\n\ntest result: ok. 0 passed; 0 failed; 0 ignored")
    ).entries
    assert run.cut
    assert run.counts.passed is None


def test_a_commit_and_a_pull_request_keep_their_references(ledger):
    output = "[fix/cart (root-commit) 1a2b3c4] Fix\n 1 file changed\nhttps://example.com/o/r/pull/7"
    entries = ledger(bash("git commit -m Fix && gh pr create --fill", output)).entries
    assert [entry.ref for entry in entries] == ["1a2b3c4", "https://example.com/o/r/pull/7"]


def test_a_project_names_its_own_commands(outcomes):
    commands = {"tests": ("./bin/gauntlet full",), "lint": ("./bin/gauntlet full",)}
    assert outcomes(bash("bash bin/gauntlet full -v", exit_code=1), commands=commands) == "tests failed, lint failed"
    assert outcomes(bash("./bin/gauntlet seed"), commands=commands) == "exercise passed"


def test_a_run_on_stashed_work_is_marked(ledger):
    steps = bash("git stash && pytest | tail -2; git stash pop", RED), bash("pytest", GREEN)
    assert [run.stashed for run in ledger(*steps).of(Activity.TESTS)] == [True, False]


def test_cd_is_followed_but_not_out_of_a_subshell(ledger):
    runs = ledger(bash("(cd web && npm test); cd api; pytest")).of(Activity.TESTS)
    assert [run.cwd for run in runs] == [f"{CWD}/web", f"{CWD}/api"]


def test_a_call_is_described_in_one_line_without_its_secrets(ledger):
    found = ledger(bash("API_TOKEN=abc123def456 pytest |\n tail -2", RED))
    assert (
        describe_call(found.calls[0], found) == "API_TOKEN=[REDACTED] pytest | tail -2 → 1 failed, 11 passed in 0.35s"
    )


@pytest.mark.parametrize(
    "piece",
    ["(", "$(", "a;", "a|", "`", "'", "if ", "{ ", "<<A\n", "a=$a$a;", "bash -c ", "f() { f; f; }; f;", "case "],
)
def test_a_huge_command_is_read_in_part_and_never_counts_as_a_pass(ledger, piece):
    assert not ledger(bash(piece * 50_000 + " x")).of(Activity.TESTS)


PIECES = "pytest git commit mv rm sed -i cd make npm run bash -c echo $? && || | ; & ( ) { } $( ` ' \" \\ < > << 2>&1 if then fi for in do done x=1 $x \n -- ssh uv docker python -m find tee mvn case esac ;; f() f function x=( = cargo xtask go install".split(
    " "
)


@given(st.lists(st.sampled_from([*PIECES, "''", "$E", "E=' '"]), max_size=14), st.sampled_from([0, 1]))
def test_any_command_line_gives_a_ledger(ledger, pieces, exit_code):
    entries = ledger(bash(" ".join(pieces), RED, exit_code=exit_code)).entries
    assert all(entry.seq < entry.end_seq or entry.activity == "opaque" for entry in entries)
