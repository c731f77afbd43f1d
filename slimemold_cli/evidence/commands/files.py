"""Commands that read, search, edit, create or delete files."""

from __future__ import annotations

from slimemold_cli.evidence.commands.action import Action
from slimemold_cli.evidence.ledger import Activity, Change
from slimemold_cli.evidence.paths import is_masked, resolve
from slimemold_cli.evidence.shell import Command
from slimemold_cli.text import Pattern

READERS = frozenset(
    "cat head tail less more bat nl wc xxd od hexdump strings diff cmp get-content gc type read".split()
)
_READERS_WITH_SCRIPT = frozenset("sed gsed awk jq yq".split())
_SEARCHERS = frozenset("grep egrep fgrep rg ag ack select-string findstr".split())
_LISTERS = frozenset("ls find fd tree dir du stat file get-childitem".split())
_REMOVERS = frozenset("rm rmdir unlink trash del remove-item rimraf".split())
_MOVERS = frozenset("mv move move-item rename-item".split())
_COPIERS = frozenset("cp copy copy-item ln".split())
_WRITERS = frozenset("tee set-content add-content out-file".split())
_AUTHORS = frozenset("cat echo printf sed awk jq head tail grep sort".split())  # what they print is the file's content
_PATCHED = Pattern(r"(?m)^(?:\+\+\+ (?:b/)?|\*\*\* (?:Add|Update|Delete) File: )([^\t\n]{1,400})")
_WRITES = Pattern(r"""write_text\(|write_bytes\(|writeFile|File\.write|open\([^\n]{1,200}?["'][wa]b?\+?["']""")
_VALUE = r"""("[^"\n{]{1,300}"|'[^'\n{]{1,300}'|\b\w{1,40})"""
_TARGET = Pattern(
    rf"""{_VALUE}\)?\.write_(?:text|bytes)\(|(?:writeFile(?:Sync)?|File\.write)\({_VALUE},|open\({_VALUE}, *["'][wa]"""
)
_NAMED_PATH = Pattern(r"""(?m)\b(\w{1,40}) *= *(?:(?:pathlib\.)?Path\()?["']([^"'\n{]{1,300})["']\)?(?:;|$)""")
_LONG_STRING = Pattern(r"""(?s)"{3}.*?"{3}|\'{3}.*?\'{3}""")
_PATH_LITERAL = Pattern(r"""["']([\w./\\:-]{1,200}\.[A-Za-z]{1,5})["']""")
_LITERAL = r"""(?:"{3}(?s:.){0,2000}?"{3}|'{3}(?s:.){0,2000}?'{3}|"[^"\n]{0,500}"|'[^'\n]{0,500}')"""
_REPLACE = Pattern(rf"\.replace\(\s*({_LITERAL}|\w{{1,40}}),\s*({_LITERAL}|\w{{1,40}})")
_NAMED_LITERAL = Pattern(rf"(?m)^(\w{{1,40}}) ?= ?({_LITERAL})")
_SUBSTITUTION = Pattern(r"(?s)(?:[^s]{0,200}?)s([/|#@,:])(.{0,1000}?)(?<!\\)\1(.{0,1000}?)(?<!\\)\1")


def file_actions(command: Command) -> list[Action] | None:
    """None where the program is not one that handles files."""
    program, operands = command.program, command.operands
    if program in ("sed", "gsed", "perl") and any(map(_is_in_place, command.arguments)):
        return [_edited_in_place(command)]
    if program in _REMOVERS:
        return [on_files(Activity.DELETE, command, operands or _listed_upstream(command))]
    if program in _MOVERS or program in _COPIERS:
        return moved(command, operands, keeps_source=program in _COPIERS)
    if program in ("touch", "mkdir", "new-item"):
        action = on_files(Activity.CREATE, command, operands)
        action.harmless = True
        return [action]
    if program == "truncate":
        return [_written(command, operands[-1:], "", appends=False)]
    if program in _WRITERS:
        source = command.upstream or command
        appends = "-a" in command.arguments or program == "add-content"
        action = _written(command, operands[:1], _printed(source), appends=appends)
        action.harmless = source is not command and source.program not in _AUTHORS
        return [action]
    if program in ("patch", "apply_patch"):
        return [patched(command)]
    if program == "find" and ("-delete" in command.words or "rm" in command.words):
        return [on_files(Activity.DELETE, command, _found(command))]
    if (
        program == "find"
        and "sed" in command.words
        and any(map(_is_in_place, command.words[command.words.index("sed") :]))
    ):
        return [on_files(Activity.EDIT, command, _found(command))]
    if program in _LISTERS:
        return [on_files(Activity.SEARCH, command, operands[:1] if program == "find" else operands)]
    if program in READERS or program in _READERS_WITH_SCRIPT or program in _SEARCHERS:
        names = [word for word in operands if not word.lstrip("+").isdigit()]
        names = (names if program in READERS else names[1:]) + command.reads
        if not names and (command.upstream or program not in _SEARCHERS):
            return []
        return [on_files(Activity.SEARCH if program in _SEARCHERS else Activity.READ, command, names)]
    return None


def redirected(command: Command) -> list[Action]:
    if not command.writes:
        return []
    action = _written(command, command.writes, _printed(command), appends=command.appends)
    action.harmless = command.program not in _AUTHORS and command.program not in ("git", ":", "true")
    return [action]


def written_by_script(command: Command, script: str) -> list[Action]:
    """An inline program that writes files names them, as a rule, in its string literals."""
    script = script[:20_000]
    if not _WRITES.search(script):
        return []
    action = on_files(Activity.EDIT, command, list(dict.fromkeys(_targets(script))))
    if len(action.files) == 1:
        action.changes = tuple(Change(action.files[0], old, new) for old, new in _replacements(script))
    return [action]


def _targets(script: str) -> list[str]:
    """The paths that are written to. Where one is computed, any path outside the long strings may be it."""
    names = []
    for match in _TARGET.finditer(script):
        target = next(filter(None, match.groups()))
        assigned = [value for name, value in _NAMED_PATH.findall(script[: match.start()]) if name == target]
        if not assigned and target[0] not in "\"'":
            break
        names.append(assigned[-1] if assigned else target[1:-1])
    else:
        if names:
            return names[:50]
    return _PATH_LITERAL.findall(_LONG_STRING.sub("", script))


def _replacements(script: str) -> list[tuple[str, str]]:
    """The arguments of each `.replace(old, new)`, given as literals or as names that were set to one."""
    pairs = [(match[1], match[2]) for match in _REPLACE.finditer(script)][:20]
    named = {match[1]: match[2] for match in _NAMED_LITERAL.finditer(script)} if pairs else {}
    texts = [(named.get(old, old), named.get(new, new)) for old, new in pairs]
    return [(_unquoted(old), _unquoted(new)) for old, new in texts if old[0] in "\"'" and new[0] in "\"'"]


def _unquoted(literal: str) -> str:
    quotes = 3 if literal.startswith(("'''", '"""')) else 1
    return literal[quotes:-quotes].replace("\\n", "\n")


def on_files(activity: Activity, command: Command, names: list[str]) -> Action:
    files = tuple(resolve(name, command.cwd) for name in names[:200] if name and not is_masked(name))
    return Action(activity, command.program, files=files)


def moved(command: Command, operands: list[str], *, keeps_source: bool = False) -> list[Action]:
    if len(operands) < 2:
        return []
    *sources, target = operands
    into_folder = len(sources) > 1 or target.endswith(("/", "."))
    targets = [f"{target}/{source.rpartition('/')[2]}" for source in sources] if into_folder else [target]
    created = on_files(Activity.CREATE, command, targets)
    return [created] if keeps_source else [on_files(Activity.DELETE, command, sources), created]


def patched(command: Command) -> Action:
    diff = command.stdin or (command.upstream.stdin if command.upstream else "")
    _, *parts = _PATCHED.split(diff)
    action = on_files(Activity.EDIT, command, parts[::2])
    action.rewrites_tree = not parts
    action.changes = tuple(
        Change(file, _side(body, "-"), _side(body, "+")) for file, body in zip(action.files, parts[1::2], strict=False)
    )
    return action


def _side(hunks: str, mark: str) -> str:
    return "\n".join(line[1:] for line in hunks.split("\n") if line.startswith((" ", mark)) and line[:4] != "--- ")


def _written(command: Command, names: list[str], text: str, *, appends: bool) -> Action:
    action = on_files(Activity.EDIT if appends else Activity.CREATE, command, names)
    if text or command.program in (":", "true", "truncate", "echo"):
        action.changes = tuple(Change(file, new=text, whole=not appends) for file in action.files)
    return action


def _printed(command: Command) -> str:
    if command.program in ("echo", "printf"):
        return " ".join(command.operands).replace("\\n", "\n")
    return command.stdin if command.program in ("cat", "tee") else ""


def _is_in_place(word: str) -> bool:
    return word.startswith("--in-place") or (word.startswith("-") and word[1:].lstrip("Ernp0").startswith("i"))


def _edited_in_place(command: Command) -> Action:
    words = command.arguments
    scripts = [words[n + 1] for n, word in enumerate(words[:-1]) if word in ("-e", "-pe")]
    operands = [word for word in command.operands if word and word != ".bak"]
    scripts = scripts or operands[:1]
    names = [word for word in operands if word not in scripts and word != "{}"]
    action = on_files(Activity.EDIT, command, names)
    action.rewrites_tree = not names
    action.changes = tuple(Change(file, *_sed_change(script)) for file in action.files[:20] for script in scripts[:20])
    return action


def _sed_change(script: str) -> tuple[str, str]:
    """The text taken out and put in, as nearly as a script of sed shows it."""
    script = script[:2500]
    if script.rstrip().endswith("d") and not script.startswith("s"):
        old, new = script, ""
    elif script.startswith("/") and (added := script[1:].partition("/")[2].lstrip())[:1] in ("i", "a"):
        old = script[1:].partition("/")[0]
        new = f"{added[1:]}\n{old}"
    elif match := _SUBSTITUTION.match(script):
        old, new = match[2], match[3].replace("&", match[2])
    else:
        old, new = "", script
    return old.replace("\\", "").lstrip("^"), new.replace("\\n", "\n").replace("\\", "")


def _found(command: Command) -> list[str]:
    words = command.words
    names = [words[n + 1] for n, word in enumerate(words[:-1]) if word in ("-name", "-iname")]
    return [f"{folder}/{name}" for folder in command.operands[:1] for name in names or ["*"]]


def _listed_upstream(command: Command) -> list[str]:
    return _found(command.upstream) if command.upstream and command.upstream.program == "find" else []
