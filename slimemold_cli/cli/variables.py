"""The user's `.env`, where the earlier slimemold kept its key and settings. A repository's `.env` is never read."""

import os

from slimemold_cli.files import config_folder

_OURS = ("SLIMEMOLD_", "ANTHROPIC_", "KAGI_")


def load_user_variables() -> None:
    """The environment wins."""
    try:
        with open(os.path.join(config_folder(), ".env"), "rb") as file:
            data = file.read()
    except OSError:
        return
    text = data.decode("utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8", errors="replace")
    for line in text.removeprefix("\ufeff").splitlines():
        name, equals, value = line.strip().removeprefix("export ").partition("=")
        if equals and name.startswith(_OURS) and "\0" not in line:
            os.environ.setdefault(name.strip(), value.partition(" #")[0].strip().strip("\"'"))
