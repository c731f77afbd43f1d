"""The checks that a project has, by the files at its root."""

from __future__ import annotations

from slimemold_cli.evidence import Activity
from slimemold_cli.evidence.ledger import CHECKS
from slimemold_cli.review.branch import Branch
from slimemold_cli.settings import Settings
from slimemold_cli.text import Pattern

_TASKS = {
    Activity.TESTS: "tests?",
    Activity.LINT: "lint",
    Activity.TYPES: "type[-:]?check|check[-:]types|mypy",
    Activity.BUILD: "build",
}
# A file, how it declares a task, and how that is run.
_RUNNERS = (
    ("Makefile", r"(?m)^({})\s*:(?!=)", "make {}"),
    ("justfile", r"(?m)^({})\b[^:\n]*:(?!=)", "just {}"),
    ("mise.toml", r"(?m)^\[tasks\.\"?({})\"?\]", "mise run {}"),
    ("package.json", r'"({})"\s*:\s*"(?!echo )', "npm run {}"),
)
# A file, what it must hold, and the check that this sets up.
_TOOLS = (
    ("pyproject.toml", "[tool.pytest", Activity.TESTS, "pytest"),
    ("pytest.ini", "", Activity.TESTS, "pytest"),
    ("pyproject.toml", "[tool.ruff", Activity.LINT, "ruff check"),
    ("ruff.toml", "", Activity.LINT, "ruff check"),
    ("pyproject.toml", "[tool.mypy", Activity.TYPES, "mypy"),
    ("mypy.ini", "", Activity.TYPES, "mypy"),
    ("pyproject.toml", "[tool.pyright", Activity.TYPES, "pyright"),
    ("Cargo.toml", "", Activity.TESTS, "cargo test"),
    ("go.mod", "", Activity.TESTS, "go test ./..."),
    (".golangci.yml", "", Activity.LINT, "golangci-lint run"),
    (".golangci.yaml", "", Activity.LINT, "golangci-lint run"),
    ("pom.xml", "", Activity.TESTS, "mvn test"),
    ("gradlew", "", Activity.TESTS, "./gradlew test"),
    ("mix.exs", "", Activity.TESTS, "mix test"),
    (".rspec", "", Activity.TESTS, "rspec"),
)
MANIFESTS = list(dict.fromkeys(name for name, *_ in (*_RUNNERS, *_TOOLS)))


def project_checks(branch: Branch, settings: Settings) -> dict[Activity, str]:
    """One command for each kind."""
    blobs = branch.git.blobs([f"{branch.tip}:{name}" for name in MANIFESTS])
    files = {name: blob.decode(errors="replace") for name, blob in zip(MANIFESTS, blobs, strict=True) if blob}
    checks = {Activity(kind): lines[0] for kind, lines in settings.commands.items() if lines and kind in CHECKS}
    return checks | {activity: line for activity, line in checks_declared(files).items() if activity not in checks}


def checks_declared(files: dict[str, str]) -> dict[Activity, str]:
    """`files` are the texts of the manifests, by name."""
    checks: dict[Activity, str] = {}
    for name, declaration, command in _RUNNERS:
        for activity, task in _TASKS.items():
            if name in files and (match := Pattern(declaration.format(task)).search(files[name])):
                checks.setdefault(activity, command.format(match[1]))
    for name, sign, activity, command in _TOOLS:
        if name in files and sign in files[name]:
            checks.setdefault(activity, command)
    return checks
