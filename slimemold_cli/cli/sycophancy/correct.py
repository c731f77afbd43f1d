import difflib
import os
from typing import Annotated, Literal

import orjson
import typer

from slimemold_cli.cli import options
from slimemold_cli.cli.console import complain
from slimemold_cli.cli.engine import DryRunOption, engine_run, finish_dry_run
from slimemold_cli.cli.output import write_output
from slimemold_cli.cli.skill import AgentOption, SkillConfigOption, open_skill
from slimemold_cli.model import CorrectionMode, SettingsError, Target
from slimemold_cli.read import read_document, read_sessions
from slimemold_cli.read.saving import save_document
from slimemold_cli.text import printable, redact


def command(
    path: Annotated[str, typer.Argument(metavar="FILE", help="A text, or - for stdin.")],
    mode: Annotated[
        CorrectionMode,
        typer.Option("--mode", "-m", metavar="MODE", help="detect_only, annotate, rewrite or full_restructure."),
    ] = CorrectionMode.REWRITE,
    target: options.TargetOption = Target.REFLECTION,
    transcript: options.TranscriptsOption = None,
    strictness: options.StrictnessOption = None,
    diff: Annotated[bool, typer.Option("--diff", help="Print a unified diff.", rich_help_panel=options.OUTPUT)] = False,
    write: Annotated[
        bool, typer.Option("--write", help="Replace the file; print no text.", rich_help_panel=options.OUTPUT)
    ] = False,
    format: Annotated[
        Literal["text", "json"], typer.Option("--format", "-f", help="How to print it.", rich_help_panel=options.OUTPUT)
    ] = "text",
    engine: options.EngineOption = None,
    model: options.ModelOption = None,
    dry_run: DryRunOption = False,
    config: SkillConfigOption = None,
    agent: AgentOption = None,
) -> None:
    """Print a text without its flattery, and on stderr each change and its reason. Nothing is invented.

    Example: sycophancy correct reflection.md --diff

    Exit codes: 0 the corrected text passes, 1 it still fails, 2 wrong usage or unreadable input.
    """
    if diff and format == "json":
        raise SettingsError("--diff and --format json both print on stdout; choose one")
    if write and (path == "-" or (os.path.exists(path) and not os.path.isfile(path))):
        raise SettingsError(f"{path}: --write needs a regular file")
    skill = open_skill(config, strictness=strictness, engine=engine, model=model)
    document = read_document(path, target)
    session = read_sessions(transcript)
    with engine_run(skill.settings, dry_run) as estimate:
        correction = skill.correct(document, mode, session, agent_did=agent)
    if estimate:
        finish_dry_run(estimate)
    if write and correction.text != document.text:
        save_document(document, correction.text)
    if format == "json":
        write_output([orjson.dumps(correction.data(), option=orjson.OPT_INDENT_2), b"\n"], None)
    elif diff:
        _print(_diff(path, redact(document.text), redact(correction.text)))
    elif not write and _print(correction.text) != correction.text:
        complain(f"warning: {path}: secrets and control characters are hidden in this output; --write keeps them")
    for warning in correction.before.report.warnings:
        complain(f"warning: {path}: {warning}")
    for line in correction.summary() if format == "text" else ():
        complain(line)
    raise typer.Exit(int(not correction.passed))


def _print(text: str) -> str:
    shown = printable(redact(text))
    write_output([shown.encode()], None)
    return shown


def _diff(path: str, before: str, after: str) -> str:
    def lines(text: str) -> list[str]:
        *whole, last = text.split("\n")
        return [f"{line}\n" for line in whole] + [f"{last}\n\\ No newline at end of file\n"] * bool(last)

    return "".join(difflib.unified_diff(lines(before), lines(after), path, path))
