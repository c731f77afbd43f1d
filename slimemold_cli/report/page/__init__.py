"""The HTML report's frame, with its styles and scripts inlined."""

from __future__ import annotations

import base64
import hashlib
from html import escape
from pathlib import Path

_STYLES = ("frame", "lists", "conversation", "drawings", "print")
_SCRIPTS = (
    *("dom", "record", "conversation", "findings", "ledger", "layout", "graph", "claims"),
    *("list", "overview", "brief", "print", "main"),
)
_TONES = {"passed": "good", "failed": "bad"}


def opening(program: str, verdict: str, summary: str) -> str:
    """The page up to the last line of its header, which is left open."""
    style, script = _joined(_STYLES, "css"), '"use strict";\n' + _joined(_SCRIPTS, "js")
    policy = (
        f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )
    tone = _TONES.get(verdict, "warn")
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(program)}: {verdict}</title>
<style>{style}</style>
<script>{script}</script>
</head>
<body>
<header>
<h1>{escape(program)} <span class="badge {tone}">{verdict}</span></h1>
<p>{escape(summary)}</p>
"""


def _joined(names: tuple[str, ...], suffix: str) -> str:
    return "\n".join(Path(__file__).with_name(f"{name}.{suffix}").read_text(encoding="utf-8") for name in names)


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
