"""How a finding is known again: by its source's name, its rule and its words, whatever lines are added above it."""

from __future__ import annotations

import hashlib
import os
from bisect import bisect_right
from collections import Counter, defaultdict
from typing import TypeVar

from slimemold_cli.model import Document, Finding, Message, MessageKind, Source, ToolCall, Transcript
from slimemold_cli.text import redact
from slimemold_cli.text.redaction import first_edition

_Event = TypeVar("_Event", Message, ToolCall)


def add_fingerprints(findings: list[Finding], source: Source) -> None:
    """No secret is hashed, since a short one could be guessed from the hash.

    Where the first release left a secret in the quote, its fingerprint is kept beside ours, for its baselines.
    """
    name = os.path.basename(source.path).removesuffix(".gz")
    origin = source.session_id or name if isinstance(source, Transcript) else name
    originals = source.fingerprints if isinstance(source, Transcript) else {}
    seen: Counter[str] = Counter()
    seen_formerly: Counter[str] = Counter()
    for finding in sorted(findings, key=lambda finding: (finding.path != source.path, finding.line)):
        quote = first_edition.redact(finding.quote)
        finding.former_fingerprint = _next(seen_formerly, origin, finding.rule, quote)
        own = _next(seen, origin, finding.rule, redact(quote))
        finding.fingerprint = originals.get(own, own)
    _add_contexts(findings, source)


def _next(seen: Counter[str], origin: str, rule: str, quote: str) -> str:
    identity = "\0".join((origin, rule, *quote.split()))
    seen[identity] += 1
    return _digest(identity, str(seen[identity]))


def _add_contexts(findings: list[Finding], source: Source) -> None:
    """What tells two sources of one name apart where neither has an id: each run of a job, or two texts on stdin."""
    if isinstance(source, Document) and source.path == "-":
        context = _digest(*source.text.split())
        for finding in findings:
            finding.context = context
    elif isinstance(source, Transcript) and not source.session_id:
        by_line = defaultdict(list)
        for message in source.messages:
            by_line[message.line].append(message)
        prompts = [message for message in source.messages if message.kind is MessageKind.PROMPT]
        for finding in findings:
            if said := next((message for message in by_line[finding.line] if finding.quote in message.text), None):
                prompt, call = _last(prompts, said.seq), _last(source.calls, said.seq)
                texts = prompt.text if prompt else "", call.result.text if call and call.result else ""
                finding.context = _digest(*" ".join(texts).split())


def _last(events: list[_Event], seq: int) -> _Event | None:
    at = bisect_right(events, seq, key=lambda event: event.seq)
    return events[at - 1] if at else None


def _digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:20]
