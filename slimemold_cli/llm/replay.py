"""The back end that sends nothing: requests are written to files, and answers are read from files."""

from __future__ import annotations

import json
from pathlib import Path

from slimemold_cli.files import cause_of, replace_private_file
from slimemold_cli.llm.request import Request
from slimemold_cli.model import EngineError

_VERSION = 1


def replayed(request: Request, folder: Path) -> tuple[str, Path]:
    """The answer's text and its file. Where there is none yet, the request is written out, and that is the error."""
    name = request.digest[:16]
    asked, answered = folder / "requests" / f"{name}.txt", folder / "answers" / f"{name}.json"
    try:
        if answered.exists():
            return _unfenced(answered.read_bytes()), answered
        for place in asked.parent, answered.parent:
            place.mkdir(mode=0o700, parents=True, exist_ok=True)
        replace_private_file(asked, _written(request, name).encode())
    except OSError as error:
        raise EngineError(f"{error.filename or folder}: {cause_of(error)}") from None
    raise EngineError(f"{request.about}: no answer yet. The request is in {asked}; save its answer as {answered}")


def _written(request: Request, name: str) -> str:
    return (
        f"slimemold request, version {_VERSION}. The answer is one JSON document, in ../answers/{name}.json\n\n"
        f"===== SYSTEM PROMPT\n{request.system}\n\n"
        f"===== SCHEMA OF THE ANSWER\n{json.dumps(request.schema)}\n\n"
        f"===== USER MESSAGE\n{request.prompt}\n"
    )


def _unfenced(data: bytes) -> str:
    """An answer that was pasted from a chat keeps its code fence."""
    text = data.decode(json.detect_encoding(data), errors="replace").strip()
    return text.partition("\n")[2].removesuffix("```") if text.startswith("```") else text
