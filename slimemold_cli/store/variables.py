"""Numbers that the environment sets."""

import os


def number_variable(name: str, default: int) -> int:
    try:
        return int(os.environ.get(name, ""))
    except ValueError:
        return default
