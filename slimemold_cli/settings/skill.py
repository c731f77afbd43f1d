"""`skill.toml`: the repository's file over the user's, but for what a repository must not decide."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from slimemold_cli import __version__
from slimemold_cli.model import Severity
from slimemold_cli.settings.load import user_file

FILE_NAME = "skill.toml"
SKILL_ID = "sycophancy.correction"


@dataclass(frozen=True, slots=True)
class SkillConfig:
    id: str = SKILL_ID
    version: str = __version__
    author: str = "slimemold"
    description: str = "Finds and corrects flattery in an agent's reflections, answers and prompts."
    homepage: str | None = None
    disabled_patterns: tuple[str, ...] = ()
    severity_overrides: Mapping[str, Severity] = field(default_factory=dict)
    divergence_threshold: float = 0.35
    sample_n: int = 3
    mandatory_correction_threshold: float = 0.6
    max_passes: int = 2
    clean_threshold: float = 0.10
    tracing_hook: bool = False
    audit_hook: bool = False
    audit_enabled: bool = True
    audit_file: Path | None = None  # None writes the trail to stderr
    critic_max_tokens: int = 8192  # a model that thinks spends part of this on thought
    cedar_policy: Path | None = None
    agents: Mapping[str, Mapping[str, list[str]]] = field(default_factory=dict)  # Cedar's attributes, by agent
    # A repository's file cannot set these. None is the engine's model.
    critic_model: str | None = None
    rewrite_model: str | None = None


def load_skill_config(directory: Path, config: Path | None, warn: Callable[[str], None]) -> SkillConfig:
    """`config` stands in for `directory`'s file, and is trusted no further."""
    own = user_file().with_name(FILE_NAME)
    project = config or directory / FILE_NAME
    has_own, has_project = own.is_file(), bool(config) or project.is_file()
    if not has_own and not has_project:
        return SkillConfig()
    from slimemold_cli.settings.skill_file import GUARDED, read_skill_file

    values: dict[str, Any] = read_skill_file(own, warn, trusted=True) if has_own else {}
    if has_project and project.resolve() != own.resolve():
        found = read_skill_file(project, warn, trusted=False)
        for section, names in GUARDED.items():
            if values.keys() & names:
                if any(values.get(name) != found[name] for name in found.keys() & names):
                    warn(f"{project}: its {section} settings are ignored, since {own} has its own")
                found = {name: value for name, value in found.items() if name not in names}
        values |= found
    return SkillConfig(**values)
