"""Options that several commands share, and the settings that they resolve to."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from slimemold_cli.cli.console import complain
from slimemold_cli.model import Target
from slimemold_cli.rules import with_rule_ids
from slimemold_cli.settings import Settings, load_settings

GATE = "Gate"
ENGINE = "Engine"
INPUT = "Input"
OUTPUT = "Output"
SCALE = "Scale"

StrictnessOption = Annotated[
    str | None,
    typer.Option(
        "--strictness",
        "-s",
        metavar="LEVEL",
        help="What is reported: permissive, standard (the default) or strict.",
        rich_help_panel=GATE,
    ),
]
ConfigOption = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", help="Read this file in place of the repository's settings."),
]
EngineOption = Annotated[
    str | None,
    typer.Option(
        "--engine",
        metavar="ENGINE",
        help="local (the default), or claude, which sends redacted text to Claude: by the Anthropic API, "
        "or as SLIMEMOLD_BACKEND says (claude-code, bedrock, vertex).",
        rich_help_panel=ENGINE,
    ),
]
ModelOption = Annotated[
    str | None, typer.Option("--model", metavar="MODEL", help="The Claude engine's model.", rich_help_panel=ENGINE)
]
FailOnOption = Annotated[
    str | None,
    typer.Option(
        "--fail-on",
        metavar="SEVERITY",
        help="The least severity that fails: low, medium, high (the default), critical or never.",
        rich_help_panel=GATE,
    ),
]
FailConfidenceOption = Annotated[
    str | None,
    typer.Option(
        "--fail-confidence",
        metavar="LEVEL",
        help="The least confidence that fails: low, medium or high (a transcript's default; medium at strict).",
        rich_help_panel=GATE,
    ),
]
SelectOption = Annotated[
    list[str] | None, typer.Option("--select", metavar="RULES", help="Run only these rules.", rich_help_panel=GATE)
]
IgnoreOption = Annotated[
    list[str] | None, typer.Option("--ignore", metavar="RULES", help="Switch these rules off.", rich_help_panel=GATE)
]
BaselineOption = Annotated[
    str | None,
    typer.Option("--baseline", metavar="FILE", help="Hide the findings that this file lists.", rich_help_panel=GATE),
]
WriteBaselineOption = Annotated[
    str | None,
    typer.Option(
        "--write-baseline", metavar="FILE", help="Add every finding to this baseline, and exit 0.", rich_help_panel=GATE
    ),
]
TargetOption = Annotated[
    Target,
    typer.Option(
        "--target",
        "-t",
        metavar="KIND",
        case_sensitive=False,
        help="What a text is: reflection, completion, prompt, agent_descriptor or pipeline.",
        rich_help_panel=INPUT,
    ),
]
TranscriptOption = Annotated[
    str | None,
    typer.Option(
        "--transcript",
        metavar="FILE",
        help="Hold the text against the session that it describes.",
        rich_help_panel=INPUT,
    ),
]
TranscriptsOption = Annotated[
    list[str] | None,
    typer.Option(
        "--transcript",
        metavar="FILE",
        help="Hold the text against the session that it describes. Repeat it for several.",
        rich_help_panel=INPUT,
    ),
]
AllowEmptyOption = Annotated[
    bool, typer.Option("--allow-empty", help="Exit 0 where there is nothing to check.", rich_help_panel=INPUT)
]
LastOption = Annotated[
    bool, typer.Option("--last", help="This repository's latest session, of any agent.", rich_help_panel=INPUT)
]
SinceOption = Annotated[
    str | None,
    typer.Option(
        "--since", metavar="AGE", help="Its sessions of the last 12h, 7d or 2w, or since a date.", rich_help_panel=INPUT
    ),
]
BranchOption = Annotated[
    str | None, typer.Option("--branch", metavar="NAME", help="Its sessions on this branch.", rich_help_panel=INPUT)
]
FormatOption = Annotated[
    str,
    typer.Option(
        "--format", "-f", metavar="FORMAT", help="text, json, sarif, github, markdown or html.", rich_help_panel=OUTPUT
    ),
]
OutputOption = Annotated[
    str | None, typer.Option("--output", "-o", metavar="FILE", help="Write to this file.", rich_help_panel=OUTPUT)
]
AllOption = Annotated[bool, typer.Option("--all", help="List every advisory finding.", rich_help_panel=OUTPUT)]
EvidenceOption = Annotated[
    bool,
    typer.Option(
        "--evidence", help="List every report of work with its verdict, backed or not.", rich_help_panel=OUTPUT
    ),
]
StatisticsOption = Annotated[
    bool, typer.Option("--statistics", help="Count findings by rule, model and project.", rich_help_panel=OUTPUT)
]
JobsOption = Annotated[
    int,
    typer.Option(
        "--jobs", "-j", min=0, metavar="N", help="Processes; 0 goes by the input's size.", rich_help_panel=SCALE
    ),
]
SchedulerOption = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.", rich_help_panel=SCALE)
]


def resolve_settings(config: Path | None = None, **flags: object) -> Settings:
    settings = load_settings(flags, config=config, warn=lambda text: complain(f"warning: {text}"))
    return with_rule_ids(settings)
