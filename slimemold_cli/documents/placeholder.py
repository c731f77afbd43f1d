"""What `sycophancy correct` leaves where only the author can supply the words."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import Confidence, Finding

PLACEHOLDER = "[TODO(author):"


def unfilled_placeholders(analysis: Analysis) -> Iterator[Finding]:
    for passage in analysis.passages:
        for sentence in passage.sentences:
            if "todo" in sentence.words and PLACEHOLDER.lower() in sentence.own:
                yield Finding(
                    passage.message.path,
                    passage.line_of(sentence),
                    sentence.quote,
                    "holds a placeholder that is not filled in",
                    Confidence.HIGH,
                    advice="Replace the placeholder with what it asks for.",
                )
