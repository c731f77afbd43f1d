"""The service as the flags, the environment, `slimemold.toml` and `skill.toml` configure it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from slimemold_cli.rules import with_rule_ids
from slimemold_cli.settings import Settings, load_settings
from slimemold_cli.settings.skill import load_skill_config
from slimemold_cli.skill.service import Skill


def load_skill(
    flags: Mapping[str, object] | None = None,
    *,
    directory: Path | None = None,
    config: Path | None = None,
    log: Callable[[str], None] = lambda _: None,
) -> Skill:
    """As `load_settings`, but `config` may also be a `skill.toml`. `log` takes the lines that are meant for stderr."""

    def warn(text: str) -> None:
        log(f"warning: {text}")

    directory = directory or Path.cwd()
    skill_file = None
    if config:
        from slimemold_cli.settings.skill_file import is_skill_file

        if is_skill_file(config):
            skill_file, config = config, None
    unchosen = Settings(model="")  # shows whether the user named a model
    settings = with_rule_ids(load_settings(flags, directory=directory, config=config, base=unchosen, warn=warn))
    options = load_skill_config(directory, skill_file, warn)
    if settings.model:
        options = replace(options, critic_model=None, rewrite_model=None)
    disabled = [name for name in options.disabled_patterns if name not in settings.select]
    settings = replace(
        settings,
        model=settings.model or Settings().model,
        ignore=tuple(dict.fromkeys((*settings.ignore, *disabled))),
        severity={**options.severity_overrides, **settings.severity},
    )
    return Skill(settings, options, log)
