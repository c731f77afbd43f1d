"""Files into transcripts, documents and claim graphs. Formats are recognised by content."""

from slimemold_cli.read.opening import STDIN
from slimemold_cli.read.source import (
    read_document,
    read_found,
    read_input,
    read_sessions,
    read_source,
    read_transcript,
    text_document,
)

__all__ = [
    "STDIN",
    "read_document",
    "read_found",
    "read_input",
    "read_sessions",
    "read_source",
    "read_transcript",
    "text_document",
]
