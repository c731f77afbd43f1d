"""The Python API."""

from __future__ import annotations

import os
from collections.abc import Callable

from slimemold_cli.audit.conversations import prefix_claim_ids
from slimemold_cli.audit.pipeline import audit_source, detect_source
from slimemold_cli.model import InputError, Report, SourceReport, Target
from slimemold_cli.read import read_input, read_transcript, text_document
from slimemold_cli.rules import with_rule_ids
from slimemold_cli.settings import Settings

PathLike = str | os.PathLike[str]


def audit(*paths: PathLike, settings: Settings | None = None) -> Report:
    """Audits each file on its own. A file that cannot be read is listed in `Report.errors`."""
    settings = with_rule_ids(settings or Settings())
    return _each(paths, lambda path: audit_source(read_input(path), settings))


def detect(
    *paths: PathLike,
    settings: Settings | None = None,
    target: Target = Target.REFLECTION,
    transcript: PathLike | None = None,
) -> Report:
    """Runs the S-patterns alone. Documents are judged as `target`, and held against `transcript`."""
    session = read_transcript(os.fspath(transcript)) if transcript else None
    settings = with_rule_ids(settings or Settings())
    return _each(paths, lambda path: detect_source(read_input(path, Target(target)), settings, session))


def detect_text(
    text: str,
    *,
    settings: Settings | None = None,
    target: Target = Target.REFLECTION,
    transcript: PathLike | None = None,
) -> SourceReport:
    """As `detect`, for text in memory."""
    session = read_transcript(os.fspath(transcript)) if transcript else None
    return detect_source(text_document(text, target=Target(target)), with_rule_ids(settings or Settings()), session)


def _each(paths: tuple[PathLike, ...], check: Callable[[str], SourceReport]) -> Report:
    report = Report()
    for number, path in enumerate(paths, 1):
        try:
            source = check(os.fspath(path))
        except InputError as error:
            report.errors.append(error)
            continue
        if len(paths) > 1:
            prefix_claim_ids(source, number)
        report.sources.append(source)
    return report
