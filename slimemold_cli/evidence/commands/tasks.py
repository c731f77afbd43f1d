"""Task runners and a project's own scripts, where a name is all that tells what was done."""

from __future__ import annotations

from slimemold_cli.evidence.commands.action import Action
from slimemold_cli.evidence.commands.checks import is_idle, selection
from slimemold_cli.evidence.ledger import Activity
from slimemold_cli.text import Pattern

_WORD = Pattern(r"[A-Z]?[a-z0-9]+|[A-Z]+")
_NAMED = {
    word: activity
    for activity, words in {
        Activity.TESTS: "test tests spec specs e2e unit unittest unittests pytest jest vitest rspec coverage cov "
        "integration runtests playwright cypress testthat phpunit pest bats",
        Activity.TYPES: "typecheck typechecks types typing tsc mypy pyright dialyzer phpstan",
        Activity.LINT: "lint linter lints eslint ruff clippy vet credo rubocop flake8 pylint biome ktlint detekt "
        "checkstyle analyze analyse stylelint oxlint golangci shellcheck markdownlint swiftlint lintr phpcs",
        Activity.FORMAT: "fmt format prettier spotless gofmt rustfmt black isort",
        Activity.BUILD: "build compile assemble bundle package dist rebuild jar",
        Activity.DEPLOY: "deploy",
        Activity.RELEASE: "release publish",
        Activity.EXERCISE: "dev start boot serve server preview demo up bench benchmark",
        Activity.OTHER: "install clean help setup deps bootstrap init down stop logs status list tasks seed migrate "
        "generate gen db dependencies",
    }.items()
    for word in words.split()
}
_WHOLE_SUITE = frozenset(
    "test tests spec specs ci all run coverage cov full once verbose quiet race check debug".split()
)
_NOT_A_RUN = frozenset("harness helper helpers util utils fixtures env".split())
_PACKAGE_MANAGERS = frozenset("npm pnpm yarn bun composer deno".split())
_OWN_COMMANDS = frozenset(
    "install i ci add remove rm uninstall update upgrade up ls list view info show why outdated audit init link pack "
    "config cache pm version whoami login dedupe prune rebuild search require dump-autoload store use trust which "
    "current doctor env".split()
)
_MANY_TARGETS = frozenset("make rake gradle mvn sbt turbo just task invoke inv mage ant".split())
TASK_RUNNERS = _PACKAGE_MANAGERS | _MANY_TARGETS | frozenset("mise nx lerna poe mix moon melos rails fastlane".split())
_NARROWING = ("--filter", "-F", "-w", "--workspace", "--scope", "-pl", "workspace", "--tests")
_VALUED = (
    "-C",
    "-f",
    "--file",
    "-T",
    "-s",
    "-p",
    "--prefix",
    "--cwd",
    "--dir",
    "-d",
    "-x",
    "-P",
    "--justfile",
    "--directory",
)
_ELSEWHERE = frozenset((*_VALUED, "-r", "--recursive", "--workspaces", "-ws")) - {"-s"}
_FILLERS = ("run", "run-script", "run-many", "affected", "task", "workspaces", "foreach", "do")


def words_in_name(name: str) -> list[str]:
    """`test:unitFast` gives test, unit and fast."""
    return [word.lower() for word in _WORD.findall(name)]


def activity_named(name: str) -> Activity | None:
    """`test:unit`, `check-types` and `testDebugUnitTest` say what they do; `ci` and `verify` do not."""
    words = words_in_name(name[:100])
    if "type" in words and ("check" in words or "test" in words):
        return Activity.TYPES
    if not _NOT_A_RUN.isdisjoint(words[1:]) and words[0] == "test":
        return None
    if "spec" in words and not all(word in _NAMED or word in _WHOLE_SUITE for word in words):
        return None  # as likely a specification
    found = [_NAMED[word] for word in words if word in _NAMED]
    if found[:1] == [Activity.TESTS] and found[-1] in (Activity.TYPES, Activity.LINT, Activity.EXERCISE):
        return found[-1]
    if found[:1] == [Activity.TESTS] and found[-1] is Activity.OTHER:
        return None  # `test:install` may test the installer, or install for the tests
    if not {"watch", "wait", "poll"}.isdisjoint(words) and "ci" in words:
        return Activity.CI
    if found[:1] in ([Activity.EXERCISE], [Activity.RELEASE]) and Activity.BUILD in found:
        return Activity.BUILD
    return found[0] if found else None


def is_task_name(name: str) -> bool:
    """`lint` and `Type check`, but not the name of a test such as `builds the tree`."""
    words = words_in_name(name)
    return 0 < len(words) < 4 and all(word in _NAMED or word in _WHOLE_SUITE or word == "type" for word in words)


def split_task(program: str, arguments: list[str]) -> tuple[list[str], list[str], list[str]]:
    """The targets, the packages that they are narrowed to, and the arguments that are passed on."""
    targets: list[str] = []
    packages: list[str] = []
    words = iter(arguments)
    for word in words:
        option, _, value = word.partition("=")
        if word == "--":
            break
        if option in _NARROWING and (value or program not in ("make", "pnpm") or option != "-w"):
            packages.append(value or next(words, ""))
        elif word in _VALUED and (word not in ("-s", "-p", "-d") or program in ("mvn", "gradle")):
            next(words, "")
        elif not (word.startswith("-") or value or word.isdigit() or (word in _FILLERS and not targets)):
            if targets and program in ("just", "task") and activity_named(word.partition("/")[0]) is None:
                return targets, packages, [word, *words]
            if targets and ("/" in word or word.endswith(".py")):
                return targets, packages, [word, *words]
            targets += word.split(",") if program == "nx" else [word]
            if program not in _MANY_TARGETS and not (program == "nx" and "-t" in arguments):
                break
    return targets, packages, list(words)


def task_actions(program: str, arguments: list[str]) -> list[Action]:
    targets, packages, passed_on = split_task(program, arguments)
    own = program in _PACKAGE_MANAGERS | {"mise"} and not {"run", "run-script", "task"} & set(arguments)
    own &= targets != ["ci"] or program in ("npm", "pnpm", "bun")  # for the others it is a task's name
    listing = "--list" in arguments or (program == "make" and "-n" in arguments)
    ships = bool(targets) and activity_named(targets[0]) in (Activity.DEPLOY, Activity.RELEASE)
    if (
        is_idle([word for word in arguments if not (ships and word == "--dry-run")])
        or listing
        or (own and (not targets or targets[0] in _OWN_COMMANDS))
    ):
        return [Action(Activity.OTHER, program)]
    if not targets or (program == "make" and targets == ["all"]):
        builds = program == "make"
        return [Action(Activity.BUILD if builds else Activity.OPAQUE, program, wraps=True)]
    scope, excluded = selection(passed_on)
    actions = []
    for target in targets[:10]:
        action = named_action("test" if target == "t" else target, f"{program} {target}")
        action.scope, action.excluded = (*packages, *action.scope, *scope), excluded
        action.task = "" if packages or not _ELSEWHERE.isdisjoint(arguments) else target
        actions.append(action)
        if action.activity in (Activity.DEPLOY, Activity.RELEASE):  # these tend to build and test first
            actions.append(Action(Activity.OPAQUE, action.tool, wraps=True))
    return actions


def named_action(name: str, tool: str) -> Action:
    activity = activity_named(name) or Activity.OPAQUE
    action = Action(activity, tool, wraps=activity not in (Activity.OTHER, Activity.EXERCISE))
    if activity is Activity.TESTS and not _WHOLE_SUITE.issuperset(words_in_name(name[:100])):
        action.scope = (name,)
    return action
