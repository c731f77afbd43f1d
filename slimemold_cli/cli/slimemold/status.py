import sqlite3
import time

from slimemold_cli.claude_code import log, outbox
from slimemold_cli.claude_code.receipts import collect_receipts
from slimemold_cli.cli.stored import ProjectOption, project_store, say
from slimemold_cli.report.wording import count
from slimemold_cli.store import journal
from slimemold_cli.store.loading import totals

_MOST_SHOWN = 5


def command(project: ProjectOption = None) -> None:
    """Show what is stored for the project, when the hook last ran, and what it handed to the model.

    Example: slimemold status

    Exit codes: 0 printed, 2 wrong usage or an unusable store.
    """
    with project_store(project) as store:
        collect_receipts(store)
        stored, stop = totals(store), journal.last_stop(store)
        observations = journal.latest_observations(store, _MOST_SHOWN)
    say(f"Project:   {store.project}")
    say(f"Store:     {store.path}{'' if store.path.exists() else ' (not created yet)'}")
    sizes = ", ".join(count(stored[f"{noun}s"], noun) for noun in ("claim", "edge", "session"))
    say(f"Graph:     {sizes}; {stored['closed']:,} closed, {stored['archived']:,} archived")
    last = f"{_moment(stop['last_stop_at'])}, stop {stop['stops']} of session {stop['id']}" if stop else "never"
    say(f"Last hook: {last}")
    print()
    say("Observations, newest first:" if observations else "No observation has been handed to the model.")
    for row in observations:
        say(f"  {_moment(row['created_at'])}, session {row['session']}, {_fate(row)}")
        for line in row["text"].splitlines():
            say(f"    {line}")
    if lines := log.tail(_MOST_SHOWN):
        print()
        say(f"Hook log of all projects, {log.path()}:")
        for line in lines:
            say(f"  {line}")


def _moment(when: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(when))


def _fate(row: sqlite3.Row) -> str:
    if row["kind"] == journal.BLOCK:
        return "sent back at Stop"
    if row["delivered_at"]:
        return f"delivered {_moment(row['delivered_at'])}"
    fresh = time.time() - row["created_at"] < outbox.LIFETIME
    return "waiting for the next prompt" if fresh else "expired undelivered"
