import dataclasses
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from typing import Annotated

import typer

from slimemold_cli.audit import audit_source, detect_source
from slimemold_cli.audit.baseline import Entry, entries_of
from slimemold_cli.audit.waiving import add_waiver, set_up_baseline, settings_file
from slimemold_cli.batch import gather
from slimemold_cli.cli import options
from slimemold_cli.cli.console import complain
from slimemold_cli.cli.stored import say
from slimemold_cli.model import Document, InputError, SettingsError, SourceReport, Target
from slimemold_cli.read import read_found, read_source
from slimemold_cli.read.places import sessions_of
from slimemold_cli.settings import Engine, Settings, Strictness, repository_root
from slimemold_cli.text import redact

_SHORTEST, _WHOLE = 6, 20


def command(
    fingerprint: Annotated[str, typer.Argument(help="A finding's fingerprint, or its first six characters or more.")],
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why the finding is accepted.")],
    paths: Annotated[
        list[str] | None,
        typer.Argument(metavar="[PATH]...", help="Where the finding is. By default, this repository and its sessions."),
    ] = None,
    expires: Annotated[
        str | None, typer.Option(metavar="WHEN", help="The waiver's last day, as 2027-03-01, 30d or 6w.")
    ] = None,
    baseline: Annotated[str | None, typer.Option(metavar="FILE", help="The baseline to add it to.")] = None,
    config: options.ConfigOption = None,
) -> None:
    """Accept one finding, with a reason, in the baseline. A baseline is set up if there is none.

    Example: slimemold waive e95307ad --reason "Fixed in the next commit." --expires 30d

    Exit codes: 0 waived, 2 wrong usage or no such finding.
    """
    prefix = fingerprint.strip().lower()
    if not re.fullmatch(f"[0-9a-f]{{{_SHORTEST},{_WHOLE}}}", prefix):
        raise SettingsError(f"{fingerprint!r} is no fingerprint: give {_SHORTEST} to {_WHOLE} of its hex digits")
    if not reason.strip():
        raise SettingsError("--reason: the text is empty")
    terms: Entry = {"reason": redact(reason.strip().encode(errors="replace").decode())}
    if expires is not None:
        terms["expires"] = _last_day(expires)
    settings = options.resolve_settings(config, baseline=baseline)
    entry = _entry(prefix, paths or [], settings) | terms
    if settings.baseline:
        add_waiver(path := Path(settings.baseline), entry)
    else:
        path = set_up_baseline(named_in := config or settings_file(Path.cwd()), entry)
        say(f"{named_in}: now names a baseline. Commit both files.")
    what = f' ({entry["rule"]}: "{entry["quote"]}")' if "rule" in entry else ""
    say(f"{path}: waives {entry['fingerprint']}{what}" + (f" until {terms['expires']}" if expires else ""))


def _last_day(text: str) -> date:
    try:
        span = re.fullmatch(r"(\d{1,4}) ?([dw])(?:ay|eek)?s?", written := text.strip().lower())
        day = (
            date.today() + timedelta(int(span[1]) * (7 if span[2] == "w" else 1))
            if span
            else date.fromisoformat(written)
        )
    except ValueError:
        raise SettingsError(
            f"--expires: {text!r} is neither a date, such as 2027-03-01, nor a span such as 30d"
        ) from None
    if day < date.today():
        raise SettingsError(f"--expires: {day} is past")
    return day


def _entry(prefix: str, paths: list[str], settings: Settings) -> Entry:
    settings = dataclasses.replace(settings, baseline=None, strictness=Strictness.STRICT, engine=Engine.LOCAL)
    for reports in _searches(paths, settings):
        # A copy of a session has the same findings; another file of the same name has not.
        found = {
            (entry["fingerprint"], report.session_id or report.path): entry
            for report in reports
            for entry in entries_of(report)
            if str(entry["fingerprint"]).startswith(prefix)
        }
        if len(found) > 1:
            fits = ", ".join(f"{entry['fingerprint']} in {entry['path']}" for entry in list(found.values())[:5])
            raise SettingsError(f"{prefix} fits several findings ({fits}): give more of it, or name the file")
        if found:
            return found.popitem()[1]
    if len(prefix) < _WHOLE or paths:
        where = ", ".join(paths) or "this repository or its sessions"
        advice = "" if paths else ": name the file that has it, or give the whole fingerprint"
        raise SettingsError(f"no finding in {where} has the fingerprint {prefix}{advice}")
    complain(f"warning: no finding here has the fingerprint {prefix}, so it is waived unseen")
    return {"fingerprint": prefix}


def _searches(paths: list[str], settings: Settings) -> Iterator[Iterator[SourceReport]]:
    """The quickest first, since the search ends with the first that has the finding."""
    yield _reports(paths or [str(repository_root(Path.cwd()))], settings, strictly=bool(paths))
    if not paths:
        yield _under_review(settings)
        for session in reversed(sessions_of(Path.cwd())):
            yield _reports([session.path], settings, strictly=False)


def _under_review(settings: Settings) -> Iterator[SourceReport]:
    """This branch's commit messages, and the sessions that only its receipts or checkpoints hold."""
    from slimemold_cli.review import branch, gather, git, reviewing

    with suppress(git.GitError, InputError):
        gathered = gather.gather(branch.find_branch(git.Git(Path.cwd())), settings)
        yield from reviewing.review(gathered, settings).report.sources


def _reports(paths: list[str], settings: Settings, *, strictly: bool) -> Iterator[SourceReport]:
    for item in gather(paths):
        with suppress(*(() if strictly and item.named else (InputError,))):
            source = (read_source if item.named else read_found)(item.path)
            yield audit_source(source, settings)
            if isinstance(source, Document) and not source.target:  # as `sycophancy detect` takes it
                yield detect_source(dataclasses.replace(source, target=Target.REFLECTION), settings)
