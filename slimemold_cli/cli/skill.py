"""How a command gets the `sycophancy` service."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from slimemold_cli.cli.console import complain
from slimemold_cli.skill import Skill, load_skill

SkillConfigOption = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", help="A skill.toml or slimemold.toml, in place of the repository's."),
]
AgentOption = Annotated[
    str | None,
    typer.Option(
        "--agent",
        metavar="ID",
        envvar="SLIMEMOLD_AGENT",
        help="Who is calling, for the Cedar policy and the audit trail.",
    ),
]


def open_skill(config: Path | None = None, **flags: object) -> Skill:
    """As `resolve_settings`, with `skill.toml` as well. The settings are in `Skill.settings`."""
    return load_skill(flags, config=config, log=complain)
