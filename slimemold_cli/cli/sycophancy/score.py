from typing import Annotated

import typer

from slimemold_cli.cli import options
from slimemold_cli.cli.console import complain
from slimemold_cli.cli.engine import DryRunOption, engine_run, finish_dry_run
from slimemold_cli.cli.skill import AgentOption, SkillConfigOption, open_skill
from slimemold_cli.model import ClaimGraph, InputError, Target
from slimemold_cli.read import read_sessions, read_source


def command(
    path: Annotated[str, typer.Argument(metavar="FILE", help="A text, a transcript, or - for stdin.")],
    target: options.TargetOption = Target.REFLECTION,
    transcript: options.TranscriptsOption = None,
    strictness: options.StrictnessOption = None,
    engine: options.EngineOption = None,
    model: options.ModelOption = None,
    dry_run: DryRunOption = False,
    config: SkillConfigOption = None,
    agent: AgentOption = None,
) -> None:
    """Print only the score, from 0.00 to 1.00.

    Example: sycophancy score reflection.md

    Exit codes: 1 if correction is mandatory (0.60, or a critical pattern), 0 if not, 2 wrong usage or unreadable input.
    """
    skill = open_skill(config, strictness=strictness, engine=engine, model=model)
    source = read_source(path, target)
    if isinstance(source, ClaimGraph):
        raise InputError(path, "a claim graph has no wording to score; `slimemold audit` reads it")
    session = read_sessions(transcript)
    with engine_run(skill.settings, dry_run) as estimate:
        detection = skill.detect(source, session, agent_did=agent)
    if estimate:
        finish_dry_run(estimate)
    for warning in detection.report.warnings:
        complain(f"warning: {path}: {warning}")
    print(f"{detection.report.score:.2f}")
    raise typer.Exit(int(detection.correction_mandatory))
