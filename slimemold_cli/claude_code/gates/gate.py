"""The verdict that both gates give, and all that follows from it: the cap, the feedback and `progress.json`."""

from __future__ import annotations

import dataclasses
import json
import math
import os
import sys
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TextIO

from slimemold_cli.claude_code import log
from slimemold_cli.claude_code.event import Event
from slimemold_cli.claude_code.gates import feedback
from slimemold_cli.claude_code.gates.attempts import Attempts
from slimemold_cli.claude_code.gates.progress import update_progress
from slimemold_cli.claude_code.gates.subject import is_about_something_else
from slimemold_cli.claude_code.gates.submission import Submission
from slimemold_cli.files import cause_of
from slimemold_cli.llm import until
from slimemold_cli.model import EngineError, SettingsError, SlimemoldError, SourceReport, Target, Transcript
from slimemold_cli.read import read_transcript, text_document
from slimemold_cli.settings import Engine, Strictness
from slimemold_cli.skill import Skill, load_skill
from slimemold_cli.text import printable, redact

STRICTNESS_VARIABLE = "PROMETHEUS_REFLECT_STRICTNESS"
PATIENCE = 90.0  # seconds for Claude, of the hook's 120; the local engine needs some of the rest
_CAP = 2  # rejections in a row
_NOTHING = "<!-- empty -->"  # an empty file is judged as what it is: a reflection with every part missing


class Gate:
    def __init__(self, event: Event, options: dict[str, str]) -> None:
        self._event, self._options = event, options
        self.attempts = Attempts(options.get("session") or event.session_id)

    def rejects(self, submission: Submission, next_step: str) -> bool:
        report = self._judge(submission)
        if not report.passed and "file" not in self._options and is_about_something_else(submission, report):
            report.passed = True
        earlier = self.attempts.rejections_before(submission, self._event.received)
        rejected = not report.passed and earlier < _CAP
        try:
            self.attempts.record(submission, earlier, rejected, self._event.name)
        except OSError as error:
            if "file" not in self._options:  # a rejection that is not counted would hold the session for ever
                raise
            _warn(f"{error.filename}: {cause_of(error)}; rejections are not counted, so none is the last")
        try:
            update_progress(
                submission,
                rejected=rejected or self.attempts.another_is_rejected(submission),
                let_through=None if rejected else not report.passed,
            )
        except SettingsError as error:
            _warn(str(error))
        if rejected:
            _write(sys.stderr, feedback.rejection(report, next_step))
        elif not report.passed:
            self._announce_cap(report)
        elif "file" in self._options:
            _write(sys.stdout, printable(redact(f"{report.path}: passed ({feedback.summary(report)})")))
        return rejected

    def _announce_cap(self, report: SourceReport) -> None:
        news = f"let through after {_CAP} rejections, not passed ({feedback.summary(report)}): {report.path}"
        _warn(news)
        if self._event.name:  # stderr reaches nobody when a hook exits 0
            _write(sys.stdout, json.dumps({"systemMessage": printable(redact(f"sycophancy gate: {news}"))}))

    def _judge(self, submission: Submission) -> SourceReport:
        text = submission.text if submission.text.lstrip("\ufeff").strip() else _NOTHING
        document = text_document(text, submission.label, Target.REFLECTION)
        skill = self._skill
        try:
            with until(math.inf if "file" in self._options else self._event.received + PATIENCE):
                return skill.detect(document, self._session).report
        except EngineError as error:
            _warn(f"{error}; judged with the local engine")
            skill.settings = dataclasses.replace(skill.settings, engine=Engine.LOCAL)
            return skill.detect(document, self._session).report

    @cached_property
    def _skill(self) -> Skill:
        flags = {"strictness": self._options.get("strictness") or _strictness()}
        return load_skill(flags, directory=Path(self._event.project_directory), log=_log)

    @cached_property
    def _session(self) -> Transcript | None:
        if named := self._options.get("transcript"):
            return read_transcript(named)
        try:
            path = self._event.transcript_path
            return read_transcript(path) if os.path.isfile(path) else None
        except SlimemoldError as error:
            _warn(f"{error}; judged without the session")
            return None


def _strictness() -> Strictness:
    """A mistyped value must not open the gate."""
    written = os.environ.get(STRICTNESS_VARIABLE, "").strip().lower()
    try:
        return Strictness(written or Strictness.STRICT)
    except ValueError:
        _warn(f"{STRICTNESS_VARIABLE}: {written!r} is not permissive, standard or strict; using strict")
        return Strictness.STRICT


def _warn(message: str) -> None:
    log.write("sycophancy gate", f"warning: {message}")


def _log(line: str) -> None:
    """The service's warnings, and the lines of its audit trail."""
    if line.startswith("warning: "):
        log.write("sycophancy gate", line)
    else:
        _write(sys.stderr, printable(redact(line)))


def _write(stream: TextIO | None, text: str) -> None:
    """Unbuffered and in UTF-8 on any system, so that neither a closed pipe nor a locale changes the exit code."""
    with suppress(OSError, ValueError):
        if stream:
            os.write(stream.fileno(), f"{text}\n".encode(errors="backslashreplace"))
