"""Which files and agents are gated."""

import os

from slimemold_cli.files import config_folder, folders_to_root

# As in `Settings`, which takes five times as long to import as Python takes to start.
DEFAULT_AGENTS = ("reflector",)
DEFAULT_FILES = ("reflection.md", "assessment.md")
_KEYS = (b"reflection-files", b"reflector-agents")


class Names:
    """Case never counts. A file pattern is a glob, for the file's name or for the end of its path."""

    def __init__(self, agents: tuple[str, ...], files: tuple[str, ...]) -> None:
        self._agents = [agent.lower() for agent in agents]
        self._files = [_plain(pattern).removeprefix("./").replace("**/", "*").lstrip("/") for pattern in files]

    def has_agent(self, agent_type: str) -> bool:
        """A plugin's agent is `plugin:name`."""
        return agent_type.lower() in self._agents or agent_type.lower().rpartition(":")[2] in self._agents

    def has_file(self, path: str) -> bool:
        path = "/" + _plain(os.path.normpath(path))
        return any(_matches(path if "/" in pattern else path[path.rindex("/") :], pattern) for pattern in self._files)

    def file_hints(self) -> list[str]:
        """For each pattern, some letters that every mention of such a file holds, in JSON too."""
        return [_longest_literal(pattern.rpartition("/")[2]) or _longest_literal(pattern) for pattern in self._files]


def gated_names(directory: str) -> Names:
    if not any(map(_sets_names, _settings_files(directory))):
        return Names(DEFAULT_AGENTS, DEFAULT_FILES)
    from slimemold_cli.claude_code.gates.own_names import own_names

    return Names(*own_names(directory, _settings_files(directory)))


def _settings_files(directory: str) -> list[str]:
    """Every file that the settings could come from."""
    paths = [os.path.join(config_folder(), "slimemold.toml")]
    for folder in folders_to_root(directory):
        paths += [os.path.join(folder, name) for name in ("slimemold.toml", "pyproject.toml")]
    return list(filter(os.path.isfile, paths))


def _sets_names(path: str) -> bool:
    try:
        with open(path, "rb") as file:
            content = file.read().replace(b"\0", b"").replace(b"_", b"-")  # NULs are UTF-16's
    except OSError:
        return False
    return any(key in content for key in _KEYS)


def _plain(path: str) -> str:
    return path.lower().replace("\\", "/")


def _matches(path: str, pattern: str) -> bool:
    if not any(mark in pattern for mark in "*?["):
        return path.endswith(f"/{pattern}")
    if _longest_literal(pattern) not in path:
        return False
    from fnmatch import fnmatchcase

    return fnmatchcase(path, f"*/{pattern}")


def _longest_literal(pattern: str) -> str:
    first, *others = pattern.split("[")
    outside_sets = "*".join([first, *(part.partition("]")[2] for part in others)])
    runs = "".join(c if c.isascii() and (c.isalnum() or c in "._-") else " " for c in outside_sets).split()
    return max(runs, key=len, default="")
