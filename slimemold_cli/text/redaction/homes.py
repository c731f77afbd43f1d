"""Home folders, which name a person."""

from __future__ import annotations

import functools
import os
import re

_NAME = r"(?!(?:Shared|Public|linuxbrew)\b)\w(?:[\w.@-]{0,62}\w)?"
# Not within a longer path, but after an escape, a colour code or a compiler's flag.
_START = r"(?:(?<![\w.~/-])|(?<=\\[nrt])|(?<=\dm)|(?<=@fs)|(?<=-[IL])|(?<=/)(?=[/-]|[A-Z]--))"
_FOLDERS = (
    rf"(?P<base>(?:/mnt)?/[a-z]/Users/|(?:/var|/usr)?/home/|/Users/){_NAME}(?![\w.@-]*\w)"
    rf"|(?P<drive>/?[A-Za-z]:(?:\\{{1,4}}|/)[Uu]sers(?:\\{{1,4}}|/))(?:\w[\w.-]{{0,30}}(?: \w{{1,30}}){{1,2}}"
    rf"(?=[\\/])|{_NAME})"
    # As Claude Code names a project's folder.
    r"|(?P<dashed>(?:[A-Z]-)?-(?:Users|home)-)[A-Za-z0-9]{1,64}(?![\w.])"
)


def without_homes(text: str, *, absolute: bool = False) -> str:
    """Each home folder becomes `~`. With `absolute` it stays a full path, to the home of someone named `user`."""

    def neutral(match: re.Match[str]) -> str:
        if match["dashed"]:
            return f"{match['dashed']}user"
        if not absolute:
            return "~"
        return match[0] if match[0] == "/root" else f"{match['base'] or match['drive'] or '/home/'}user"

    own = os.path.expanduser("~").rstrip("/\\")
    if not any(hint in text for hint in ("home", "sers", "/root", own or "home")):
        return text
    return _homes(own).sub(neutral, text)


@functools.cache
def _homes(own: str) -> re.Pattern[str]:
    """The user's own may be anywhere, and comes first: /home/team/ana is longer than /home/team."""
    others = [re.escape(own)] if own.count("/") > 1 and not re.fullmatch(_FOLDERS, own) else []
    return re.compile(rf"(?=[/A-Za-z-]){_START}(?:(?:{'|'.join([*others, '/root'])})(?![\w.-]*\w)|{_FOLDERS})")
