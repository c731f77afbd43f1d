"""Programs that only start another one: `timeout 60 uv run pytest` is a run of pytest."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from slimemold_cli.evidence.paths import resolve
from slimemold_cli.evidence.shell.command import Command


class _Wrapper(NamedTuple):
    valued: str = ""  # the options that take a value
    operands: int = 0  # how many stand before the wrapped command: a duration, a host, a container
    remote: bool = False


_CONTAINER = _Wrapper(
    "-e --env --env-file -v --volume -w --workdir -u --user -p --publish --name --network --entrypoint --platform "
    "--mount -m --memory --cpus --add-host -l --label --index --pull",
    operands=1,
    remote=True,
)
_UV = _Wrapper(
    "--with --with-requirements --with-editable --python -p --project --directory --extra --group --package --from "
    "--env-file"
)
_NODE = _Wrapper("-p --package -w --workspace --filter -F")
_CONDA = _Wrapper("-n --name -p --prefix -e --environment")
_WRAPPERS = {
    **dict.fromkeys(
        "time command builtin exec nohup setsid stdbuf unbuffer caffeinate chronic winpty rtk xvfb-run cross-env "
        "dotenvx corepack xcrun fvm spring wsl call c8 nyc".split(),
        _Wrapper(),
    ),
    **dict.fromkeys(
        "poetry run,pipenv run,pdm run,rye run,hatch run,pipx run,bundle exec,rbenv exec,pyenv exec,asdf exec,"
        "composer exec,mise exec,mise x,devbox run,volta run,doppler run,op run,infisical run,dotenvx run,rtk proxy,"
        "rtk test,rtk err,rtk summary,devenv shell,"
        "coverage run,go tool,opam exec,nix develop,nix shell,railway run,ddev exec".split(","),
        _Wrapper("--source --rcfile -C"),
    ),
    **dict.fromkeys(("npx", "bunx", "pnpx", "npm exec", "pnpm exec", "pnpm dlx", "yarn exec", "yarn dlx"), _NODE),
    **dict.fromkeys(("conda run", "mamba run", "micromamba run", "pixi run"), _CONDA),
    **dict.fromkeys(("uv run", "uvx"), _UV),
    **{
        f"{engine} {verb}": _CONTAINER
        for engine in ("docker", "podman", "docker-compose", "podman-compose", "compose")
        for verb in ("run", "exec")
    },
    "bun x": _NODE,
    "env": _Wrapper("-u -C"),
    "dotenv": _Wrapper("-e -f -c"),
    "sudo": _Wrapper("-u -g"),
    "nice": _Wrapper("-n"),
    "timeout": _Wrapper("-k -s --signal --kill-after", operands=1),
    "gtimeout": _Wrapper("-k -s", operands=1),
    "flock": _Wrapper("-w", operands=1),
    "direnv exec": _Wrapper(operands=1),
    "rustup run": _Wrapper(operands=1),
    "xargs": _Wrapper("-n -I -P -L -d -a"),
    "kubectl exec": _Wrapper("-n --namespace -c --container --context", operands=1, remote=True),
    "ssh": _Wrapper("-i -p -o -l -J -F -L -R", operands=1, remote=True),
}
# `hatch run test` starts a script of the project's, not the shell's `test`.
_WITH_TASKS = frozenset("hatch pdm pipenv pixi rye devbox poetry uv".split())
_TASK_NAMES = frozenset("test tests cov lint types typecheck fmt format build check ci".split())
_FIRST_WORDS = frozenset(name.partition(" ")[0] for name in _WRAPPERS)
_LEADING_VALUED = "-f --file -p --project-name --profile --env-file --filter -F -C --dir --directory --project -n"
_FOLDER_OPTIONS = ("--directory", "-C", "--dir")
SHELLS = frozenset("sh bash zsh dash ksh fish pwsh powershell cmd nix-shell".split())
_SCRIPT_OPTIONS = ("-command", "/c", "//c", "--run")
_EXTENSIONS = (".exe", ".cmd", ".bat", ".phar")


def program_name(word: str) -> str:
    name = word.replace("\\", "/").rpartition("/")[2].lower()
    if name.endswith(_EXTENSIONS):
        name = name.rpartition(".")[0]
    name = name.partition("@")[0] or name
    if name.startswith(("python", "pypy")) and name.rstrip("0123456789.") in ("python", "pypy"):
        return "python"
    return {"py": "python", "gradlew": "gradle", "mvnw": "mvn", "gmake": "make", "pip3": "pip"}.get(name, name)


def unwrap(command: Command) -> str:
    """Takes the wrappers off `command.words`. Gives the text of a script where one was handed to another shell."""
    for _ in range(8):
        words = command.words
        program = program_name(words[0])
        if program == "eval":
            return " ".join(words[1:])
        if program in SHELLS:
            return _inline_script(command)
        inner = _wrapped(command, program) if program in _FIRST_WORDS else _module(words, program)
        if not inner:
            break
        if program == "ssh" or (len(inner) == 1 and " " in inner[0]):
            return " ".join(inner)
        is_task = program in _WITH_TASKS and inner[0].replace("-", ":").partition(":")[0] in _TASK_NAMES
        command.words = ["task", *inner] if is_task else inner
    return ""


def _inline_script(command: Command) -> str:
    for n, word in enumerate(command.words[1:-1], 1):
        if word.lower() in _SCRIPT_OPTIONS:
            return " ".join(command.words[n + 1 :])
        if word.startswith("-") and word.endswith("c") and len(word) <= 5:
            return ("set -e\n" if "e" in word else "") + command.words[n + 1]
    return "" if command.operands else command.stdin


def _module(words: list[str], program: str) -> list[str]:
    """`python -m pytest`, `node node_modules/.bin/jest` and `php vendor/bin/phpunit`."""
    if program == "python" and "-m" in words[1:6] and not any(word.endswith(".py") for word in words[:2]):
        return words[words.index("-m") + 1 :]
    if program in ("node", "php", "ruby"):
        for n, word in enumerate(words[1:4], 1):
            if word in ("-e", "-p", "-r", "--eval"):
                break
            if word == "artisan" or "node_modules/" in word or word.startswith(("bin/", "vendor/bin/", "./vendor/")):
                return [word.removesuffix(".js") if "node_modules/" in word else word, *words[n + 1 :]]
    return []


def _wrapped(command: Command, program: str) -> list[str]:
    words, at = command.words, 1
    if words[1:2] == ["compose"]:
        program, at = "compose", 2
    elif words[1:3] == ["tool", "run"] and program == "uv":
        at = 2
    verb = _past_options(words, at, _LEADING_VALUED)
    if verb < len(words) and (wrapper := _WRAPPERS.get(f"{program} {words[verb]}")):
        at = verb + 1
    elif (wrapper := _WRAPPERS.get(program)) is None or (program == "command" and "-v" in words):
        return []
    if program in ("mise", "nix"):  # tools and flakes stand before a separator
        at = next((n + 1 for n, word in enumerate(words) if word in ("--", "-c", "--command")), at)
    at = _past_options(words, at, wrapper.valued)
    for _ in range(wrapper.operands):
        at = _past_options(words, at + 1, wrapper.valued)
    if at < len(words):
        command.remote |= wrapper.remote
        for option, value in pairwise(words[:at]):
            if option in _FOLDER_OPTIONS:
                command.cwd = resolve(value, command.cwd)
    return words[at:]


def _past_options(words: list[str], at: int, valued: str) -> int:
    with_value = valued.split()
    while at < len(words) and (words[at].startswith("-") or _is_assignment(words[at])):
        at += 2 if words[at] in with_value else 1
    return at


def _is_assignment(word: str) -> bool:
    name, equals, _ = word.partition("=")
    return bool(equals) and name.isidentifier()
