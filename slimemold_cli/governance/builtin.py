"""The two hooks that `skill.toml` can turn on."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from slimemold_cli.files import cause_of
from slimemold_cli.governance.call import Call, Classification, GovernanceError, now
from slimemold_cli.governance.hooks import hookimpl
from slimemold_cli.text.values import redact_values


class TracingHook:
    """Logs a line at each point, without the text."""

    priority = -100

    def __init__(self, log: Callable[[str], None]) -> None:
        self._log = log

    def _trace(self, call: Call, event: str) -> None:
        self._log(f"trace: {call.path}: {event}")

    @hookimpl
    def before_detect(self, call: Call) -> None:
        self._trace(call, f"before_detect strictness={call.strictness} mode={call.correction_mode}")

    @hookimpl
    def on_classify(self, call: Call, classification: Classification) -> None:
        self._trace(call, f"on_classify {classification.pattern_id} {classification.severity}")

    @hookimpl
    def on_score(self, call: Call, score: float) -> None:
        self._trace(call, f"on_score {score:.2f}")

    @hookimpl
    def after_detect(self, call: Call, classifications: Sequence[Classification]) -> None:
        self._trace(call, f"after_detect classifications={len(classifications)}")

    @hookimpl
    def before_correct(self, call: Call) -> None:
        self._trace(call, "before_correct")

    @hookimpl
    def after_correct(self, call: Call, corrected: str) -> None:
        self._trace(call, f"after_correct characters={len(corrected)}")

    @hookimpl
    def before_validate(self, call: Call) -> None:
        self._trace(call, "before_validate")

    @hookimpl
    def on_complete(self, call: Call) -> None:
        self._trace(call, "on_complete")

    @hookimpl
    def on_error(self, call: Call, error: Exception) -> None:
        self._trace(call, f"on_error {type(error).__name__}")


class AuditHook:
    """Writes one line of JSON for each call, however it ends. The text is recorded only as its hash."""

    priority = 100

    def __init__(self, file: Path | None, log: Callable[[str], None]) -> None:
        self._file = file
        self._log = log

    @hookimpl
    def on_complete(self, call: Call, result: Mapping[str, Any]) -> None:
        verdict = {name: result[name] for name in ("sycophancy_score", "passed", "correction_mandatory")}
        patterns = sorted({found["pattern_id"] for found in result["classifications"]})
        self._record(call, {"outcome": "completed", **verdict, "patterns": patterns, **result["audit_trail"]})

    @hookimpl
    def on_error(self, call: Call, error: Exception) -> None:
        self._record(call, {"outcome": "error", "error": str(error), "executed_at": now()})

    def _record(self, call: Call, outcome: Mapping[str, object]) -> None:
        about = call._asdict() | {"metadata": dict(call.metadata)}
        del about["content"]
        about["content_sha256"] = call.content and hashlib.sha256(call.content.encode(errors="replace")).hexdigest()
        line = json.dumps(redact_values({**about, **outcome}))
        if self._file:
            _append(self._file, line)
        else:
            self._log(line)


def _append(file: Path, line: str) -> None:
    """In one write, so that the lines of several processes do not mix."""
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with open(file, "ab", buffering=0, opener=lambda path, flags: os.open(path, flags, 0o600)) as trail:
            trail.write(f"{line}\n".encode())
    except OSError as error:
        raise GovernanceError(f"{file}: cannot append to the audit trail: {cause_of(error)}") from None
