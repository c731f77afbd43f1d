"""What a run covered: which earlier runs it repeats, and which files could alter its result."""

from __future__ import annotations

from functools import lru_cache

from slimemold_cli.evidence.ledger import Activity, Entry, NoVerdict
from slimemold_cli.text import Pattern

SUITES = frozenset({"unit", "integration", "e2e", "frontend", "backend"})
_NAME_PARTS = Pattern(r"[A-Z]?[a-z]{3,}|[A-Z]{3,}|e2e")
_COMMON_PARTS = frozenset({"test", "tests", "spec", "specs", "src", "the", "new", "added", "run", "lib", "for", "that"})
_TEST_FILE = Pattern(r"/test[_-]\w+\.(?:py|R)\Z|[._](?:test|spec)\.\w+\Z|Tests?\.\w+\Z")
_DATA = (".json", ".yaml", ".yml", ".toml", ".csv", ".jsonl", ".snap", ".lock")
_STEERS_CHECKS = Pattern(
    r"(?i)/(?:src|tests?|config|fixtures)/|/(?:package|pyproject|cargo|pubspec|composer|\w*config)\."
)
_TASK_RUNNERS = frozenset("npm pnpm yarn bun make just mise task tox nox rake composer turbo nx".split())
_LANGUAGES = [
    (frozenset(tools.split()), frozenset(extensions.split()))
    for tools, extensions in (
        ("pytest unittest mypy pyright ruff flake8 pylint", "py pyi"),
        ("jest vitest mocha tsc eslint biome", "js jsx ts tsx mjs cjs vue svelte css scss"),
        ("go golangci-lint", "go"),
        ("cargo clippy", "rs"),
    )
]


@lru_cache(maxsize=1024)
def name_parts(*texts: str) -> frozenset[str]:
    """The telling words of paths, test names and commands, in a form that lets them be compared."""
    parts = {part.lower() for text in texts for part in _NAME_PARTS.findall(text)}
    return frozenset(part.removesuffix("s") for part in parts - _COMMON_PARTS)


def suite_of(run: Entry) -> frozenset[str]:
    return name_parts(run.command) & SUITES


def is_direct(run: Entry) -> bool:
    """Run under its own name, so that it cannot be a wrapper of some other tool."""
    return bool(run.tool) and run.tool in run.command and run.tool.partition(" ")[0] not in _TASK_RUNNERS


@lru_cache(maxsize=1024)
def is_named_as_test(path: str) -> bool:
    """Unlike `paths.is_test_file`, this passes over the folders, so it suits an absolute path."""
    return bool(_TEST_FILE.search(path))


def are_different_tools(one: Entry, other: Entry) -> bool:
    return is_direct(one) and is_direct(other) and one.tool != other.tool


def covers(later: Entry, earlier: Entry) -> bool:
    """Whether the later run repeats all that the earlier one ran."""
    if later.activity is not earlier.activity or (later.no_verdict is NoVerdict.EMPTY and not earlier.no_verdict):
        return False
    if later.command == earlier.command and later.cwd == earlier.cwd:
        return True
    if are_different_tools(later, earlier):
        return False
    if later.cwd and earlier.cwd and not earlier.cwd.startswith(later.cwd):
        return False
    if later.excluded and not earlier.excluded:
        return False
    if later.scope:
        return bool(earlier.scope) and all(any(part.startswith(wide) for wide in later.scope) for part in earlier.scope)
    return not suite_of(later) or not suite_of(earlier) or suite_of(earlier) == suite_of(later)


def retries(later: Entry, failure: str) -> bool:
    """Whether a narrowed run took in the test of this name."""
    return bool(name_parts(failure) & name_parts(*later.scope)) or failure in later.output


def is_of_another_language(file: str, run: Entry) -> bool:
    extension = file.rpartition(".")[2]
    programs = {name.partition(" ")[0] for name in (run.tool, run.runner, run.command)}
    language = next((own for tools, own in _LANGUAGES if tools & programs), None)
    return bool(language and extension not in language and any(extension in own for _, own in _LANGUAGES))


def bears_on(file: str, run: Entry) -> bool:
    """Whether a change to the file is likely to alter the run's result."""
    if is_of_another_language(file, run) or (file.endswith(_DATA) and not _STEERS_CHECKS.search(file)):
        return False
    if not is_named_as_test(file):
        return True
    if run.activity is Activity.TESTS and (wanted := name_parts(*run.scope)):
        return bool(wanted & name_parts(file.removeprefix(run.cwd)))
    return run.activity is not Activity.BUILD
