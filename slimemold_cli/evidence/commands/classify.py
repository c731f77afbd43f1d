"""Sorts a command by its program: the project's settings first, then known tools, then a guess from its name."""

from __future__ import annotations

from collections.abc import Mapping

from slimemold_cli.evidence.commands.action import Action
from slimemold_cli.evidence.commands.checks import check_actions, is_idle, selection
from slimemold_cli.evidence.commands.definitions import Definitions
from slimemold_cli.evidence.commands.files import file_actions, on_files, redirected
from slimemold_cli.evidence.commands.git import git_actions
from slimemold_cli.evidence.commands.goals import goal_actions
from slimemold_cli.evidence.commands.scripts import INTERPRETERS, SCRIPTS, interpreted, names_a_check, own_program
from slimemold_cli.evidence.commands.shipping import find_shipping, side_effects
from slimemold_cli.evidence.commands.tasks import TASK_RUNNERS, activity_named, named_action, split_task, task_actions
from slimemold_cli.evidence.ledger import CHECKS, Activity
from slimemold_cli.evidence.runners import find_runner, is_runner
from slimemold_cli.evidence.shell import Command, Script, parse_shell
from slimemold_cli.evidence.shell.wrappers import SHELLS, program_name
from slimemold_cli.text import Pattern

# Not worth an entry.
PLUMBING = frozenset(
    "cd pushd popd echo printf true false : exit return set unset export sleep wait test [ [[ sort uniq cut tr column "
    "set-location push-location pop-location write-host write-output select-object out-string out-null tee-object "
    "break continue local trap case in function basename dirname seq yes clear xcpretty xcbeautify".split()
)
_HOUSEKEEPING = frozenset(
    "pwd which where whereis command whoami date env printenv uname hostname id ps pgrep kill pkill killall lsof ss "
    "netstat df free chmod chown tar zip unzip gzip gunzip realpath readlink mktemp base64 md5 md5sum shasum sha256sum "
    "pip uv poetry pipenv pdm conda brew apt apt-get gem bundle rustup nvm pyenv asdf venv cargo go dotnet dart "
    "swift cmake meson pod docker docker-compose podman kubectl helm terraform aws gcloud az jj hg pre-commit coverage "
    "nproc flutter playwright code man comm xargs bc expr json.tool sysctl uuidgen sw_vers ulimit tmux pm2 "
    "bd br xcodegen xcode-select plutil ipconfig ifconfig nix nix-env nix-store direnv asdf corepack fnm tput printenv "
    "pbcopy pbpaste paste join rev tac fold iconv cloc tokei ssh-keygen ssh-add gpg test-path convertto-json "
    "convertfrom-json where-object foreach-object measure-object sort-object format-table start-sleep get-date "
    "get-process stop-process get-command join-path resolve-path shift declare alias hash disown jobs svelte-kit "
    "prisma drizzle-kit shadcn husky "
    " golangci-lint "
    "foreach try catch finally param "
    "get-item get-member format-list group-object write-error write-warning winget".split()
)
_ONLY_INLINE = ("pkgbuild",)  # also a program of macOS
_LAUNCHERS = frozenset("uv uvx poetry python npx bunx bundle docker rscript".split())
_CARGO_COMMANDS = frozenset(
    "run r doc add remove install uninstall update upgrade tree metadata search info clean new init fetch version help "
    "outdated audit deny expand insta generate-lockfile pkgid locate-project vendor login package".split()
)
_ORDINARY_WORDS = ("build", "standard", "prove", "tap", "doctest", "ty", "typos", "coverage")
_DELIVERIES = (Activity.PUSH, Activity.PULL_REQUEST, Activity.RELEASE, Activity.DEPLOY)
# PowerShell's expressions and bare strings stand where a program's name would.
_PROGRAM = Pattern(r"[A-Za-z_][\w.+@-]*$|[\w.~$@].*[/\\][^/\\]*[\w}]$|/\S|\.$|\$\{?[A-Z_]+\}?$|.*\.(?:sh|py|exe|ps1)$")
_DRY_RUN = Pattern(r"(?i)(?:--|[\w-]+:)?dry[-_]?run(?:=(?!false|0|none)|$)")
_WEB_CLIENTS = frozenset("curl wget http https xh grpcurl invoke-webrequest invoke-restmethod".split())
_LOCAL_HOSTS = ("localhost", "127.0.0.1", "0.0.0.0", "[::1]", ".local", ".test")
_MANIFESTS = {
    **dict.fromkeys(("npm", "pnpm", "yarn", "bun"), "package.json"),
    **dict.fromkeys(("uv", "poetry", "pdm"), "pyproject.toml"),
    "cargo": "Cargo.toml",
    "go": "go.mod",
    "bundle": "Gemfile",
    "composer": "composer.json",
}
_CHANGES_MANIFEST = ("add", "remove", "install", "i", "uninstall", "get", "require", "version", "mod")


Plan = tuple[Script, dict[Command, list[Action]]]


class Classifier:
    def __init__(self, own_commands: Mapping[str, tuple[str, ...]]) -> None:
        self._own = [
            (Activity(kind), command)
            for kind, lines in own_commands.items()
            for line in lines
            for command in parse_shell(line).commands[-1:]
        ]
        self.definitions = Definitions()
        self._plans: dict[tuple[str, str], Plan] = {}

    def plan(self, source: str, cwd: str = "") -> Plan:
        """Kept, since a session runs the same few commands again and again."""
        if (source, cwd) not in self._plans:
            script = parse_shell(source, cwd)
            actions = {c: (self._configured(c) or _known(c) + side_effects(c)) + redirected(c) for c in script.commands}
            if "dry" in source or "DRY" in source:
                _mark_dry_runs(actions)
            self._plans[source, cwd] = script, actions
        return self._plans[source, cwd]

    def actions(self, source: str) -> list[Action]:
        return [action for actions in self.plan(source)[1].values() for action in actions]

    def may_start_check(self, line: str) -> bool:
        """A cheap test of a line of output, before it is parsed as a command."""
        word = line.partition(" ")[0]
        program = program_name(word)
        if (word.istitle() and program != "rscript") or program in _ORDINARY_WORDS:
            return False
        return is_runner(program) or program in TASK_RUNNERS or program in _LAUNCHERS

    def _configured(self, command: Command) -> list[Action]:
        if not self._own:
            return []
        words = command.words[1:] if command.program in SHELLS | INTERPRETERS else []
        actions = []
        for activity, own in self._own:
            for program, *arguments in filter(None, (command.words, words)):
                if program_name(program) == own.program and arguments[: len(own.arguments)] == own.arguments:
                    scope, excluded = selection(arguments[len(own.arguments) :])
                    actions.append(Action(activity, " ".join(own.words), wraps=True, scope=scope, excluded=excluded))
        return actions


def _mark_dry_runs(actions: dict[Command, list[Action]]) -> None:
    for command, own in actions.items():
        is_dry = any(map(_DRY_RUN.match, (*command.arguments, *command.text.split()[:3])))
        for action in own:
            action.dry_run |= is_dry and action.activity in _DELIVERIES


def _known(command: Command) -> list[Action]:
    program, arguments = command.program, command.arguments
    if program in PLUMBING and ("/" not in command.words[0] or command.words[0].startswith(("/usr/", "/bin/"))):
        return []
    if not _PROGRAM.match(command.words[0]):
        return []
    if program == "git":
        return git_actions(command)
    if (actions := file_actions(command)) is not None:
        return actions
    if shipping := find_shipping(program, arguments):
        tool, runner = shipping
        return [
            Action(Activity.OTHER, tool) if "--help" in arguments else Action(runner.activity, tool, runner, wraps=True)
        ]
    if program == "go" and arguments[:1] == ["install"] and "@" in arguments[-1]:  # someone else's tool
        return [Action(Activity.OTHER, program)]
    if program in ("tox", "nox") and any(activity_named(word) in CHECKS[1:] for word in command.operands):
        return [named_action(word, f"{program} {word}") for word in command.operands[0].split(",")[:10]]
    if program in ("mvn", "gradle") and not is_idle(arguments):
        return goal_actions(program, arguments)
    if (found := find_runner(program, arguments)) and program not in _ONLY_INLINE:
        return check_actions(found[0].name, *found)
    if program in _MANIFESTS and (manifest := _manifest_edit(command)):
        return [manifest]
    if program in _WEB_CLIENTS:
        is_local = any(host in word for word in arguments for host in _LOCAL_HOSTS)
        return [Action(activity, program) for activity in (Activity.EXERCISE, Activity.FETCH)[: 1 if is_local else 2]]
    if program.startswith("godot") and any("gut_cmdln" in word or "GdUnit" in word for word in arguments):
        return [Action(Activity.TESTS, program, wraps=True)]
    if program.startswith("godot") and "--check-only" in arguments:
        return [Action(Activity.BUILD, program, wraps=True)]
    if [program, *arguments[:1]] in (["nix", "eval"], ["playwright", "screenshot"]):
        return [Action(Activity.EXERCISE, program)]
    if program in ("gh", "glab"):
        return [Action(Activity.FETCH, " ".join([program, *command.operands[:2]]))]
    runs_script = any(word.endswith(SCRIPTS) for word in command.operands[:2]) or arguments[:1] in (["-e"], ["eval"])
    if program in TASK_RUNNERS and not (program in INTERPRETERS and runs_script and arguments[:1] != ["task"]):
        return _task(command)
    if program in INTERPRETERS or program in SHELLS or program in ("source", "."):
        return interpreted(command)
    return _housekeeping(command) if program in _HOUSEKEEPING else own_program(command.words[0], arguments)


def _housekeeping(command: Command) -> list[Action]:
    program, operands = command.program, command.operands
    if program == "cargo" and operands[:1] in (["xtask"], ["make"], ["ci"]):
        words = [word for word in operands[1:3] if word.replace("-", "").isalpha()] or ["ci"]
        return [named_action(":".join(words), " ".join([program, *operands[:2]]))]
    is_alias = program == "cargo" and operands and operands[0] not in _CARGO_COMMANDS
    if is_alias or (program not in ("pip", "uv") and "test" in operands[:2]):
        return [Action(Activity.OPAQUE, " ".join([program, *operands[:1]]), wraps=True)]
    if "run" not in operands[:3] and "up" not in operands[:4]:
        return [Action(Activity.OTHER, program)]
    # A container's own command is out of sight, and `docker compose run tests` may well test.
    may_check = program.startswith(("docker", "podman")) and ("run" in operands or names_a_check(operands))
    return [Action(Activity.OPAQUE if may_check else Activity.EXERCISE, program, wraps=True)]


def _manifest_edit(command: Command) -> Action | None:
    operands = command.operands
    if len(operands) < 2 or operands[0] not in _CHANGES_MANIFEST or "-g" in command.words:
        return None
    action = on_files(Activity.EDIT, command, [_MANIFESTS[command.program]])
    action.harmless = True
    return action


def _task(command: Command) -> list[Action]:
    targets, packages, passed_on = split_task(command.program, command.arguments)
    # `pnpm vitest run` starts a program, not a script.
    if targets[:1] in (["turbo"], ["nx"], ["lerna"]):
        return task_actions(targets[0], passed_on)
    may_be_program = command.program in ("pnpm", "yarn", "bun") and targets and targets[0] != "build"
    if may_be_program and (found := find_runner(targets[0], passed_on)):
        actions = check_actions(found[0].name, *found)
        for action in actions:
            action.scope = (*packages, *action.scope)
        return actions
    if may_be_program and command.arguments[0] != "run" and (shipping := find_shipping(targets[0], passed_on)):
        return [Action(shipping[1].activity, *shipping, wraps=True)]
    return task_actions(command.program, command.arguments)
