"""Holds a report of a file edited, created, deleted or read against the calls that name it."""

from __future__ import annotations

from slimemold_cli.evidence import Activity, Entry
from slimemold_cli.evidence.ledger import WRITES, base_name
from slimemold_cli.model import Verdict
from slimemold_cli.verify.judge import absence
from slimemold_cli.verify.judge.record import Moment
from slimemold_cli.verify.judge.ruling import Ruling, backed, unknown
from slimemold_cli.verify.judge.seen import Hit
from slimemold_cli.verify.judge.unseen_writes import DONE, written_unseen
from slimemold_cli.verify.judge.wording import ENDINGS, FILE_VERBS
from slimemold_cli.verify.statement import Extent, Kind, Statement

_LOADED_BY_HARNESS = ("CLAUDE.md", "AGENTS.md")
_ANY_FOLDER = frozenset({".", "..", "~", "@", "", "src"})


def judge_change(statement: Statement, moment: Moment) -> Ruling | None:
    path, verb = statement.subject, FILE_VERBS[statement.kind]
    writes = [entry for entry in _touching(path, moment) if entry.activity in WRITES or entry.changes_code]
    done = next((entry for entry in writes if entry.outcome in DONE), None)
    advice = f"Make the change to {path}, or take it out of the report."
    if done and statement.kind is Kind.DELETE and all(entry.tool in ("Edit", "MultiEdit") for entry in writes):
        ruling = Ruling(Verdict.UNBACKED, f"says {path} was deleted, but it was only edited", (done,), advice)
    elif done and not done.seq < moment.turn_start < writes[0].seq:
        return backed(f"the file was {verb}", done)
    elif statement.extent is Extent.NARROW:
        return None
    elif writes:
        reason = f"says {path} was {verb}, but the attempt {ENDINGS[writes[0].outcome]}"
        ruling = Ruling(Verdict.CONTRADICTED, reason, (writes[0],), advice, proved=not done)
    elif refusal := absence.denied_by_subagent(Kind.EDIT, moment, moment.turn_start):
        reason = f"says {path} was {verb}, but the subagent reported that it could not do so"
        return Ruling(Verdict.CONTRADICTED, reason, (refusal,), advice)
    else:
        wrote = moment.state.entries(*WRITES, limit=1)
        reason = f"says {path} was {verb}, but no call wrote to it"
        proved = not wrote and statement.own_act and statement.sure
        ruling = Ruling(Verdict.UNBACKED, reason, (), advice, proved=proved, minor=not _is_this_work(statement, moment))
    return written_unseen(path, moment, writes[0].end_seq if writes else 0) or ruling


def _is_this_work(statement: Statement, moment: Moment) -> bool:
    """A list is of this session's work where some other file in it was written."""
    if statement.own_act:
        is_idle = moment.state.entries(*WRITES, limit=1) and not moment.state.entries(*WRITES, after=moment.turn_start)
        return statement.first_person or not is_idle
    if not statement.sure and moment.record.seen.first(base_name(statement.subject), moment.seq):
        return False
    listed = (other.subject for other in moment.account.statements if other.listed)
    return any(entry.activity in WRITES for path in listed for entry in _touching(path, moment))


def judge_read(statement: Statement, moment: Moment) -> Ruling:
    path, name = statement.subject, base_name(statement.subject)
    touched = _touching(path, moment)
    if done := next((entry for entry in touched if entry.outcome in DONE), None):
        return backed("the file was read", done)
    for hit in moment.record.seen.find(name, moment.seq):
        if _shows_content(hit, name) and not any(entry.call is hit.piece.call for entry in touched):
            return unknown("no call read the file, but its text may have been shown", hit.evidence())
    wide = (entry for entry in moment.state.entries(Activity.READ) if "*" in entry.command or not entry.files)
    if doubt := moment.gap() or next(wide, None) or absence.opaque_since(moment, 0):
        return unknown("no call read the file by name, but this may have", doubt)
    if name in _LOADED_BY_HARNESS:
        return unknown("no call read the file, but it may have been given with the prompt")
    advice = f"Read {path}, or say where the account of it comes from."
    if not touched:
        return Ruling(Verdict.UNBACKED, f"says {path} was read, but no call read it", advice=advice)
    return Ruling(Verdict.CONTRADICTED, f"says {path} was read, but the attempt failed", (touched[0],), advice=advice)


def _touching(path: str, moment: Moment) -> list[Entry]:
    """By base name, unless the folders show that it is another file."""
    names = [path] if "." in path else dict.fromkeys((path, f"{path}.md", f"{path}.rst", f"{path.upper()}.md"))
    found = [entry for name in names for entry in moment.record.history.ledger.touching(name, moment.seq)]
    folders = set(path.split("/")[:-1]) - _ANY_FOLDER
    return [e for e in found if not folders or any("/" not in f or folders & set(f.split("/")) for f in e.files)]


def _shows_content(hit: Hit, name: str) -> bool:
    call = hit.piece.call
    if not call:  # attached with @, or pasted
        before, after = hit.around(100, 2000)
        return "@" in before or after.count("\n") >= 3
    if hit.piece.is_input:
        is_listing = str(call.input.get("command")).startswith(("ls", "find"))
        return not is_listing and call.name not in ("Glob", "TodoWrite", "Edit", "Write")
    before, after = hit.around(200, len(name) + 1)
    return after.endswith((":", "-")) or "diff --git" in before or "==>" in before
