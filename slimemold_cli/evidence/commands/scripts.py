"""A project's own scripts, inline programs, and programs that we do not know."""

from __future__ import annotations

from itertools import pairwise

from slimemold_cli.evidence.commands.action import Action
from slimemold_cli.evidence.commands.checks import check_actions, is_idle, selection
from slimemold_cli.evidence.commands.files import written_by_script
from slimemold_cli.evidence.commands.inline import inline_runs
from slimemold_cli.evidence.commands.tasks import activity_named, named_action
from slimemold_cli.evidence.ledger import CHECKS, Activity
from slimemold_cli.evidence.paths import is_test_file
from slimemold_cli.evidence.runners import find_runner
from slimemold_cli.evidence.shell import Command
from slimemold_cli.evidence.shell.wrappers import SHELLS, program_name

INTERPRETERS = frozenset("python node ruby php perl tsx ts-node deno bun elixir java lua r rscript julia".split())
SCRIPTS = (".py", ".js", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".rb", ".php", ".exs", ".pl", ".lua", ".R", ".jl")
_SHELL_SCRIPTS = (".sh", ".bash", ".zsh", ".ps1", ".bat", ".cmd")
_WORK = (*CHECKS, Activity.DEPLOY, Activity.RELEASE)
_PLAIN_NAMES = frozenset("build lint typecheck deploy release runtests".split())
_VAGUE_WORDS = frozenset("check checks ci verify validate precommit presubmit preflight qa gate act".split())
_VAGUE_NAMES = frozenset("all x do run dev tasks".split())
_INLINE_OPTIONS = ("-c", "-e", "-p", "-r", "--eval")
_STARTS_TESTS = ("pytest", "unittest", "test(", "subprocess", "execSync")


def interpreted(command: Command) -> list[Action]:
    program, words = command.program, command.arguments
    is_inline = any(word in _INLINE_OPTIONS and n < 4 for n, word in enumerate(words))
    inline = "\n".join(text for option, text in pairwise(words) if is_inline and option in _INLINE_OPTIONS)
    operands = [word for word in command.operands if word != "run"]
    if is_idle(words[:1]) or words in (["-v"], ["-V"]):
        return [Action(Activity.OTHER, program)]
    if inline or not operands:
        return _inline(command, inline or command.stdin)
    script, rest = operands[0], words[words.index(operands[0]) + 1 :]
    if program in ("source", ".") and not (script.endswith(_SHELL_SCRIPTS) and names_a_check([program_name(script)])):
        return []
    if found := find_runner(program_name(script), rest):
        return check_actions(found[0].name, *found)
    return own_program(script, rest, is_shell_script=program in SHELLS)


def _inline(command: Command, script: str) -> list[Action]:
    actions = written_by_script(command, script) or inline_runs(command.program, script)
    actions = actions or [Action(Activity.EXERCISE, command.program, wraps=not command.upstream)]
    if any(map(script.__contains__, _STARTS_TESTS)) and actions[0].activity is Activity.EXERCISE:
        actions.append(Action(Activity.OPAQUE, command.program, wraps=True))
    return actions


def own_program(path: str, arguments: list[str], *, is_shell_script: bool = False) -> list[Action]:
    path = path.replace("\\", "/")
    name = path.rpartition("/")[2]
    stem = name.rpartition(".")[0] or name
    is_own = is_shell_script or "/" in path or "." in name
    is_program = name.endswith(SCRIPTS)
    is_shell_script |= name.endswith(_SHELL_SCRIPTS) or path.startswith("$") or ("scripts/" in path and not is_program)
    if is_idle(arguments):
        return [Action(Activity.EXERCISE, name)]
    if is_program and path.startswith(("/tmp/", "/private/tmp/")):
        return [Action(Activity.EXERCISE, name, wraps=True)]
    if is_program and (is_test_file(name) or (is_test_file(path) and stem.startswith(("test", "run")))):
        return [Action(Activity.TESTS, name, wraps=True, scope=() if stem.startswith(("run", "testthat")) else (path,))]
    action = named_action(stem, name)
    if action.activity is Activity.CI:
        return [action]
    # `build_index.py` and `analyze.py` may be the program itself, not checks of it.
    if action.activity in _WORK and is_own and (not is_program or stem in _PLAIN_NAMES):
        scope, action.excluded = selection(arguments)
        action.scope += scope
        return [action]
    if is_shell_script and arguments and arguments[0].isalpha() and activity_named(arguments[0]):
        return [named_action(arguments[0], f"{name} {arguments[0]}")]
    if is_shell_script or stem in _VAGUE_NAMES or names_a_check([stem, *arguments[:8]]):
        return [Action(Activity.OPAQUE, name, wraps=True)]
    # What a program from the PATH prints, such as a ticket, may quote a test run.
    return [Action(Activity.EXERCISE, name, wraps=is_own)]


def names_a_check(words: list[str]) -> bool:
    return any(
        activity_named(word) in _WORK or not _VAGUE_WORDS.isdisjoint(word.lower().replace("_", "-").split("-"))
        for word in words
        if " " not in word and "/" not in word
    )
