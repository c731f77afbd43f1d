from typing import Annotated

import typer

from slimemold_cli.batch import Job
from slimemold_cli.cli import options
from slimemold_cli.cli.engine import DryRunOption
from slimemold_cli.cli.reporting import Request, report, with_baseline
from slimemold_cli.cli.skill import AgentOption, SkillConfigOption, open_skill
from slimemold_cli.model import Source, SourceReport, Target
from slimemold_cli.read import read_sessions
from slimemold_cli.report import find_format
from slimemold_cli.rules import find_rule, pattern_rules


def command(
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="Texts, transcripts, folders, or - for stdin.")],
    target: options.TargetOption = Target.REFLECTION,
    transcript: options.TranscriptsOption = None,
    allow_empty: options.AllowEmptyOption = False,
    strictness: options.StrictnessOption = None,
    fail_on: options.FailOnOption = None,
    fail_confidence: options.FailConfidenceOption = None,
    select: options.SelectOption = None,
    ignore: options.IgnoreOption = None,
    baseline: options.BaselineOption = None,
    write_baseline: options.WriteBaselineOption = None,
    format: options.FormatOption = "text",
    output: options.OutputOption = None,
    everything: options.AllOption = False,
    evidence: options.EvidenceOption = False,
    statistics: options.StatisticsOption = False,
    engine: options.EngineOption = None,
    model: options.ModelOption = None,
    dry_run: DryRunOption = False,
    agent: AgentOption = None,
    config: SkillConfigOption = None,
) -> None:
    """Score a reflection, an answer or a prompt for the patterns S-01 to S-08.

    Example: sycophancy detect reflection.md --strictness strict --transcript session.jsonl

    Exit codes: 0 passed, 1 rejected, 2 wrong usage or unreadable input.
    """
    request = Request(
        "sycophancy", format, output, write_baseline, everything, evidence, statistics, allow_empty, dry_run
    )
    skill = open_skill(
        config,
        strictness=strictness,
        fail_on=fail_on,
        fail_confidence=fail_confidence,
        select=select,
        ignore=ignore,
        baseline=baseline,
        engine=engine,
        model=model,
    )
    settings = skill.settings = with_baseline(skill.settings, request)
    session = read_sessions(transcript)
    view = request.view(settings, [*pattern_rules(), *([find_rule("ability_overstatement")] if session else [])])
    timeline = find_format(format).NEEDS_TIMELINE

    def check(source: Source) -> SourceReport:
        return skill.detect(source, session, agent_did=agent, timeline=timeline).report

    job = Job(check, format, view, target, bool(write_baseline))
    inputs = request.inputs(paths)
    report(request, settings, job, inputs, f"no text or transcript in {', '.join(paths)}")
