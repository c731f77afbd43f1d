"""The times that agents record, as ISO 8601 text or as seconds."""

from __future__ import annotations

from datetime import UTC, datetime

_MILLISECONDS_FROM = 1e11  # as seconds, this would be the year 5138


def iso_time(value: object) -> str:
    """From text, or from seconds or milliseconds since 1970. Empty where it is none of them."""
    if isinstance(value, str):
        return value
    if not isinstance(value, int | float) or value <= 0:
        return ""
    try:
        time = datetime.fromtimestamp(value / 1000 if value > _MILLISECONDS_FROM else value, UTC)
    except (ValueError, OverflowError, OSError):
        return ""
    return time.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def seconds(value: object) -> float:
    """Since 1970; zero where `value` is no time. A time without a zone is taken as UTC."""
    try:
        time = datetime.fromisoformat(iso_time(value))
        return time.replace(tzinfo=time.tzinfo or UTC).timestamp()
    except (ValueError, OverflowError):
        return 0.0
