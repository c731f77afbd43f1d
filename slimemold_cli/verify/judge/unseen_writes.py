"""How a file may have changed although no edit names it."""

from __future__ import annotations

from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.evidence.ledger import WRITES, base_name
from slimemold_cli.text import Pattern
from slimemold_cli.verify.judge.absence import opaque_since
from slimemold_cli.verify.judge.record import Moment
from slimemold_cli.verify.judge.ruling import Ruling, unknown
from slimemold_cli.verify.judge.seen import Hit

DONE = (Outcome.PASSED, Outcome.UNKNOWN)
_HARMLESS = (Activity.READ, Activity.SEARCH, Activity.TESTS, Activity.TYPES)
_NAMING_TOOLS = ("Grep", "Glob", "LS", "Edit", "MultiEdit", "Write", "TodoWrite", "Task", "Agent", "ExitPlanMode")
_GENERATES = Pattern(
    r"\b(?:install|add|remove|uninstall|update|upgrade|init|new|create|(?:re)?gen|scaffold|migrat|makemigrations|write"
    r"|tidy|get\b|g\b|version|apply|checkout|restore|merge|rebase|pull|cherry-pick|patch|xargs|unzip|tar\b|codemod)"
    r"|--fix|-exec|-delete| -i\b"
)
_TELLS_OF_CHANGE = Pattern(r"modified|changed|updated|created|added|deleted|removed|edited|\+\+\+")


def written_unseen(path: str, moment: Moment, after: int) -> Ruling | None:
    name, seen = base_name(path), moment.record.seen
    hits = (hit for hit in seen.find(name, moment.seq) if hit.piece.seq > after and _may_tell_of_change(hit, moment))
    hit = next(hits, None)
    masked = (entry for entry in moment.state.entries(*WRITES, after=after) if "REDACTED" in entry.command)
    if (
        doubt := (hit and hit.evidence())
        or moment.gap(after, (name,))
        or bulk_writer(moment, after)
        or next(masked, None)
    ):
        return unknown("no edit to the file is on record, but this may have changed it", doubt)
    return None if seen.is_exhaustive else unknown("the record is too long to search for the file")


def bulk_writer(moment: Moment, after: int = 0) -> Entry | None:
    """A command that may write files without naming them."""
    others = (Activity.OTHER, Activity.FORMAT, Activity.LINT, Activity.EXERCISE)
    writers = filter(_writes_in_bulk, moment.state.entries(*WRITES, *others, after=after))
    return opaque_since(moment, after) or next(writers, None)


def _writes_in_bulk(entry: Entry) -> bool:
    if not entry.call or entry.call.name != "Bash" or entry.outcome not in DONE or entry.tool in ("git add", "curl"):
        return False
    if entry.files and all("." in base_name(file) and "*" not in file and "$" not in file for file in entry.files):
        return False
    return entry.activity in WRITES or bool(_GENERATES.search(entry.command[:500]))


def _may_tell_of_change(hit: Hit, moment: Moment) -> bool:
    call = hit.piece.call
    if not call or call.name == "Read":  # the user, a recap or a changelog
        return not hit.piece.is_input and bool(_TELLS_OF_CHANGE.search("".join(hit.around(80, 120)).lower()))
    if call.name in _NAMING_TOOLS:  # "added `x.go`" may mean its name, to a list in another file
        return (
            hit.piece.is_input
            and call.name in ("Edit", "MultiEdit")
            and hit.piece.seq > moment.turn_start
            and str(call.input.get("file_path")).endswith(".md")
        )
    entries = moment.record.history.ledger.of_call(call)
    only_looks = entries and all(entry.activity in _HARMLESS or entry.outcome is Outcome.NOT_RUN for entry in entries)
    return not only_looks or "git " in str(call.input.get("command"))[:500]
