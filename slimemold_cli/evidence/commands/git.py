"""Git's subcommands."""

from __future__ import annotations

from slimemold_cli.evidence.commands.action import Action
from slimemold_cli.evidence.commands.files import moved, on_files, patched
from slimemold_cli.evidence.commands.shipping import COMMIT, PUSH
from slimemold_cli.evidence.ledger import Activity
from slimemold_cli.evidence.paths import resolve
from slimemold_cli.evidence.shell import Command

_DEPLOYING_REMOTES = ("heroku", "dokku", "production", "prod")
_VALUED = ("-m", "-F", "--message", "-u", "-o")


def git_actions(command: Command) -> list[Action]:
    words = command.arguments
    while words and words[0].startswith("-"):
        if words[0] == "-C" and len(words) > 1:
            command.cwd = resolve(words[1], command.cwd)
        words = words[2 if words[0] in ("-C", "-c") else 1 :]
    verb, *rest = words or [""]
    tool = f"git {verb}"
    operands = [word for word in rest if not word.startswith("-")]
    if verb in ("commit", "push") and ("--dry-run" in rest or (verb == "push" and "-n" in rest)):
        return [Action(Activity(verb), tool, dry_run=True)]
    if "--dry-run" in rest or "--help" in rest or "--abort" in rest or "--check" in rest:
        return [Action(Activity.OTHER, tool)]
    match verb:
        case "commit":
            return [Action(Activity.COMMIT, tool, COMMIT, wraps=True)]
        case "push" if "--delete" not in rest:
            actions = [Action(Activity.PUSH, tool, PUSH, wraps=True, ref=" ".join(operands[1:]))]
            if operands[:1] and operands[0] in _DEPLOYING_REMOTES:
                actions.append(Action(Activity.DEPLOY, tool, PUSH))
            return actions
        case "tag" if operands and not {"-l", "--list", "-d", "--contains", "--points-at", "--sort"} & set(rest):
            names = [word for n, word in enumerate(rest) if word in operands and not (n and rest[n - 1] in _VALUED)]
            return [Action(Activity.RELEASE, tool, ref=names[0] if names else "")]
        case "cherry-pick" | "revert" | "am" | "merge" if not {"-n", "--no-commit", "--squash"} & set(rest):
            return [
                Action(Activity.EDIT, tool, rewrites_tree=True),
                Action(Activity.COMMIT, tool, COMMIT, incidental=True),
            ]
        case "pull" | "rebase" | "merge" | "cherry-pick" | "revert":
            return [Action(Activity.EDIT, tool, rewrites_tree=True)]
        case "reset" if "--hard" in rest:
            return [Action(Activity.EDIT, tool, rewrites_tree=True)]
        case "checkout" | "restore" | "switch" if not {"-b", "-B", "-c", "-C", "--staged"} & set(rest):
            names = rest[rest.index("--") + 1 :] if "--" in rest else operands
            names = [name for name in names if name != "." and ("--" in rest or "." in name[-6:] or verb == "restore")]
            action = on_files(Activity.EDIT, command, names)
            action.tool, action.rewrites_tree = tool, not names
            return [action]
        case "rm" if "--cached" not in rest:
            return [on_files(Activity.DELETE, command, operands)]
        case "mv":
            return moved(command, operands)
        case "apply":
            return [patched(command)]
        case "stash":
            return [Action(Activity.OTHER, f"git stash {operands[0] if operands and rest[0] != '-m' else 'push'}")]
        case "show" | "diff" | "blame":
            action = on_files(Activity.READ, command, [name.rpartition(":")[2] for name in operands if _is_file(name)])
            action.tool = tool
            return [action]
        case "grep" | "ls-files":
            return [Action(Activity.SEARCH, tool)]
    return [Action(Activity.OTHER, tool)]


def _is_file(name: str) -> bool:
    return ".." not in name and "." in name and name.rpartition(".")[2].isalpha()
