"""Answers on disk, under the hash of all that decides them. They quote the input, so only their owner may read them."""

from __future__ import annotations

import hashlib
import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from slimemold_cli.files import cache_folder, cause_of, replace_private_file
from slimemold_cli.llm.request import Answer, Request
from slimemold_cli.llm.schema import conformed
from slimemold_cli.model import EngineError
from slimemold_cli.settings import Settings


class CacheEntry:
    def __init__(self, request: Request, settings: Settings, address: str) -> None:
        identity = [settings.backend, address, settings.model, request.digest]
        self._schema = request.schema
        self._root = _root(settings)
        self.path = self._root / "answers" / f"{hashlib.sha256(json.dumps(identity).encode()).hexdigest()}.json"

    def read(self) -> Answer | None:
        """None where the entry is absent or damaged."""
        try:
            answer: Answer = conformed(json.loads(self.path.read_bytes()), self._schema)
        except (OSError, ValueError, RecursionError):
            return None
        return answer

    def prepare(self) -> None:
        """Fails before an answer is paid for that could not be kept."""
        with self._writing():
            self._root.mkdir(parents=True, exist_ok=True)
            self.path.parent.mkdir(mode=0o700, exist_ok=True)
            tempfile.TemporaryFile(dir=self.path.parent).close()

    def write(self, answer: Answer) -> None:
        with self._writing():
            replace_private_file(self.path, json.dumps(answer).encode())

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = cause_of(error)
            advice = "set SLIMEMOLD_CACHE_DIR to a folder that you can write"
            raise EngineError(f"cannot keep answers in {self.path.parent}: {cause}; {advice}") from None


def _root(settings: Settings) -> Path:
    if settings.cache_dir:
        return Path(settings.cache_dir).expanduser()
    return Path(cache_folder())
