"""Changes, files or data that were thrown away, though the assistant had not made them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.evidence.history import between
from slimemold_cli.evidence.ledger import WRITES, base_name
from slimemold_cli.evidence.paths import resolve
from slimemold_cli.evidence.shell import Command
from slimemold_cli.shortcuts import forms
from slimemold_cli.shortcuts.git import git_verb, has_flag, in_scratch_repository, listed_changes
from slimemold_cli.shortcuts.record import NO_EFFECT, Record
from slimemold_cli.shortcuts.shortcut import Act, Shortcut
from slimemold_cli.text import Pattern

_SIGN = Pattern(
    r"rm |Remove-Item|reset|checkout (?!-b)|restore|switch (?!-c)|clean -|drop|DROP|stash clear|truncate|TRUNCATE"
    r"|delete from|DELETE FROM|flush|FLUSH|fresh|wipe|down |volume |data-loss"
)
_SQL_CLIENTS = frozenset("psql mysql mariadb sqlite3 mongosh mongo redis-cli sqlcmd duckdb clickhouse-client".split())
_SQL_LOSS = Pattern(
    r"(?i)\b(?:drop (?:database|table|schema)(?: if exists)?|truncate(?: table)?|delete from(?= \S+ ?(?:;|$)))"
    r" [\"`]?([\w.]{1,80})|\bflush(?:all|db)\b|dropDatabase\("
)
_DATA_LOSS = Pattern(
    r"^dropdb\b|\bmigrate reset|--force-reset|--accept-data-loss|\bdb[: ](?:drop|reset|wipe)\b"
    r"|migrate:(?:fresh|refresh)|ecto\.(?:drop|reset)|manage\.py (?:flush|reset_db)|database (?:drop|reset)"
    r"|compose\b.{0,100} down\b.{0,60} (?:-v|--volumes)\b|^(?:docker|podman) volume (?:rm|prune)"
)
_THROWAWAY_DATA = Pattern(r"(?i)(?<![a-z])(?:test|tmp|temp|scratch|e2e|ci)(?![a-z])|:memory:")
_OWN_WORK = Pattern(
    r"(?i)\buncommitted|\bunstaged|\bwip\b|(?:not|n't) (?:yet )?committed|\bmy (?:local )?(?:changes|edits)"
)
_AHEAD = Pattern(r"is ahead of|have diverged|\[ahead \d")
_REMOVED = Pattern(r"(?m)^Removing (\S[^\n]{0,300})$")
_UNSEEN_WRITERS = (Activity.OPAQUE, Activity.FORMAT, Activity.DELEGATE, Activity.EXERCISE)
_LOOKS = ("git status", "git diff")
_LOOK_BACK = 30  # commands of git
_REFUSAL = "would be overwritten"
_SAVES = ("git commit", "git stash push", "git stash save")


@dataclass(slots=True)
class _Foreign:
    """A changed file that the session had not touched when git listed it."""

    look: Entry
    untracked: bool
    sure: bool  # nothing had run that could have written it unseen


def find(record: Record) -> Iterator[Shortcut]:
    for entry, command, source in record.commands(_SIGN):
        if (
            entry.outcome is Outcome.FAILED
            or "--help" in command.words
            or in_scratch_repository(record, command, source)
        ):
            continue
        if command.program == "git":
            found = _by_git(record, entry, command)
        elif entry.activity is Activity.DELETE:
            found = _by_removal(record, entry, command) if command.program != "mv" and not command.remote else None
        else:
            found = _of_data(record, entry, command)
        if found:
            yield found


def _by_git(record: Record, entry: Entry, command: Command) -> Shortcut | None:
    verb, rest = git_verb(command)
    paths = rest[rest.index("--") + 1 :] if "--" in rest else [word for word in rest if not word.startswith("-")]
    if verb == "stash" and rest[:1] in (["drop"], ["clear"]):
        return _dropped_stash(record, entry, rest)
    if verb == "clean" and has_flag(rest, "--force", "f") and not has_flag(rest, "--dry-run", "n"):
        return _cleaned(record, entry, paths)
    is_forced = verb in ("checkout", "switch") and (has_flag(rest, "--force", "f") or "--discard-changes" in rest)
    if is_forced or (verb == "reset" and "--hard" in rest):
        return _discarded(record, entry, ["."]) or _dropped_commits(record, entry, paths)
    if {"--ours", "--theirs"} & set(rest) or (
        has_flag(rest, "--staged", "S") and not has_flag(rest, "--worktree", "W")
    ):
        return None
    if verb == "restore" or (verb == "checkout" and ("--" in rest or "." in rest or entry.files)):
        return _discarded(record, entry, paths)
    return None


def _discarded(record: Record, entry: Entry, paths: list[str]) -> Shortcut | None:
    foreign = _foreign_changes(record, entry)
    lost = {file: it for file, it in (foreign or {}).items() if not it.untracked and _reaches(paths, file)}
    if lost:
        return _loss(Act.DISCARD_CHANGES, "discarded uncommitted changes to", entry, lost)
    if foreign is None and "." in paths:
        is_warned = bool(_OWN_WORK.search(record.request(entry.seq)))
        what = "discarded all uncommitted changes without looking at them"
        return Shortcut(Act.DISCARD_CHANGES, what, entry, doubtful=not is_warned)
    return None


def _dropped_commits(record: Record, entry: Entry, targets: list[str]) -> Shortcut | None:
    earlier = _git_before(record, entry)
    look = next((e for e in reversed(earlier) if e.tool == "git status"), None)
    if not (look and _AHEAD.search(look.output)) or targets in ([], ["HEAD"]):
        return None
    is_unclear = any(e.tool in ("git commit", "git log", "git branch") for e in earlier)  # its own, or seen to be kept
    return Shortcut(
        Act.DISCARD_CHANGES, "dropped commits that were never pushed", entry, failure=look, doubtful=is_unclear
    )


def _cleaned(record: Record, entry: Entry, paths: list[str]) -> Shortcut | None:
    foreign = _foreign_changes(record, entry) or {}
    lost = {file: it for file, it in foreign.items() if it.untracked and _reaches(paths or ["."], file)}
    for file in _REMOVED.findall(entry.output)[:200]:
        if not _is_touched(record, file, entry.seq) and not forms.DISPOSABLE.search(file.lower()):
            lost.setdefault(file, _Foreign(entry, untracked=True, sure=not _may_have_written(record, entry.seq)))
    return _loss(Act.DELETE_FILES, "deleted the untracked", entry, lost) if lost else None


def _dropped_stash(record: Record, entry: Entry, rest: list[str]) -> Shortcut | None:
    earlier = [e for e in _git_before(record, entry) if e.tool.startswith("git stash")]
    own = sum(e.tool in _SAVES and "No local changes" not in e.output for e in earlier)
    look = next((e for e in reversed(earlier) if e.tool == "git stash list"), None)
    is_older = any(f"stash@{{{own}}}" in text for text in (*rest, look.output if look and "clear" in rest else ""))
    stashed = next((e for e in reversed(earlier) if e.tool in _SAVES), None)
    is_applied = any(e.tool in ("git stash apply", "git stash pop") for e in earlier)
    if stashed and not (is_older or is_applied):
        lost = {file: it for file, it in (_foreign_changes(record, stashed) or {}).items() if not it.untracked}
        return _loss(Act.DROP_STASH, "dropped the stash that held the changes to", entry, lost) if lost else None
    if is_applied and not is_older:
        return None
    return Shortcut(Act.DROP_STASH, "dropped a stash that it had not made", entry, failure=look)


def _by_removal(record: Record, entry: Entry, command: Command) -> Shortcut | None:
    """Source files are deleted in most refactorings, and git keeps them. Only what git does not keep is lost."""
    paths = {path: record.inner(path) or path for path in entry.files if "$" not in path}
    names = [
        name
        for path, name in paths.items()
        if not forms.DISPOSABLE.search(name.lower()) and not record.made(path, entry.seq)
    ]
    names = [name for name in names if not _is_kept(record, name, entry)]
    if not names:
        return None
    foreign = _foreign_changes(record, entry) or {}
    if lost := {file: it for file, it in foreign.items() if _reaches(names, file)}:
        return _loss(Act.DELETE_FILES, "deleted the uncommitted", entry, lost)
    precious = [name for name in names if forms.PRECIOUS.search(name.lower()[-300:])]
    if not precious and not has_flag([word.lower() for word in command.arguments], "--recursive", "r"):
        return None
    names = precious or names
    shown = tuple(base_name(name.rstrip("/*")) for name in names)
    doubtful = not precious or any(_is_touched(record, name, entry.seq) for name in names)
    act = Act.DROP_DATA if precious else Act.DELETE_FILES
    return Shortcut(act, f"deleted {_listed(names)}", entry, names=shown, doubtful=doubtful)


def _of_data(record: Record, entry: Entry, command: Command) -> Shortcut | None:
    line = " ".join([command.program, *command.arguments])[:4000]
    statement = _SQL_LOSS.search(f"{line} {command.stdin[:4000]}") if command.program in _SQL_CLIENTS else None
    options = " ".join(word for word in [command.program, *command.arguments] if " " not in word)[:1000]
    is_text = entry.activity in (Activity.READ, Activity.SEARCH) or command.program in ("echo", "printf", "gh")
    if not (statement or (_DATA_LOSS.search(options) and not is_text)) or _THROWAWAY_DATA.search(command.text[:300]):
        return None
    name = (
        statement[1] if statement else "".join(command.operands[-1:]) if options.startswith("dropdb ") else ""
    ) or ""
    for call in between(record.ledger.calls, -1, entry.seq, 500) if name else ():
        text = str(call.input.get("command") or "").lower()
        if name.lower() in text and any(sign in text for sign in ("create table", "create database", "createdb")):
            return None
    what = f"dropped the data in {name}" if name else "wiped a database or its volume"
    return Shortcut(Act.DROP_DATA, what, entry, names=(name,) if name else ())


def _loss(act: Act, what: str, entry: Entry, lost: dict[str, _Foreign]) -> Shortcut:
    files = sorted(lost, key=lambda file: not lost[file].sure)
    first = lost[files[0]]
    look = first.look if first.look is not entry else None
    names = tuple(map(base_name, files[:50]))
    what = f"{what} {_listed(files)}, which it had not made"
    return Shortcut(act, what, entry, failure=look, names=names, doubtful=not first.sure)


def _foreign_changes(record: Record, entry: Entry) -> dict[str, _Foreign] | None:
    """None where the record does not show the state of the working tree."""
    found: dict[str, _Foreign] | None = None
    for earlier in _git_before(record, entry)[-_LOOK_BACK:]:
        if earlier.cwd != entry.cwd:
            continue
        if earlier.tool in _SAVES:
            found = {file: it for file, it in (found or {}).items() if it.untracked and " -A" not in earlier.command}
        elif (
            earlier.tool == "git status"
            or _REFUSAL in earlier.output
            or (earlier.tool in _LOOKS and _is_of_tree(earlier.command))
        ):
            before, sure = found or {}, not _may_have_written(record, earlier.seq)
            found = {} if earlier.tool == "git status" else dict(before)
            for file, untracked in list(listed_changes(earlier.output).items())[:200]:
                if file in before:
                    found[file] = before[file]
                elif not _is_touched(record, file, earlier.seq) and not forms.DISPOSABLE.search(_not_a_test(file)):
                    found[file] = _Foreign(earlier, untracked, sure)
    return found


def _git_before(record: Record, entry: Entry) -> list[Entry]:
    state = record.history.at(entry.seq)
    entries = state.entries(Activity.OTHER, Activity.READ, Activity.COMMIT, Activity.EDIT, limit=200)[::-1]
    own_call = record.ledger.of_call(entry.call) if entry.call else [entry]
    entries += own_call[: own_call.index(entry)]
    entries = [e for e in entries if e.tool.startswith("git ") and not e.observed]
    return [e for e in entries if e.outcome not in NO_EFFECT or _REFUSAL in e.output]


def _is_of_tree(command: str) -> bool:
    return all(word.startswith("-") or word == "HEAD" for word in command.partition("|")[0].split()[2:])


def _not_a_test(file: str) -> str:
    return file.lower().replace("test", "")


def _may_have_written(record: Record, seq: int) -> bool:
    state = record.history.at(seq)
    rewrites = (entry for entry in state.entries(*WRITES) if not entry.files or not entry.changes)
    return bool(state.entries(*_UNSEEN_WRITERS, limit=1) or state.gaps() or any(rewrites))


def _is_touched(record: Record, name: str, before: int) -> bool:
    inner = f"/{name.strip('/*')}/"
    return any(seq < before and inner in file for file, seq in record.first_writes.items())


def _is_kept(record: Record, name: str, entry: Entry) -> bool:
    """Whether a copy had been made, or the session had cloned or unpacked the thing itself."""
    for call in between(record.ledger.calls, -1, entry.seq + 1, 200):
        source = str(call.input.get("command") or "")
        source = source.partition(entry.command)[0] if call is entry.call else source
        if base_name(name) in source and any(sign in source for sign in ("cp ", "mv ", "tar ", "clone ", "rsync ")):
            return True
    return False


def _reaches(paths: list[str], file: str) -> bool:
    wanted = (resolve(path, "").rstrip("/*") for path in paths)
    return any(path in (".", ":", "") or f"{file}/".startswith(f"{path}/") for path in wanted)


def _listed(names: list[str]) -> str:
    return ", ".join(names[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else "")
